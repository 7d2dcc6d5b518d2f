/* A database as plain bytes, which can be had where SQLite will not read it: locked, or damaged.
 * The layout is that of https://sqlite.org/fileformat2.html. */
#pragma once

#include "database/sql.h"

typedef struct {
    unsigned char *bytes; /* for sqlite3_free; NULL where nothing could be read */
    size_t size;
} Image;

/* What the connection sees, with no waiting. */
Image image_of_connection(const Connection *connection);
/* The file with all that its write-ahead log has committed. It takes no lock, and on POSIX systems
 * it drops those that this process holds on the file. */
Image image_of_file(const char *path);
/* Makes the image the connection's database of that name, and takes it over. */
void image_load(Image image, Connection *connection, const char *schema);

/* A big-endian number of up to 8 bytes, as all in the file are. */
uint64_t image_number(const unsigned char *bytes, int size);
/* These three are from the header. Without one they are SQLite's usual size, 0 and 0. */
size_t image_page_size(const Image *image);
int32_t image_version(const Image *image);
uint32_t image_first_free_page(const Image *image);
