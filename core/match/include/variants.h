/* The other ways to play the games. Each has a title card, and bests of its own. Not installed. */
#pragma once

#include "game.h"

/* A set of ways to play has 1 << game for each classic game, and a higher bit for each variant. */
enum { FIRST_VARIANT_BIT = 8, MAX_VARIANTS = 32 - FIRST_VARIANT_BIT };

typedef struct {
    ParlourGame game;
    const Option *option;
    int value;
    const char *name; /* the option's word, or a switch's key; it is stored, so it never changes */
    unsigned bit;
} Variant;

typedef struct {
    Variant items[MAX_VARIANTS];
    int count;
} VariantList;

VariantList variants_list(void);
/* Those of one game that a set-up plays. */
VariantList variants_played(const ParlourSetup *setup, ParlourGame game);
unsigned variants_bits(const VariantList *variants);
/* Sets their options. */
void variants_choose(const VariantList *variants, ParlourSetup *setup);
