/* The lobby's plain choices: which games, how hard, how long and in what way. */
#include "screens/lobby/lobby.h"

#include "base/hash.h"
#include "screens/option_panel.h"
#include "screens/painting.h"

enum { GAME_ROW_HEIGHT = 50, ROW_HEIGHT = 50, SHARED_ROWS = 3 };

static const char *const difficulties[] = {N_("Easy"), N_("Usual"), N_("Hard"), N_("Own")};

static void explain(App *app, Lobby *lobby, int first_node, const char *text)
{
    lobby->explanation = ui_has_attention(&app->ui, first_node) ? text : lobby->explanation;
}

static void build_games(App *app, Lobby *lobby, Box row)
{
    Ui *ui = &app->ui;
    for (int i = 0; i < GAME_SLOTS; i++) {
        ParlourGame game = (ParlourGame)((i + FIRST_GAME) % GAME_SLOTS);
        const View *view = view_of(game);
        int first_node = ui->node_count;
        ButtonSpec spec = {
            ui_format(ui, "%s.choose", game_of(game)->name), _(view->title),    view->icon,
            game == lobby->game ? LOOK_CHOSEN : LOOK_QUIET,  .icon_only = true, .is_key = true};
        lobby->game =
            ui_button(ui, box_cell(row, GAME_SLOTS, 1, i, SMALL_GAP), spec) ? game : lobby->game;
        explain(app, lobby, first_node, ui_format(ui, "%s: %s", _(view->title), _(view->tagline)));
    }
}

static void set_difficulty(App *app, Lobby *lobby, ParlourGame game, int chosen, int first_node)
{
    Ui *ui = &app->ui;
    Choices *choices = &app->preferences.race;
    if (chosen < DIFFICULTIES) {
        choices_set_difficulty(choices, game, (Difficulty)chosen);
    }
    if (ui_has_attention(ui, first_node)) {
        ParlourSetup setup = lobby_lineup(app, game, NULL).setup;
        lobby->explanation = page_match_title(ui, &setup, MODE_FREE_PLAY, 0);
    }
}

static void build_difficulty(App *app, Lobby *lobby, Box row)
{
    int first_node = app->ui.node_count;
    Difficulty difficulty = choices_difficulty(&app->preferences.race, lobby->game);
    int chosen = ui_choice(&app->ui, "difficulty", row, difficulties, DIFFICULTIES,
                           difficulty < DIFFICULTIES ? (int)difficulty : -1);
    set_difficulty(app, lobby, lobby->game, chosen < 0 ? DIFFICULTIES : chosen, first_node);
}

/* Whether the party plays it, and how hard. */
static void build_party_game(App *app, Lobby *lobby, ParlourGame game, Box row)
{
    Ui *ui = &app->ui;
    Choices *choices = &app->preferences.race;
    const char *name = game_of(game)->name;
    int left_out = choices_get(choices, option_left_out, lobby->game);
    bool plays = !(left_out & game_bit(game));
    Box stepper = cut_right(&row, 144, 6);
    int first_node = ui->node_count;
    ParlourSetup setup = lobby_lineup(app, lobby->game, NULL).setup;
    const VariantView *variant = view_of_variant(&setup, game);
    ButtonSpec spec = {
        ui_format(ui, "%s.included", name), _(variant ? variant->title : view_of(game)->title),
        variant ? view_of(game)->icon : NULL, .look = plays ? LOOK_CHOSEN : LOOK_QUIET};
    if (ui_button(ui, row, spec)) {
        if (option_allows(option_left_out, left_out ^ game_bit(game))) {
            choices_set(choices, option_left_out, lobby->game, left_out ^ game_bit(game));
        } else {
            app_notify(app, "%s", _("A party needs at least one game."));
        }
    }
    explain(app, lobby, first_node,
            _("Press a game to leave it out of the party, or to take it in."));
    if (!plays) {
        ui_label(ui, stepper, STYLE_NOTE, _("Left out"));
        return;
    }
    first_node = ui->node_count;
    int difficulty = (int)choices_difficulty(choices, game);
    int chosen = ui_stepper(ui, ui_format(ui, "%s.difficulty", name), stepper,
                            _(difficulties[difficulty]), (Range){difficulty, 0, DIFFICULTY_HARD});
    set_difficulty(app, lobby, game, chosen, first_node);
}

