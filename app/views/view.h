/* What a game gives the stage and the menus: its pictures, its gestures and its words. */
#pragma once

#include "ui/room.h"
#include "views/menus.h"
#include "views/stage.h"

typedef struct {
    /* These three are marked with N_, and translated where they are shown. */
    const char *title;
    const char *tagline;
    const char *cheer; /* of a heat's winner */
    const char *icon;  /* stands for the game where its title does not fit */
    const GameMenus *menus;
    const Guide *guide;
    const Film *film;
    const VariantView *const *variants; /* and then NULL; or NULL for none */
    Room *draw_room;

    /* Drawing, which only reads the match. It goes on while the game's accessors give NULL, as in a
     * countdown. */
    size_t seat_state_size;        /* over 0; see stage_seat_state */
    bool shows_challenge_in_races; /* above the boards; solo play and turns always show it */
    bool wins_by_shouting;         /* so a winner's cheer fills the screen */
    /* The width-to-height ratio that suits a seat's board. NULL where seats share a table. */
    float (*board_aspect)(const ParlourSetup *setup);
    /* Whether a race's pieces are large enough in this box. NULL where they always are. */
    bool (*is_readable)(Box board, const ParlourSetup *setup);
    const char *(*describe_crowding)(Ui *ui, const ParlourSetup *setup); /* where they are not */
    /* The goal, or the card to answer. */
    void (*draw_challenge)(Stage *stage, Box box);
    void (*draw_table)(Stage *stage, Box box); /* that all seats grab from; may be NULL */
    /* Returns what the pieces take up of `box`. */
    Box (*draw_board)(Stage *stage, int seat, Box box);
    /* What the boards stand on, by the stage's layout. May be NULL. */
    void (*draw_furniture)(Stage *stage);
    /* Cuts what it needs off the end of a seat's name plate, and draws there. May be NULL. */
    void (*draw_plate_end)(Stage *stage, int seat, Box *plate);
    /* Whether the seat finishes with a control there, for which a phone makes room. May be NULL. */
    bool (*needs_plate_end)(const Stage *stage, int seat);
    /* Where it tells how a seat fared in place of the stamp, it returns true. May be NULL. */
    bool (*draw_stamp)(Stage *stage, int seat, Box room);
    /* Whether that takes as much room over a seat's plate as a row of keys. NULL for never. */
    bool (*has_tall_stamps)(const ParlourSetup *setup);
    /* What a seat's last word at a table sounds like. Needed with `draw_table`. */
    SoundEffect (*finish_sound)(ParlourVerb verb);

    /* Gestures, which work whether or not anything is drawn. All but `handle` may be NULL. */
    /* An event of the seat's own device: any while it can play or be just too late, and otherwise
     * only EVENT_MOVE. A gesture ends in stage_submit. */
    void (*handle)(Stage *stage, int seat, const Event *event);
    /* The wheel, or a press that is none of its five buttons, while the seat can play. Returns
     * whether that means anything. */
    bool (*handle_extra)(Stage *stage, int seat, const Event *event);
    /* Called at each stage_update, to bring a seat's own state, such as a cursor, up to date. */
    void (*follow)(Stage *stage, int seat);
    /* When a button or pointer that the seat holds down next acts, or UI_NEVER. */
    int64_t (*gesture_due)(const Stage *stage, int seat);
    /* That act. It must move gesture_due on. */
    void (*fire_gesture)(Stage *stage, int seat);
    /* Ends whatever a held button is doing. */
    void (*let_go)(Stage *stage, int seat);

    /* Words, translated. All but `instruction` may be NULL. */
    /* What to do now. `seat` is PARLOUR_NO_SEAT where several people race. */
    const char *(*instruction)(Stage *stage, int seat);
    /* The first move of some advice as an order: "Flip tube 2.". */
    const char *(*describe_advice)(Ui *ui, const ParlourSetup *setup, Advice advice);
    /* Why the answer was what it was, for a heat in which somebody erred. */
    const char *(*explain)(Stage *stage);
    /* Needed where the game has fouls. */
    const char *(*describe_foul)(const ParlourAttempt *attempt);
    /* Gives NULL for a refusal that needs no words. */
    const char *(*describe_refusal)(ParlourStatus status);
} View;

/* The party's has only a title, a tagline, an icon and a room. */
const View *view_of(ParlourGame game);
/* The view of the game that is on the stage. */
const View *stage_view(const Stage *stage);
/* For the variants of a game that a set-up plays, or NULL where it plays none. */
const VariantView *view_of_variant(const ParlourSetup *setup, ParlourGame game);
