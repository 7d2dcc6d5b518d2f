#include "platform/phones/http.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NAME_SIZE = 64, MAX_HEADERS_SIZE = 1024, HTTP_STATUS_TOO_MANY = 429 };

typedef struct {
    unsigned status;
    const PageFile *body;
} Answer;

#define PLAIN(text)                                          \
    {                                                        \
        "text/plain; charset=utf-8", text "\n", sizeof(text) \
    }
static const PageFile NOT_FOUND = PLAIN("Not found");
static const PageFile ONLY_GET = PLAIN("Only GET is allowed");
static const PageFile FOREIGN = PLAIN("Wrong Host or Origin: use the address that the game shows");

static bool copy_header(struct lws *wsi, enum lws_token_indexes header, char text[MAX_NAME_SIZE])
{
    return lws_hdr_copy(wsi, text, MAX_NAME_SIZE, header) > 0;
}

static bool has_header(struct lws *wsi, enum lws_token_indexes header)
{
    return lws_hdr_total_length(wsi, header) > 0;
}

static bool is_from_here(struct lws *wsi, const Site *site, char host[MAX_NAME_SIZE])
{
    if (!copy_header(wsi, WSI_TOKEN_HOST, host) || !host_is_ours(host, site->port)) {
        return false;
    }
    char origin[MAX_NAME_SIZE];
    return !has_header(wsi, WSI_TOKEN_ORIGIN) ||
           (copy_header(wsi, WSI_TOKEN_ORIGIN, origin) && origin_is_host(origin, host));
}

/* What follows the code in /CODE/REST, from the slash on. */
static const char *after_code(const char *path)
{
    return path + 1 + strcspn(path + 1, "/");
}

static GateAnswer try_code(Site *site, uint32_t address, const char *path)
{
    size_t length = (size_t)(after_code(path) - path) - 1;
    return gate_try(&site->gate, address, path + 1, length, lws_now_usecs());
}

static Answer route(Site *site, uint32_t address, const char *path)
{
    static const char folder[] = "/page/";
    static const Answer not_found = {HTTP_STATUS_NOT_FOUND, &NOT_FOUND};
    if (strncmp(path, folder, strlen(folder)) == 0) {
        const PageFile *file = page_file(&site->page, path + strlen(folder));
        return file ? (Answer){HTTP_STATUS_OK, file} : not_found;
    }
    if (path[0] != '/' || strlen(after_code(path)) > strlen("/")) {
        return not_found;
    }
    switch (try_code(site, address, path)) {
    case GATE_OPEN:
        return (Answer){HTTP_STATUS_OK, &site->page.index};
    case GATE_BARRED:
        return (Answer){HTTP_STATUS_TOO_MANY, &site->page.too_many_guesses};
    default:
        return (Answer){HTTP_STATUS_FORBIDDEN, &site->page.stale_code};
    }
}

/* `host` is NULL where it is not to be trusted. */
static bool write_headers(struct lws *wsi, Answer answer, const char *host)
{
    /* To Safari, 'self' does not cover a socket. */
    char policy[MAX_HEADERS_SIZE / 2];
    snprintf(policy, sizeof policy,
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
             "connect-src 'self'%s%s; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
             host ? " ws://" : "", host ? host : "");
    const char *const headers[][2] = {
        {"content-security-policy:", policy},
        {"x-content-type-options:", "nosniff"},
        {"cache-control:", "no-store"},
        {"referrer-policy:", "no-referrer"},
        {"connection:", "close"},
    };
    uint8_t block[LWS_PRE + MAX_HEADERS_SIZE];
    uint8_t *start = block + LWS_PRE;
    uint8_t *next = start;
    uint8_t *end = block + sizeof block;
    bool has_failed = lws_add_http_common_headers(wsi, answer.status, answer.body->type,
                                                  answer.body->size, &next, end);
    for (size_t row = 0; !has_failed && row < SDL_arraysize(headers); row++) {
        const char *value = headers[row][1];
        has_failed =
            lws_add_http_header_by_name(wsi, (const uint8_t *)headers[row][0],
                                        (const uint8_t *)value, (int)strlen(value), &next, end);
    }
    return !has_failed && lws_finalize_write_http_header(wsi, start, &next, end) == 0;
}

const PageFile *http_answer(struct lws *wsi, Site *site, uint32_t address, const char *path)
{
    char host[MAX_NAME_SIZE];
    bool is_trusted = is_from_here(wsi, site, host);
    Answer answer;
    if (!is_trusted) {
        answer = (Answer){HTTP_STATUS_FORBIDDEN, &FOREIGN};
    } else if (!has_header(wsi, WSI_TOKEN_GET_URI)) {
        answer = (Answer){HTTP_STATUS_METHOD_NOT_ALLOWED, &ONLY_GET};
    } else {
        answer = route(site, address, path);
    }
    return write_headers(wsi, answer, is_trusted ? host : NULL) ? answer.body : NULL;
}

bool http_vet_socket(struct lws *wsi, Site *site, uint32_t address, GateAnswer *answer)
{
    char host[MAX_NAME_SIZE];
    char path[MAX_NAME_SIZE];
    if (!has_header(wsi, WSI_TOKEN_ORIGIN) || !is_from_here(wsi, site, host) ||
        !copy_header(wsi, WSI_TOKEN_GET_URI, path) || strcmp(after_code(path), "/socket") != 0) {
        return false;
    }
    *answer = try_code(site, address, path);
    return true;
}

void http_refuse_upgrade(struct lws *wsi)
{
    static const PageFile nothing = {.type = "text/plain"};
    write_headers(wsi, (Answer){HTTP_STATUS_FORBIDDEN, &nothing}, NULL);
}
