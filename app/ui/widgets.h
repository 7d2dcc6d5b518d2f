/* Each widget draws itself, joins the tree, and returns what the player did with it. */
#pragma once

#include "ui/ui.h"

enum { FRAME_WIDTH = 20 };

/* Cream, gold, dark with a brass rim, and green. */
typedef enum { LOOK_PLAIN, LOOK_PRIMARY, LOOK_QUIET, LOOK_CHOSEN } ButtonLook;

typedef struct {
    const char *id;
    const char *label;
    const char *icon; /* an icon's name without "icon-" */
    ButtonLook look;
    bool icon_only; /* the label is for the tree alone */
    bool stacked;   /* the icon stands over the label */
    bool is_key;    /* square, as on a keyboard */
    bool disabled;
    bool is_default;
    bool repeats;
    bool acts_once;
    unsigned shortcuts;
} ButtonSpec;

/* How a control is being handled; the first two ease between 0 and 1. */
typedef struct {
    float hover;
    float press;
    bool activated;
} ControlState;

/* Adds a control that its caller draws, and rings it where it has the focus. */
ControlState ui_control(Ui *ui, Node node, float radius);

/* A dark board in a wooden frame, to be written on in light colours. */
void ui_panel(Ui *ui, Box box);
/* A card of this colour with an ink outline, to be written on in ink. */
void ui_paper(Ui *ui, Box box, Colour colour);
/* A gilt frame over the edges of a picture, which is to fill `box` less FRAME_WIDTH all round. */
void ui_picture_frame(Ui *ui, Box box);
void ui_icon(Ui *ui, Box box, const char *name, Colour colour);
void ui_label(Ui *ui, Box box, TextStyle style, const char *text);
/* A label that scripts may look up. `value` is the same in every language. */
void ui_named_label(Ui *ui, const char *id, const char *value, Box box, TextStyle style,
                    const char *text);
/* `elapsed` since they were won, for them to pop in one by one; or UI_NEVER to stand still. */
void ui_stars(Ui *ui, Box box, int won, int most, int64_t elapsed);
/* One short shower, which began `elapsed` ago. */
void ui_confetti(Ui *ui, Box area, int64_t elapsed);
/* A tick or a cross on a disc, which fills `zoom` of the box. */
void ui_mark(Ui *ui, Box box, bool is_right, float zoom);
void ui_pointing_hand(Ui *ui, Point tip, float size);
void ui_keycap(Ui *ui, Box box, const char *label, Colour colour, bool lit);

/* A button's picture alone, for one that only some device may press. Returns whether it is cut. */
bool ui_button_face(Ui *ui, Box box, ButtonSpec spec, ControlState control);
bool ui_button(Ui *ui, Box box, ButtonSpec spec);
/* The button that goes on: gold, focused, and with the id "next". */
bool ui_next_button(Ui *ui, Box box, const char *label);

/* These return the value, changed or not. A choice's labels are translated here. */
bool ui_toggle(Ui *ui, const char *id, Box box, const char *label, bool on);
int ui_choice(Ui *ui, const char *id, Box box, const char *const *labels, int count, int chosen);

typedef struct {
    int value, least, most;
} Range;

int ui_stepper(Ui *ui, const char *id, Box box, const char *text, Range range);
/* A part from 0 to 1. Each push of a key moves it by `step`. */
float ui_slider(Ui *ui, const char *id, Box box, float part, float step);

/* Returns the new text in the build in which the typing ends, and otherwise NULL. */
const char *ui_field(Ui *ui, const char *id, Box box, const char *text, const char *placeholder,
                     size_t max_bytes);
/* The same, with room for a whole message to be pasted. */
const char *ui_message_field(Ui *ui, const char *id, Box box, const char *text,
                             const char *placeholder);

/* Asked before anything that cannot be undone. */
typedef struct {
    const char *id; /* of the button that says yes, which may be that of the one that asked */
    const char *text;
    const char *yes;
    const char *icon; /* of that button; it must outlast the question */
} Question;

/* Covers the screen until it is answered. Its yes opens away from the pointer, and its no, "keep",
 * has the focus. */
void ui_ask(Ui *ui, Question question);
/* Whether the question with this id has just been answered with yes. Call it before building a
 * control with the same id. */
bool ui_take_confirmation(Ui *ui, const char *id);
/* Call after the screen is built. */
void ui_build_question(Ui *ui);
