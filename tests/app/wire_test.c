#include "support/test.h"

#include "gfx/wire.h"

#include <string.h>

enum { MAX_QUADS = 400, MAX_HELD = 1024, QUAD_SIZE = 48, RUN_SIZE = 12, HEADER_SIZE = 16 };

typedef struct {
    uint32_t id;
    int width, height;
    uint32_t *pixels;
} Picture;

typedef struct {
    uint32_t image;
    SDL_Rect source;
    SDL_FRect target;
    float angle;
    uint32_t light[4];
} Shown;

/* Both ends of a wire. The page's end is written from the format's description alone. */
typedef struct {
    Wire *wire;
    ImageCache cache;
    Quad quads[MAX_QUADS];
    int quad_count;
    SDL_Point pixels;

    SDL_Point shown_pixels;
    Picture held[MAX_HELD];
    int held_count;
    Shown shown[MAX_QUADS];
    int shown_count;
    int images_sent, quads_sent; /* in the last frame */
} Ends;

static Ends *open_ends(void)
{
    Ends *ends = calloc(1, sizeof *ends);
    REQUIRE(ends);
    ends->wire = wire_create();
    ends->pixels = (SDL_Point){780, 1688};
    return ends;
}

static void close_ends(Ends *ends)
{
    for (int i = 0; i < ends->held_count; i++) {
        free(ends->held[i].pixels);
    }
    wire_destroy(ends->wire);
    images_clear(&ends->cache);
    free(ends);
}

