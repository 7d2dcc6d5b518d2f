/* Eureka without words: a rack is poured and flipped until it is like the card beside it. */
#include "views/eureka/film.h"

#include "base/translate.h"
#include "views/eureka/menus.h"

enum { PITCH = 215 };

static const struct {
    const char *card[FILM_TUBES];
    const char *staying[FILM_TUBES]; /* the balls that are not poured */
    char ball;
    int from, to;
    bool then_flips; /* the tube that was poured into */
} scenes[FILM_STEPS] = {
    {{"P", "RRP", "GG"}, {"P", "RR", "GG"}, 'P', 0, 1, false},
    {{"RPP", "R", "GG"}, {"PP", "R", "GG"}, 'R', 1, 0, true},
};

static Glass standing(Point foot, int tube, float unit, Colour rim)
{
    return (Glass){{foot.x + (float)(tube - 1) * PITCH * unit, foot.y - TUBE_LENGTH * unit / 2},
                   unit,
                   0,
                   rim,
                   false};
}

static void draw_card(Ui *ui, Box card, const char *const balls[FILM_TUBES])
{
    float unit = card.width / 720;
    Point foot = {box_centre(card).x, box_centre(card).y + TUBE_LENGTH * unit / 2};
    ui_paper(ui, card, COLOUR_PAPER);
    for (int tube = 0; tube < FILM_TUBES; tube++) {
        Glass glass = standing(foot, tube, unit, COLOUR_FAINT_INK);
        glass_draw(ui, &glass, balls[tube]);
    }
}

void film_draw_card(Ui *ui, Box box, const char *const card[FILM_TUBES], bool is_matched,
                    Glass rack[FILM_TUBES])
{
    float unit = box.height / FILM_HEIGHT;
    Point foot = {box_centre(box).x + 150 * unit, box.y + box.height};
    draw_card(ui, box_fit(cut_left(&box, 1000 * unit, 0), 1.2F), card);
    for (int tube = 0; tube < FILM_TUBES; tube++) {
        rack[tube] = standing((Point){foot.x + 510 * unit, foot.y}, tube, unit, COLOUR_GLASS);
    }
    Box sign = box_around((Point){foot.x, foot.y - FILM_HEIGHT * unit / 2}, 220 * unit, 220 * unit);
    ui_icon(ui, sign, is_matched ? "equals" : "help", is_matched ? COLOUR_GOOD : COLOUR_MUTED);
}

static float level_of(const char *balls)
{
    return LOWEST_BALL - (float)SDL_strlen(balls) * BALL_SIZE;
}

/* Returns where the hand is. */
static Point draw_pour(Ui *ui, Glass glasses[FILM_TUBES], int step, float part)
{
    Glass *from = &glasses[scenes[step].from];
    const Glass *to = &glasses[scenes[step].to];
    float side = to->centre.x > from->centre.x ? 1 : -1;
    float raised = smooth_step(part, 0.1F, 0.3F) - smooth_step(part, 0.82F, 1);
    float tipped = smooth_step(part, 0.2F, 0.45F) - smooth_step(part, 0.74F, 0.9F);
    from->centre.x = mix(from->centre.x, to->centre.x - side * 290 * to->unit, tipped);
    from->centre.y -= 385 * raised * to->unit;
    from->angle = side * tipped * 0.55F * HALF_TURN;
    float rolled = smooth_step(part, 0.42F, 0.62F);
    float dropped = clamp((part - 0.6F) / 0.14F, 0, 1);
    Point ball =
        glass_point(from, 0, mix(level_of(scenes[step].staying[scenes[step].from]), -42, rolled));
    ball = point_mix(ball, glass_point(to, 0, level_of(scenes[step].staying[scenes[step].to])),
                     dropped * dropped);
    for (int tube = 0; tube < FILM_TUBES; tube++) {
        glass_draw(ui, &glasses[tube], scenes[step].staying[tube]);
    }
    glass_draw_ball(ui, from, scenes[step].ball, ball, rolled * 2 * HALF_TURN);
    return glass_point(from, 0, TUBE_LENGTH * 0.3F);
}

/* Its balls slide down onto the cork. */
static Point draw_flip(Ui *ui, Glass glasses[FILM_TUBES], int step, float part)
{
    Glass *flipped = &glasses[scenes[step].to];
    const char *balls = scenes[step].card[scenes[step].to];
    int count = (int)SDL_strlen(balls);
    flipped->angle = smooth_step(part, 0.2F, 0.8F) * HALF_TURN;
    flipped->centre.y -= sinf(flipped->angle) * 380 * flipped->unit;
    flipped->corked = true;
    for (int tube = 0; tube < FILM_TUBES; tube++) {
        glass_draw(ui, &glasses[tube], &glasses[tube] == flipped ? "" : scenes[step].staying[tube]);
    }
    for (int i = 0; i < count; i++) {
        float along = mix(LOWEST_BALL - (float)(count - 1) * BALL_SIZE, BALL_ON_CORK,
                          smooth_step(part, 0.6F, 0.9F));
        glass_draw_ball(ui, flipped, balls[i],
                        glass_point(flipped, 0, along + (float)i * BALL_SIZE), 0);
    }
    return flipped->centre;
}

static void draw(Ui *ui, Box box, FilmFrame frame)
{
    Glass glasses[FILM_TUBES];
    film_draw_card(ui, box, scenes[frame.step].card, frame.part >= 1, glasses);
    float pour_ends = scenes[frame.step].then_flips ? 0.6F : 1;
    Point hand =
        frame.part <= pour_ends
            ? draw_pour(ui, glasses, frame.step, frame.part / pour_ends)
            : draw_flip(ui, glasses, frame.step, (frame.part - pour_ends) / (1 - pour_ends));
    if (frame.part < 1) {
        ui_pointing_hand(ui, hand, 230 * glasses[0].unit);
    }
}

const Film eureka_film = {
    .steps = {{"P,RRP,GG", N_("Pour until your tubes are like the card.")},
              {"RPP,R,GG", N_("At the end, you may turn one tube upside down.")}},
    .aspect = (float)FILM_WIDTH / FILM_HEIGHT,
    .draw = draw,
};
