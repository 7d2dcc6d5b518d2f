/* What every connection is served from. */
#pragma once

#include "platform/phones/gate.h"
#include "platform/phones/page.h"
#include "platform/phones/visitors.h"

typedef struct {
    int port;
    Clock clock;
    char words[WORDS_COUNT][PHONE_WORDS_SIZE];
    Page page;
    Gate gate;
    Visitors *visitors;
} Site;
