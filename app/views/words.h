/* Times, devices and set-ups in the player's language. The texts last until the next build. */
#pragma once

#include "views/stage.h"

#include <challenge.h>

/* With `between` only where neither is empty. */
const char *words_joined(Ui *ui, const char *between, const char *first, const char *second);
/* "1:07", or "1:07.4". */
const char *words_clock(Ui *ui, ParlourTime time, bool tenths);
/* "0.84 s", "12.3 s" or "1:07"; a dash for PARLOUR_NEVER. */
const char *words_duration(Ui *ui, ParlourTime time);
/* A handicap: "+3 s", "+0.4 s". */
const char *words_delay(Ui *ui, int delay);
const char *words_date(Ui *ui, Date date);
const char *words_moves(Ui *ui, int moves);
const char *words_cards(Ui *ui, int cards);
const char *words_device(Ui *ui, const Input *input, Device device);
/* "A W S D F" */
const char *words_buttons(Ui *ui, const Input *input, Device device);
const char *words_device_icon(Device device);
/* What is printed on one of a cluster's keys or a pad's buttons. */
const char *words_button(Ui *ui, const Input *input, Device device, Button button);
/* The set, the board or the deck: "Classic", "5 × 3, scrambled", "60 cards". */
const char *words_variant(Ui *ui, const ParlourSetup *setup, ParlourGame game);
/* The names of some seats, given as a bit each, with commas between. */
const char *words_names(Ui *ui, const Player *players, unsigned seats);
