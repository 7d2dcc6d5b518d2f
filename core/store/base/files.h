/* Files by their UTF-8 paths, which Windows' own C library does not take. Failures set errno. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { PATH_SIZE = 4096 };

/* False where the path would be too long. */
__attribute__((format(printf, 2, 3))) bool path_print(char path[PATH_SIZE], const char *format,
                                                      ...);

/* Makes the folders above it too. A failure shows when a file in it is opened. */
void folder_make(const char *path);

FILE *file_open(const char *path);
/* Fails with EEXIST rather than overwrite. */
FILE *file_create(const char *path);
bool file_exists(const char *path);
/* 0 where there is no such file. */
size_t file_size(const char *path);
/* Renames it to end in ".damaged-1", or the next free number. */
bool file_set_aside(const char *path, char new_path[PATH_SIZE]);
bool file_rename(const char *path, const char *new_path);
void file_remove(const char *path);
