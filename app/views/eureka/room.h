#pragma once

#include "ui/room.h"

void room_laboratory(Ui *ui, RoomPlan plan);
