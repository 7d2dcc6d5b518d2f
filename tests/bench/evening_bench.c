/* How many rounds an easy bot takes from a sharp one, and how true the lobby's estimates are. */
#include "../core/bot_evening.h"

#include <estimate.h>
#include <variants.h>

#include <stdio.h>

enum { ROUNDS = 1000, MATCHES = 100, MINUTE = 60 * 1000 };

static const char *const difficulties[] = {"easy", "usual", "hard"};

static void print_share(ParlourSetup setup, int helping_hand, bool evens_out)
{
    setup.seats[0] = (ParlourSeatSetup){PARLOUR_EASY_BOT, .helping_hand = helping_hand};
    setup.seats[1].player = PARLOUR_SHARP_BOT;
    setup.evens_out = evens_out;
    printf(" %9d", evening_rounds_taken(setup, ROUNDS));
}

static void print_share_row(ParlourSetup setup, const char *name)
{
    printf("%-9s %-8s", game_of(setup.game)->name, name);
    for (int i = 0; i < 2 * (PARLOUR_MAX_HELPING_HAND + 1); i++) {
        print_share(setup, i % 3, i >= 3);
    }
    puts("");
}

static ParlourSetup setup_of(const Variant *variant)
{
    ParlourSetup setup = evening_setup(variant->game, DIFFICULTY_USUAL);
    option_set(variant->option, &setup, variant->value);
    return setup;
}

static void print_shares(void)
{
    printf("Rounds of %d that an easy bot takes from a sharp one\n%-18s %9s %9s %9s %9s %9s %9s\n",
           ROUNDS, "", "no help", "help 1", "help 2", "evened", "1, evened", "2, evened");
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        for (Difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
            print_share_row(evening_setup(game, difficulty), difficulties[difficulty]);
        }
    }
    VariantList variants = variants_list();
    for (int i = 0; i < variants.count; i++) {
        print_share_row(setup_of(&variants.items[i]), variants.items[i].name);
    }
}

/* The first `sharp` of the seats are sharp bots, and the others easy ones. */
static void print_lengths(ParlourSetup setup, int sharp, Estimate estimate)
{
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].player = seat < sharp ? PARLOUR_SHARP_BOT : PARLOUR_EASY_BOT;
    }
    setup.evens_out = true;
    double sum = 0;
    int within = 0;
    for (setup.seed = 0; setup.seed < MATCHES; setup.seed++) {
        ParlourTime time = evening_match_time(setup);
        int minutes = (int)((time + MINUTE / 2) / MINUTE);
        sum += (double)time / MINUTE;
        within += minutes >= estimate.shortest && minutes <= estimate.longest;
    }
    printf("   %4.1f (%3d%%)", sum / MATCHES, 100 * within / MATCHES);
}

static void print_estimate_rows(ParlourSetup setup, const char *name)
{
    for (setup.seat_count = 2; setup.seat_count <= 4; setup.seat_count += 2) {
        parlour_setup_complete(&setup, NULL);
        Estimate estimate = estimate_race(&setup);
        printf("%-9s %-8s %d seats  %2d to %2d", game_of(setup.game)->name, name, setup.seat_count,
               estimate.shortest, estimate.longest);
        for (int half = 0; half <= 2; half++) {
            print_lengths(setup, half * setup.seat_count / 2, estimate);
        }
        puts("");
    }
}

static void print_estimates(void)
{
    printf(
        "\nMinutes, evened out: the estimate, and the mean of %d matches (the share within it)\n%-36s%14s%14s%14s\n",
        MATCHES, "", "all easy", "half sharp", "all sharp");
    for (int i = 0; i < GAME_SLOTS * DIFFICULTIES; i++) {
        Difficulty difficulty = (Difficulty)(i % DIFFICULTIES);
        print_estimate_rows(evening_setup((ParlourGame)(i / DIFFICULTIES), difficulty),
                            difficulties[difficulty]);
    }
    VariantList variants = variants_list();
    for (int i = 0; i < variants.count; i++) {
        print_estimate_rows(setup_of(&variants.items[i]), variants.items[i].name);
    }
}

int main(void)
{
    print_shares();
    print_estimates();
    return 0;
}
