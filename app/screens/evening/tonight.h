/* Tonight's score, wherever it shows. */
#pragma once

#include "screens/page.h"

/* In the language of the moment. */
const char *tonight_name(Ui *ui, const Participant *who);
Character tonight_character(const EveningScore *score);
/* Each score's head and points, from the left of `box`, as many as fit. */
void tonight_draw_scores(Ui *ui, Box box, const Evening *evening, Colour ink);
/* The score at the right of `box`, with the button that ends the evening. Nothing before the first
 * race. */
void tonight_build(App *app, Box box, const Evening *tonight);
