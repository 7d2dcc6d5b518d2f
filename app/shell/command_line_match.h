/* The match that the command line asks for, taken as a whole. */
#pragma once

#include "session/lineup.h"
#include "shell/exit_status.h"

/* Reads `puzzle`, which may be NULL, into the set-up. Returns KEEP_GOING, or reports why there is
 * no such match. */
ExitStatus command_line_check_match(Lineup *lineup, const char *puzzle);
