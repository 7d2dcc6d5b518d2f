#include "commands.h"
#include "recording.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

static void print_seats(unsigned seats)
{
    const char *separator = "";
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        if (seats >> seat & 1) {
            printf("%sseat %d", separator, seat + 1);
            separator = ", ";
        }
    }
    puts(seats ? "" : "nobody");
}

/* A name's control characters must not reach the terminal. */
static void print_name(const char *name)
{
    for (; *name != '\0'; name++) {
        putchar(iscntrl((unsigned char)*name) ? '?' : *name);
    }
}

static void print_rounds(const Recording *recording, const Playback *playback)
{
    int round = 0;
    for (int heat = 0; heat < recording->deal_count; heat++) {
        RaceTimes race = playback_race(playback, heat);
        if (race.ends_round) {
            printf("round %d, %s: ", ++round, game_of(recording->deals[heat].game)->title);
            print_seats(race.round_winners);
        }
    }
}

static void print_match(const Recording *recording, Playback *playback)
{
    printf("%s, seed %" PRIu64 ": %d commands checked\n", game_of(recording->setup.game)->title,
           recording->setup.seed, recording->command_count);
    print_rounds(recording, playback);
    const ParlourState *state = parlour_match_state(playback_seek(playback, recording->length));
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        printf("seat %d (", seat + 1);
        print_name(recording->names[seat].text);
        printf("): %d\n", state->standings[seat].score);
    }
    fputs("winner: ", stdout);
    print_seats(state->winners);
}

ExitStatus replay_check(const Arguments *arguments)
{
    ReplayError error;
    Recording *recording = replay_import(arguments->operands[0], &error);
    Playback *playback = recording ? playback_create(recording, &error) : NULL;
    ExitStatus exit_status = playback ? EXIT_DONE : EXIT_REFUSED;
    if (playback) {
        print_match(recording, playback);
    } else {
        report_note(replay_fault_message(error.fault), error.cause);
    }
    playback_destroy(playback);
    recording_destroy(recording);
    return exit_status;
}
