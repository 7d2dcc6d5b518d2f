/* Adds, chooses, renames and deletes players. */
#include "screens/records/records.h"

static bool same_name(const Name *first, const Name *second)
{
    return SDL_strcasecmp(first->text, second->text) == 0;
}

/* Wherever the app holds a player's name; an empty `name` lets the player go. */
static void replace_name(App *app, Records *records, const Name *old, Name name)
{
    Name current = app_player(app);
    int seat = lineup_seat_named(&app->lobby, old->text);
    if (same_name(old, &current)) {
        app->preferences.player = name;
    }
    if (same_name(old, &records->player)) {
        records->player = name.text[0] ? name : app_player(app);
    }
    if (seat != PARLOUR_NO_SEAT && name.text[0]) {
        app->lobby.players[seat].name = name;
    } else if (seat != PARLOUR_NO_SEAT) {
        lineup_remove(&app->lobby, seat);
    }
    records->loaded = records->list.loaded = false;
}

static void build_player(App *app, Records *records, int index, Box row)
{
    Ui *ui = &app->ui;
    const Name *player = &records->players[index].name;
    Person person = records->players[index];
    const char *id = ui_format(ui, "player%d", index + 1);
    Name name = *player;
    Name current = app_player(app);
    if (page_name_field(app, id, cut_left(&row, 360, GAP), &name)) {
        int twin = lineup_seat_named(&app->lobby, name.text);
        if (twin != PARLOUR_NO_SEAT && !same_name(player, &name)) {
            app_notify(app, _("%s has a seat already."), name.text);
        } else if (people_rename(app->store, &person, name.text)) {
            replace_name(app, records, player, name);
        } else {
            app_notify(app, _("There is a player called %s already."), name.text);
        }
    }
    bool is_current = same_name(player, &current);
    ButtonSpec choose = {
        ui_format(ui, "%s.choose", id), is_current ? _("Playing solo") : _("Play as"),
        is_current ? "check" : "person", .look = is_current ? LOOK_CHOSEN : LOOK_PLAIN};
    if (ui_button(ui, cut_left(&row, 220, GAP), choose)) {
        app->preferences.player = records->player = *player;
        records->loaded = false;
    }
    if (records_delete_button(
            ui, ui_format(ui, "%s.delete", id), &row,
            ui_format(ui, _("Delete %s, with all their records?"), player->text))) {
        people_delete(app->store, person.id);
        replace_name(app, records, player, (Name){""});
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
    for (int i = 0; i < shown; i++) {
        build_player(app, records, first + i, records_row(ui, rows, i));
    }
    Box row = records_row(ui, rows, shown);
    const char *typed =
        ui_field(ui, "new-player", cut_left(&row, 360, 0), "", _("Add a player"), PARLOUR_MAX_NAME);
    Person added;
    if (typed && people_add(app->store, typed, &added)) {
        records->loaded = false;
    }
}
