/* Writes the UI tree to a file, for scripts. docs/scripting.md gives the format. */
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *path;
    uint64_t written; /* the hash of what the file holds */
} TreeFile;

/* Replaces the file in one step, where the tree has changed. False, with SDL's error set, where it
 * cannot. */
bool tree_file_update(TreeFile *tree_file, const Ui *ui);
