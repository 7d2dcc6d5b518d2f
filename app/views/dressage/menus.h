#pragma once

#include "views/menus.h"

extern const GameMenus dressage_menus;
extern const Guide dressage_guide;
extern const Film dressage_film;
extern const Guide dressage_patterns_guide;
extern const Film dressage_patterns_film;
extern const PuzzleEditor dressage_editor;
extern const MethodView dressage_method;
