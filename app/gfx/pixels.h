/* Arithmetic on four premultiplied pixels at once. The compiler's vector types become SSE2 on any
 * x86-64, NEON on Arm, and plain code elsewhere. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { LANES = 4, WHOLE = 256 }; /* parts are in 256ths */

typedef uint32_t Pixels __attribute__((vector_size(16)));
/* Every other channel of four pixels, each with room to be multiplied by a part. */
typedef uint16_t Channels __attribute__((vector_size(16)));

static inline Pixels pixels_all(uint32_t pixel)
{
    return (Pixels){pixel, pixel, pixel, pixel};
}

static inline Pixels pixels_load(const uint32_t *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void pixels_store(uint32_t *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

static inline Channels even_channels(Pixels pixels)
{
    return (Channels)pixels & 0xFF;
}

static inline Channels odd_channels(Pixels pixels)
{
    return (Channels)pixels >> 8;
}

/* Puts channels that were multiplied by parts together again. */
static inline Pixels pixels_joined(Channels even, Channels odd)
{
    return (Pixels)(even >> 8 | (odd & 0xFF00));
}

/* One part for each pixel, given to both of its channels. */
static inline Channels channel_parts(Pixels parts)
{
    return (Channels)(parts | parts << 16);
}

static inline Pixels pixels_tinted(Pixels pixels, Pixels tint)
{
    return pixels_joined(even_channels(pixels) * (even_channels(tint) + 1),
                         odd_channels(pixels) * (odd_channels(tint) + 1));
}

static inline Pixels pixels_over(Pixels top, Pixels bottom)
{
    Channels rest = WHOLE - channel_parts(top >> 24);
    return top + pixels_joined(even_channels(bottom) * rest, odd_channels(bottom) * rest);
}

static inline Pixels pixels_between(Pixels from, Pixels to, Pixels parts)
{
    Channels part = channel_parts(parts);
    Channels rest = WHOLE - part;
    return pixels_joined(even_channels(from) * rest + even_channels(to) * part,
                         odd_channels(from) * rest + odd_channels(to) * part);
}
