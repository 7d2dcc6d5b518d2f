/* The household's page: who holds which record, head to head, and past evenings. */
#include "screens/evening/tonight.h"
#include "screens/records/records.h"

static void load(Store *store, HousePage *house)
{
    house->loaded = true;
    household_load(&house->household, store);
    house->record_count = records_of_house(store, house->records, MAX_BESTS);
    house->pair_count = records_head_to_head(store, house->pairs, MAX_PAIRS);
    house->evening_count =
        evenings_past(store, house->evening_page * HOUSE_ROWS, house->evenings, HOUSE_ROWS + 1);
}

static void draw_head(Ui *ui, const HousePage *house, Person person, Box box)
{
    const Member *member = household_find(&house->household, person);
    cast_draw_head(ui, box, cast_member(member ? member->profile.character : 0, false), MOOD_WAIT,
                   UI_NEVER);
}

static void draw_empty(Ui *ui, Box rows, const char *text)
{
    ui_label(ui, box_inset(rows, GAP, 0), wrapped(in_ink(STYLE_NOTE)), text);
}

static void build_records(App *app, HousePage *house, Box box)
{
    Ui *ui = &app->ui;
    int first = house->record_page * LIST_ROWS;
    Box rows = records_headed_list(ui, box, "records.page", _("House records"), &house->record_page,
                                   first + LIST_ROWS < house->record_count);
    if (house->record_count == 0) {
        page_empty(ui, rows, _("Score without help, and your best time shows here."));
    }
    for (int i = first; i < SDL_min(first + LIST_ROWS, house->record_count); i++) {
        const HouseRecord *record = &house->records[i];
        const char *id = ui_format(ui, "record%d", i + 1);
        Box row = records_row(ui, rows, i - first);
        draw_head(ui, house, record->holder, cut_left(&row, row.height, SMALL_GAP));
        if (ui_button(ui, cut_right(&row, ICON_BUTTON_WIDTH, SMALL_GAP),
                      (ButtonSpec){ui_format(ui, "%s.watch", id), _("Watch"), "film",
                                   .icon_only = true})) {
            replay_open(app, saves_recording(app->store, record->best.match));
        }
        Box top = cut_top(&row, row.height * 0.54F, 0);
        ui_label(ui, cut_right(&top, 84, 0), to_right(in_colour(STYLE_STRONG, COLOUR_RED_INK)),
                 words_duration(ui, record->best.time));
        ui_named_label(ui, id, ui_format(ui, "%lld", (long long)record->best.time), top,
                       to_left(in_ink(STYLE_STRONG)), record->holder.name.text);
        ui_label(ui, row, to_left(in_ink(in_size(STYLE_NOTE, 14))),
                 page_match_title(ui, &record->best.kind, MODE_FREE_PLAY, 0));
    }
}

static void build_pairs(Ui *ui, HousePage *house, Box box)
{
    int first = house->pair_page * HOUSE_ROWS;
    Box rows = records_headed_list(ui, box, "pairs.page", _("Head to head"), &house->pair_page,
                                   first + HOUSE_ROWS < house->pair_count);
    if (house->pair_count == 0) {
        draw_empty(ui, rows, _("Race somebody, and your tally against them shows here."));
    }
    for (int i = first; i < SDL_min(first + HOUSE_ROWS, house->pair_count); i++) {
        const HeadToHead *pair = &house->pairs[i];
        Box row = records_row_of(ui, rows, i - first, HOUSE_ROWS);
        draw_head(ui, house, pair->first, cut_left(&row, row.height, 6));
        draw_head(ui, house, pair->second, cut_right(&row, row.height, 6));
        float name_width = (row.width - 84) / 2;
        TextStyle style = in_ink(in_size(STYLE_STRONG, 16));
        ui_label(ui, cut_left(&row, name_width, 0), to_left(style), pair->first.name.text);
        ui_label(ui, cut_right(&row, name_width, 0), to_right(style), pair->second.name.text);
        ui_named_label(ui, ui_format(ui, "pair%d", i + 1),
                       ui_format(ui, "%d,%d,%d", pair->wins, pair->draws, pair->losses), row,
                       in_colour(STYLE_STRONG, COLOUR_RED_INK),
                       ui_format(ui, "%d – %d", pair->wins, pair->losses));
    }
}

static void build_evenings(Ui *ui, HousePage *house, Box box)
{
    int page = house->evening_page;
    Box rows = records_headed_list(ui, box, "evenings.page", _("Past evenings"),
                                   &house->evening_page, house->evening_count > HOUSE_ROWS);
    house->loaded &= page == house->evening_page;
    if (house->evening_count == 0) {
        draw_empty(ui, rows, _("End an evening, and its champion shows here."));
    }
    for (int i = 0; i < SDL_min(house->evening_count, HOUSE_ROWS); i++) {
        const Evening *evening = &house->evenings[i];
        Box row = records_row_of(ui, rows, i, HOUSE_ROWS);
        canvas_sprite(ui->canvas,
                      (Sprite){.name = "news-lead", .box = box_fit(cut_left(&row, 30, 6), 1)});
        Box words = cut_left(&row, row.width * 0.4F, 4);
        ui_named_label(
            ui, ui_format(ui, "evening%d", i + 1), ui_format(ui, "%d", evening->matches),
            cut_top(&words, words.height * 0.54F, 0), to_left(in_ink(in_size(STYLE_STRONG, 16))),
            evening_count_champions(evening) > 1 ? _("Shared")
                                                 : tonight_name(ui, &evening->scores[0].who));
        ui_label(ui, words, to_left(in_ink(in_size(STYLE_NOTE, 14))),
                 words_date(ui, evening->date));
        tonight_draw_scores(ui, row, evening, COLOUR_INK);
    }
}

void records_build_house(App *app, HousePage *house, Box box)
{
    if (!house->loaded) {
        load(app->store, house);
    }
    build_records(app, house, cut_left(&box, (box.width - GAP) / 2, GAP));
    build_pairs(&app->ui, house, box_cell(box, 1, 2, 0, GAP));
    build_evenings(&app->ui, house, box_cell(box, 1, 2, 1, GAP));
}
