/* The commands, which main.c lists. Each gets the operands after its name, in a number that it
 * allows, and prints nothing on standard output until it can no longer be refused. */
#pragma once

#include "arguments.h"
#include "report.h"

ExitStatus eureka_show(const Arguments *arguments);
ExitStatus eureka_repr(const Arguments *arguments);
ExitStatus eureka_equal(const Arguments *arguments);
ExitStatus eureka_solve(const Arguments *arguments);

ExitStatus dressage_show(const Arguments *arguments);
ExitStatus dressage_won(const Arguments *arguments);
ExitStatus dressage_solve(const Arguments *arguments);

ExitStatus blitz_grab(const Arguments *arguments);
ExitStatus blitz_is(const Arguments *arguments);
ExitStatus blitz_cards(const Arguments *arguments);

ExitStatus replay_check(const Arguments *arguments);
