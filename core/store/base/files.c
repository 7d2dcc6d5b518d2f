#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <direct.h>
#include <windows.h>

static const wchar_t *widen(const char *path, wchar_t wide[PATH_SIZE])
{
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_SIZE) > 0 ? wide : L"";
}

#define WIDE(path) widen(path, (wchar_t[PATH_SIZE]){0})
#define access(path, mode) _waccess(WIDE(path), mode)
#define fopen(path, mode) _wfopen(WIDE(path), L##mode)
#define mkdir(path, mode) _wmkdir(WIDE(path))
#define open(path, flags, mode) _wopen(WIDE(path), (flags) | O_BINARY, mode)
#define remove(path) _wremove(WIDE(path))
#define rename(path, new_path) _wrename(WIDE(path), WIDE(new_path))
#define status_read(path, status) _wstat64(WIDE(path), status)
#define SEPARATORS "/\\"
typedef struct _stat64 FileStatus;
#else
#define status_read(path, status) stat(path, status)
#define SEPARATORS "/"
typedef struct stat FileStatus;
#endif

bool path_print(char path[PATH_SIZE], const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(path, PATH_SIZE, format, values);
    va_end(values);
    if (length >= PATH_SIZE) {
        errno = ENAMETOOLONG;
    }
    return length < PATH_SIZE;
}

void folder_make(const char *path)
{
    char above[PATH_SIZE];
    for (int length = 1; path[length - 1] != '\0'; length++) {
        bool ends_name = path[length] == '\0' || strchr(SEPARATORS, path[length]);
        if (ends_name && path_print(above, "%.*s", length, path)) {
            mkdir(above, 0777);
        }
    }
}

FILE *file_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *file_create(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor < 0 ? NULL : fdopen(descriptor, "wb");
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

size_t file_size(const char *path)
{
    FileStatus status;
    return status_read(path, &status) == 0 ? (size_t)status.st_size : 0;
}

bool file_set_aside(const char *path, char new_path[PATH_SIZE])
{
    int number = 0;
    do {
        if (!path_print(new_path, "%s.damaged-%d", path, ++number)) {
            return false;
        }
    } while (file_exists(new_path));
    return file_rename(path, new_path);
}

bool file_rename(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0;
}

void file_remove(const char *path)
{
    remove(path);
}
