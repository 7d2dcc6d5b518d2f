/* Each kind of award in words, and as a picture for those who cannot read them. */
#include "screens/results/results.h"

enum { WIDE = 190, FIGURE_HEIGHT = 20 };

typedef enum {
    UNIT_NONE,
    UNIT_TIME,
    UNIT_SPREAD,
    UNIT_MOVES,
    UNIT_DEFICIT,
    UNIT_RUN,
    UNIT_ALL,
    UNIT_COUNT,
    UNIT_ROUND,
} Unit;

typedef struct {
    const char *name; /* in the UI tree */
    const char *picture;
    Unit unit;
    const char *title;
    const char *shared_title; /* of a superlative, for when it is not this seat's alone */
} Wording;

static const Wording wordings[AWARD_KINDS] = {
    [AWARD_COMEBACK] = {"comeback", "award-rocket", UNIT_DEFICIT, N_("Best comeback"),
                        N_("Great comeback")},
    [AWARD_QUICKEST] = {"quickest", "award-lightning", UNIT_TIME, N_("Quickest hand"),
                        N_("Quick hand")},
    [AWARD_STREAK] = {"streak", "award-flame", UNIT_RUN, N_("Longest streak"),
                      N_("Winning streak")},
    [AWARD_FEWEST_MOVES] = {"fewest-moves", "award-footprints", UNIT_MOVES, N_("Fewest moves"),
                            N_("Few moves")},
    [AWARD_PHOTO_FINISHES] = {"photo-finishes", "award-camera", UNIT_COUNT,
                              N_("Most photo finishes"), N_("Photo finishes")},
    [AWARD_STEADIEST] = {"steadiest", "award-scales", UNIT_SPREAD, N_("Steadiest pace"),
                         N_("Steady pace")},
    [AWARD_CLEAN_SWEEP] = {"clean-sweep", "award-broom", UNIT_ALL, N_("Clean sweep"), NULL},
    [AWARD_LED_THROUGHOUT] = {"led-throughout", "award-crown", UNIT_NONE, N_("Led all the way"),
                              NULL},
    [AWARD_PERFECT] = {"perfect", "award-target", UNIT_COUNT, N_("Solved in par"), NULL},
    [AWARD_NO_FOULS] = {"no-fouls", "award-shield", UNIT_NONE, N_("Never a foul"), NULL},
    [AWARD_FIRST_POINT] = {"first-point", "award-sunrise", UNIT_ROUND, N_("First to score"), NULL},
    [AWARD_STRONG_FINISH] = {"strong-finish", "award-flag", UNIT_ROUND, N_("Strong finish"), NULL},
    [AWARD_ROUNDS_WON] = {"rounds-won", "award-star", UNIT_COUNT, N_("Round winner"), NULL},
    [AWARD_RIGHT_ANSWERS] = {"right-answers", "award-tick", UNIT_COUNT, N_("Got it right"), NULL},
    [AWARD_DARING] = {"daring", "award-die", UNIT_COUNT, N_("Dared to try"), NULL},
    [AWARD_KEPT_TRYING] = {"kept-trying", "award-mountain", UNIT_MOVES, N_("Kept trying"), NULL},
    [AWARD_GOOD_COMPANY] = {"good-company", "award-heart", UNIT_NONE, N_("Good company"), NULL},
};

static const char *figure_of(Ui *ui, Award award)
{
    int count = (int)award.figure;
    switch (wordings[award.kind].unit) {
    case UNIT_TIME:
        return words_duration(ui, award.figure);
    case UNIT_SPREAD:
        /* TRANSLATORS: The time between a player's quickest and slowest answers. Keep it short. */
        return ui_format(ui, _("within %s"), words_duration(ui, award.figure));
    case UNIT_MOVES:
        return words_moves(ui, count);
    case UNIT_DEFICIT:
        /* TRANSLATORS: Points that a player made up on the leader. Keep it short. */
        return ui_format(ui, _("from %d behind"), count);
    case UNIT_RUN:
        return ui_format(ui, _("%d in a row"), count);
    case UNIT_ALL:
        return ui_format(ui, _("%d of %d"), count, count);
    case UNIT_COUNT:
        return ui_format(ui, PLURAL("%d time", "%d times", count), count);
    case UNIT_ROUND:
        return ui_format(ui, game_of(award.game)->plays_deck ? _("card %d") : _("round %d"), count);
    case UNIT_NONE:
        break;
    }
    return "";
}

static void draw_rosette(Ui *ui, Box box, Colour colour, const char *picture, int64_t elapsed)
{
    float zoom = ui_spring(ui, elapsed, TIME_SLOW);
    if (zoom > 0) {
        box = box_fit(box, 1);
        canvas_sprite(ui->canvas, (Sprite){"award-rosette", box, colour, .zoom = zoom});
        canvas_sprite(ui->canvas,
                      (Sprite){picture, box_centred(box, 0.62F * box.width, 0.62F * box.height),
                               .zoom = zoom});
    }
}

void results_draw_award(App *app, Box box, int seat, Award award, int64_t elapsed)
{
    Ui *ui = &app->ui;
    const Wording *wording = &wordings[award.kind];
    bool is_wide = box.width >= WIDE;
    Box rosette = is_wide ? cut_left(&box, box.height, 4) : cut_top(&box, box.height - 58, 0);
    draw_rosette(ui, rosette, results_character(app, seat).colour, wording->picture, elapsed);

    TextStyle style = wrapped(in_colour(in_size(STYLE_STRONG, is_wide ? 18 : 15), COLOUR_INK));
    const char *title = _(award.is_shared ? wording->shared_title : wording->title);
    const char *figure = figure_of(ui, award);
    float height = results_text_height(ui, style, title, box.width);
    if (is_wide) {
        box = box_centred(box, box.width, figure[0] != '\0' ? height + FIGURE_HEIGHT : height);
    }
    ui_named_label(ui, ui_format(ui, "seat%d.award", seat + 1), wording->name,
                   cut_top(&box, height, 0), style, title);
    bool names_game = award.game != app->session->lineup.setup.game;
    results_draw_fact(ui, cut_top(&box, FIGURE_HEIGHT, 0),
                      in_colour(in_size(STYLE_BODY, is_wide ? 16 : 14), COLOUR_INK),
                      names_game ? view_of(award.game)->icon : NULL, figure);
}
