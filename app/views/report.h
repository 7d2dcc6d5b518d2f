#pragma once

#include "platform/input/keys.h"
#include "session/lineup.h"
#include "ui/ui.h"

/* Tells scripts how a match stands: adds its phase, its round and its seats to the UI tree. */
void report_match(Ui *ui, const ParlourMatch *match, const Player *players, const Keys *keys);
/* The same for a match that waits behind its title card, whose phase is "ready". */
void report_waiting_match(Ui *ui, const ParlourMatch *match, const Player *players,
                          const Keys *keys);
