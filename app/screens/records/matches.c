/* Lists of saved matches: finished ones to watch or race, and unfinished ones to go on with. */
#include "screens/records/records.h"

static const char *scores_text(Ui *ui, const SavedMatch *match)
{
    const char *text = ui_format(ui, "%s · %s", words_date(ui, match->info.date),
                                 words_clock(ui, match->length, false));
    if (match->setup.seat_count > 4) {
        return ui_format(ui, _("%s · %d players"), text, match->setup.seat_count);
    }
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        text = match->setup.seat_count == 1
                   ? ui_format(ui, "%s · %s", text, match->info.names[seat].text)
                   : ui_format(ui, "%s · %s: %d", text, match->info.names[seat].text,
                               match->scores[seat]);
    }
    return text;
}

static void build_finished(App *app, const SavedMatch *match, bool has_best_run, const char *id,
                           Box *row)
{
    Ui *ui = &app->ui;
    if (ui_button(
            ui, cut_right(row, 150, SMALL_GAP),
            (ButtonSpec){ui_format(ui, "%s.watch", id), _("Watch"), "film", .look = LOOK_PLAIN})) {
        replay_open(app, saves_recording(app->store, match->id));
    }
    if (has_best_run && ui_button(ui, cut_right(row, 220, SMALL_GAP),
                                  (ButtonSpec){ui_format(ui, "%s.race", id), _("Race your best"),
                                               "clock", .look = LOOK_PLAIN})) {
        launch_against_best_run(app, &match->setup, &match->info);
    }
}

static void build_unfinished(App *app, MatchList *list, int index, const char *id, Box *row)
{
    Ui *ui = &app->ui;
    const SavedMatch *match = &list->matches[index];
    if (!list->can_discard[index]) {
        cut_right(row, ICON_BUTTON_WIDTH, SMALL_GAP);
    } else if (records_delete_button(ui, ui_format(ui, "%s.delete", id), row,
                                     _("Delete this match? It cannot be continued afterwards."))) {
        saves_discard(app->store, match->id);
        list->loaded = false;
    }
    if (ui_button(ui, cut_right(row, 170, SMALL_GAP),
                  (ButtonSpec){ui_format(ui, "%s.continue", id), _("Continue"), "play",
                               .look = LOOK_PRIMARY})) {
        launch_saved(app, match->id);
    }
}

static void load(Store *store, MatchList *list)
{
    list->count = (list->unfinished ? saves_unfinished : saves_finished)(
        store, list->page * LIST_ROWS, list->matches, LIST_ROWS + 1);
    for (int i = 0; i < list->count; i++) {
        const SavedMatch *match = &list->matches[i];
        list->can_discard[i] = list->unfinished && saves_can_discard(store, match->id);
        list->has_best_run[i] = !list->unfinished &&
                                records_run_to_race(store, &match->setup, &match->info) != NO_MATCH;
    }
}

void records_build_matches(App *app, MatchList *list, Box box)
{
    Ui *ui = &app->ui;
    while (!list->loaded) {
        load(app->store, list);
        list->loaded = list->count > 0 || list->page == 0;
        list->page -= !list->loaded; /* its last match was deleted */
    }
    int page = list->page;
    Box rows = records_list(ui, box, &list->page, list->count > LIST_ROWS);
    list->loaded = page == list->page;
    if (list->count == 0) {
        page_empty(
            ui, box,
            list->unfinished
                ? _("No match is waiting to be finished.")
                : _("Finished matches are kept here to watch. You can also drop a replay file on this window."));
    }
    for (int i = 0; i < SDL_min(list->count, LIST_ROWS); i++) {
        const SavedMatch *match = &list->matches[i];
        const char *id = ui_format(ui, "match%d", i + 1);
        Box row = records_row(ui, rows, i);
        if (list->unfinished) {
            build_unfinished(app, list, i, id, &row);
        } else {
            build_finished(app, match, list->has_best_run[i], id, &row);
        }
        ui_named_label(ui, id, NULL, cut_top(&row, 24, 0), to_left(in_ink(STYLE_STRONG)),
                       page_match_title(ui, &match->setup, match->info.mode, match->info.level));
        ui_label(ui, row, to_left(in_ink(in_size(STYLE_NOTE, 15))), scores_text(ui, match));
    }
}

static void build(App *app, void *state)
{
    MatchList *list = state;
    list->unfinished = true;
    records_build_matches(app, list, page_begin(app, _("Unfinished matches")).body);
}

static const Screen screen = {
    .name = "unfinished", .state_size = sizeof(MatchList), .build = build};

void unfinished_open(App *app)
{
    app_push(app, &screen, NULL);
}
