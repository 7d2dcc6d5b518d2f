/* Writes the UI tree to a file, for scripts. docs/scripting.md gives the format. */
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *path;
    uint64_t written; /* the hash of what the file holds */
} TreeFile;

/* One screen's nodes. */
typedef struct {
    const Ui *ui;
    int phone;  /* its number, which goes before each id; 0 for the window */
    float zoom; /* from its pixels to those that the file gives */
} TreePart;

/* Replaces the file in one step, where the tree has changed. False, with SDL's error set, where it
 * cannot. */
bool tree_file_update(TreeFile *tree_file, const TreePart *parts, int count);
