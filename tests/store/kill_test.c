/* Copies of the game as real processes: killed at random moments, and started all at once. */
#include "store/fixture.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS = 200, KILLS_A_FOLDER = 10, LONGEST_LIFE = 15 * 1000 * 1000 /* nanoseconds */ };

/* Never the last rows, so the board is never won. */
static int card_of(int move)
{
    return 1 + move * 7 % 17;
}

/* Goes on with the stored match, and writes to `report` how many moves it knows to be stored. */
static _Noreturn void play_until_killed(const char *folder, int report)
{
    Store *store = store_open(folder);
    SavedMatch saved;
    Sitting sitting;
    if (saves_unfinished(store, 0, &saved, 1) == 1 && autosave_resume(store, saved.id, &sitting)) {
        sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    } else {
        sitting = sitting_begin(store, endless_board, info_of("Ada", ""));
    }
    for (int moves = 0;;) {
        for (int burst = 0; burst < 3; burst++) {
            parlour_match_journal(sitting.match, &moves);
            sitting_act(&sitting, 0, PARLOUR_TURN, card_of(moves++));
        }
        if (next_trouble(store) != NO_NOTICE || write(report, &moves, sizeof moves) < 0) {
            _exit(EXIT_FAILURE);
        }
    }
}

/* Its life counts from its start or its first report. Returns the last report, or `reported`. */
static int run_and_kill(const char *folder, long life, bool from_report, int reported)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        close(ends[0]);
        play_until_killed(folder, ends[1]);
    }
    close(ends[1]);
    CHECK(!from_report || read(ends[0], &reported, sizeof reported) > 0);
    nanosleep(&(struct timespec){.tv_nsec = life}, NULL);
    kill(child, SIGKILL);
    int status;
    CHECK(waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
          WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &reported, sizeof reported) > 0) {
    }
    close(ends[0]);
    return reported;
}

static void check_nothing_lost(const char *folder, int reported)
{
    Store *store = store_open(folder);
    SavedMatch saved[2];
    int count = saves_unfinished(store, 0, saved, 2);
    CHECK(count == 1 || (count == 0 && reported == 0));
    if (count > 0) {
        Recording *recording = saves_recording(store, saved[0].id);
        REQUIRE(recording && recording->command_count >= reported);
        int wrong = 0;
        for (int move = 0; move < recording->command_count; move++) {
            wrong += recording->commands[move].arguments[0] != card_of(move);
        }
        CHECK_INT(wrong, 0);
        recording_destroy(recording);
    }
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
    CHECK_TEXT(ask_database("PRAGMA integrity_check"), "ok");
}

TEST(no_kill_loses_a_stored_move)
{
    unsigned seed = 1;
    for (int kills = 0; kills < KILLS;) {
        const char *folder = scratch_folder();
        for (int reported = 0, i = 0; i < KILLS_A_FOLDER; i++, kills++) {
            reported = run_and_kill(folder, rand_r(&seed) % LONGEST_LIFE, i % 2 == 1, reported);
            check_nothing_lost(folder, reported);
        }
    }
}

TEST(copies_that_start_together_lose_nothing)
{
    enum { COPIES = 4, MATCHES = 5 };
    for (int round = 0; round < 5; round++) {
        const char *folder = scratch_folder();
        for (int copy = 0; copy < COPIES; copy++) {
            if (fork() == 0) {
                Store *store = store_open(folder);
                for (int match = 0; match < MATCHES; match++) {
                    play_match(store, (ParlourSetup){.game = PARLOUR_DRESSAGE}, info_of("Ada", ""),
                               0, 900);
                }
                int trouble = next_trouble(store);
                store_close(store);
                _exit(trouble == NO_NOTICE ? EXIT_SUCCESS : EXIT_FAILURE);
            }
        }
        for (int status; wait(&status) > 0;) {
            CHECK_INT(status, 0);
        }
        Store *store = store_open(folder);
        CHECK_INT(records_totals(store, who(store, "Ada"), PARLOUR_DRESSAGE).matches,
                  COPIES * MATCHES);
        store_close(store);
    }
}
