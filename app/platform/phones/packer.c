#include "platform/phones/packer.h"

#include <stdlib.h>

enum {
    LEVEL = 6,         /* the quicker ones leave a first frame at 450 KB or more */
    SLICE = 64 * 1024, /* about a millisecond's work */
};

bool packer_is_busy(const Packer *packer)
{
    return packer->frame.bytes != NULL;
}

bool packer_start(Packer *packer, Frame frame, size_t margin)
{
    uLong room = compressBound((uLong)frame.size);
    *packer = (Packer){.frame = frame, .block = malloc(margin + room), .margin = margin};
    if (!packer->block || deflateInit(&packer->stream, LEVEL) != Z_OK) {
        packer_clear(packer);
        return false;
    }
    packer->stream.next_in = frame.bytes;
    packer->stream.next_out = packer->block + margin;
    packer->stream.avail_out = (uInt)room;
    return true;
}

Packing packer_step(Packer *packer, Frame *packed)
{
    z_stream *stream = &packer->stream;
    size_t left = packer->frame.size - stream->total_in;
    bool is_last = left <= SLICE;
    stream->avail_in = is_last ? (uInt)left : SLICE;
    switch (deflate(stream, is_last ? Z_FINISH : Z_NO_FLUSH)) {
    case Z_OK:
        return PACKING_GOES_ON;
    case Z_STREAM_END:
        *packed = (Frame){packer->block + packer->margin, stream->total_out};
        return PACKING_DONE;
    default:
        return PACKING_FAILED;
    }
}

void packer_clear(Packer *packer)
{
    deflateEnd(&packer->stream);
    free(packer->frame.bytes);
    free(packer->block);
    *packer = (Packer){0};
}
