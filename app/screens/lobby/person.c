/* Who has one of the lobby's seats: a face, a character, and how much help. */
#include "screens/lobby/lobby.h"

enum { COLUMNS = 7, ROWS = 2, OTHERS = 2 /* somebody new, and a guest */, HEADING_HEIGHT = 34 };

typedef struct {
    int seat;
    int page;
    Household household;
    int64_t changed_at;
    const char *explanation;
} PersonPage;

static void enter(App *app, void *state)
{
    PersonPage *page = state;
    household_load(&page->household, app->store);
    page->changed_at = app->now;
}

static Box begin_panel(Ui *ui, Box panel, const char *heading, Box *corner)
{
    ui_panel(ui, panel);
    panel = box_inset(panel, GAP + 4, GAP);
    *corner = cut_top(&panel, HEADING_HEIGHT, 4);
    ui_label(ui, cut_left(corner, corner->width / 2, 0), to_left(STYLE_HEADING), heading);
    return panel;
}

static void seat_face(App *app, PersonPage *page, Face face)
{
    faces_seat(&page->household, &app->lobby, page->seat, face);
    page->changed_at = app->now;
}

static void build_others(App *app, PersonPage *page, Box new_box, Box guest_box)
{
    Ui *ui = &app->ui;
    const Player *player = &app->lobby.players[page->seat];
    int unowned = faces_unowned_character(&page->household, &app->lobby, page->seat);
    bool is_new = player->guest == 0 && (player->is_new || player->person == NO_PERSON);
    ButtonSpec newcomer = {"new-person", _("New"), "plus", is_new ? LOOK_CHOSEN : LOOK_PLAIN,
                           .stacked = true};
    if (ui_button(ui, new_box, newcomer) && !is_new) {
        seat_face(app, page, (Face){FACE_NEW, .character = unowned});
    }
    int first_node = ui->node_count;
    ButtonSpec guest = {"guest", _("Guest"), "person", player->guest ? LOOK_CHOSEN : LOOK_PLAIN,
                        .stacked = true};
    if (ui_button(ui, guest_box, guest) && !player->guest) {
        seat_face(app, page, (Face){FACE_GUEST, .character = unowned});
    }
    page->explanation = ui_has_attention(ui, first_node)
                            ? _("A guest plays like anybody else, and leaves no record.")
                            : page->explanation;
}

static void build_faces(App *app, PersonPage *page, Box panel, int rows)
{
    enum { SHOWN = COLUMNS * ROWS - OTHERS };
    Ui *ui = &app->ui;
    Box corner;
    Box grid = begin_panel(ui, panel, _("Who sits here?"), &corner);
    Faces faces = faces_for(&page->household, &app->lobby, page->seat);
    int first = page->page * SHOWN;
    int shown = 0;
    for (; shown < SHOWN && faces.items[first + shown].kind == FACE_MEMBER; shown++) {
        Face face = faces.items[first + shown];
        const char *name = face.member->person.name.text;
        Node node = {.id = ui_format(ui, "face%d", shown + 1),
                     .box = box_cell(grid, COLUMNS, rows, shown, 6),
                     .label = name};
        if (page_face(ui, node, cast_member(face.character, false), first + shown == faces.current,
                      name) &&
            first + shown != faces.current) {
            seat_face(app, page, face);
        }
    }
    build_others(app, page, box_cell(grid, COLUMNS, rows, shown, 6),
                 box_cell(grid, COLUMNS, rows, shown + 1, 6));
    page->page = page_turner(ui, cut_right(&corner, 240, 0), page->page,
                             faces.items[first + shown].kind == FACE_MEMBER);
}

static void build_characters(App *app, PersonPage *page, Box panel, int rows)
{
    Ui *ui = &app->ui;
    Lineup *table = &app->lobby;
    Box row = begin_panel(ui, panel, _("Character"), &(Box){0});
    for (int character = 0; character < CHARACTERS; character++) {
        int holder = lineup_seat_of_character(table, character);
        Node node = {.id = ui_format(ui, "character%d", character),
                     .box = box_cell(row, CHARACTERS / rows, rows, character, 6),
                     .label = faces_character_name(character),
                     .is_disabled = holder != PARLOUR_NO_SEAT && holder != page->seat &&
                                    table->setup.seats[holder].player == PARLOUR_HUMAN};
        if (page_face(ui, node, cast_member(character, false), holder == page->seat, NULL)) {
            faces_choose_character(&page->household, table, page->seat, character);
            page->changed_at = app->now;
        }
    }
}

static void build_help(App *app, PersonPage *page, Box panel)
{
    static const char *const levels[] = {N_("None"), N_("A little"), N_("A lot")};
    Form form = form_begin(&app->ui, panel, 1);
    int *level = &app->lobby.setup.seats[page->seat].helping_hand;
    int first_node = app->ui.node_count;
    *level = form_pick(&form, "help", _("Helping hand"), levels, COUNT_OF(levels), *level);
    page->explanation =
        ui_has_attention(&app->ui, first_node) ? lobby_explain_help(*level) : page->explanation;
}

static void build(App *app, void *state)
{
    PersonPage *page = state;
    Ui *ui = &app->ui;
    const Player *player = &app->lobby.players[page->seat];
    Box body = page_begin(app, player->name.text).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, GAP);
    Box figure = cut_left(&body, body.width * 0.24F, GAP);
    page->explanation =
        _("Choose a face, or a character for somebody new. A name can be typed in the lobby.");
    Box help = cut_bottom(&body, 84, 10);
    /* The two panels share three rows. */
    int face_rows = page->household.count + OTHERS > COLUMNS ? ROWS : 1;
    build_faces(app, page, cut_top(&body, body.height * (face_rows == 1 ? 0.37F : 0.63F), 10),
                face_rows);
    build_characters(app, page, body, 3 - face_rows);
    build_help(app, page, help);
    cast_draw_figure(ui, box_inset(figure, 0, MARGIN), page_character(&app->lobby, page->seat),
                     MOOD_CHEER, app->now - page->changed_at);
    Box done = cut_right(&footer, 220, GAP);
    ui_named_label(ui, "status", NULL, page_coach(app, footer, app->entered_at),
                   wrapped(in_ink(in_size(STYLE_BODY, 16))), page->explanation);
    if (ui_next_button(ui, done, _("Done"))) {
        app_pop(app);
    }
}

static const Screen screen = {
    .name = "person", .state_size = sizeof(PersonPage), .enter = enter, .build = build};

void person_open(App *app, int seat)
{
    app_push(app, &screen, &(PersonPage){.seat = seat});
}
