/* A record, a photo finish, a tie, a change of lead and match point, each with its own picture and
 * sound. */
#pragma once

#include "views/stage.h"

/* Queues what the cues' moments add, and sounds each item when its turn comes. */
void news_update(Stage *stage);
/* The item whose turn it is, if any. The last stays until the next race begins. */
void news_draw(Stage *stage, Box box);
