/* On a phone: somebody says who they are, and takes a seat. */
#include "screens/phone/phone.h"

enum { FACES_SHOWN = 6, HEADING_HEIGHT = 52, BUTTON_HEIGHT = 54, TALLEST_FACE = 170 };

/* A seat that waits for its phone, or else a member who has none. */
typedef struct {
    int seat;
    Face face;
    const char *name;
} Candidate;

typedef struct {
    Candidate items[PARLOUR_MAX_SEATS + MAX_FACES];
    int count;
} Candidates;

/* During a match, a phone that is only away keeps its seat until the host says otherwise. */
static bool is_waiting(const App *app, int seat)
{
    const Lineup *table = phones_table(app);
    const Phone *own = phones_at_seat(app, seat);
    return table->players[seat].device.kind == DEVICE_PHONE &&
           (!own || (!own->is_connected && table == &app->lobby));
}

static bool has_room(const App *app, const Household *household)
{
    return household && app->lobby.setup.seat_count < PARLOUR_MAX_SEATS;
}

static void list_candidates(const App *app, const Household *household, Candidates *candidates)
{
    const Lineup *table = phones_table(app);
    candidates->count = 0;
    for (int seat = 0; seat < table->setup.seat_count; seat++) {
        const Player *player = &table->players[seat];
        if (is_waiting(app, seat)) {
            candidates->items[candidates->count++] =
                (Candidate){seat, {.character = player->character}, player->name.text};
        }
    }
    Faces absent = has_room(app, household) ? faces_for(household, table, PARLOUR_NO_SEAT)
                                            : (Faces){.count = 0};
    for (int i = 0; i < absent.count; i++) {
        candidates->items[candidates->count++] =
            (Candidate){PARLOUR_NO_SEAT, absent.items[i], absent.items[i].member->person.name.text};
    }
}

/* The first number that no seat has. A phone that holds it without a seat gets another. */
static int add_seat(App *app, const Phone *phone)
{
    Device device = {DEVICE_PHONE, phone->number};
    while (lineup_seat_of(&app->lobby, device) != PARLOUR_NO_SEAT) {
        device.number = device.number % MAX_PHONES + 1;
    }
    lineup_add(&app->lobby, PARLOUR_HUMAN, device);
    return app->lobby.setup.seat_count - 1;
}

static void sit_down(App *app, Phone *phone, int seat)
{
    phone_take_seat(app, phone, seat);
    phone->draft = (PhoneDraft){.character = NO_CHARACTER};
    sound_play(app->ui.sound, SOUND_JOIN, seat + 1, 0);
}

static void choose(App *app, Phone *phone, const Household *household, const Candidate *candidate)
{
    int seat = candidate->seat;
    if (seat == PARLOUR_NO_SEAT) {
        seat = add_seat(app, phone);
        faces_seat(household, &app->lobby, seat, candidate->face);
    }
    sit_down(app, phone, seat);
}

static void build_faces(App *app, Phone *phone, const Household *household,
                        const Candidates *candidates, Box box)
{
    Ui *ui = &phone->ui;
    PhoneDraft *draft = &phone->draft;
    bool is_wide = box.width > box.height;
    ui_label(ui, cut_top(&box, HEADING_HEIGHT, SMALL_GAP), in_size(STYLE_DISPLAY, 38),
             _("Who are you?"));
    Box footer = cut_bottom(&box, BUTTON_HEIGHT, GAP);
    if (candidates->count > FACES_SHOWN &&
        ui_button(ui, cut_right(&footer, 70, SMALL_GAP),
                  (ButtonSpec){"more", _("More"), "forward", .icon_only = true})) {
        draft->page++;
    }
    draft->page = draft->page * FACES_SHOWN < candidates->count ? draft->page : 0;
    draft->is_new_person |=
        has_room(app, household) &&
        ui_button(ui, footer,
                  (ButtonSpec){"new-person", _("Somebody new"), "plus", .look = LOOK_PLAIN});
    int first = draft->page * FACES_SHOWN;
    int count = SDL_min(candidates->count - first, FACES_SHOWN);
    int columns = SDL_min(count, is_wide ? FACES_SHOWN : 2);
    int rows = (count + columns - 1) / columns;
    box = box_centred(box, fminf(box.width, (float)columns * (TALLEST_FACE + GAP)),
                      fminf(box.height, (float)rows * (TALLEST_FACE + GAP)));
    for (int i = 0; i < count; i++) {
        const Candidate *candidate = &candidates->items[first + i];
        Node node = {.id = ui_format(ui, "face%d", i + 1),
                     .box = box_cell(box, columns, rows, i, 10),
                     .label = candidate->name};
        if (page_face(ui, node, cast_member(candidate->face.character, false), false,
                      candidate->name)) {
            choose(app, phone, household, candidate);
        }
    }
}

static bool is_taken(const App *app, int character)
{
    int holder = lineup_seat_of_character(&app->lobby, character);
    return holder != PARLOUR_NO_SEAT && app->lobby.setup.seats[holder].player == PARLOUR_HUMAN;
}

