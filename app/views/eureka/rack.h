/* One seat's rack as it is drawn, which may lag a little behind the match.
 *
 * Rack coordinates are in the art's units, from the middle of the line of the tubes' mouths. A
 * tube's `place` is its number in the match; its `origin` stays with it when the rack is reordered.
 */
#pragma once

#include "views/eureka/tilting.h"

enum {
    RACK_TUBES = 5,
    RACK_DEPTH = PARLOUR_DEFAULT_CAPACITY,
    RACK_BALLS = RACK_TUBES * RACK_DEPTH,
    PLANK_TOP = 478,
    PLANK_BOTTOM = 530,
    NO_PLACE = -1,
};

typedef struct {
    char colour;
    int host;  /* the tube that it is drawn in, by origin */
    int home;  /* the tube that the match has it in */
    int level; /* from its home's closed end */
    float along, aside, speed, spin;
    int64_t sent_at;
    bool landed;
} Ball;

typedef struct {
    Point centre;
    float angle;
} Pose;

typedef struct {
    Pose pose;
    int place;
    bool flipped;
    int height;
    int balls[RACK_DEPTH]; /* from the closed end */
    int64_t refused_at;
} RackTube;

typedef enum {
    GRIP_NONE,
    GRIP_PRESSED, /* it may yet become a click or a drag */
    GRIP_DRAGGED,
    GRIP_LIFTED, /* by a click or a key, and waiting for a second */
    GRIP_TILTED, /* in Steady hands */
} GripKind;

/* What the player is doing with the rack. */
typedef struct {
    GripKind kind;
    int place;
    int64_t pointer;
    Point at;      /* the pointer, also while nothing is held */
    Point rest_at; /* where it last stood still */
    Point offset;  /* from it to the held tube's centre */
    bool has_pointer;
    Button button; /* that is held down */

    int aim; /* the place poured into, or NO_PLACE */
    int poured;
    int64_t pour_at;
    int slide_to;    /* the place that a drag along the rack has reached, or NO_PLACE */
    int64_t call_at; /* when a held key becomes a call, or 0 */
} Grip;

typedef struct {
    Point zero; /* on the canvas */
    float unit;
    float pitch;
    Box handles; /* the row under the plank */
    Box call;

    int tube_count;
    RackTube tubes[RACK_TUBES]; /* by origin */
    int ball_count;
    Ball balls[RACK_BALLS];
    Grip grip;
    Tilting tilting;
    Spill spill;
    int64_t keyed_at; /* in Steady hands: when a key was tried, or 0 once the pointer is back */
} Rack;

static inline float rack_slot(const Rack *rack, int place)
{
    return ((float)place - (float)(rack->tube_count - 1) / 2) * rack->pitch;
}

static inline Point rack_to_canvas(const Rack *rack, Point point)
{
    return (Point){rack->zero.x + point.x * rack->unit, rack->zero.y + point.y * rack->unit};
}

/* The flip button under a tube. */
static inline Box rack_handle(const Rack *rack, int place)
{
    float width = fminf(rack->handles.height * 1.35F, rack->pitch * rack->unit - 4);
    return box_around(
        (Point){rack->zero.x + rack_slot(rack, place) * rack->unit, box_centre(rack->handles).y},
        width, rack->handles.height);
}

/* board.c */
float rack_aspect(const ParlourSetup *setup);
/* Of the row of buttons at the foot of a board. */
float rack_handle_height(Box board);
/* 1 where the seat's pointer is over `box`, and otherwise 0. */
float rack_hover(const Rack *rack, Box box);
Box rack_draw(Stage *stage, int seat, Box box);

/* card.c */
void rack_draw_card(Stage *stage, Box box);

/* bench.c */
void bench_draw(Stage *stage);
void bench_draw_call(Stage *stage, int seat, Box *plate);

/* motion.c */
/* Sends the balls after the match's tubes, and moves everything on by one frame. */
void rack_animate(Stage *stage, Rack *rack, const ParlourTubes *tubes);
Glass rack_glass(const Rack *rack, const RackTube *tube);
/* Where a tilted tube's lip is shown: drawn toward the mouth or the gap that a ball would fall in.
 */
float rack_aim_x(const Rack *rack, int aim);

/* gestures.c */
void rack_handle_event(Stage *stage, int seat, const Event *event);
/* Submits a move of the tube at `place`, which shakes if it is refused. */
bool rack_try_move(Stage *stage, int seat, ParlourVerb verb, int place, int other);
void rack_let_go(Stage *stage, int seat);
void rack_follow(Stage *stage, int seat);
int64_t rack_gesture_due(const Stage *stage, int seat);
void rack_fire_gesture(Stage *stage, int seat);
/* The tube whose column a point of the rack is in, or NO_PLACE. */
int rack_place_at(const Rack *rack, Point point);
Button rack_button_of(const Rack *rack, int place);
/* Whether the seat plays with keys or a pad. */
bool rack_has_keys(const Stage *stage, int seat);
/* Whether the seat must call "Eureka!" itself. */
bool rack_needs_call(const Stage *stage, int seat);
/* The next press of the move that the seat is being shown, or BUTTON_COUNT. */
Button rack_advised_button(const Stage *stage, int seat);
