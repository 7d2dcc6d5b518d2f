#pragma once

#include "views/menus.h"

extern const GameMenus dressage_menus;
extern const Guide dressage_guide;
extern const Film dressage_film;
extern const MethodView dressage_method;
