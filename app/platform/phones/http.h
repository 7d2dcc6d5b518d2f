/* Answers a request for the page or one of its files, and vets one for a socket. */
#pragma once

#include "platform/phones/site.h"

#include <libwebsockets.h>

/* Writes the headers. Returns the body that is to follow, or NULL where the connection failed. */
const PageFile *http_answer(struct lws *wsi, Site *site, uint32_t address, const char *path);
/* False unless it is a page of this site's that asks for /CODE/socket. */
bool http_vet_socket(struct lws *wsi, Site *site, uint32_t address, GateAnswer *answer);
void http_refuse_upgrade(struct lws *wsi);
