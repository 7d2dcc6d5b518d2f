/* A player's bests and rivals, and the tabs that lead to the other pages of records. */
#include "screens/records/records.h"

enum { TAB_HOUSE = -1, TAB_BESTS, TAB_PROGRESS, TAB_RIVALS, TAB_MATCHES, TAB_PLAYERS, TAB_COUNT };

static void enter(App *app, void *state)
{
    Records *records = state;
    records->loaded = records->list.loaded = false;
    if (records->player.id == NO_PERSON) {
        /* Where "Player 1" has never played, those who have come first. */
        Member latest;
        bool is_idle = app->preferences.player.id == NO_PERSON &&
                       household_games_met(app->store, app_player(app).id) == 0;
        records->player =
            is_idle && household_members(app->store, &latest, 1) ? latest.person : app_player(app);
        records->tab = TAB_HOUSE;
    }
}

static void load(Store *store, Records *records)
{
    PersonId player = records->player.id;
    records->loaded = true;
    records->player_count = people_list(store, records->players, MAX_PLAYERS);
    records->best_count = records_bests(store, player, records->bests, MAX_BESTS);
    records->rival_count = records_rivals(store, player, records->rivals, MAX_RIVALS);
    for (ParlourGame game = 0; (int)game < GAME_SLOTS; game++) {
        records->totals[game] = records_totals(store, player, game);
        if (!game_of(game)->is_party) {
            records->week_counts[game] =
                records_weeks(store, player, game, date_today(), records->weeks[game], CHART_WEEKS);
        }
    }
}

static void draw_total(Ui *ui, const char *id, Box box, const char *picture, int total,
                       const char *caption)
{
    ui_panel(ui, box);
    box = box_centred(box, box.width - 2 * GAP, 134);
    canvas_sprite(ui->canvas,
                  (Sprite){.name = picture, .box = cut_top(&box, 64, 2), .paint = COLOUR_GOLD});
    const char *figure = ui_format(ui, "%d", total);
    ui_named_label(ui, id, figure, cut_top(&box, 44, 0), in_size(STYLE_DISPLAY, 38), figure);
    ui_label(ui, box, STYLE_NOTE, caption);
}

static void build_bests(App *app, Records *records, Box box)
{
    Ui *ui = &app->ui;
    Totals sum = {0};
    for (int game = 0; game < GAME_SLOTS; game++) {
        sum.matches += records->totals[game].matches;
        sum.wins += records->totals[game].wins;
        sum.stars += records->totals[game].stars;
    }
    Box side = cut_left(&box, 190, GAP);
    draw_total(ui, "matches", box_cell(side, 1, 3, 0, GAP), "logo", sum.matches, _("Matches"));
    draw_total(ui, "wins", box_cell(side, 1, 3, 1, GAP), "trophy", sum.wins, _("Races won"));
    draw_total(ui, "stars", box_cell(side, 1, 3, 2, GAP), "star", sum.stars, _("Stars"));
    int first = records->page * LIST_ROWS;
    Box rows = records_list(ui, box, &records->page, first + LIST_ROWS < records->best_count);
    if (records->best_count == 0) {
        page_empty(ui, box, _("Score without help, and your best time shows here."));
    }
    for (int i = first; i < SDL_min(first + LIST_ROWS, records->best_count); i++) {
        const Best *best = &records->bests[i];
        Box row = records_row(ui, rows, i - first);
        ButtonSpec watch = {ui_format(ui, "best%d.watch", i + 1), _("Watch"), "film",
                            .icon_only = true};
        if (ui_button(ui, cut_right(&row, 52, GAP), watch)) {
            replay_open(app, saves_recording(app->store, best->match));
        }
        ui_label(ui, cut_right(&row, 130, 0), to_right(in_ink(STYLE_BODY)),
                 best->moves > 0 ? words_moves(ui, best->moves) : _("median"));
        ui_label(ui, cut_right(&row, 100, GAP), to_right(in_colour(STYLE_STRONG, COLOUR_RED_INK)),
                 words_duration(ui, best->time));
        ui_named_label(ui, ui_format(ui, "best%d", i + 1), NULL, row, to_left(in_ink(STYLE_STRONG)),
                       page_match_title(ui, &best->kind, MODE_FREE_PLAY, 0));
    }
}

