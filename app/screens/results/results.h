#pragma once

#include "screens/page.h"
#include "ui/cast.h"

#include <awards.h>
#include <records.h>

typedef struct {
    bool entered;
    int64_t since;
    ParlourGame last_game;
    int stars_rung;
    NewRecords records[PARLOUR_MAX_SEATS];
    bool has_awards;
    Award awards[PARLOUR_MAX_SEATS];
    bool has_best_run;
} Results;

/* Each stands on the floor of `box`, under a verdict at its top. */
void results_draw_solo(App *app, Results *results, Box box);
void results_draw_podium(App *app, const Results *results, Box box);
/* What the marks beside the times on the podium mean. */
void results_draw_legend(App *app, const Results *results, Box box);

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
