/* What each effect sounds like: a few notes, each on an instrument. */
#pragma once

#include "platform/sound/sound.h"

enum { PARTIALS = 4, MAX_NOTES = 8 };

typedef struct {
    float ratio; /* to the note's frequency */
    float level;
    float decay; /* seconds to fall to 1/e */
} Partial;

typedef struct {
    float attack; /* seconds */
    Partial partials[PARTIALS];
    Partial noise; /* a band around its ratio */
} Timbre;

typedef enum {
    WOOD,
    GLASS,
    RIM,
    PAPER,
    FELT,
    BEEP,
    BELL,
    REED,
    HORN,
    EE,
    AH,
    HARP,
    METAL,
    DRUM,
    AIR
} Instrument;

typedef struct {
    Instrument instrument;
    int start;  /* milliseconds */
    int length; /* milliseconds; 0 ends the score */
    float key;  /* semitones above middle C */
    float bend; /* semitones, over the whole length */
    float level;
} Note;

const Timbre *timbre_of(Instrument instrument);
/* MAX_NOTES of them; NULL for an unknown effect. */
const Note *score_of(SoundEffect effect);
