/* The phones at the table. Each is one more screen and one more finger: it has its own canvas, UI
 * tree and stage, and the topmost screen that has something for phones builds them. */
#pragma once

#include "gfx/wire.h"
#include "platform/phones/addresses.h"
#include "platform/phones/server.h"
#include "views/stage.h"

typedef struct App App;

/* The least time between a phone's frames, while its own finger moves and otherwise. */
enum { PHONE_DRAG_FRAME_TIME = 12, PHONE_FRAME_TIME = 25 };

/* What somebody has entered on their way to a seat. */
typedef struct {
    bool is_new_person; /* past the page of remembered faces */
    bool is_guest;
    int page;
    int character; /* or NO_CHARACTER */
    char name[PHONE_TEXT_SIZE];
} PhoneDraft;

typedef struct {
    uint32_t visitor;
    int number; /* of its Device; no two phones have the same */
    bool is_connected;
    Person person; /* whose seat it has taken; without a name until it has */
    PhoneDraft draft;

    SDL_Point size; /* in CSS pixels */
    SDL_Point pixels;
    Canvas canvas;
    Ui ui;
    Stage stage; /* open while it has a session */
    Wire *wire;
    Box field; /* where the last build wants the name typed; or empty */
    SDL_Rect shown_field;

    int64_t drawn_at;
    int64_t due_at; /* of its next frame, or UI_NEVER */
} Phone;

typedef struct {
    /* From the command line, or empty for all of this computer's. */
    char address[ADDRESS_SIZE];
    int port;

    PhoneServer *server; /* NULL until somebody asks for phones */
    Addresses addresses;
    int shown_address;
    int64_t waiting_since;    /* for a first visitor at that address; UI_NEVER once one has come */
    Phone *items[MAX_PHONES]; /* NULL where free */
    int next_drawn;
} Phones;

/* ---- phones.c ---- */

/* Opens the server, unless it is open. False, with SDL's error set, where it cannot. */
bool phones_listen(App *app);
void phones_close(App *app);
/* What the QR code holds. It lasts until the window's next build. */
const char *phones_url(App *app);
/* Handles what has arrived at the open server, at `app->now`. */
void phones_update(App *app);
/* Its page says so, and its seat is free for another phone. */
void phones_send_away(App *app, Device device);
/* How many are connected, and have no seat. */
int phones_count_standing(const App *app);

/* ---- phone_seats.c ---- */

/* The seats that phones take: the lobby's while that is open, and otherwise the match's. */
const Lineup *phones_table(const App *app);
/* PARLOUR_NO_SEAT where it has none. */
int phone_seat(const App *app, const Phone *phone);
/* The one that has a seat, connected or not; or NULL. */
Phone *phones_at_seat(const App *app, int seat);
/* The seat's device is a phone. One that was away from that seat loses it. */
void phone_take_seat(App *app, Phone *phone, int seat);
/* A number that no other phone has, and if possible no seat. */
int phones_free_number(const App *app, const Phone *phone);
/* Seats those who need no asking, and tells the input which seats have their phones. */
void phones_update_seats(App *app);

/* ---- phone_frames.c ---- */

/* For a build: gives the phone a stage on its seat in a session. False when out of memory. */
bool phone_open_stage(App *app, Phone *phone, Session *session, int seat);
void phone_close_stage(App *app, Phone *phone);
/* Builds its tree and quads, and acts on what it has just pressed. */
void phone_build(App *app, Phone *phone);
/* Something has happened that may show on any of them. */
void phones_refresh(App *app);
/* Sends the frames that are due, for a few milliseconds at most. Returns whether it built any. */
bool phones_draw(App *app);
/* When the next is due, or UI_NEVER. */
int64_t phones_next_frame(const App *app);
