#include "course.h"

Lesson course_lesson(ParlourGame game)
{
    const Course *course = game_of(game)->course;
    Lesson lesson = {course->lesson, course->lesson_deals, course->lesson_deal_count};
    lesson.setup.game = game;
    lesson.setup.target = lesson.deal_count;
    return lesson;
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
