#pragma once

#include "screens/page.h"

/* A panel with App.game's options, for solo play or for a race. */
void choices_build(App *app, Box panel, bool race);
/* The field in which somebody types a name. Returns whether `name` changed. */
bool choices_name(App *app, const char *id, Box box, Name *name);
