/* Steady hands' title card and page of rules. The film's balls roll as a player's do. */
#include "base/translate.h"
#include "views/eureka/film.h"
#include "views/eureka/steady.h"
#include "views/eureka/tilting.h"

enum {
    FILM_LENGTH = 4000, /* milliseconds of rolling, shown a little slower */
    GENTLE_TILT = TILT_LEVEL + 110,
    GAUGE_LENGTH = 440,
    FALL_TIME = 300,
    POURED = 2, /* the balls in the first tube, which is poured into the second */
};

static const struct {
    const char *card[FILM_TUBES];
    int tips_back_at;
} scenes[FILM_STEPS] = {{{"", "RRPP", "GG"}, 3250}, {{"P", "RRP", "GG"}, 2560}};

/* The tube with its lip at a point. It pours to the right. */
static Glass tipped(Point lip, int tilt, float unit)
{
    float angle = HALF_TURN / 2 * (float)tilt / TILT_LEVEL;
    float reach = TUBE_LENGTH / 2.0F * unit;
    return (Glass){{lip.x - reach * sinf(angle), lip.y + reach * cosf(angle)},
                   unit,
                   angle,
                   COLOUR_GLASS,
                   false};
}

static void draw_rolling(Ui *ui, const Glass *glass, const Rolling *rolling, const char *balls)
{
    glass_draw_back(ui, glass);
    for (int i = 0; i < rolling->count; i++) {
        float along = tilting_along(&rolling->balls[i]);
        glass_draw_ball(ui, glass, balls[i], glass_point(glass, 0, along),
                        2 * (LOWEST_BALL - (float)i * BALL_SIZE - along) / BALL_SIZE);
    }
    glass_draw_front(ui, glass);
}

static int tilt_at(int step, int time)
{
    float now = (float)time;
    float back = (float)scenes[step].tips_back_at;
    float tipped = 0.65F * smooth_step(now, 300, 800) + 0.35F * smooth_step(now, 1000, 1400);
    return (int)(TILT_LEVEL * (tipped - smooth_step(now, back + 60, back + 400)) +
                 (GENTLE_TILT - TILT_LEVEL) *
                     (smooth_step(now, 1250, 1650) - smooth_step(now, back, back + 120)));
}

/* Rolls up to `time`, and notes when each ball left. */
static Rolling roll_to(int step, int time, int left_at[POURED])
{
    Rolling rolling = rolling_begin(POURED);
    for (int now = 0; now < time; now += ROLLING_STEP) {
        rolling_step(&rolling, tilt_at(step, now));
        if (rolling_is_at_lip(&rolling)) {
            left_at[POURED - rolling.count] = now;
            rolling_let_out(&rolling);
        }
    }
    return rolling;
}

static void draw_film(Ui *ui, Box box, FilmFrame frame)
{
    Glass rack[FILM_TUBES];
    film_draw_card(ui, box, scenes[frame.step].card, frame.part >= 1, rack);
    int time = (int)(frame.part * FILM_LENGTH);
    int left_at[POURED] = {0};
    Rolling rolling = roll_to(frame.step, time, left_at);
    float unit = rack[0].unit;
    float carried = smooth_step(frame.part, 0.06F, 0.2F) - smooth_step(frame.part, 0.9F, 1);
    Point over = glass_point(&rack[1], -LIP_ASIDE, -LIP_ABOVE);
    Point lip = point_mix(glass_point(&rack[0], 0, 0), over, carried);

    glass_draw(ui, &rack[2], "GG");
    glass_draw(ui, &rack[1], "RR");
    int level = 2;
    for (int i = 0; i < POURED - rolling.count; i++, level++) {
        float fallen = fminf((float)(time - left_at[i]) / FALL_TIME, 1);
        Point rest = glass_point(&rack[1], 0, (float)(LOWEST_BALL - level * BALL_SIZE));
        glass_draw_ball(ui, &rack[1], 'P',
                        (Point){mix(over.x, rest.x, fminf(2 * fallen, 1)),
                                mix(over.y, rest.y, fallen * fallen)},
                        0);
    }
    Glass held = tipped(lip, rolling.tilt, unit);
    draw_rolling(ui, &held, &rolling, "PP");
    float knob = tilting_gauge_part(rolling.tilt);
    if (carried >= 1) {
        tilting_draw_gauge(ui, glass_point(&rack[1], 108, 30), GAUGE_LENGTH * unit, 70 * unit,
                           knob);
    }
    if (frame.part < 1) {
        Point hand = point_mix(glass_point(&rack[0], 0, 30), glass_point(&rack[1], 0, 30), carried);
        ui_pointing_hand(ui, (Point){hand.x, hand.y + GAUGE_LENGTH * unit * knob}, 230 * unit);
    }
}

