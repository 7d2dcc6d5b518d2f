/* The page's files. They are read once, so no request ever names a file on the disk. */
#pragma once

#include "platform/phones/server.h"

enum { PAGE_FILE_COUNT = 7 };

typedef struct {
    const char *type;
    char *bytes;
    size_t size;
} PageFile;

typedef struct {
    PageFile index;
    PageFile too_many_guesses;
    PageFile stale_code;
    PageFile files[PAGE_FILE_COUNT];
} Page;

/* Into a page of zeros. False, with SDL's error naming the file. Free it either way. */
bool page_load(Page *page, const char *resources, const char *const words[WORDS_COUNT]);
void page_free(Page *page);
/* What is served at /page/NAME, or NULL. */
const PageFile *page_file(const Page *page, const char *name);
