/* A frame is little-endian, with no padding. res/page/painter.js reads it.
 *
 *   u16 width, height                of the screen, in pixels
 *   u32 count, then for each image to drop:
 *       u32 id
 *   u32 count, then for each new image:
 *       u32 id; u16 width, height; u32 pixels[width * height]
 *   u32 count                        of all the quads on the screen, which these runs add up to:
 *       u32 from, kept               quads of the last frame, from that index on
 *       u32 fresh                    and this many new ones, each of which is:
 *           u32 image; u16 source x, y, w, h; f32 target x, y, w, h; f32 angle; u32 light[4]
 *
 * Colours are premultiplied 0xAARRGGBB. A tint is sent as four equal lights, and a tile with its
 * spare pixels, so that the page need not tell the two kinds of quad apart. Quads that lie off the
 * screen are left out, and so are their images.
 */
#include "gfx/wire.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

/* What a page keeps besides the images that it shows. */
enum { MAX_IDLE_IMAGES = 256, MAX_IDLE_BYTES = 24 << 20 };

enum { HEADER_SIZE = 16, DROP_SIZE = 4, IMAGE_HEADER_SIZE = 8, RUN_SIZE = 12, QUAD_SIZE = 48 };

typedef struct {
    uint64_t key;
    uint64_t last_frame;
    size_t bytes;
    uint32_t id;
    const Image *unsent; /* only while a frame is being made */
} HeldImage;

typedef struct {
    uint8_t bytes[QUAD_SIZE];
} PackedQuad;

struct Wire {
    uint64_t frame;
    uint32_t last_id;
    SDL_Point pixels;
    HeldImage *images; /* in order of key */
    int image_count;
    PackedQuad *quads;
    int quad_count;
    /* A hash table, at most half full, of each distinct quad's index plus one. */
    int *slots;
    size_t slot_count;
};

Wire *wire_create(void)
{
    return calloc(1, sizeof(Wire));
}

static void release(Wire *wire)
{
    free(wire->images);
    free(wire->quads);
    free(wire->slots);
}

void wire_destroy(Wire *wire)
{
    if (wire) {
        release(wire);
        free(wire);
    }
}

/* Each of these returns the end of what it wrote. */

static uint8_t *put_bytes(uint8_t *at, const void *bytes, size_t size)
{
    memcpy(at, bytes, size);
    return at + size;
}

static uint8_t *put_u16(uint8_t *at, int value)
{
    return put_bytes(at, &(uint16_t){SDL_SwapLE16((uint16_t)value)}, sizeof(uint16_t));
}

static uint8_t *put_u32(uint8_t *at, uint32_t value)
{
    return put_bytes(at, &(uint32_t){SDL_SwapLE32(value)}, sizeof(uint32_t));
}

static uint8_t *put_f32(uint8_t *at, float value)
{
    return put_bytes(at, &(float){SDL_SwapFloatLE(value)}, sizeof(float));
}

static PackedQuad pack(const Quad *quad, uint32_t image)
{
    PackedQuad packed;
    uint8_t *at = put_u32(packed.bytes, image);
    at = put_u16(at, quad->source.x);
    at = put_u16(at, quad->source.y);
    at = put_u16(at, quad->source.w);
    at = put_u16(at, quad->source.h);
    at = put_f32(at, quad->target.x);
    at = put_f32(at, quad->target.y);
    at = put_f32(at, quad->target.w);
    at = put_f32(at, quad->target.h);
    at = put_f32(at, quad->angle);
    for (int i = 0; i < 4; i++) {
        at = put_u32(at, quad->image->is_tile ? quad->light[i] : quad->tint);
    }
    return packed;
}

/* Whether the page holds the image. `place` is where it is, or belongs. */
static bool find_image(const Wire *wire, uint64_t key, int *place)
{
    *place = 0;
    for (int end = wire->image_count; *place < end;) {
        int middle = (*place + end) / 2;
        if (wire->images[middle].key == key) {
            *place = middle;
            return true;
        }
        if (wire->images[middle].key < key) {
            *place = middle + 1;
        } else {
            end = middle;
        }
    }
    return false;
}

/* Returns its id. There must be room for one more image. */
static uint32_t use_image(Wire *wire, const Image *image)
{
    int place;
    bool is_held = find_image(wire, image->key, &place);
    HeldImage *held = &wire->images[place];
    if (!is_held) {
        memmove(held + 1, held, (size_t)(wire->image_count++ - place) * sizeof *held);
        *held = (HeldImage){
            .key = image->key,
            .bytes = (size_t)image->width * (size_t)image->height * sizeof *image->pixels,
            .id = ++wire->last_id,
            .unsent = image,
        };
    }
    held->last_frame = wire->frame;
    return held->id;
}

/* What the page will hold once it shows these quads. `next` is to be released either way. */
static bool plan_next(Wire *next, const Wire *last, const QuadList *quads, SDL_Point pixels)
{
    size_t slot_count = 2 * (size_t)quads->count + 1;
    *next = (Wire){
        .frame = last->frame + 1,
        .last_id = last->last_id,
        .pixels = pixels,
        .images = calloc((size_t)last->image_count + (size_t)quads->count + 1, sizeof(HeldImage)),
        .image_count = last->image_count,
        .quads = malloc((size_t)(quads->count + 1) * sizeof(PackedQuad)),
        .slots = calloc(slot_count, sizeof(int)),
        .slot_count = slot_count,
    };
    if (!next->images || !next->quads || !next->slots) {
        return false;
    }
    for (int i = 0; i < last->image_count; i++) {
        next->images[i] = last->images[i];
    }
    const SDL_Rect screen = {0, 0, pixels.x, pixels.y};
    for (int i = 0; i < quads->count; i++) {
        const Quad *quad = &quads->items[i];
        SDL_Rect bounds = quad_bounds(quad);
        if (SDL_HasIntersection(&bounds, &screen)) {
            next->quads[next->quad_count++] = pack(quad, use_image(next, quad->image));
        }
    }
    return true;
}

