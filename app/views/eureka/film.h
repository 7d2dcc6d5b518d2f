/* What Eureka's films share: a card, a rack of three tubes, and a sign between them. */
#pragma once

#include "views/eureka/glass.h"

enum { FILM_TUBES = 3, FILM_WIDTH = 2060, FILM_HEIGHT = 840 };

/* Draws the card and the sign, and says where the rack's tubes stand. */
void film_draw_card(Ui *ui, Box box, const char *const card[FILM_TUBES], bool is_matched,
                    Glass rack[FILM_TUBES]);
