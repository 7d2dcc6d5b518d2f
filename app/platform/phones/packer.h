/* Deflates a frame a slice at a time, so that one phone's pictures hold up no other's touches. */
#pragma once

#include "platform/phones/outbox.h"

#include <zlib.h>

/* All zeros is idle. */
typedef struct {
    Frame frame;
    z_stream stream;
    uint8_t *block; /* the margin, and then what has been packed */
    size_t margin;
} Packer;

typedef enum { PACKING_GOES_ON, PACKING_DONE, PACKING_FAILED } Packing;

bool packer_is_busy(const Packer *packer);
/* Takes the frame, and will leave `margin` bytes before the result. False when out of memory. */
bool packer_start(Packer *packer, Frame frame, size_t margin);
/* Once it is done, `packed` holds until the packer is cleared. */
Packing packer_step(Packer *packer, Frame *packed);
void packer_clear(Packer *packer);
