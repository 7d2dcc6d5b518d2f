/* The UI tree. A screen builds it anew, drawing as it goes, whenever anything may have changed.
 * Hit-testing, focus and the --ui-tree dump all read the nodes of the last build.
 *
 * An event marks a node as activated, and the build that follows sees the mark. */
#pragma once

#include "platform/input/event.h"
#include "platform/sound/sound.h"
#include "ui/guard.h"

#define UI_NEVER INT64_MAX
#define SHORTCUT(intent) (1U << (intent))

enum {
    UI_MAX_NODES = 4096,
    UI_TEXT_ROOM = 256 * 1024,
    UI_MAX_TWEENS = 256,
    UI_QUESTION_SIZE = 512,
    UI_TEXT_EDIT_SIZE = 4096, /* room for a message with a code in it */
};

struct Node {
    const char *id;
    const char *role;
    Box box; /* empty for a node that only tells state */
    const char *value;
    const char *label;
    bool is_control; /* takes clicks and the focus */
    bool is_disabled;
    bool is_default;    /* has the focus until the player moves it */
    bool repeats;       /* acts when pressed, and again while held */
    bool acts_once;     /* afterwards it is about something else, as when a list closes up */
    bool slides;        /* keeps the left and right keys to itself */
    unsigned shortcuts; /* the intents that activate it from anywhere */
    bool is_cut;        /* its text did not fit */
    uint64_t key;       /* ui_add sets it */
};

typedef struct {
    uint64_t key;
    float from, to;
    int64_t start;
    uint64_t last_build;
} Tween;

/* The text field that is being typed in. */
typedef struct {
    uint64_t key;
    char text[UI_TEXT_EDIT_SIZE];
    size_t max_bytes;
    bool joins_lines; /* of what is pasted; otherwise it keeps the first */
    bool was_pasted;  /* until a screen that cares has seen it */
    bool selected;    /* the next letter replaces it all */
    bool is_passing;  /* Tab came by on its way through the controls, and nothing is typed yet */
    Device opener;    /* a pad spells in it only where that opened it */
} TextEdit;

/* The question that covers the screen; see ui_ask. */
typedef struct {
    bool is_open;
    bool is_reached; /* by this build, which has drawn all that lies under it */
    char id[UI_QUESTION_SIZE], text[UI_QUESTION_SIZE], yes[UI_QUESTION_SIZE];
    const char *icon;
    Point pointer; /* where that was when it opened */
    int64_t since;
} OpenQuestion;

struct Ui {
    Canvas *canvas;
    Sound *sound;
    bool reduced_motion;

    int64_t now;
    float elapsed; /* seconds of motion since the last build */
    int64_t wake_at;
    uint64_t build;

    Node nodes[UI_MAX_NODES];
    int node_count;
    bool unlisted; /* while set, what is drawn stays out of the tree */
    char texts[UI_TEXT_ROOM];
    size_t texts_used;
    Tween tweens[UI_MAX_TWEENS];

    Point pointer;
    Point last_point; /* the same, but also after a finger has lifted */
    uint64_t hovered;
    uint64_t pressed;
    int64_t pressed_by;
    int64_t repeat_at;
    uint64_t focused;
    bool focus_shown;
    uint64_t activated;
    int nudge; /* -1 or 1: a sliding control that has the focus was pushed */
    TextEdit edit;
    TextEdit typed;   /* one that has just ended, for its field to return in this build */
    Device activator; /* what was used for the latest activation */
    OpenQuestion question;
    Guard guard;
};

/* ---- Building ---- */

void ui_begin(Ui *ui, int64_t now);
void ui_end(Ui *ui);
/* Forgets the focus, the press and the motion of a screen that is left. */
void ui_reset(Ui *ui);
/* The text lasts until the next build begins. */
__attribute__((format(printf, 2, 3))) const char *ui_format(Ui *ui, const char *format, ...);
/* Whether what is being built lies under a question, out of reach. */
bool ui_is_covered(const Ui *ui);
/* The key of the node with this id. */
uint64_t ui_key(const char *id);
/* Copies the node's texts, of which all but the id and the role may be NULL. Returns its key. */
uint64_t ui_add(Ui *ui, Node node);
void ui_state(Ui *ui, const char *id, const char *value);
const Node *ui_find(const Ui *ui, const char *id);
const Node *ui_control_at(const Ui *ui, Point point);
/* Whether the pointer, or a focus that shows, is on one of the nodes added since there were
 * `first_node`. */
bool ui_has_attention(const Ui *ui, int first_node);

/* ---- Motion ---- */

/* Asks for another build at this time, at the latest. */
void ui_wake_at(Ui *ui, int64_t time);
/* Goes from 0 to 1 over `duration`, of which `elapsed` has passed; at once with reduced motion. */
float ui_progress(Ui *ui, int64_t elapsed, int duration);
/* The same, but slowing toward the end. */
float ui_ease(Ui *ui, int64_t elapsed, int duration);
/* The same, but swinging a little past 1 before it settles. */
float ui_spring(Ui *ui, int64_t elapsed, int duration);
/* A value that eases toward each new `target`. */
float ui_tween(Ui *ui, uint64_t key, float target, int duration);
/* The same at an even pace, for a motion that has parts of its own. */
float ui_glide(Ui *ui, uint64_t key, float target, int duration);
/* Moves `*value` a part of the way to `target`, at `rate` times a second, until it is `near`. */
void ui_approach(Ui *ui, float *value, float target, float rate, float near);
/* A sideways offset, from -1 to 1, for something that was refused `elapsed` ago. */
float ui_shake(Ui *ui, int64_t elapsed);

/* ---- Events ---- */

static inline Point ui_point(const Ui *ui, const Event *event)
{
    return (Point){event->x * ui->canvas->area.width, event->y * ui->canvas->area.height};
}

/* Call first for every event. False for the second of a double click or tap, which nothing may see
 * unless it is on the same control as the first. */
bool ui_admit_event(Ui *ui, const Event *event);
void ui_event(Ui *ui, const Event *event);
/* Has a press activate a control that it is not aimed at, as if that had the focus. */
void ui_press_control(Ui *ui, const Event *event, const Node *node);
/* Whether the next build has a control to act on. */
bool ui_has_action(const Ui *ui);
/* For acting on a control apart from building it: whether the latest event activated it. The build
 * then does not see that. */
bool ui_take_activation(Ui *ui, const char *id);

/* ---- Typing ---- */

/* While a text field is typed in, it takes every key. Returns whether it took this event. */
bool ui_text_edit_event(Ui *ui, const Event *event);
/* Opens a field of this build or the last. */
void ui_text_edit_start(Ui *ui, const Node *field);
/* Keeps what is typed, if any field is open. */
void ui_text_edit_finish(Ui *ui);
