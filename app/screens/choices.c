#include "screens/choices.h"

#include <string.h>

#define COUNT(array) ((int)SDL_arraysize(array))

bool choices_name(App *app, const char *id, Box box, Name *name)
{
    const char *typed = ui_field(&app->ui, id, box, name->text, _("Name"), PARLOUR_MAX_NAME);
    Name read;
    if (!typed || !name_read(typed, &read) || strcmp(read.text, name->text) == 0) {
        return false;
    }
    *name = read;
    return true;
}

static void choose_tubes(Form *form, Choices *choices)
{
    choices->tube_set = form_pick(form, "set", _("Tubes"), words_tube_sets, COUNT(words_tube_sets),
                                  choices->tube_set);
    choices->strict = form_toggle(form, "strict", _("Strict table rules"), choices->strict);
}

static void choose_preset(Form *form, Choices *choices)
{
    static const char *const names[] = {"3×3", "4×4", "5×3", "5×5", "7×7", "10×10"};
    static const SDL_Point sizes[] = {{3, 3}, {4, 4}, {5, 3}, {5, 5}, {7, 7}, {10, 10}};
    int current = COUNT(sizes) - 1;
    while (current >= 0 &&
           (sizes[current].x != choices->rows || sizes[current].y != choices->columns)) {
        current--;
    }
    int chosen = ui_choice(form->ui, "preset", form_row(form, NULL), names, COUNT(names), current);
    if (chosen != current) {
        choices->rows = sizes[chosen].x;
        choices->columns = sizes[chosen].y;
    }
}

static void choose_board(Form *form, Choices *choices, int most, bool offers_classic)
{
    static const char *const deals[] = {N_("Classic"), N_("Scrambled")};
    Ui *ui = form->ui;
    choices->rows = form_number(form, "rows", _("Rows"), ui_format(ui, "%d", choices->rows),
                                (Range){choices->rows, 1, most});
    choices->columns =
        form_number(form, "columns", _("Columns"), ui_format(ui, "%d", choices->columns),
                    (Range){choices->columns, 1, most});
    if (offers_classic) {
        choices->scrambled =
            form_pick(form, "deal", _("Deal"), deals, COUNT(deals), choices->scrambled);
    }
}

static const char *seconds_text(Ui *ui, int seconds)
{
    return seconds == 0   ? _("None")
           : seconds < 60 ? ui_format(ui, _("%d s"), seconds)
                          : words_clock(ui, seconds * 1000LL, false);
}

static void choose_deck(App *app, Form *form, Choices *choices, bool has_size)
{
    static const int sizes[] = {10, 20, 30, 40, 50, PARLOUR_FULL_DECK};
    static const int seconds[] = {2, 3, 4, 5, 7, 10, 15, 20, 30};
    static const char *const tables[] = {N_("Classic"), N_("Your own"), N_("Shuffled")};
    Ui *ui = form->ui;
    if (has_size) {
        const char *text =
            ui_format(ui, PLURAL("%d card", "%d cards", choices->deck_size), choices->deck_size);
        choices->deck_size =
            form_stops(form, "size", _("Deck"), text, sizes, COUNT(sizes), choices->deck_size);
    }
    choices->deck =
        form_pick(form, "deck", _("Cards"), words_decks, COUNT(words_decks), choices->deck);
    choices->card_seconds =
        form_stops(form, "seconds", _("Card timer"), seconds_text(ui, choices->card_seconds),
                   seconds, COUNT(seconds), choices->card_seconds);
    choices->table_kind =
        form_pick(form, "table", _("Table"), tables, COUNT(tables), choices->table_kind);
    if (ui_button(ui, form_row(form, ""),
                  (ButtonSpec){.id = "edit-table", .label = _("Set your table"), .icon = "edit"})) {
        choices->table_kind = TABLE_OWN;
        app_push(app, &table_screen);
    }
}

