#pragma once

#include "recording.h"

#include <cJSON.h>

/* Parses JSON in bounded time and memory, and tells where it breaks. The caller deletes it. */
cJSON *document_parse(const char *text, size_t length, ReplayError *error);
