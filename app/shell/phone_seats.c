/* Which phone has which seat. A seat names a phone's number, and the phone names the seat's person,
 * so that another table with the same numbers is not taken for its own. */
#include "shell/app.h"

const Lineup *phones_table(const App *app)
{
    bool is_seating = !app->session;
    for (int i = 0; i < app->depth; i++) {
        is_seating |= app->screens[i].screen->seats_phones;
    }
    return is_seating ? &app->lobby : &app->session->lineup;
}

int phone_seat(const App *app, const Phone *phone)
{
    const Lineup *table = phones_table(app);
    int seat = lineup_seat_of(table, (Device){DEVICE_PHONE, phone->number});
    bool is_own = seat != PARLOUR_NO_SEAT && phone->person.name.text[0] != '\0' &&
                  person_is(phone->person, lineup_person(table, seat));
    return is_own ? seat : PARLOUR_NO_SEAT;
}

Phone *phones_at_seat(const App *app, int seat)
{
    for (int i = 0; i < MAX_PHONES && seat != PARLOUR_NO_SEAT; i++) {
        if (app->phones.items[i] && phone_seat(app, app->phones.items[i]) == seat) {
            return app->phones.items[i];
        }
    }
    return NULL;
}

/* Another phone than `own` with that number, or NULL. */
static Phone *other_with_number(const App *app, const Phone *own, int number)
{
    for (int i = 0; i < MAX_PHONES; i++) {
        Phone *phone = app->phones.items[i];
        if (phone && phone != own && phone->number == number) {
            return phone;
        }
    }
    return NULL;
}

/* It goes round the numbers twice, and the second time takes one that has a seat too. */
int phones_free_number(const App *app, const Phone *phone)
{
    for (int i = 0;; i++) {
        int number = i % MAX_PHONES + 1;
        bool has_seat =
            lineup_seat_of(phones_table(app), (Device){DEVICE_PHONE, number}) != PARLOUR_NO_SEAT;
        if (!other_with_number(app, phone, number) && (!has_seat || i >= MAX_PHONES)) {
            return number;
        }
    }
}

void phone_take_seat(App *app, Phone *phone, int seat)
{
    const Lineup *table = phones_table(app);
    int number = table->players[seat].device.number;
    Phone *other = other_with_number(app, phone, number);
    if (other) {
        other->number = phone->number;
        other->person = (Person){0};
    }
    phone->number = number;
    phone->person = lineup_person(table, seat);
    phone->due_at = app->now;
    app->stale = true;
}

/* A match that was not begun in the lobby knows nobody to ask for. */
static void seat_without_asking(App *app, Phone *phone)
{
    const Lineup *table = phones_table(app);
    if (table == &app->lobby || table->shows_title_cards) {
        return;
    }
    for (int seat = 0; seat < table->setup.seat_count; seat++) {
        if (table->players[seat].device.kind == DEVICE_PHONE && !phones_at_seat(app, seat)) {
            phone_take_seat(app, phone, seat);
            return;
        }
    }
}

void phones_update_seats(App *app)
{
    unsigned seated = 0;
    unsigned slow = 0;
    for (int i = 0; i < MAX_PHONES; i++) {
        Phone *phone = app->phones.items[i];
        if (!phone || !phone->is_connected) {
            continue;
        }
        if (phone_seat(app, phone) == PARLOUR_NO_SEAT) {
            seat_without_asking(app, phone);
        }
        int seat = phone_seat(app, phone);
        if (seat != PARLOUR_NO_SEAT) {
            phone->person = lineup_person(phones_table(app), seat); /* a newcomer gets an id */
            seated |= 1U << phone->number;
            slow |= (unsigned)phone_server_link(app->phones.server, phone->visitor).is_poor
                    << phone->number;
        }
    }
    app->stale |= seated != app->input.seated_phones || slow != app->input.slow_phones;
    app->input.seated_phones = seated;
    app->input.slow_phones = slow;
}
