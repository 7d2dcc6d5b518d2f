/* The grid that a command starts from: its SIZE or --board, with --pattern and --wrap. */
#pragma once

#include "arguments.h"
#include "report.h"

#include <parlour/dressage.h>

/* Reports a refusal. The caller destroys `*grid`, even then. */
ExitStatus board_lay_out(const Arguments *arguments, ParlourGrid **grid);
