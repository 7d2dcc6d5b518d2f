/* Adds, chooses, renames, merges and deletes players. */
#include "screens/records/records.h"

enum { NAME_WIDTH = 360, BUTTON_WIDTH = 220 };

/* Wherever the app holds the person. A zero `successor` lets them go. */
static void replace(App *app, Records *records, Person person, Person successor)
{
    if (person_is(person, app_player(app))) {
        app->preferences.player = successor;
    }
    if (person_is(person, records->player)) {
        records->player = successor.id != NO_PERSON ? successor : app_player(app);
    }
    int seat = lineup_seat_of_person(&app->lobby, person);
    int other = lineup_seat_of_person(&app->lobby, successor);
    if (seat != PARLOUR_NO_SEAT && successor.id != NO_PERSON &&
        (other == PARLOUR_NO_SEAT || other == seat)) {
        lineup_set_person(&app->lobby, seat, successor);
    } else if (seat != PARLOUR_NO_SEAT) {
        lineup_remove(&app->lobby, seat);
    }
    records->loaded = records->list.loaded = false;
}

static void rename_to(App *app, Records *records, Person person, Name name)
{
    int twin = lineup_seat_of_person(&app->lobby, (Person){NO_PERSON, name});
    Person renamed = person;
    if (twin != PARLOUR_NO_SEAT && twin != lineup_seat_of_person(&app->lobby, person)) {
        app_notify(app, _("%s has a seat already."), name.text);
    } else if (people_rename(app->store, &renamed, name.text)) {
        replace(app, records, person, renamed);
    } else {
        app_notify(app, _("There is a player called %s already."), name.text);
    }
}

static void build_player(App *app, Records *records, Person person, const char *id, Box row)
{
    Ui *ui = &app->ui;
    Name name = person.name;
    if (page_name_field(app, id, cut_left(&row, NAME_WIDTH, GAP), &name)) {
        rename_to(app, records, person, name);
    }
    bool is_current = person_is(person, app_player(app));
    ButtonSpec choose = {
        ui_format(ui, "%s.choose", id), is_current ? _("Playing solo") : _("Play as"),
        is_current ? "check" : "person", .look = is_current ? LOOK_CHOSEN : LOOK_PLAIN};
    if (ui_button(ui, cut_left(&row, BUTTON_WIDTH, GAP), choose)) {
        app->preferences.player = records->player = person;
        records->loaded = false;
    }
    ButtonSpec merge = {ui_format(ui, "%s.merge", id), _("Merge"), "people", .look = LOOK_PLAIN};
    if (records->player_count > 1 && ui_button(ui, cut_left(&row, BUTTON_WIDTH, GAP), merge)) {
        records->to_merge = person;
    }
    if (records_delete_button(
            ui, ui_format(ui, "%s.delete", id), &row,
            ui_format(ui, _("Delete %s, with all their records?"), person.name.text))) {
        people_delete(app->store, person.id);
        replace(app, records, person, (Person){0});
    }
}

/* The button is where "Merge" was, and has its id, so that the focus stays. */
static void build_merge_choice(App *app, Records *records, Person person, const char *id, Box row)
{
    Ui *ui = &app->ui;
    Person from = records->to_merge;
    const char *name = person.name.text;
    ui_named_label(ui, id, name,
                   box_inset(cut_left(&row, NAME_WIDTH + GAP + BUTTON_WIDTH, GAP), GAP, 0),
                   to_left(in_ink(STYLE_STRONG)), name);
    Box box = cut_left(&row, BUTTON_WIDTH, 0);
    id = ui_format(ui, "%s.merge", id);
    if (person.id == from.id) {
        if (ui_button(ui, box, (ButtonSpec){id, _("Cancel"), .look = LOOK_CHOSEN})) {
            records->to_merge.id = NO_PERSON;
        }
    } else if (ui_take_confirmation(ui, id)) {
        people_merge(app->store, from.id, person.id);
        replace(app, records, from, person);
        records->to_merge.id = NO_PERSON;
    } else if (ui_button(ui, box,
                         (ButtonSpec){id, _("Same person"), "people", .look = LOOK_PLAIN})) {
        const char *question =
            ui_format(ui, _("Add the records of %s to those of %s? This cannot be undone."),
                      from.name.text, name);
        ui_ask(ui, (Question){id, question, _("Merge"), "people"});
    }
}

static void build_last_row(App *app, Records *records, Box row)
{
    Ui *ui = &app->ui;
    if (records->to_merge.id != NO_PERSON) {
        ui_named_label(
            ui, "status", NULL, box_inset(row, GAP, 0),
            to_left(in_colour(STYLE_STRONG, COLOUR_RED_INK)),
            ui_format(ui, _("Who is the same person as %s?"), records->to_merge.name.text));
        return;
    }
    const char *typed = ui_field(ui, "new-player", cut_left(&row, NAME_WIDTH, 0), "",
                                 _("Add a player"), PARLOUR_MAX_NAME);
    if (typed && people_add(app->store, typed, &(Person){0})) {
        records->loaded = false;
    }
}

void records_build_players(App *app, Records *records, Box box)
{
    enum { SHOWN = LIST_ROWS - 1 };
    Ui *ui = &app->ui;
    records->page = SDL_min(records->page, SDL_max(records->player_count - 1, 0) / SHOWN);
    int first = records->page * SHOWN;
    Box rows = records_list(ui, box, &records->page, first + SHOWN < records->player_count);
    int shown = SDL_clamp(records->player_count - first, 0, SHOWN);
    bool is_merging = records->to_merge.id != NO_PERSON;
    for (int i = 0; i < shown; i++) {
        (is_merging ? build_merge_choice : build_player)(app, records, records->players[first + i],
                                                         ui_format(ui, "player%d", first + i + 1),
                                                         records_row(ui, rows, i));
    }
    build_last_row(app, records, records_row(ui, rows, shown));
}
