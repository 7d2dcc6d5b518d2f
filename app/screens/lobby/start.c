/* From the lobby's seats and choices to a race. */
#include "screens/lobby/lobby.h"

#include "session/table.h"

Lineup lobby_lineup(const App *app, ParlourGame game, const ParlourSetup *code)
{
    Lineup lineup = app->lobby;
    lineup.shows_title_cards = true;
    lineup_choose(&lineup, game, &app->preferences.race, &app->preferences.own);
    if (code) {
        ParlourSetup seated = lineup.setup;
        lineup.setup = *code;
        lineup.setup.seat_count = seated.seat_count;
        lineup.setup.turns = seated.turns;
        lineup.setup.evens_out = seated.evens_out;
        SDL_memcpy(lineup.setup.seats, seated.seats, sizeof seated.seats);
        lineup.shuffled = 0;
    }
    Seating seating = lineup_seating(&lineup);
    for (int seat = 0; seat < seating.count; seat++) {
        lineup.players[seat].device = seating_device(&seating, seat);
    }
    return lineup;
}

const char *lobby_objection(App *app, const Lineup *lineup)
{
    Ui *ui = &app->ui;
    const ParlourSetup *setup = &lineup->setup;
    if (setup->seat_count < MIN_RACE_SEATS) {
        return _("A race needs a second player, or a bot.");
    }
    if (setup->turns && setup_takes_bids(setup)) {
        return _("Bidding needs everybody to play at once.");
    }
    int faulty;
    Seating seating = lineup_seating(lineup);
    SeatingFault fault = seating_check(&seating, &faulty);
    if (fault == SEATING_NO_POINTER) {
        return ui_format(
            ui, _("These rules need a mouse, a finger or a phone. Give %s one, or take turns."),
            lineup->players[faulty].name.text);
    }
    if (fault != SEATING_OK) {
        return ui_format(ui, _("%s has no device of their own. Remove that seat, or take turns."),
                         lineup->players[faulty].name.text);
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const Player *player = &lineup->players[seat];
        if (player->device.kind == DEVICE_PHONE && !input_has(&app->input, player->device)) {
            return ui_format(ui,
                             _("Waiting for the phone of %s. Scan the code, or remove that seat."),
                             player->name.text);
        }
        if (!input_has(&app->input, player->device)) {
            return ui_format(ui, _("%s is not connected. Plug it in, or remove that seat."),
                             words_device(ui, &app->input, player->device));
        }
    }
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (setup_plays(setup, game) && !layout_is_readable(setup, game)) {
            return view_of(game)->describe_crowding(ui, setup);
        }
    }
    return NULL;
}

void lobby_start(App *app, ParlourGame game, const ParlourSetup *code)
{
    table_save(app->store, &app->lobby, game);
    Lineup lineup = lobby_lineup(app, game, code);
    lineup_reseed(&lineup, code ? code->seed : app_new_seed(app));
    launch_match(app, &lineup, NULL);
}

void lobby_go_on_with(App *app, ParlourGame game)
{
    Lineup lineup = lobby_lineup(app, game, NULL);
    if (lobby_objection(app, &lineup)) {
        app_go_home(app);
        lobby_open(app, game);
    } else {
        lobby_start(app, game, NULL);
    }
}