static bool is_same_quad(const PackedQuad *a, const PackedQuad *b)
{
    return memcmp(a->bytes, b->bytes, QUAD_SIZE) == 0;
}

/* How many quads are alike, from `from` in the last frame and from `first` in the next. */
static int count_alike(const Wire *last, int from, const Wire *next, int first)
{
    int count = 0;
    while (from + count < last->quad_count && first + count < next->quad_count &&
           is_same_quad(&last->quads[from + count], &next->quads[first + count])) {
        count++;
    }
    return count;
}

static bool looks_the_same(const Wire *last, const Wire *next)
{
    return last->pixels.x == next->pixels.x && last->pixels.y == next->pixels.y &&
           last->quad_count == next->quad_count &&
           count_alike(last, 0, next, 0) == last->quad_count;
}

/* The one that has been idle for longest, or NULL while the idle ones are within their limits. */
static HeldImage *image_to_drop(const Wire *wire)
{
    HeldImage *oldest = NULL;
    int count = 0;
    size_t bytes = 0;
    for (HeldImage *held = wire->images; held < wire->images + wire->image_count; held++) {
        if (held->last_frame < wire->frame) {
            count++;
            bytes += held->bytes;
            oldest = oldest && oldest->last_frame <= held->last_frame ? oldest : held;
        }
    }
    return count > MAX_IDLE_IMAGES || bytes > MAX_IDLE_BYTES ? oldest : NULL;
}

static uint8_t *put_drops(uint8_t *start, Wire *wire)
{
    uint8_t *at = start + sizeof(uint32_t);
    uint32_t count = 0;
    for (HeldImage *held; (held = image_to_drop(wire)); count++) {
        at = put_u32(at, held->id);
        wire->image_count--;
        memmove(held, held + 1, (size_t)(wire->images + wire->image_count - held) * sizeof *held);
    }
    put_u32(start, count);
    return at;
}

static uint8_t *put_images(uint8_t *start, Wire *wire)
{
    uint8_t *at = start + sizeof(uint32_t);
    uint32_t count = 0;
    for (HeldImage *held = wire->images; held < wire->images + wire->image_count; held++) {
        const Image *image = held->unsent;
        if (!image) {
            continue;
        }
        at = put_u32(at, held->id);
        at = put_u16(at, image->width);
        at = put_u16(at, image->height);
        for (int i = 0, area = image->width * image->height; i < area; i++) {
            at = put_u32(at, image->pixels[i]);
        }
        held->unsent = NULL;
        count++;
    }
    put_u32(start, count);
    return at;
}

/* The slot that holds such a quad, or the empty one that would. */
static int *slot_of(const Wire *wire, const PackedQuad *quad)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < QUAD_SIZE; i += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, quad->bytes + i, sizeof word);
        hash = hash_number(hash, word);
    }
    size_t slot = hash % wire->slot_count;
    while (wire->slots[slot] && !is_same_quad(&wire->quads[wire->slots[slot] - 1], quad)) {
        slot = (slot + 1) % wire->slot_count;
    }
    return &wire->slots[slot];
}

static void fill_slots(Wire *wire)
{
    for (int i = wire->quad_count - 1; i >= 0; i--) {
        *slot_of(wire, &wire->quads[i]) = i + 1;
    }
}

/* The index of the first such quad, or -1. */
static int find_quad(const Wire *wire, const PackedQuad *quad)
{
    return wire->quad_count > 0 ? *slot_of(wire, quad) - 1 : -1;
}

static uint8_t *put_quads(uint8_t *at, const Wire *last, const Wire *next)
{
    at = put_u32(at, (uint32_t)next->quad_count);
    for (int first = 0, end; first < next->quad_count; first = end) {
        int found = find_quad(last, &next->quads[first]);
        int from = SDL_max(found, 0);
        int kept = count_alike(last, from, next, first);
        first += kept;
        end = first;
        while (end < next->quad_count && find_quad(last, &next->quads[end]) < 0) {
            end++;
        }
        at = put_u32(at, (uint32_t)from);
        at = put_u32(at, (uint32_t)kept);
        at = put_u32(at, (uint32_t)(end - first));
        at = put_bytes(at, &next->quads[first], (size_t)(end - first) * QUAD_SIZE);
    }
    return at;
}

static size_t largest_size(const Wire *next)
{
    size_t size = HEADER_SIZE + (size_t)next->quad_count * (RUN_SIZE + QUAD_SIZE);
    for (int i = 0; i < next->image_count; i++) {
        size += next->images[i].unsent ? IMAGE_HEADER_SIZE + next->images[i].bytes : DROP_SIZE;
    }
    return size;
}

uint8_t *wire_encode(Wire *wire, const QuadList *quads, SDL_Point pixels, size_t *size)
{
    Wire next;
    bool is_news = plan_next(&next, wire, quads, pixels) && !looks_the_same(wire, &next);
    uint8_t *frame = is_news ? malloc(largest_size(&next)) : NULL;
    if (!frame) {
        release(&next);
        return NULL;
    }
    uint8_t *at = put_u16(frame, pixels.x);
    at = put_u16(at, pixels.y);
    at = put_drops(at, &next);
    at = put_images(at, &next);
    at = put_quads(at, wire, &next);
    *size = (size_t)(at - frame);
    fill_slots(&next);
    release(wire);
    *wire = next;
    return frame;
}
