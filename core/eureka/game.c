/* Eureka's description. */
#include "eureka/eureka.h"

#include "eureka/steady.h"

static const char *const tube_sets[] = {"classic", "advanced", "expert", NULL};

static const char *const variants[] = {"classic", "steady", "bidding", NULL};

static bool has_classic_set(const ParlourSetup *setup)
{
    return setup->tube_set == PARLOUR_CLASSIC_SET;
}

static const Option options[] = {
    {
        .key = "tube_set",
        .noun = "set of tubes",
        .kind = OPTION_WORD,
        .offset = offsetof(ParlourSetup, tube_set),
        .since_version = 1,
        .words = tube_sets,
        .solo = {.is_offered = true},
        .race = {.is_offered = true},
        .is_graded = true,
        .grades = {PARLOUR_CLASSIC_SET, PARLOUR_CLASSIC_SET, PARLOUR_ADVANCED_SET},
        .setting = "tube-set",
    },
    {
        .key = "strict",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, strict),
        .since_version = 1,
        .race = {.is_offered = true},
    },
    {
        .key = "short_cards",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, short_cards),
        .since_version = 3,
        .race = {.is_offered = true},
        .is_graded = true,
        .grades = {true, false, false},
        .setting = "short-cards",
        .matters = has_classic_set,
    },
    {
        .key = "eureka_variant",
        .noun = "variant of Eureka",
        .kind = OPTION_WORD,
        .offset = offsetof(ParlourSetup, eureka_variant),
        .since_version = 5,
        .words = variants,
        .is_variant = true,
        .solo = {.is_offered = true, .most = PARLOUR_STEADY_HANDS},
        .race = {.is_offered = true},
        .setting = "eureka-variant",
    },
};

static const Verb verbs[] = {
    {PARLOUR_POUR, .since_version = 1, "pour", {"from", "to"}},
    {PARLOUR_FLIP, .since_version = 1, "flip", {"tube"}},
    {PARLOUR_REORDER, .since_version = 1, "reorder", {"tube", "place"}},
    {PARLOUR_TOUCH, .since_version = 1, "touch"},
    {PARLOUR_CALL, .since_version = 1, "call"},
    {PARLOUR_BID, .since_version = 5, "bid", {"moves"}},
    {PARLOUR_SPILL, .since_version = 5, "spill", {"tube", "gap"}},
};

static const char *best_variant(const ParlourSetup *setup, const char *deal)
{
    (void)deal;
    return setup->short_cards ? "short_cards" : tube_sets[setup->tube_set];
}

static bool takes_bids(const ParlourSetup *setup)
{
    return setup->eureka_variant == PARLOUR_BIDDING;
}

const Game eureka_game = {
    .name = "eureka",
    .title = "Eureka",
    .since_version = 1,
    .rules = &eureka_rules,
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .course = &eureka_course,
    .race_target = 5,
    .solo_rounds = 5,
    .in_party = true,
    .has_undo = true,
    .deals_follow_play = true,
    .takes_bids = takes_bids,
    .needs_pointer = steady_is_played,
    .best_kinds = {.variant = best_variant},
};
