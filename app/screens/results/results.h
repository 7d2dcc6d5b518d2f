#pragma once

#include "screens/page.h"
#include "ui/cast.h"

#include <awards.h>
#include <records.h>

/* A seat's latest press that came too soon to count. */
typedef struct {
    int64_t at;
    Button button;
} Hammering;

typedef struct {
    bool entered;
    int64_t since;
    ParlourGame last_game;
    int stars_rung;
    NewRecords records[PARLOUR_MAX_SEATS];
    bool has_awards;
    Award awards[PARLOUR_MAX_SEATS];
    bool has_best_run;

    /* Only for a race. */
    HouseRecord house_records[GAME_COUNT]; /* that it set */
    int house_record_count;
    int records_rung;
    Evening tonight;
    Hammering hammerings[PARLOUR_MAX_SEATS];
    int chooser; /* of the next game, or PARLOUR_NO_SEAT */
} Results;

/* Each stands on the floor of `box`, under a verdict at its top. The first returns where the button
 * for the lesson in method goes, which is empty unless the coach offers that. */
Box results_draw_solo(App *app, Results *results, Box box);
void results_draw_podium(App *app, Results *results, Box box);

/* ---- records.c ---- */

void results_load_records(App *app, Results *results);
bool results_have_records(const App *app, const Results *results);
/* The records that a race has set, one after another. */
void results_announce_records(App *app, Results *results, Box box);

/* ---- next_game.c ---- */

/* The other games, a press each. Returns the one that was chosen, or else the match's own. */
ParlourGame results_build_next_games(App *app, const Results *results, Box box);
/* The seated keys, which work no menu elsewhere, and the one press for the next game. */
bool results_handle_button(App *app, Results *results, const Event *event);

/* ---- props.c ---- */

typedef enum { METAL_GOLD, METAL_SILVER, METAL_BRONZE, METAL_WOOD } Metal;

Character results_character(const App *app, int seat);
/* The darkest shade of a step. */
Colour results_metal_colour(Metal metal);
/* A block to stand on. Returns its front, on which ink is legible. */
Box results_draw_step(Ui *ui, Box box, Metal metal);
/* A beam from the top of the window to the bottom of `foot`, switched on `elapsed` ago. */
void results_draw_spotlight(Ui *ui, Box foot, int64_t elapsed);
/* One line in the middle of the box, after an icon unless that is NULL. */
void results_draw_fact(Ui *ui, Box box, TextStyle style, const char *icon, const char *text);
/* The height of a wrapped text that takes one line where it can, and otherwise two. */
float results_text_height(Ui *ui, TextStyle style, const char *text, float width);

/* ---- award.c ---- */

/* A rosette with the award's picture, and its words: beside it in a wide box, and otherwise under
 * it. The rosette is pinned on `elapsed` ago. */
void results_draw_award(App *app, Box box, int seat, Award award, int64_t elapsed);
