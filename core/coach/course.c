#include "course.h"

#include "coach.h"
#include "progress.h"
#include "variants.h"

Lesson course_lesson(ParlourGame game)
{
    const Course *course = game_of(game)->course;
    Lesson lesson = {course->lesson, course->lesson_deals, course->lesson_deal_count};
    lesson.setup.game = game;
    lesson.setup.target = lesson.deal_count;
    return lesson;
}

static const Method *method_of(ParlourGame game)
{
    return game_of(game)->course->method;
}

ParlourSetup course_exercise(ParlourGame game, int exercise, uint64_t seed)
{
    ParlourSetup setup = method_of(game)->exercises[exercise].setup;
    setup.game = game;
    setup.seed = seed;
    return setup;
}

ParlourStatus course_create_exercise(const ParlourSetup *setup, int exercise, ParlourMatch **match,
                                     ParlourError *error)
{
    ParlourDeal deal = {setup->game, method_of(setup->game)->exercises[exercise].deal};
    ParlourStatus status = parlour_match_create(setup, &deal, deal.text != NULL, match, error);
    if (status == PARLOUR_OK) {
        match_make_exercise(*match, deal.text == NULL);
    }
    return status;
}

bool course_is_passed(const ParlourMatch *match)
{
    const ParlourHeat *heat = match_current_heat(match);
    ParlourSummary summary = match_summary(match, 0);
    int misses_allowed = summary.heats > 1;
    return summary.heats - summary.answers <= misses_allowed &&
           (!method_of(heat->game)->saves_moves || summary.moves <= heat->attempts[0].par);
}

bool course_calls_for_method(const ParlourMatch *match)
{
    const ParlourSetup *setup = parlour_match_setup(match);
    return setup->seat_count == 1 && !game_of(setup->game)->is_party &&
           variants_played(setup, setup->game).count == 0 &&
           (match_summary(match, 0).helped || coach_match_stars(match) <= 1);
}

int course_ladder_levels(ParlourGame game)
{
    return game_of(game)->course->level_count;
}

ParlourSetup course_ladder_level(ParlourGame game, int level, uint64_t seed)
{
    int last = course_ladder_levels(game);
    level = level < 1 ? 1 : level > last ? last : level;
    ParlourSetup setup = {.game = game, .seed = (uint64_t)level, .target = 1};
    game_of(game)->course->set_up_level(level - 1, seed, &setup);
    return setup;
}
