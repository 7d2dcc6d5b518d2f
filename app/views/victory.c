#include "views/victory.h"

#include "base/translate.h"
#include "views/moods.h"
#include "views/stamp.h"
#include "views/view.h"
#include "views/words.h"

#define BURST_ASPECT (320.0F / 150)
#define CHEER_TILT (-0.08F)

enum {
    GLOW_STEP = 40, /* so that few sizes of it are rasterised */
    LARGEST_GLOW = 520,
    WIDEST_SHOUT = 780,
    SHOUT_TIME = 950,
    RIPPLE_DELAY = 160, /* for the last move to land */
    RIPPLE_TRAVEL = 420,
    RIPPLE_HOP = 340,
};

/* One picture for all seats, at its full size: stretching a small one costs more in every frame. */
static Sprite glow_behind(Box pieces, Colour colour)
{
    float size = fminf(fmaxf(pieces.width, pieces.height) * 1.7F, LARGEST_GLOW);
    size = ceilf(size / GLOW_STEP) * GLOW_STEP;
    return (Sprite){"glow", box_centred(pieces, size, size), .paint = PAINT_WHITE,
                    .tint = colour_faded(colour, 0.8F)};
}

void victory_draw_glow(Stage *stage, int seat, Box pieces)
{
    canvas_sprite(stage->ui->canvas, glow_behind(pieces, stage_colour(stage, seat)));
}

void victory_draw_figure(Stage *stage, int seat, Box place)
{
    Ui *ui = stage->ui;
    int64_t age = stage_phase_age(stage);
    ui->canvas->opacity = ui_ease(ui, age, TIME_QUICK);
    moods_draw_figure(stage, seat,
                      box_moved(place, 0, (1 - ui_spring(ui, age, TIME_SLOW)) * place.height / 3));
    ui->canvas->opacity = 1;
}

/* One picture for all seats, which is white until it is tinted. */
static void draw_burst(Stage *stage, Box box, Colour colour, float zoom)
{
    Ui *ui = stage->ui;
    const char *text = _(stage_view(stage)->cheer);
    TextStyle style = in_colour(in_size(STYLE_DISPLAY, box.height * 0.34F), COLOUR_TEXT);
    style.size *=
        fminf(1, box.width * 0.66F / canvas_measure(ui->canvas, style, text, 4 * box.width));
    style.zoom = fmaxf(zoom, 0.01F);
    style.angle = CHEER_TILT;
    canvas_sprite(ui->canvas,
                  (Sprite){.name = "burst", .box = box, .tint = colour, .zoom = style.zoom});
    canvas_text(ui->canvas, box, style, text);
}

static bool is_shouted(const Stage *stage)
{
    return stage_view(stage)->wins_by_shouting && stage->setup->seat_count > 1 &&
           !stage->ui->reduced_motion;
}

static Box shout_box(const Stage *stage)
{
    Box area = stage->layout.area;
    float width = fminf(area.width * 0.7F, WIDEST_SHOUT);
    return box_around((Point){box_centre(area).x, area.y + area.height * 0.3F}, width,
                      width / BURST_ASPECT);
}

void victory_prepare(Stage *stage)
{
    Canvas *canvas = stage->ui->canvas;
    if (stage->state->phase != PARLOUR_COUNTDOWN || stage_view(stage)->draw_table) {
        return;
    }
    canvas_prepare(canvas, glow_behind(stage->pieces[stage_single_seat(stage)], COLOUR_WHITE));
    if (is_shouted(stage)) {
        canvas->opacity = 0;
        draw_burst(stage, shout_box(stage), COLOUR_WHITE, 1);
        canvas->opacity = 1;
    }
}

/* It bursts from the caller's board, hangs over the room, and then shrinks to `rest`. */
static void draw_shout(Stage *stage, int seat, Box rest, int64_t age)
{
    Box box = shout_box(stage);
    float out = ui_spring(stage->ui, age, TIME_EASY);
    float back = ui_ease(stage->ui, age - SHOUT_TIME, TIME_EASY);
    Point at = point_mix(box_centre(rest), box_centre(box), out - back);
    draw_burst(stage, box_around(at, box.width, box.height), stage_colour(stage, seat),
               mix(rest.width / box.width, 1, out - back));
}

void victory_draw_cheer(Stage *stage, int seat, Box room, Box pieces)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    int64_t age = stage_phase_age(stage);
    float width = clamp(fminf(room.width * 1.04F, room.height * 1.3F), 200, 380);
    Box rest = box_around((Point){box_centre(pieces).x, 0}, width, width / BURST_ASPECT);
    rest.y = fmaxf(pieces.y - rest.height * 0.8F, room.y - SMALL_GAP);
    bool shouts = is_shouted(stage) && __builtin_ctz(stage_heat(stage)->winners) == seat;
    if (!stage->silent) {
        ui_confetti(ui, room, age);
    }
    if (shouts && age < SHOUT_TIME + TIME_EASY) {
        draw_shout(stage, seat, rest, age);
    } else {
        draw_burst(stage, rest, stage_colour(stage, seat),
                   shouts ? 1 : ui_spring(ui, age, TIME_SLOW));
    }
    const char *time = words_duration(ui, stage_attempt(stage, seat)->time);
    ui_add(ui, (Node){.id = stage_id(stage, seat, "stamp"),
                      .role = "text",
                      .box = rest,
                      .label = ui_format(ui, "%s %s", _(view->cheer), time)});
    Box tag = box_moved(cut_bottom(&rest, 34, 0), width / 5, 0);
    stamp_draw_tag(ui, "text", tag, time, COLOUR_PAPER,
                   age - (shouts ? SHOUT_TIME + TIME_EASY : 0));
}

float victory_ripple(Stage *stage, int seat, float distance)
{
    if (!phase_is_after_race(stage->state->phase) || !stage_won_heat(stage, seat)) {
        return 0;
    }
    int64_t age = stage_phase_age(stage) - RIPPLE_DELAY - (int64_t)(distance * RIPPLE_TRAVEL);
    float part = ui_progress(stage->ui, age, RIPPLE_HOP);
    return 4 * part * (1 - part);
}