static void draw_estimate(App *app, Lobby *lobby, Box box)
{
    Ui *ui = &app->ui;
    ParlourSetup setup =
        lobby_lineup(app, lobby->game, lobby->has_code ? &lobby->code : NULL).setup;
    setup.seat_count = SDL_max(setup.seat_count, MIN_RACE_SEATS);
    setup.turns = choices_take_turns(&app->preferences.race);
    uint64_t key = hash_number(hash_number(HASH_START, setup.game), (uint64_t)setup.seat_count);
    OptionList options = options_of(setup.game);
    for (int i = 0; i < options.count; i++) {
        key = options.items[i]->kind == OPTION_TEXT
                  ? key
                  : hash_number(key, (uint64_t)option_get(options.items[i], &setup));
    }
    if (key != lobby->estimated && parlour_setup_complete(&setup, NULL) == PARLOUR_OK) {
        lobby->estimate = estimate_race(&setup);
        lobby->estimated = key;
    }
    Estimate estimate = lobby->estimate;
    ui_icon(ui, cut_left(&box, 22, 6), "clock", COLOUR_GOLD);
    ui_named_label(ui, "estimate", ui_format(ui, "%d,%d", estimate.shortest, estimate.longest), box,
                   to_left(in_size(STYLE_STRONG, 17)),
                   estimate.shortest == estimate.longest
                       ? ui_format(ui, _("%d min"), estimate.shortest)
                       : ui_format(ui, _("%d to %d min"), estimate.shortest, estimate.longest));
}

static void build_shared_rows(App *app, Lobby *lobby, Form *form)
{
    static const char *const ways[] = {N_("All at once"), N_("Taking turns")};
    Ui *ui = &app->ui;
    Choices *choices = &app->preferences.race;
    int first_node = ui->node_count;
    choices_set(choices, option_evens_out, lobby->game,
                form_toggle(form, "even", _("Even it out"),
                            choices_get(choices, option_evens_out, lobby->game)));
    explain(app, lobby, first_node,
            _("Between rounds, losers get more help. Winners get less, and then a handicap."));
    choices_set_turns(choices, ui_choice(ui, "way", form_row(form, NULL), ways, COUNT_OF(ways),
                                         choices_take_turns(choices)));
    Box row = form_row(form, NULL);
    if (!lobby->has_code &&
        ui_button(ui, cut_right(&row, 136, 4),
                  (ButtonSpec){"options", _("Details"), "settings", .look = LOOK_PLAIN})) {
        race_options_open(app, lobby->game);
    }
    draw_estimate(app, lobby, row);
}

static void draw_challenge(Ui *ui, const ParlourSetup *code, Box box)
{
    ui_paper(ui, box, COLOUR_PAPER);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (setup_plays(code, game) && game_of(game)->deals_follow_play &&
            !setup_has_puzzle(code)) {
            ui_label(
                ui, box_inset(cut_bottom(&box, 100, 0), GAP, SMALL_GAP),
                wrapped(in_ink(STYLE_NOTE)),
                ui_format(
                    ui,
                    _("In a race, the later cards of %s follow from how the earlier ones were played."),
                    _(view_of(game)->title)));
        }
    }
    page_empty(ui, box,
               setup_has_puzzle(code)
                   ? _("Everybody gets your own puzzle, and the first to solve it wins.")
                   : ui_format(ui, _("The code sets the challenge: %s"),
                               page_match_title(ui, code, MODE_FREE_PLAY, 0)));
}

static Form begin_form(Ui *ui, Box *box, int rows)
{
    return form_begin(ui, cut_bottom(box, ROW_HEIGHT * (float)rows + 2 * GAP, 10), rows);
}

void lobby_build_choices(App *app, Lobby *lobby, Box box)
{
    Ui *ui = &app->ui;
    if (lobby->has_code) {
        Form form = begin_form(ui, &box, SHARED_ROWS);
        draw_challenge(ui, &lobby->code, box);
        build_shared_rows(app, lobby, &form);
        return;
    }
    build_games(app, lobby, cut_top(&box, GAME_ROW_HEIGHT, 10));
    Form form;
    if (game_of(lobby->game)->is_party) {
        form = form_begin(ui, box, GAME_COUNT + 1 + SHARED_ROWS);
        for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
            if (game_includes(lobby->game, game)) {
                build_party_game(app, lobby, game, form_row(&form, NULL));
            }
        }
    } else {
        form = begin_form(ui, &box, 3 + SHARED_ROWS);
        painting_draw(ui, lobby->game, box);
        build_difficulty(app, lobby, form_row(&form, NULL));
        const char *explanation = option_panel_variant(app, lobby->game, &form);
        lobby->explanation = explanation ? explanation : lobby->explanation;
    }
    const char *explanation = option_panel_length(app, lobby->game, &form);
    lobby->explanation = explanation ? explanation : lobby->explanation;
    build_shared_rows(app, lobby, &form);
}
