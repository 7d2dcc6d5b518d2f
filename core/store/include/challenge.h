/* Set-ups that people share: the day's puzzles, and codes to type. The same on every platform. */
#pragma once

#include <parlour/match.h>

enum { CODE_SIZE = 96, CODE_SHORT_SEEDS = 1 << 25 };

typedef struct {
    int year;
    int month; /* from 1 */
    int day;   /* from 1 */
} Date;

/* In the local time zone. */
Date date_today(void);

/* For one seat. `game` is never the party. */
ParlourSetup daily_setup(ParlourGame game, Date date);
/* Whether a match gives a daily away, since it is dealt from the same seed, and then which day's:
 * today's, or tomorrow's, which is today's further east. */
bool daily_find_day(const ParlourSetup *setup, Date today, Date *day);

/* A code such as "5D2K-8QW1-7M" for all of a set-up but its seats and `turns`. Seeds below
 * CODE_SHORT_SEEDS give short ones. False where the set-up is invalid, or has a text that no
 * code holds, such as an own puzzle. */
bool code_write(const ParlourSetup *setup, char code[CODE_SIZE]);
/* Gives a complete set-up for one human seat, or two where it takes bids. Forgives case, any spaces
 * and dashes, O for 0, I or L for 1, and words around the code. False, with `setup` as it was,
 * where the text holds no code. */
bool code_read(const char *text, ParlourSetup *setup);
