#include "platform/phones/page.h"

#include <string.h>

static const char HTML[] = "text/html; charset=utf-8";
static const char CSS[] = "text/css; charset=utf-8";
static const char SCRIPT[] = "text/javascript; charset=utf-8";
static const char MARKER[] = "{{words}}";

static const struct {
    const char *name;
    const char *type;
} FILES[PAGE_FILE_COUNT] = {
    {"page.css", CSS},    {"page.js", SCRIPT},  {"link.js", SCRIPT},   {"painter.js", SCRIPT},
    {"touch.js", SCRIPT}, {"field.js", SCRIPT}, {"notice.html", HTML},
};

/* With `out` NULL, these only measure. They return the new size. */
static size_t append(char *out, size_t size, const char *text, size_t length)
{
    if (out) {
        memcpy(out + size, text, length);
    }
    return size + length;
}

static size_t append_escaped(char *out, size_t size, const char *words)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; *words; words++) {
        const char *found = strchr(special, *words);
        const char *entity = found ? entities[found - special] : NULL;
        size = entity ? append(out, size, entity, strlen(entity)) : append(out, size, words, 1);
    }
    return size;
}

static size_t fill_in(char *out, const char *html, const char *words)
{
    size_t size = 0;
    for (const char *marker; (marker = strstr(html, MARKER)); html = marker + strlen(MARKER)) {
        size = append(out, size, html, (size_t)(marker - html));
        size = append_escaped(out, size, words);
    }
    return append(out, size, html, strlen(html));
}

static bool put_words(PageFile *file, const char *words)
{
    char *html = file->bytes;
    file->bytes = SDL_malloc(fill_in(NULL, html, words) + 1);
    if (file->bytes) {
        file->size = fill_in(file->bytes, html, words);
    } else {
        SDL_OutOfMemory();
    }
    SDL_free(html);
    return file->bytes != NULL;
}

static bool load(PageFile *file, const char *resources, const char *name, const char *type,
                 const char *words)
{
    char *path;
    if (SDL_asprintf(&path, "%spage/%s", resources, name) < 0) {
        SDL_OutOfMemory();
        return false;
    }
    file->type = type;
    file->bytes = SDL_LoadFile(path, &file->size);
    if (!file->bytes) {
        SDL_SetError("cannot read %s", path);
    }
    SDL_free(path);
    return file->bytes && (type != HTML || put_words(file, words));
}

bool page_load(Page *page, const char *resources, const char *const words[WORDS_COUNT])
{
    const char *stale = words[WORDS_STALE_CODE];
    bool is_loaded = load(&page->index, resources, "index.html", HTML, words[WORDS_RECONNECTING]) &&
                     load(&page->stale_code, resources, "notice.html", HTML, stale) &&
                     load(&page->too_many_guesses, resources, "notice.html", HTML,
                          words[WORDS_TOO_MANY_GUESSES]);
    for (int row = 0; is_loaded && row < PAGE_FILE_COUNT; row++) {
        is_loaded = load(&page->files[row], resources, FILES[row].name, FILES[row].type, stale);
    }
    return is_loaded;
}

void page_free(Page *page)
{
    SDL_free(page->index.bytes);
    SDL_free(page->stale_code.bytes);
    SDL_free(page->too_many_guesses.bytes);
    for (int row = 0; row < PAGE_FILE_COUNT; row++) {
        SDL_free(page->files[row].bytes);
    }
}

const PageFile *page_file(const Page *page, const char *name)
{
    for (int row = 0; row < PAGE_FILE_COUNT; row++) {
        if (strcmp(name, FILES[row].name) == 0) {
            return &page->files[row];
        }
    }
    return NULL;
}
