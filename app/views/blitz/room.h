#pragma once

#include "ui/room.h"

void room_cellar(Ui *ui, RoomPlan plan);
