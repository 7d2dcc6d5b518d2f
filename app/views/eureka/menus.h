#pragma once

#include "views/menus.h"

extern const GameMenus eureka_menus;
extern const Guide eureka_guide;
extern const Film eureka_film;
extern const MethodView eureka_method;
extern const PuzzleEditor eureka_editor;
extern const VariantView eureka_bidding;
