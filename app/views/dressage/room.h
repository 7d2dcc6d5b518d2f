#pragma once

#include "ui/room.h"

void room_arena(Ui *ui, RoomPlan plan);
