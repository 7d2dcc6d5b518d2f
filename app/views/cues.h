#pragma once

#include "views/stage.h"

/* Notes when each phase and outcome first showed, and announces it by sound and rumble. */
void cues_update(Stage *stage);
