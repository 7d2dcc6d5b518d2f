#include "platform/phones/outbox.h"

#include <stdlib.h>
#include <string.h>

bool outbox_has_room(const Outbox *outbox)
{
    size_t open_bytes = 0;
    for (int place = 0; place < outbox->frame_count; place++) {
        open_bytes += outbox->frames[place].size;
    }
    return outbox->frame_count < MAX_OPEN_FRAMES && open_bytes < MAX_OPEN_BYTES;
}

bool outbox_add_frame(Outbox *outbox, Frame frame)
{
    if (outbox->frame_count == MAX_OPEN_FRAMES) {
        return false;
    }
    outbox->frames[outbox->frame_count++] = frame;
    return true;
}

Frame outbox_take_frame(Outbox *outbox)
{
    if (outbox->taken_count == outbox->frame_count) {
        return (Frame){0};
    }
    Frame frame = outbox->frames[outbox->taken_count];
    outbox->frames[outbox->taken_count++].bytes = NULL;
    return frame;
}

void outbox_acknowledge(Outbox *outbox)
{
    outbox->frame_count--;
    outbox->taken_count--;
    memmove(outbox->frames, outbox->frames + 1, (size_t)outbox->frame_count * sizeof(Frame));
}

void outbox_clear(Outbox *outbox)
{
    for (int place = 0; place < outbox->frame_count; place++) {
        free(outbox->frames[place].bytes);
    }
    free(outbox->field);
    free(outbox->bye);
    *outbox = (Outbox){0};
}
