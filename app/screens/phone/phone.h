/* What phones show, and what the big screen shows of them. */
#pragma once

#include "screens/page.h"
#include "session/faces.h"
#include "ui/cast.h"

/* ---- page.c ---- */

typedef struct {
    const char *name; /* the value of its `screen` */
    Character who;
    Mood mood;
    const char *heading;
    const char *text;
    const char *button; /* the label of its `next`, or NULL for none */
} PhoneMessage;

/* Closes its stage, and draws the parlour. Returns the box to fill. */
Box phone_page_begin(App *app, Phone *phone, const char *name);
/* Returns whether its button was pressed. */
bool phone_show_message(App *app, Phone *phone, PhoneMessage message);
/* For a phone that has nothing to do with what the big screen shows. */
void phone_build_waiting(App *app, void *state, Phone *phone);

/* ---- join.c ---- */

/* "Who are you?", with the faces of the seats that wait for a phone. With a `household`, also its
 * absent members and somebody new, who get seats in the lobby. False where there is nobody to be.
 */
bool phone_build_join(App *app, Phone *phone, const Household *household);

/* ---- match.c ---- */

/* For the match in hand, and for a title card's practice. */
void phone_build_match(App *app, void *state, Phone *phone);

/* ---- invitation.c: on the big screen ---- */

/* Starts listening, or says why that cannot be. */
bool phones_invite(App *app);
/* Whether a seat of the table has no phone connected. */
bool phones_are_awaited(const App *app);
/* The QR code with the address in letters. Pressing it opens the page below. */
void phones_build_card(App *app, Box box);
/* What to check, once nobody has come for a while; and otherwise NULL. */
const char *phones_advice(App *app);
/* The code as large as it can be, what to check, and the computer's other addresses. */
void phones_page_open(App *app);
