#include "screens/option_panel.h"

#include "screens/page.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, SOLO_ROWS = 7, RACE_ROWS = 6, PARTY_TOP_HEIGHT = 84 };

static const OptionControl target_control = {.key = "target",
                                             .label = N_("First to"),
                                             .explanation =
                                                 N_("The rounds that it takes to win the match.")};
static const OptionControl puzzle_timer_control = {
    .key = "puzzle_time_limit",
    .label = N_("Puzzle timer"),
    .id = "limit",
    .explanation = N_("A puzzle that nobody solves in this time has no winner."),
    .stops = {0, 15000, 30000, 45000, 60000, 90000, 120000, 180000, 300000},
};

/* The controls that one panel shows, in order. */
typedef struct {
    ParlourSetup setup; /* as far as it decides which options matter */
    const Choices *choices;
    const OptionControl *items[MAX_OPTIONS];
    int count;
    int rows;
} ControlList;

static void offer(ControlList *list, const OptionControl *control)
{
    const Option *option = option_find(control->key);
    if (choices_offer(list->choices, option)->is_offered && option_matters(option, &list->setup)) {
        list->items[list->count++] = control;
        list->rows += control->editor ? 2 : 1;
    }
}

/* Returns whether the match plays any such game. */
static bool offer_games(ControlList *list, bool plays_deck)
{
    bool plays_any = false;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (setup_plays(&list->setup, game) && game_of(game)->plays_deck == plays_deck) {
            const GameMenus *menus = view_of(game)->menus;
            for (int i = 0; i < menus->control_count; i++) {
                offer(list, &menus->controls[i]);
            }
            plays_any = true;
        }
    }
    return plays_any;
}

static ControlList list_controls(const App *app, const Choices *choices, ParlourGame game)
{
    Lineup lineup = {.setup.seat_count = choices->is_race ? MIN_RACE_SEATS : 1};
    lineup_choose(&lineup, game, choices, &app->preferences.own);
    ControlList list = {.setup = lineup.setup, .choices = choices};
    offer(&list, &target_control);
    if (offer_games(&list, false)) {
        offer(&list, &puzzle_timer_control);
    }
    offer_games(&list, true);
    return list;
}

static const char *id_of(const OptionControl *control)
{
    return control->id ? control->id : control->key;
}

static const char *time_text(Ui *ui, int time)
{
    return time == 0       ? _("None")
           : time < MINUTE ? ui_format(ui, _("%d s"), time / SECOND)
                           : words_clock(ui, time, false);
}

static int choose_number(Form *form, const OptionControl *control, int most, int value)
{
    const Option *option = option_find(control->key);
    const char *text = control->format               ? control->format(form->ui, value)
                       : option->kind == OPTION_TIME ? time_text(form->ui, value)
                                                     : ui_format(form->ui, "%d", value);
    int stops = 1;
    while (stops < MAX_OPTION_STOPS && control->stops[stops] > 0) {
        stops++;
    }
    if (stops > 1) {
        return form_stops(form, id_of(control), _(control->label), text, control->stops, stops,
                          value);
    }
    int step = SDL_max(option->step, 1);
    return step * form_number(form, id_of(control), _(control->label), text,
                              (Range){value / step, option->least / step, most / step});
}

/* A card for each value, in all of `box`. */
static int choose_card(Ui *ui, Box box, const OptionControl *control, int count, int value)
{
    if (control->footnote) {
        ui_label(ui, cut_bottom(&box, 52, SMALL_GAP), wrapped(STYLE_NOTE), _(control->footnote));
    }
    int result = value;
    for (int i = 0; i < count; i++) {
        Box card = box_cell(box, 1, count, i, 10);
        bool chosen = i == value;
        Node node = {.id = ui_format(ui, "%s%d", id_of(control), i),
                     .role = "choice",
                     .box = card,
                     .value = chosen ? "chosen" : NULL,
                     .label = _(control->values[i])};
        ControlState state = ui_control(ui, node, GAP);
        canvas_fill(ui->canvas, card, GAP,
                    colour_mix(chosen ? COLOUR_PAPER : COLOUR_WELL, COLOUR_WHITE,
                               (state.hover + state.press) / 12));
        canvas_outline(ui->canvas, card, GAP, 2, chosen ? COLOUR_INK : COLOUR_OLD_BRASS);
        Box lines = box_centred(card, card.width - 2 * MARGIN, 56);
        if (chosen) {
            ui_icon(ui, cut_right(&lines, 30, 0), "check", COLOUR_INK);
        }
        canvas_text(ui->canvas, cut_top(&lines, 32, 0),
                    to_left(in_colour(STYLE_HEADING, chosen ? COLOUR_INK : COLOUR_TEXT)),
                    node.label);
        canvas_text(ui->canvas, lines,
                    to_left(in_colour(STYLE_NOTE, chosen ? COLOUR_FAINT_INK : COLOUR_MUTED)),
                    _(control->details[i]));
        result = state.activated ? i : result;
    }
    return result;
}

