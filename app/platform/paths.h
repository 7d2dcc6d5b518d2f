/* Where files are. Both folders end in a separator; the caller frees them with SDL_free. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The art, fonts and translations, found from where the program itself is. NULL, with SDL's error
 * set, where they are not. */
char *paths_resources(void);
/* The folder `chosen`, or where that is NULL the user's data folder. NULL where there is none. */
char *paths_data(const char *chosen);
/* SDL_LoadFile, but with an error that names the file. */
void *paths_load_file(const char *path, size_t *size);
/* Writes a file so that a reader sees the old text or the new, never a part. False, with SDL's
 * error set, on failure. */
bool paths_replace_file(const char *path, const char *text);