static float read_f32(SDL_RWops *frame)
{
    uint32_t bits = SDL_ReadLE32(frame);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static Picture *find_held(Ends *ends, uint32_t id)
{
    for (int i = 0; i < ends->held_count; i++) {
        if (ends->held[i].id == id) {
            return &ends->held[i];
        }
    }
    return NULL;
}

static void read_images(Ends *ends, SDL_RWops *frame)
{
    for (uint32_t drops = SDL_ReadLE32(frame); drops > 0; drops--) {
        Picture *picture = find_held(ends, SDL_ReadLE32(frame));
        REQUIRE(picture);
        free(picture->pixels);
        *picture = ends->held[--ends->held_count];
    }
    ends->images_sent = (int)SDL_ReadLE32(frame);
    for (int i = 0; i < ends->images_sent; i++) {
        Picture picture = {.id = SDL_ReadLE32(frame)};
        REQUIRE(!find_held(ends, picture.id) && ends->held_count < MAX_HELD);
        picture.width = SDL_ReadLE16(frame);
        picture.height = SDL_ReadLE16(frame);
        size_t area = (size_t)picture.width * (size_t)picture.height;
        picture.pixels = calloc(area, sizeof *picture.pixels);
        REQUIRE(picture.pixels);
        for (size_t pixel = 0; pixel < area; pixel++) {
            picture.pixels[pixel] = SDL_ReadLE32(frame);
        }
        ends->held[ends->held_count++] = picture;
    }
}

static Shown read_quad(SDL_RWops *frame)
{
    Shown quad = {.image = SDL_ReadLE32(frame)};
    quad.source.x = SDL_ReadLE16(frame);
    quad.source.y = SDL_ReadLE16(frame);
    quad.source.w = SDL_ReadLE16(frame);
    quad.source.h = SDL_ReadLE16(frame);
    quad.target.x = read_f32(frame);
    quad.target.y = read_f32(frame);
    quad.target.w = read_f32(frame);
    quad.target.h = read_f32(frame);
    quad.angle = read_f32(frame);
    for (int i = 0; i < 4; i++) {
        quad.light[i] = SDL_ReadLE32(frame);
    }
    return quad;
}

static void read_quads(Ends *ends, SDL_RWops *frame)
{
    Shown last[MAX_QUADS];
    memcpy(last, ends->shown, sizeof last);
    int count = (int)SDL_ReadLE32(frame);
    REQUIRE(count <= MAX_QUADS);
    ends->quads_sent = 0;
    for (int at = 0; at < count;) {
        int from = (int)SDL_ReadLE32(frame);
        int kept = (int)SDL_ReadLE32(frame);
        int fresh = (int)SDL_ReadLE32(frame);
        REQUIRE(from + kept <= ends->shown_count && kept + fresh > 0 && at + kept + fresh <= count);
        for (int i = 0; i < kept + fresh; i++) {
            ends->shown[at++] = i < kept ? last[from + i] : read_quad(frame);
        }
        ends->quads_sent += fresh;
    }
    ends->shown_count = count;
}

static bool shows(Ends *ends, const Shown *shown, const Quad *quad)
{
    const Image *image = quad->image;
    const Picture *picture = find_held(ends, shown->image);
    bool same = picture && picture->width == image->width && picture->height == image->height &&
                memcmp(picture->pixels, image->pixels,
                       (size_t)image->width * (size_t)image->height * sizeof(uint32_t)) == 0 &&
                SDL_RectEquals(&shown->source, &quad->source) &&
                SDL_FRectEqualsEpsilon(&shown->target, &quad->target, 0) &&
                shown->angle == quad->angle;
    for (int i = 0; i < 4; i++) {
        same &= shown->light[i] == (image->is_tile ? quad->light[i] : quad->tint);
    }
    return same;
}

/* Checks that the page then shows the quads. Returns the frame's size, or 0 for none. */
static size_t send_frame(Ends *ends)
{
    size_t size = 0;
    QuadList quads = {ends->quads, ends->quad_count, MAX_QUADS};
    uint8_t *bytes = wire_encode(ends->wire, &quads, ends->pixels, &size);
    if (bytes) {
        SDL_RWops *frame = SDL_RWFromConstMem(bytes, (int)size);
        ends->shown_pixels.x = SDL_ReadLE16(frame);
        ends->shown_pixels.y = SDL_ReadLE16(frame);
        read_images(ends, frame);
        read_quads(ends, frame);
        CHECK_INT(SDL_RWtell(frame), size);
        SDL_RWclose(frame);
        free(bytes);
    }
    CHECK_INT(ends->shown_pixels.x, ends->pixels.x);
    CHECK_INT(ends->shown_pixels.y, ends->pixels.y);
    REQUIRE(ends->shown_count == ends->quad_count);
    for (int i = 0; i < ends->quad_count; i++) {
        REQUIRE(shows(ends, &ends->shown[i], &ends->quads[i]));
    }
    return size;
}

/* Every third is a tile. */
static Image *image_of(Ends *ends, uint32_t subject, int side)
{
    uint64_t key = image_key(subject * UINT64_C(2654435761), 0);
    Image *image = images_find(&ends->cache, key);
    if (!image) {
        image = images_add(&ends->cache, key, side + 3, side);
        REQUIRE(image);
        image->is_tile = subject % 3 == 0;
        for (int i = 0; i < image->width * image->height; i++) {
            image->pixels[i] = subject * 0x01020304 + (uint32_t)i;
        }
    }
    return image;
}

static Quad quad_of(Image *image, int number)
{
    uint32_t colour = 0x80402010 + (uint32_t)number;
    return (Quad){
        .image = image,
        .source = {number % 3, 1, 2, 3},
        .target = {(float)number / 2 - 7.25F, 2.5F, 30, 40},
        .angle = (float)(number % 5) / 4,
        .tint = colour,
        .light = {colour + 1, colour + 2, colour + 3, colour + 4},
    };
}

static void insert(Ends *ends, int place, Quad quad)
{
    memmove(&ends->quads[place + 1], &ends->quads[place],
            (size_t)(ends->quad_count++ - place) * sizeof quad);
    ends->quads[place] = quad;
}

static void take_out(Ends *ends, int place)
{
    memmove(&ends->quads[place], &ends->quads[place + 1],
            (size_t)(--ends->quad_count - place) * sizeof(Quad));
}

/* With 300 quads over ten images on its page. */
static Ends *open_busy_ends(void)
{
    Ends *ends = open_ends();
    for (int i = 0; i < 300; i++) {
        insert(ends, i, quad_of(image_of(ends, (uint32_t)i % 10, 4), i));
    }
    send_frame(ends);
    return ends;
}

TEST(a_picture_is_sent_once)
{
    Ends *ends = open_busy_ends();
    CHECK_INT(ends->images_sent, 10);
    CHECK_INT(ends->quads_sent, 300);
    CHECK_INT(send_frame(ends), 0);
    close_ends(ends);
}

TEST(a_new_size_or_an_empty_screen_is_a_frame)
{
    Ends *ends = open_busy_ends();
    ends->pixels = (SDL_Point){1688, 780};
    CHECK_INT(send_frame(ends), HEADER_SIZE + RUN_SIZE);
    ends->quad_count = 0;
    CHECK_INT(send_frame(ends), HEADER_SIZE);
    close_ends(ends);
}

TEST(only_the_quads_that_differ_are_sent)
{
    Ends *ends = open_busy_ends();
    ends->quads[100].target.x += 0.5F;
    CHECK_INT(send_frame(ends), HEADER_SIZE + 2 * RUN_SIZE + QUAD_SIZE);

    insert(ends, 50, quad_of(image_of(ends, 1, 4), 1000));
    insert(ends, 200, quad_of(image_of(ends, 11, 4), 1001));
    take_out(ends, 250);
    send_frame(ends);
    CHECK_INT(ends->quads_sent, 2);
    CHECK_INT(ends->images_sent, 1);

    /* As when a tube is lifted over the others. */
    Quad lifted = ends->quads[0];
    take_out(ends, 0);
    insert(ends, ends->quad_count, lifted);
    CHECK_INT(send_frame(ends), HEADER_SIZE + 2 * RUN_SIZE);
    close_ends(ends);
}

TEST(what_lies_off_the_screen_is_not_sent)
{
    Ends *ends = open_busy_ends();
    Quad *aside = &ends->quads[ends->quad_count];
    *aside = quad_of(image_of(ends, 11, 4), 0);
    aside->target.x = -aside->target.w;
    size_t size;
    QuadList quads = {ends->quads, ends->quad_count + 1, MAX_QUADS};
    uint8_t *frame = wire_encode(ends->wire, &quads, ends->pixels, &size);
    CHECK(!frame);
    free(frame);

    aside->angle = 0.5F; /* which brings a corner into view */
    ends->quad_count++;
    send_frame(ends);
    CHECK_INT(ends->images_sent, 1);
    close_ends(ends);
}

TEST(an_image_that_the_game_drew_again_is_not_sent_again)
{
    Ends *ends = open_busy_ends();
    images_clear(&ends->cache);
    ends->quad_count = 1;
    ends->quads[0] = quad_of(image_of(ends, 7, 4), 1000);
    send_frame(ends);
    CHECK_INT(ends->images_sent, 0);
    close_ends(ends);
}

/* Shows one image that stays, beside one after another. Returns how many the page holds by then. */
static int held_after(uint32_t images, int side)
{
    Ends *ends = open_ends();
    ends->quad_count = 2;
    ends->quads[0] = quad_of(image_of(ends, 0, 4), 0);
    for (uint32_t i = 1; i <= images; i++) {
        ends->quads[1] = quad_of(image_of(ends, i, side), 1);
        send_frame(ends);
        CHECK_INT(ends->images_sent, i == 1 ? 2 : 1);
    }
    int held = ends->held_count;
    ends->quads[1].image = image_of(ends, images - 2, side);
    send_frame(ends);
    CHECK_INT(ends->images_sent, 0);
    ends->quads[1].image = image_of(ends, 1, side);
    send_frame(ends);
    CHECK_INT(ends->images_sent, 1);
    close_ends(ends);
    return held;
}

TEST(the_images_that_have_been_idle_longest_are_dropped)
{
    CHECK_INT(held_after(600, 4), 2 + 256);
    CHECK_INT(held_after(9, 1024), 2 + 5); /* each is just over 4 MiB */
}

static int below(uint32_t *seed, int limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 8) % (uint32_t)limit);
}

TEST(the_page_follows_any_changes)
{
    Ends *ends = open_busy_ends();
    uint32_t seed = 1;
    for (int frame = 0; frame < 500; frame++) {
        for (int changes = below(&seed, 12); changes > 0; changes--) {
            int place = below(&seed, ends->quad_count);
            Quad old = ends->quads[below(&seed, ends->quad_count)];
            Quad fresh = quad_of(image_of(ends, (uint32_t)below(&seed, 900), 4), frame % 7);
            if (below(&seed, MAX_QUADS) < ends->quad_count - 1 || ends->quad_count == MAX_QUADS) {
                take_out(ends, place);
            } else {
                insert(ends, place, below(&seed, 3) == 0 ? old : fresh);
            }
        }
        send_frame(ends);
    }
    close_ends(ends);
}