static void build_characters(App *app, Phone *phone, const Household *household, Box box)
{
    Ui *ui = &phone->ui;
    int *chosen = &phone->draft.character;
    if (*chosen == NO_CHARACTER || is_taken(app, *chosen)) {
        *chosen = faces_unowned_character(household, &app->lobby, app->lobby.setup.seat_count);
    }
    int columns = box.width > 3 * box.height      ? CHARACTERS
                  : box.width > box.height * 1.3F ? CHARACTERS / 2
                                                  : 3;
    int rows = (CHARACTERS + columns - 1) / columns;
    box = box_fit(box, (float)columns / (float)rows);
    for (int character = 0; character < CHARACTERS; character++) {
        Node node = {.id = ui_format(ui, "character%d", character),
                     .box = box_cell(box, columns, rows, character, SMALL_GAP),
                     .label = faces_character_name(character),
                     .is_disabled = is_taken(app, character)};
        *chosen = page_face(ui, node, cast_member(character, false), character == *chosen, NULL)
                      ? character
                      : *chosen;
    }
}

/* Why the name that was typed will not do, or NULL. */
static const char *objection(App *app, Phone *phone)
{
    Person person = {.id = NO_PERSON};
    const char *typed = phone->draft.name;
    if (!name_read(typed, &person.name)) {
        return SDL_strlen(typed) > PARLOUR_MAX_NAME ? _("That name is too long.") : NULL;
    }
    return lineup_seat_of_person(&app->lobby, person) == PARLOUR_NO_SEAT
               ? NULL
               : ui_format(&phone->ui, _("%s has a seat already."), person.name.text);
}

static void join_as_new(App *app, Phone *phone, const Household *household)
{
    const PhoneDraft *draft = &phone->draft;
    Lineup *table = &app->lobby;
    Person person = {.id = NO_PERSON};
    bool is_named = name_read(draft->name, &person.name);
    if (is_named && !draft->is_guest && people_find(app->store, draft->name, &person) &&
        lineup_seat_of_person(table, person) != PARLOUR_NO_SEAT) { /* under another spelling */
        SDL_strlcpy(phone->draft.name, person.name.text, sizeof phone->draft.name);
        return;
    }
    int seat = add_seat(app, phone);
    faces_seat(household, table, seat,
               (Face){draft->is_guest ? FACE_GUEST : FACE_NEW, .character = draft->character});

    if (is_named && draft->is_guest) {
        table->players[seat].name = person.name;
    } else if (is_named) {
        faces_seat_person(household, table, seat, person);
    }
    sit_down(app, phone, seat);
}

static void build_new_person(App *app, Phone *phone, const Household *household, bool has_way_back,
                             Box box)
{
    Ui *ui = &phone->ui;
    PhoneDraft *draft = &phone->draft;
    bool is_wide = box.width > box.height;
    Box top = cut_top(&box, HEADING_HEIGHT, SMALL_GAP);
    if (has_way_back && ui_button(ui, box_centred(cut_left(&top, 52, 0), 52, CONTROL_HEIGHT),
                                  (ButtonSpec){"back", _("Back"), "back", .icon_only = true})) {
        draft->is_new_person = false;
    }
    phone->field = box_inset(
        is_wide ? cut_right(&top, top.width / 2, GAP) : cut_top(&box, BUTTON_HEIGHT, 0), 0, 2);
    ui_add(ui, (Node){.id = "name",
                      .role = "field",
                      .box = phone->field,
                      .value = draft->name,
                      .label = _("Name")});
    ui_label(ui, top, in_size(STYLE_DISPLAY, 34), _("Who are you?"));
    const char *refusal = objection(app, phone);
    ui_named_label(ui, "status", refusal ? "refused" : "ready", cut_top(&box, 40, 0),
                   wrapped(in_colour(STYLE_NOTE, refusal ? COLOUR_BAD : COLOUR_TEXT)),
                   refusal ? refusal : _("Pick a character. A name is up to you."));
    Box footer = cut_bottom(&box, BUTTON_HEIGHT, GAP);
    draft->is_guest =
        ui_toggle(ui, "guest", cut_left(&footer, 140, MARGIN), _("Guest"), draft->is_guest);
    build_characters(app, phone, household, box);
    if (ui_button(
            ui, footer,
            (ButtonSpec){"next", _("Join"), .look = LOOK_PRIMARY, .disabled = refusal != NULL})) {
        join_as_new(app, phone, household);
    }
}

bool phone_build_join(App *app, Phone *phone, const Household *household)
{
    Candidates candidates;
    list_candidates(app, household, &candidates);
    bool is_new = has_room(app, household) && (phone->draft.is_new_person || candidates.count == 0);
    if (is_new) {
        build_new_person(app, phone, household, candidates.count > 0,
                         phone_page_begin(app, phone, "join"));
    } else if (candidates.count > 0) {
        build_faces(app, phone, household, &candidates, phone_page_begin(app, phone, "join"));
    }
    return is_new || candidates.count > 0;
}