static void build_rivals(Ui *ui, Records *records, Box box)
{
    int first = records->page * LIST_ROWS;
    Box rows = records_list(ui, box, &records->page, first + LIST_ROWS < records->rival_count);
    if (records->rival_count == 0) {
        page_empty(ui, box, _("Race somebody, and your tally against them shows here."));
    }
    for (int i = first; i < SDL_min(first + LIST_ROWS, records->rival_count); i++) {
        const Rival *rival = &records->rivals[i];
        Box row = records_row(ui, rows, i - first);
        ui_icon(ui, box_centred(cut_left(&row, row.height, 0), 30, 30),
                rival->kind == PARLOUR_HUMAN ? "person" : "bot", COLOUR_FAINT_INK);
        ui_label(ui, cut_left(&row, 240, GAP), to_left(in_ink(STYLE_STRONG)),
                 rival->kind == PARLOUR_HUMAN ? rival->name.text : lineup_bot_name(rival->kind));
        ui_named_label(ui, ui_format(ui, "rival%d", i + 1),
                       ui_format(ui, "%d,%d,%d", rival->wins, rival->draws, rival->losses),
                       cut_right(&row, 330, GAP), to_right(in_ink(STYLE_BODY)),
                       ui_format(ui, _("Won %d · drawn %d · lost %d"), rival->wins, rival->draws,
                                 rival->losses));
        Box bar = box_centred(row, row.width, 12);
        canvas_fill(ui->canvas, bar, bar.height, colour_faded(COLOUR_INK, 0.2F));
        bar.width *= ((float)rival->wins + (float)rival->draws / 2) /
                     (float)SDL_max(rival->wins + rival->draws + rival->losses, 1);
        canvas_fill(ui->canvas, bar, bar.height, COLOUR_GREEN_INK);
    }
}

static void choose_player(Ui *ui, Records *records, Box box)
{
    int shown = records->player_count - 1;
    while (shown >= 0 && records->players[shown].id != records->player.id) {
        shown--;
    }
    int chosen = ui_stepper(ui, "player", box, records->player.name.text,
                            (Range){shown, 0, records->player_count - 1});
    if (chosen != shown) {
        records->player = records->players[chosen];
        records->loaded = false;
        records->page = 0;
    }
}

static void build(App *app, void *state)
{
    static const char *const tabs[TAB_COUNT] = {N_("Bests"), N_("Progress"), N_("Rivals"),
                                                N_("Matches"), N_("Players")};
    Records *records = state;
    Ui *ui = &app->ui;
    Page page = page_begin(app, _("Records"));
    Box strip = cut_top(&page.body, CONTROL_HEIGHT, GAP);
    ButtonSpec house = {"household", _("Household"), "home",
                        .look = records->tab == TAB_HOUSE ? LOOK_PLAIN : LOOK_QUIET};
    int tab = ui_button(ui, cut_left(&strip, 190, 10), house) ? TAB_HOUSE : records->tab;
    tab = ui_choice(ui, "tab", strip, tabs, TAB_COUNT, tab);
    if (tab != TAB_HOUSE && !records->loaded) {
        load(app->store, records);
    }
    if (tab != TAB_HOUSE && tab < TAB_MATCHES) {
        choose_player(ui, records, cut_right(&page.header, 340, 0));
    }
    if (tab != records->tab) {
        records->house.loaded = false;
        records->page = 0;
        records->to_merge.id = NO_PERSON;
    }
    records->tab = tab;
    if (tab == TAB_HOUSE) {
        records_build_house(app, &records->house, page.body);
    } else if (tab == TAB_BESTS) {
        build_bests(app, records, page.body);
    } else if (tab == TAB_PROGRESS) {
        records_build_charts(ui, records, page.body);
    } else if (tab == TAB_RIVALS) {
        build_rivals(ui, records, page.body);
    } else if (tab == TAB_MATCHES) {
        records_build_matches(app, &records->list, page.body);
    } else {
        records_build_players(app, records, page.body);
    }
}

static const Screen screen = {
    .name = "records", .state_size = sizeof(Records), .enter = enter, .build = build};

void records_open(App *app)
{
    app_push(app, &screen, NULL);
}
