/* Points, boxes and colours. Lengths are in canvas units, not pixels. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define HALF_TURN 3.14159265F

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, width, height;
} Box;

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Colour;

static inline float clamp(float value, float least, float most)
{
    return fminf(fmaxf(value, least), most);
}

static inline float mix(float from, float to, float part)
{
    return from + (to - from) * part;
}

/* Rises smoothly from 0 to 1 while `value` goes from `start` to `end`. */
static inline float smooth_step(float value, float start, float end)
{
    float part = clamp((value - start) / (end - start), 0, 1);
    return part * part * (3 - 2 * part);
}

static inline Point point_mix(Point from, Point to, float part)
{
    return (Point){mix(from.x, to.x, part), mix(from.y, to.y, part)};
}

static inline float point_distance(Point first, Point second)
{
    return hypotf(first.x - second.x, first.y - second.y);
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(Point centre, float width, float height)
{
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* A box of this size in the middle of another. */
static inline Box box_centred(Box box, float width, float height)
{
    return box_around(box_centre(box), width, height);
}

/* The largest box of this width-to-height ratio in the middle of another. */
static inline Box box_fit(Box box, float aspect)
{
    float width = fminf(box.width, box.height * aspect);
    return box_centred(box, width, width / aspect);
}

static inline Box box_inset(Box box, float across, float down)
{
    return (Box){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static inline Box box_moved(Box box, float across, float down)
{
    return (Box){box.x + across, box.y + down, box.width, box.height};
}

static inline bool box_holds(Box box, Point point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* Its width or height is 0 or less where they do not overlap. */
static inline Box box_intersection(Box first, Box second)
{
    float x = fmaxf(first.x, second.x);
    float y = fmaxf(first.y, second.y);
    return (Box){x, y, fminf(first.x + first.width, second.x + second.width) - x,
                 fminf(first.y + first.height, second.y + second.height) - y};
}

/* An empty box overlaps nothing. */
static inline bool boxes_overlap(Box first, Box second)
{
    Box shared = box_intersection(first, second);
    return shared.width > 0 && shared.height > 0;
}

/* Layout is done by cutting: each of these takes a strip off `box`, drops a gap, and returns the
 * strip. */
static inline Box cut_top(Box *box, float height, float gap)
{
    Box strip = {box->x, box->y, box->width, height};
    box->y += height + gap;
    box->height -= height + gap;
    return strip;
}

static inline Box cut_bottom(Box *box, float height, float gap)
{
    Box strip = {box->x, box->y + box->height - height, box->width, height};
    box->height -= height + gap;
    return strip;
}

static inline Box cut_left(Box *box, float width, float gap)
{
    Box strip = {box->x, box->y, width, box->height};
    box->x += width + gap;
    box->width -= width + gap;
    return strip;
}

static inline Box cut_right(Box *box, float width, float gap)
{
    Box strip = {box->x + box->width - width, box->y, width, box->height};
    box->width -= width + gap;
    return strip;
}

/* Cell number `index`, in reading order, of a grid that fills `box`. */
static inline Box box_cell(Box box, int columns, int rows, int index, float gap)
{
    float width = (box.width + gap) / (float)columns;
    float height = (box.height + gap) / (float)rows;
    int row = index / columns;
    return (Box){box.x + width * (float)(index % columns), box.y + height * (float)row, width - gap,
                 height - gap};
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    uint32_t alpha = (uint32_t)lroundf((float)(colour >> 24) * clamp(opacity, 0, 1));
    return alpha << 24 | (colour & 0xFFFFFF);
}

static inline Colour colour_mix(Colour from, Colour to, float part)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel = mix((float)(from >> shift & 0xFF), (float)(to >> shift & 0xFF), part);
        mixed |= (Colour)lroundf(clamp(channel, 0, 255)) << shift;
    }
    return mixed;
}
