/* Ruling out, and the exercises that teach it. */
#include "ruling_out.h"

#include "game.h"

Clue ruling_out_clue(const ParlourCard *card, int index)
{
    ParlourPicture picture = card->pictures[index % PARLOUR_CARD_PICTURES];
    bool is_colour = index >= PARLOUR_CARD_PICTURES;
    return (Clue){is_colour ? picture.colour : picture.shape, is_colour};
}

int ruling_out_next(const ParlourCard *card, unsigned crossed)
{
    int index = parlour_card_shows_answer(card) ? CLUE_COUNT : 0;
    while (index < CLUE_COUNT && crossed >> ruling_out_clue(card, index).item & 1) {
        index++;
    }
    return index;
}

int ruling_out_find(const ParlourCard *card, int item)
{
    int index = parlour_card_shows_answer(card) ? CLUE_COUNT : 0;
    while (index < CLUE_COUNT && ruling_out_clue(card, index).item != item) {
        index++;
    }
    return index;
}

static ParlourCommand next_move(const ParlourMatch *match, unsigned crossed)
{
    const ParlourCard *card = parlour_match_card(match);
    int index = ruling_out_next(card, crossed);
    int item = index < CLUE_COUNT ? ruling_out_clue(card, index).item : parlour_card_answer(card);
    return (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {item}};
}

/* Reaching for an item that the card rules out crosses it out. */
static unsigned note_of(const ParlourMatch *match, const ParlourCommand *command)
{
    int item = command->arguments[0];
    bool is_ruled_out = command->verb == PARLOUR_GRAB &&
                        ruling_out_find(parlour_match_card(match), item) < CLUE_COUNT;
    return is_ruled_out ? 1U << item : 0;
}

/* Shown, and left out twice. Then one of each kind alone, and five against the clock. */
static const Exercise exercises[] = {
    {.guidance = GUIDANCE_MOVES, .deal = "blue mouse,red chair"},
    {.guidance = GUIDANCE_MOVES, .deal = "red ghost,gray book"},
    {.guidance = GUIDANCE_PICTURES, .deal = "white bottle,blue chair"},
    {.guidance = GUIDANCE_NONE, .deal = "gray chair,green ghost"},
    {.guidance = GUIDANCE_NONE, .deal = "white ghost,red book"},
    {.guidance = GUIDANCE_NONE, .setup = {.deck_size = 5, .card_time_limit = 8000}},
};

const Method ruling_out_method = {
    .exercises = exercises,
    .exercise_count = COUNT_OF(exercises),
    .next_move = next_move,
    .note_of = note_of,
};
