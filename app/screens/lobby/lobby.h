#pragma once

#include "screens/page.h"
#include "session/faces.h"

#include <estimate.h>

/* What the lobby knows of a seat beyond the line-up. */
typedef struct {
    unsigned held;      /* a bit for each of its buttons */
    int64_t greeted_at; /* when its character last cheered */
    bool is_choosing;   /* its own buttons go through the faces */
    bool is_listening;  /* the next device that is pressed becomes its own */
} LobbySeat;

typedef struct {
    ParlourGame game;
    bool has_code;
    ParlourSetup code; /* what an entered code fixes */

    Device host;   /* opened the lobby; its buttons work the menu, where the others only light up */
    Device tabber; /* last reached for the menu's keys, so its buttons work it too */
    Device clicker; /* the mouse or finger behind the latest click */
    LobbySeat seats[PARLOUR_MAX_SEATS];
    Household household;
    Lineup last_table;
    bool has_invited; /* the phones that its seats wait for */

    Estimate estimate;
    uint64_t estimated;      /* a hash of the choices that it is for */
    const char *explanation; /* of the control that the player attends to in this build, or NULL */
} Lobby;

/* ---- devices.c ---- */

/* Notes the device that opened the lobby, and seats it where nobody else sits. */
void lobby_welcome_host(App *app, Lobby *lobby);
bool lobby_handle_event(App *app, void *state, const Event *event);
/* Returns the new seat, or says that all are taken and returns PARLOUR_NO_SEAT. */
int lobby_join(App *app, Lobby *lobby, ParlourPlayer player, Device device);
void lobby_remove(App *app, Lobby *lobby, int seat);
/* Whoever had that device gets this seat's old one. */
void lobby_give_device(App *app, Lobby *lobby, int seat, Device device);

/* ---- seats.c and invitation.c ---- */

void lobby_build_seats(App *app, Lobby *lobby, Box box);
/* Whether a tile is free for the phones' QR code. */
bool lobby_has_room_for_code(const App *app);
/* The tile of a seat that nobody has. The first of them, at `place` 0, invites the next player. */
void lobby_build_vacancy(App *app, Lobby *lobby, int place, Box box);

/* ---- terms.c ---- */

/* A person's helping hand and handicap, or a bot's level, each under its caption. */
void lobby_build_terms(App *app, Lobby *lobby, int seat, Box box);
/* What evening out makes of a seat's terms for the next match, where that differs. */
void lobby_draw_evened_terms(App *app, const Lobby *lobby, int seat, Box box);
const char *lobby_explain_help(int level);

/* ---- choices.c ---- */

void lobby_build_choices(App *app, Lobby *lobby, Box box);

/* ---- start.c ---- */

/* The race that the lobby's seats and choices make. `code` may be NULL. */
Lineup lobby_lineup(const App *app, ParlourGame game, const ParlourSetup *code);
/* Why it cannot start, or NULL. */
const char *lobby_objection(App *app, const Lineup *lineup);
void lobby_start(App *app, ParlourGame game, const ParlourSetup *code);
