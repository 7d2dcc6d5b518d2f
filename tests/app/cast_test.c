#include "driver.h"

#include "base/hash.h"
#include "ui/cast.h"

enum { CAST_SIZE = 2 * PARLOUR_MAX_SEATS + 1, SIDE = 36 };

typedef void Drawing(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed);

/* In the middle of three times its size, where a unit is a pixel. */
static const Box frame = {SIDE, SIDE, SIDE, SIDE};

typedef struct {
    bool at[3 * SIDE][3 * SIDE];
} Silhouette;

static Character character(int index)
{
    return index == CAST_SIZE - 1
               ? cast_coach()
               : cast_member(index % PARLOUR_MAX_SEATS, index >= PARLOUR_MAX_SEATS);
}

static void draw_speaker(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed)
{
    cast_draw_speaker(ui, box, who, mood % 2, elapsed);
}

static void draw_champion(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed)
{
    (void)mood;
    cast_draw_champion(ui, box, who, elapsed);
}

static void draw_admirer(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed)
{
    (void)mood;
    cast_draw_admirer(ui, box, who, elapsed);
}

static Drawing *const drawings[] = {cast_draw_head, cast_draw_figure, draw_speaker, draw_champion,
                                    draw_admirer};

/* Leaves only this on the canvas, and returns a hash of its quads. */
static uint64_t draw(Drawing *drawing, Character who, Mood mood, int64_t elapsed)
{
    Ui *ui = &running_app()->ui;
    canvas_begin(ui->canvas, (SDL_Point){CANVAS_WIDTH, CANVAS_HEIGHT});
    ui->wake_at = UI_NEVER;
    drawing(ui, frame, who, mood, elapsed);
    REQUIRE(ui->canvas->failure[0] == '\0');
    uint64_t hash = HASH_START;
    for (int i = 0; i < ui->canvas->quads.count; i++) {
        const Quad *quad = &ui->canvas->quads.items[i];
        const float place[] = {quad->target.x, quad->target.y, quad->target.w, quad->angle};
        hash = hash_number(hash, quad->image->key);
        for (size_t j = 0; j < SDL_arraysize(place); j++) {
            hash = hash_number(hash, (uint64_t)lroundf(place[j] * 1000));
        }
    }
    return hash;
}

static Silhouette silhouette_of(Character who, Mood mood)
{
    draw(cast_draw_head, who, mood, UI_NEVER);
    const QuadList *quads = &running_app()->canvas.quads;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 3 * SIDE, 3 * SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, 0xFFFFFFFF);
    for (int i = 0; i < quads->count; i++) {
        Quad shadow = quads->items[i];
        shadow.tint = 0xFF000000;
        quad_paint(&shadow, surface, surface->clip_rect);
    }
    Silhouette silhouette;
    for (int i = 0; i < surface->w * surface->h; i++) {
        silhouette.at[i / surface->w][i % surface->w] =
            (((const uint32_t *)surface->pixels)[i] & 0xFF) < 0x80;
    }
    SDL_FreeSurface(surface);
    return silhouette;
}

/* Of the pixels that either covers, the percentage that only one does. */
static int difference(const Silhouette *first, const Silhouette *second)
{
    int either = 0;
    int one = 0;
    for (int y = 0; y < 3 * SIDE; y++) {
        for (int x = 0; x < 3 * SIDE; x++) {
            either += first->at[y][x] || second->at[y][x];
            one += first->at[y][x] != second->at[y][x];
        }
    }
    return 100 * one / SDL_max(either, 1);
}

TEST(any_two_who_can_share_a_table_differ_in_outline_even_when_small)
{
    start("");
    static Silhouette silhouettes[2 * PARLOUR_MAX_SEATS];
    for (int i = 0; i < 2 * PARLOUR_MAX_SEATS; i++) {
        silhouettes[i] = silhouette_of(character(i), MOOD_WAIT);
        for (int j = 0; j < i; j++) {
            int percent = difference(&silhouettes[i], &silhouettes[j]);
            test_check(i == j + PARLOUR_MAX_SEATS || percent >= 20,
                       text_of("%d and %d differ by %d%%", j, i, percent), __FILE__, __LINE__);
        }
    }
}

TEST(a_head_at_rest_stays_inside_its_box)
{
    start("");
    for (int i = 0; i < CAST_SIZE * MOOD_COUNT; i++) {
        Silhouette head = silhouette_of(character(i / MOOD_COUNT), (Mood)(i % MOOD_COUNT));
        int outside = 0;
        for (int y = 0; y < 3 * SIDE; y++) {
            for (int x = 0; x < 3 * SIDE; x++) {
                outside += head.at[y][x] && !box_holds(frame, (Point){(float)x, (float)y});
            }
        }
        CHECK_INT(outside, 0);
    }
}

TEST(every_mood_has_its_own_face)
{
    start("");
    for (int i = 0; i < CAST_SIZE; i++) {
        uint64_t faces[MOOD_COUNT];
        for (int mood = 0; mood < MOOD_COUNT; mood++) {
            faces[mood] = draw(cast_draw_head, character(i), (Mood)mood, UI_NEVER);
            for (int other = 0; other < mood; other++) {
                CHECK(faces[mood] != faces[other]);
            }
        }
    }
}

static void check_motion(Drawing *drawing, Character who, Mood mood)
{
    Ui *ui = &running_app()->ui;
    ui->reduced_motion = false;
    uint64_t at_rest = draw(drawing, who, mood, UI_NEVER);
    CHECK(ui->wake_at == UI_NEVER);
    CHECK(draw(drawing, who, mood, 100) != at_rest && ui->wake_at == ui->now);
    CHECK(draw(drawing, who, mood, CAST_MOTION_TIME) == at_rest && ui->wake_at == UI_NEVER);
    ui->reduced_motion = true;
    CHECK(draw(drawing, who, mood, 100) == at_rest && ui->wake_at == UI_NEVER);
}

TEST(everybody_moves_and_comes_to_rest_and_with_reduced_motion_stands_still)
{
    start("");
    for (size_t drawing = 0; drawing < SDL_arraysize(drawings); drawing++) {
        for (int i = 0; i < CAST_SIZE * MOOD_COUNT; i++) {
            check_motion(drawings[drawing], character(i / MOOD_COUNT), (Mood)(i % MOOD_COUNT));
        }
    }
}

TEST(a_motion_rasterises_nothing)
{
    const ImageCache *images = &start("")->canvas.images;
    for (size_t drawing = 0; drawing < SDL_arraysize(drawings); drawing++) {
        for (int mood = 0; mood < MOOD_COUNT; mood++) {
            draw(drawings[drawing], character(0), (Mood)mood, 1);
            draw(drawings[drawing], character(0), (Mood)mood, UI_NEVER);
            size_t bytes = images->bytes;
            for (int elapsed = 0; elapsed < CAST_MOTION_TIME; elapsed += FRAME_TIME) {
                draw(drawings[drawing], character(0), (Mood)mood, elapsed);
            }
            CHECK(images->bytes == bytes);
        }
    }
}
