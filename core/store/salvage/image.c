#include "salvage/image.h"

#include "base/files.h"

#include <string.h>

#define MAGIC "SQLite format 3"

enum { MIN_PAGE_SIZE = 512, USUAL_PAGE_SIZE = 4096, MAX_PAGE_SIZE = 65536 };
/* Places in the database's header. */
enum { PAGE_SIZE_AT = 16, JOURNAL_KINDS_AT = 18, FREE_LIST_AT = 32, VERSION_AT = 60, HEADER = 100 };
/* In the log's header, and in that of each frame, which a page follows. */
enum { LOG_PAGE_SIZE_AT = 8, LOG_SALT_AT = 16, LOG_SUM_AT = 24, LOG_HEADER = 32 };
enum { FRAME_COMMIT_AT = 4, FRAME_SALT_AT = 8, FRAME_SUM_AT = 16, FRAME_HEADER = 24 };

uint64_t image_number(const unsigned char *bytes, int size)
{
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static uint32_t header_number(const Image *image, int place, int size)
{
    bool has_header = image->size >= HEADER && memcmp(image->bytes, MAGIC, sizeof MAGIC) == 0;
    return has_header ? (uint32_t)image_number(image->bytes + place, size) : 0;
}

static bool is_page_size(size_t size)
{
    return size >= MIN_PAGE_SIZE && size <= MAX_PAGE_SIZE && (size & (size - 1)) == 0;
}

size_t image_page_size(const Image *image)
{
    size_t size = header_number(image, PAGE_SIZE_AT, 2);
    return size == 1 ? MAX_PAGE_SIZE : is_page_size(size) ? size : USUAL_PAGE_SIZE;
}

int32_t image_version(const Image *image)
{
    return (int32_t)header_number(image, VERSION_AT, 4);
}

uint32_t image_first_free_page(const Image *image)
{
    return header_number(image, FREE_LIST_AT, 4);
}

Image image_of_connection(const Connection *connection)
{
    if (!connection->handle) {
        return (Image){0};
    }
    sql_set_patient(connection, false);
    sqlite3_int64 size;
    unsigned char *bytes = sqlite3_serialize(connection->handle, "main", &size, 0);
    return (Image){bytes, bytes ? (size_t)size : 0};
}

static Image read_file(const char *path)
{
    size_t size = file_size(path);
    FILE *file = file_open(path);
    if (!file) {
        return (Image){0};
    }
    Image image = {.bytes = sqlite3_malloc64(size)};
    image.size = image.bytes ? fread(image.bytes, 1, size, file) : 0;
    fclose(file);
    return image;
}

/* The log's first word tells in which order its checksums read bytes. */
static void add_to_sum(const Image *log, size_t start, size_t size, uint32_t sum[2])
{
    bool is_big_endian = log->bytes[3] & 1;
    for (size_t i = 0; i < size / 4; i++) {
        uint32_t word = (uint32_t)image_number(log->bytes + start + 4 * i, 4);
        sum[i % 2] += (is_big_endian ? word : __builtin_bswap32(word)) + sum[1 - i % 2];
    }
}

/* Where the last whole commit ends. Frames after it are torn, or left from an earlier use. */
static size_t committed_size(const Image *log, size_t page_size)
{
    uint32_t sum[2] = {0};
    add_to_sum(log, 0, LOG_SUM_AT, sum);
    size_t committed = 0;
    size_t frame_size = FRAME_HEADER + page_size;
    for (size_t start = LOG_HEADER; start + frame_size <= log->size; start += frame_size) {
        const unsigned char *frame = log->bytes + start;
        add_to_sum(log, start, FRAME_SALT_AT, sum);
        add_to_sum(log, start + FRAME_HEADER, page_size, sum);
        if (memcmp(frame + FRAME_SALT_AT, log->bytes + LOG_SALT_AT, 8) != 0 ||
            image_number(frame + FRAME_SUM_AT, 8) != ((uint64_t)sum[0] << 32 | sum[1])) {
            break;
        }
        if (image_number(frame + FRAME_COMMIT_AT, 4) != 0) {
            committed = start + frame_size;
        }
    }
    return committed;
}

static bool grow(Image *image, size_t size)
{
    if (size <= image->size) {
        return true;
    }
    unsigned char *bytes = sqlite3_realloc64(image->bytes, size);
    if (bytes) {
        memset(bytes + image->size, 0, size - image->size);
        *image = (Image){bytes, size};
    }
    return bytes != NULL;
}

static void apply_log(Image *image, const Image *log)
{
    size_t page_size = log->size >= LOG_HEADER ? image_number(log->bytes + LOG_PAGE_SIZE_AT, 4) : 0;
    size_t end = is_page_size(page_size) ? committed_size(log, page_size) : 0;
    for (size_t start = LOG_HEADER; start < end; start += FRAME_HEADER + page_size) {
        size_t page = image_number(log->bytes + start, 4);
        if (page > 0 && grow(image, page * page_size)) {
            memcpy(image->bytes + (page - 1) * page_size, log->bytes + start + FRAME_HEADER,
                   page_size);
        }
    }
}

Image image_of_file(const char *path)
{
    Image image = read_file(path);
    char log_path[PATH_SIZE];
    if (image.bytes && path_print(log_path, "%s-wal", path)) {
        Image log = read_file(log_path);
        apply_log(&image, &log);
        sqlite3_free(log.bytes);
    }
    return image;
}

void image_load(Image image, Connection *connection, const char *schema)
{
    if (connection->failure != SQLITE_OK || image.size < HEADER) {
        sqlite3_free(image.bytes);
        return;
    }
    memset(image.bytes + JOURNAL_KINDS_AT, 1, 2); /* memory has no write-ahead log */
    connection->failure = sqlite3_deserialize(
        connection->handle, schema, image.bytes, (sqlite3_int64)image.size,
        (sqlite3_int64)image.size, SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
}
