/* The commands, which main.c lists. Each gets the operands after its name, in a number that it
 * allows, and prints nothing on standard output until it can no longer be refused. */
#pragma once

#include "arguments.h"
#include "report.h"

Outcome eureka_show(const Arguments *arguments);
Outcome eureka_repr(const Arguments *arguments);
Outcome eureka_equal(const Arguments *arguments);
Outcome eureka_solve(const Arguments *arguments);

Outcome dressage_show(const Arguments *arguments);
Outcome dressage_won(const Arguments *arguments);
Outcome dressage_solve(const Arguments *arguments);

Outcome blitz_grab(const Arguments *arguments);
Outcome blitz_is(const Arguments *arguments);
Outcome blitz_cards(const Arguments *arguments);

Outcome replay_check(const Arguments *arguments);