/* The one choice in solo Eureka, so each set has a card of its own. */
static void choose_set(Ui *ui, Choices *choices, Box box)
{
    static const char *const sets[] = {N_("Three tubes and six balls"),
                                       N_("Four tubes and eight balls"),
                                       N_("Five tubes and twelve balls")};
    ui_label(ui, cut_bottom(&box, 52, SMALL_GAP), wrapped(STYLE_NOTE),
             _("Five cards make a game, and the balls stay where you leave them."));
    for (int set = 0; set < COUNT(sets); set++) {
        Box card = box_cell(box, 1, COUNT(sets), set, 10);
        bool chosen = choices->tube_set == set;
        Node node = {.id = ui_format(ui, "set%d", set),
                     .role = "choice",
                     .box = card,
                     .value = chosen ? "chosen" : NULL,
                     .label = _(words_tube_sets[set])};
        ControlState control = ui_control(ui, node, GAP);
        canvas_fill(ui->canvas, card, GAP,
                    colour_mix(chosen ? COLOUR_PAPER : COLOUR_WELL, COLOUR_WHITE,
                               (control.hover + control.press) / 12));
        Box lines = box_centred(card, card.width - 2 * MARGIN, 56);
        if (chosen) {
            ui_icon(ui, cut_right(&lines, 30, 0), "check", COLOUR_INK);
        }
        canvas_text(ui->canvas, cut_top(&lines, 32, 0),
                    to_left(in_colour(STYLE_HEADING, chosen ? COLOUR_INK : COLOUR_TEXT)),
                    node.label);
        canvas_text(ui->canvas, lines,
                    to_left(in_colour(STYLE_NOTE, chosen ? COLOUR_FAINT_INK : COLOUR_MUTED)),
                    _(sets[set]));
        choices->tube_set = control.activated ? set : choices->tube_set;
    }
}

static void build_solo(App *app, Box panel)
{
    enum { ROWS = 6 };
    Preferences *preferences = &app->preferences;
    Choices *choices = &preferences->solo;
    Form form = form_begin(&app->ui, panel, ROWS);
    Name name = app_player(app);
    if (choices_name(app, "player", form_row(&form, _("Player")), &name)) {
        preferences->player = name;
    }
    if (app->game == PARLOUR_EUREKA) {
        choose_set(form.ui, choices, form.rest);
    } else if (app->game == PARLOUR_DRESSAGE) {
        choose_preset(&form, choices);
        choose_board(&form, choices, PARLOUR_MAX_BOARD_SIDE, true);
        preferences->card_numbers =
            form_toggle(&form, "numbers", _("Card numbers"), preferences->card_numbers);
    } else {
        choose_deck(app, &form, choices, true);
    }
}

static void build_race(App *app, Box panel)
{
    static const int rows[GAME_SLOTS] = {10, 4, 5, 5};
    static const int seconds[] = {0, 15, 30, 45, 60, 90, 120, 180, 300};
    Ui *ui = &app->ui;
    Choices *choices = &app->preferences.race;
    ParlourGame game = app->game;
    bool party = game == PARLOUR_PARTY;
    bool plays_deck = game == PARLOUR_BLITZ && !choices->turns;
    if (!party) {
        Box picture = cut_top(&panel, panel.height - 66 * (float)rows[game] - 3 * GAP, GAP);
        ui_panel(ui, picture);
        view_of(game)->draw_emblem(ui, box_inset(picture, MARGIN, GAP + 4), 0);
    }
    Form form = form_begin(ui, panel, rows[game]);
    if (!plays_deck) {
        int *target = &choices->targets[game];
        *target = form_number(&form, "target", _("First to"), ui_format(ui, "%d", *target),
                              (Range){*target, 1, PARLOUR_MAX_TARGET});
    }
    if (party || game == PARLOUR_EUREKA) {
        choose_tubes(&form, choices);
    }
    if (party || game == PARLOUR_DRESSAGE) {
        choose_board(&form, choices, PARLOUR_MAX_RACE_SIDE, !party && !choices->turns);
    }
    if (game != PARLOUR_BLITZ) {
        choices->puzzle_seconds =
            form_stops(&form, "limit", _("Puzzle timer"), seconds_text(ui, choices->puzzle_seconds),
                       seconds, COUNT(seconds), choices->puzzle_seconds);
    }
    if (party || game == PARLOUR_BLITZ) {
        choose_deck(app, &form, choices, plays_deck);
    }
}

void choices_build(App *app, Box panel, bool race)
{
    (race ? build_race : build_solo)(app, panel);
}
