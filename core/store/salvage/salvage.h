#pragma once

#include "salvage/image.h"
#include "store.h"

/* A sound database in memory, with every row that can be found in a damaged one of this version or
 * an earlier, and what follows from those rows. Sets the notice's counts. */
Connection salvage(const Image *image, StoreNotice *notice);