static const Film film = {
    .steps = {{",RRPP,GG", N_("Carry the tube over, and pull down to tip it.")},
              {"P,RRP,GG", N_("Now only one ball. Tip gently, and go back up as it falls.")}},
    .aspect = (float)FILM_WIDTH / FILM_HEIGHT,
    .draw = draw_film,
};

static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    (void)patterned;
    static const struct {
        int tilt;
        float lip; /* from the standing tube */
        Rolling rolling;
        const char *standing;
    } pictures[GUIDE_POINTS] = {
        {TILT_LEVEL + 110,
         0,
         {.count = 2, {{ROLLING_BALL * 3, 0}, {ROLLING_BALL * 3 / 2, 0}}},
         "R"},
        {TILT_LEVEL - 250, 0, {.count = 1, {{ROLLING_BALL * 3, 0}}}, "RG"},
        {TILT_STEEPEST - 150, -190, {.count = 2, {{ROLLING_BALL * 3 / 2, 0}, {0}}}, "R"},
    };
    bool drops = pictures[point].lip != 0;
    float unit = fminf(box.height / 820, box.width / 860);
    Point centre = box_centre(box);
    Glass standing = {{centre.x + (drops ? 320.0F : 200.0F) * unit, centre.y + 150 * unit},
                      unit,
                      0,
                      COLOUR_GLASS,
                      false};
    glass_draw(ui, &standing, pictures[point].standing);
    Point lip = glass_point(&standing, pictures[point].lip, -LIP_ABOVE);
    if (point != 1) {
        tilting_draw_fall(ui, lip,
                          glass_point(&standing, pictures[point].lip,
                                      drops ? LOWEST_BALL : LOWEST_BALL - BALL_SIZE),
                          unit, drops);
    }
    Glass held =
        tipped((Point){lip.x - (drops ? 0 : LIP_ASIDE * unit), lip.y}, pictures[point].tilt, unit);
    draw_rolling(ui, &held, &pictures[point].rolling, "PG");
    if (!drops) {
        tilting_draw_gauge(ui, glass_point(&standing, 130, 30), GAUGE_LENGTH * unit, 70 * unit,
                           tilting_gauge_part(pictures[point].tilt));
    }
}

static const Guide guide = {
    .points =
        {
            {N_("Tip"),
             N_("Carry a tube over another, and pull down. Past level its balls start to roll, and the steeper it is, the faster. The dots show where one would land.")},
            {N_("Tip back"),
             N_("Go back up, or let go, to keep the next ball in. A gentle tilt leaves time for that. Flip with the button under a tube, and reorder by the plank.")},
            {N_("Do not spill"),
             N_("A ball that leaves the lip over no tube, or over a full one, is dropped. That puts you out of the round.")},
        },
    .draw_point = draw_point,
    .buttons =
        N_("Keys and gamepads cannot tilt a tube. Play with a mouse, a touch screen or a phone."),
};

const VariantView eureka_steady = {
    .names = (const char *const[]){"steady", NULL},
    .title = N_("Steady hands"),
    .tagline = N_("Tilt the tubes yourself, and do not spill"),
    .guide = &guide,
    .film = &film,
    .replaces_film = true,
};
