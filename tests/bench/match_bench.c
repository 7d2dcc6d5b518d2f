/* The longest call of each kind in the heaviest matches, driven as the window drives them, and the
 * time to play each back. All times are processor time. */
#include "recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SEEDS = 10 };
typedef enum { CREATE, SUBMIT, ADVANCE, WORK, OPEN_REPLAY, SEEK_BACK, CALL_KINDS } Call;

static double longest[CALL_KINDS];

static void note(Call call, clock_t start)
{
    double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    longest[call] = milliseconds > longest[call] ? milliseconds : longest[call];
}

/* People give up at once, and bots play. */
static void play(ParlourMatch *match)
{
    const ParlourState *state = parlour_match_state(match);
    while (!state->decided) {
        for (bool worked = true; worked;) {
            clock_t start = clock();
            worked = parlour_match_work(match);
            note(WORK, start);
        }
        ParlourTime deadline = parlour_match_deadline(match);
        ParlourVerb verb = state->waits_for_next ? PARLOUR_NEXT : PARLOUR_PASS;
        clock_t start = clock();
        if (deadline == PARLOUR_NEVER) {
            ParlourCommand command = {.time = state->clock + 2, .verb = verb};
            parlour_match_submit(match, &command, NULL);
        } else {
            parlour_match_advance(match, deadline);
        }
        note(deadline == PARLOUR_NEVER ? SUBMIT : ADVANCE, start);
    }
}

static void play_back(const ParlourMatch *match)
{
    Recording *recording = recording_capture(match, (Name[PARLOUR_MAX_SEATS]){0});
    clock_t start = clock();
    Playback *playback = recording ? playback_create(recording, &(ReplayError){0}) : NULL;
    note(OPEN_REPLAY, start);
    if (!playback) {
        exit(EXIT_FAILURE);
    }
    start = clock();
    playback_seek(playback, recording->length - 1);
    note(SEEK_BACK, start);
    playback_destroy(playback);
    recording_destroy(recording);
}

static void measure(const char *name, ParlourSetup setup, ParlourPlayer player)
{
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].player = player;
    }
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        ParlourMatch *match;
        clock_t start = clock();
        if (parlour_match_create(&setup, NULL, 0, &match, NULL) != PARLOUR_OK) {
            exit(EXIT_FAILURE);
        }
        note(CREATE, start);
        play(match);
        play_back(match);
        parlour_match_destroy(match);
    }
    printf("| %s |", name);
    for (Call call = 0; call < CALL_KINDS; call++) {
        printf(" %.1f |", longest[call]);
        longest[call] = 0;
    }
    printf("\n");
}

int main(void)
{
    ParlourSetup tubes = {.game = PARLOUR_EUREKA, .tube_set = PARLOUR_EXPERT_SET};
    ParlourSetup cards = {.game = PARLOUR_DRESSAGE, .rows = 39, .columns = 39};
    printf("| Match | Create | Submit | Advance | Work | Open its replay | Seek back |\n");
    printf("|---|--:|--:|--:|--:|--:|--:|\n");
    measure("Expert, solo", tubes, PARLOUR_HUMAN);
    tubes.par = 9;
    measure("Expert, solo, par 9", tubes, PARLOUR_HUMAN);
    tubes.par = 0;
    tubes.seat_count = PARLOUR_MAX_SEATS;
    tubes.target = 2;
    measure("Expert, 8 sharp bots, first to 2", tubes, PARLOUR_SHARP_BOT);
    measure("39 × 39, solo", cards, PARLOUR_HUMAN);
    cards.rows = cards.columns = 19;
    cards.seat_count = PARLOUR_MAX_SEATS;
    measure("19 × 19, 8 sharp bots", cards, PARLOUR_SHARP_BOT);
    cards.turns = true;
    cards.target = 1;
    measure("19 × 19, 8 sharp bots taking turns", cards, PARLOUR_SHARP_BOT);
    cards.rows = cards.columns = PARLOUR_MAX_PATTERN_SIDE;
    cards.pattern = PARLOUR_PATTERN_KNIGHT;
    cards.wrap = true;
    measure("20 × 20, knight, wrap, 8 sharp bots taking turns", cards, PARLOUR_SHARP_BOT);
    cards.turns = false;
    measure("20 × 20, knight, wrap, 8 sharp bots", cards, PARLOUR_SHARP_BOT);
    measure("Ghost Blitz, 8 sharp bots",
            (ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = PARLOUR_MAX_SEATS},
            PARLOUR_SHARP_BOT);
    return 0;
}