static void build_control(App *app, Form *form, Choices *choices, ParlourGame game,
                          const OptionControl *control)
{
    const Option *option = option_find(control->key);
    int value = choices_get(choices, option, game);
    int most = choices_most(choices, option);
    if (control->most) {
        Lineup chosen = {0};
        lineup_choose(&chosen, game, choices, &app->preferences.own);
        most = SDL_min(most, control->most(&chosen.setup));
        value = SDL_min(value, most);
    }
    if (control->details && !choices->is_race) {
        value = choose_card(form->ui, form->rest, control, most + 1, value);
    } else if (control->values) {
        value =
            form_pick(form, id_of(control), _(control->label), control->values, most + 1, value);
    } else if (option->kind == OPTION_SWITCH) {
        value = form_toggle(form, id_of(control), _(control->label), value);
    } else {
        value = choose_number(form, control, most, value);
    }
    choices_set(choices, option, game, value);

    const OptionEditor *editor = control->editor;
    if (editor &&
        ui_button(form->ui, form_row(form, ""),
                  (ButtonSpec){
                      .id = editor->button_id, .label = _(editor->button_label), .icon = "edit"})) {
        option_editor_open(app, game, option, editor, choices);
    }
}

void option_panel_solo(App *app, ParlourGame game, Box panel)
{
    Preferences *preferences = &app->preferences;
    const GameMenus *menus = view_of(game)->menus;
    ControlList list = list_controls(app, &preferences->solo, game);
    int rows = 1 + (menus->build_presets != NULL) + list.rows + menus->has_card_numbers;
    Form form = form_begin(&app->ui, panel, SDL_max(rows, SOLO_ROWS));
    Name name = app_player(app).name;
    if (page_name_field(app, "player", form_row(&form, _("Player")), &name)) {
        people_add(app->store, name.text, &preferences->player);
    }
    if (menus->build_presets) {
        menus->build_presets(form.ui, form_row(&form, NULL), &preferences->solo);
    }
    for (int i = 0; i < list.count; i++) {
        build_control(app, &form, &preferences->solo, game, list.items[i]);
    }
    if (menus->has_card_numbers) {
        preferences->card_numbers =
            form_toggle(&form, "numbers", _("Card numbers"), preferences->card_numbers);
    }
}

static const char *build_explained(App *app, Form *form, ParlourGame game,
                                   const OptionControl *control)
{
    int first_node = app->ui.node_count;
    build_control(app, form, &app->preferences.race, game, control);
    return control->explanation && ui_has_attention(&app->ui, first_node) ? _(control->explanation)
                                                                          : NULL;
}

const char *option_panel_length(App *app, ParlourGame game, Form *form)
{
    return build_explained(app, form, game,
                           list_controls(app, &app->preferences.race, game).items[0]);
}

const char *option_panel_variant(App *app, ParlourGame game, Form *form)
{
    ControlList list = list_controls(app, &app->preferences.race, game);
    for (int i = 0; i < list.count; i++) {
        if (option_find(list.items[i]->key)->is_variant) {
            return build_explained(app, form, game, list.items[i]);
        }
    }
    return NULL;
}

static bool belongs_to(const OptionControl *control, ParlourGame game)
{
    const GameMenus *menus = view_of(game)->menus;
    bool belongs = false;
    for (int i = 0; i < menus->control_count; i++) {
        belongs |= control == &menus->controls[i];
    }
    return belongs;
}

/* Where a party's panel puts a control: in its game's form, or else in one of its own at the top.
 */
static Form *party_form(Ui *ui, const OptionControl *control, Form forms[GAME_SLOTS], Box *top)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (belongs_to(control, game)) {
            return &forms[game];
        }
    }
    forms[0] = form_begin(
        ui, cut_left(top, control == &target_control ? (top->width - GAP) / 2 : top->width, GAP),
        1);
    return &forms[0];
}

const char *option_panel_race(App *app, ParlourGame game, Box box)
{
    Ui *ui = &app->ui;
    ControlList list = list_controls(app, &app->preferences.race, game);
    bool is_party = game_of(game)->is_party;
    Box top = is_party ? cut_top(&box, PARTY_TOP_HEIGHT, GAP) : (Box){0};
    Form forms[GAME_SLOTS] = {{0}};
    for (ParlourGame each = FIRST_GAME, place = 0; each <= LAST_GAME; each++) {
        if (setup_plays(&list.setup, each)) {
            forms[each] =
                form_begin(ui, box_cell(box, setup_count_games(&list.setup), 1, (int)place++, GAP),
                           is_party ? RACE_ROWS : SDL_max(list.rows, RACE_ROWS));
        }
        if (setup_plays(&list.setup, each) && is_party) {
            ui_label(ui, form_row(&forms[each], NULL), STYLE_HEADING, _(view_of(each)->title));
        }
    }
    const char *explanation = NULL;
    for (int i = 0; i < list.count; i++) {
        Form *form = is_party ? party_form(ui, list.items[i], forms, &top) : &forms[game];
        const char *own = build_explained(app, form, game, list.items[i]);
        explanation = own ? own : explanation;
    }
    return explanation;
}
