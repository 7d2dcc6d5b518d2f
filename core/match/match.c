/* A match's lifetime, and what may be seen of it. */
#include "base/status.h"
#include "base/text.h"
#include "match/engine.h"

#include <stdlib.h>

static ParlourStatus read_deals(ParlourMatch *match, const ParlourDeal *deals, int count,
                                ParlourError *error)
{
    if (count <= 0) {
        return PARLOUR_OK;
    }
    match->scripted = calloc((size_t)count, sizeof *match->scripted);
    if (!match->scripted) {
        return REFUSE_MEMORY(error);
    }
    for (int i = 0; i < count; i++) {
        ParlourGame game = deals[i].game;
        if (game != phases_game_of_heat(&match->setup, i)) {
            return REFUSE(error, PARLOUR_INVALID_SETUP, "deal %d is for another game", i + 1);
        }
        if (!deals[i].text) {
            return REFUSE(error, PARLOUR_INVALID_ARGUMENT, "deal %d has no text", i + 1);
        }
        ParlourError reason;
        ParlourStatus status =
            rules_of(game)->read_deal(deals[i].text, &match->setup, &match->scripted[i], &reason);
        if (status != PARLOUR_OK) {
            return REFUSE(error, status, "in deal %d, %s", i + 1, reason.cause);
        }
    }
    match->scripted_count = count;
    return PARLOUR_OK;
}

ParlourStatus parlour_match_create(const ParlourSetup *setup, const ParlourDeal *deals,
                                   int deal_count, ParlourMatch **match, ParlourError *error)
{
    RETURN_IF_NULL(setup, error);
    RETURN_IF_NULL(match, error);
    if (deal_count > 0) {
        RETURN_IF_NULL(deals, error);
    }
    ParlourMatch *created = calloc(1, sizeof *created);
    if (!created) {
        return REFUSE_MEMORY(error);
    }
    created->setup = *setup;
    created->autopilot = true;
    ParlourStatus status = parlour_setup_complete(&created->setup, error);
    if (status == PARLOUR_OK && setup_has_puzzle(&created->setup)) {
        status = rules_of(setup->game)->deal_puzzle(&created->setup, &created->puzzle, error);
    }
    if (status == PARLOUR_OK) {
        status = read_deals(created, deals, deal_count, error);
    }
    if (status == PARLOUR_OK && !phases_reserve_heat(created)) {
        status = REFUSE_MEMORY(error);
    }
    if (status != PARLOUR_OK) {
        parlour_match_destroy(created);
        return status;
    }
    phases_begin(created);
    *match = created;
    return PARLOUR_OK;
}

void parlour_match_destroy(ParlourMatch *match)
{
    if (!match) {
        return;
    }
    sliced_work_release(&match->dealing);
    plan_clear(&match->backlog.plan);
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        plan_clear(&match->seats[seat].plan);
    }
    free(match->heats);
    free(match->scripted);
    free(match->journal.items);
    free(match->history.items);
    free(match);
}

bool parlour_match_work(ParlourMatch *match)
{
    if (!match) {
        return false;
    }
    if (!match->dealt) {
        return dealing_step(match) != DEAL_OUT_OF_MEMORY;
    }
    return bots_step(match) || par_step(match);
}

const ParlourSetup *parlour_match_setup(const ParlourMatch *match)
{
    return match ? &match->setup : NULL;
}

const ParlourState *parlour_match_state(const ParlourMatch *match)
{
    return match ? &match->state : NULL;
}

const ParlourHeat *parlour_match_heat(const ParlourMatch *match, int heat)
{
    bool exists = match && heat >= 0 && heat < match->state.heat_count;
    return exists ? &match->heats[heat].public : NULL;
}

const ParlourCommand *parlour_match_journal(const ParlourMatch *match, int *count)
{
    CommandList journal = match ? match->journal : (CommandList){0};
    if (count) {
        *count = journal.count;
    }
    return journal.items;
}

static int count_begun_races(const ParlourMatch *match)
{
    bool current_began = !phase_is_before_race(match->state.phase) && match->dealt;
    return match->state.heat_count - !current_began;
}

size_t parlour_match_deal(const ParlourMatch *match, int heat, char *buffer, size_t size)
{
    if (!match || heat < 0 || heat >= count_begun_races(match)) {
        return writer_start(buffer, size).length;
    }
    const Heat *dealt = &match->heats[heat];
    return rules_of(dealt->public.game)->write_deal(&dealt->challenge, &match->setup, buffer, size);
}

const Position *rules_visible_position(const ParlourMatch *match, ParlourGame game, int seat)
{
    bool visible = match && match_heat(match)->public.game == game && seat >= 0 &&
                   seat < match->setup.seat_count && !match->state.paused &&
                   match->state.resume_delay == 0;
    if (visible && rules_of(game)->lay_out) { /* then the position gives the challenge away */
        visible = match->state.challenge_shown &&
                  match_heat(match)->public.attempts[seat].outcome != PARLOUR_WAITING;
    }
    return visible ? &match->seats[seat].positions[match_position_index(match)] : NULL;
}

const Position *rules_visible_challenge(const ParlourMatch *match, ParlourGame game)
{
    bool visible = match && match_heat(match)->public.game == game && match->state.challenge_shown;
    return visible ? &match_heat(match)->challenge : NULL;
}
