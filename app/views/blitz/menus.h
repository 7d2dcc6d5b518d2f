#pragma once

#include "views/menus.h"

extern const GameMenus blitz_menus;
extern const Guide blitz_guide;
extern const OptionEditor blitz_table_editor;
extern const Film blitz_film;
extern const Guide blitz_say_guide;
extern const Film blitz_say_film;
extern const MethodView blitz_method;
