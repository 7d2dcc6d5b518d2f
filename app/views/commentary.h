#pragma once

#include "views/stage.h"

/* One sentence, always, from which a bystander can follow the match: what has just happened, or
 * what to do now. */
const char *commentary_of(Stage *stage);
/* "Move 3 was a detour. …" for a solo heat, or "" where none did. */
const char *commentary_of_slip(Ui *ui, const Session *session, int heat);
