#pragma once

#include "screens/page.h"

typedef struct {
    ParlourGame game;
    bool has_code;
    ParlourSetup code; /* what an entered code fixes */

    Device host;   /* opened the lobby; its buttons work the menu, where the others only light up */
    Device tabber; /* last reached for the menu's keys, so its buttons work it too */
    unsigned held[PARLOUR_MAX_SEATS];      /* a bit for each of a seat's buttons */
    int64_t greeted_at[PARLOUR_MAX_SEATS]; /* when each character last cheered; 0 for never */
    int seats_seen;
    Device clicker;          /* the mouse or finger behind the latest click */
    const char *explanation; /* of the control that the player attends to in this build, or NULL */
} Lobby;

/* The tiles of the seats, and the one that invites the next player. */
void lobby_build_seats(App *app, Lobby *lobby, Box box);

void lobby_join(App *app, ParlourPlayer player, Device device);
