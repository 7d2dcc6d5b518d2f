#pragma once

#include "screens/page.h"

#include <records.h>

typedef struct {
    bool entered;
    int64_t since;
    ParlourGame last_game;
    int stars_rung;
    NewRecords records[PARLOUR_MAX_SEATS];
    bool has_best_run;
} Results;

void results_draw_solo(App *app, Results *results, Box box);
void results_draw_podium(App *app, const Results *results, Box box);
