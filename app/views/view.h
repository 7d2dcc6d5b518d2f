/* What a game gives the stage and the menus. */
#pragma once

#include "views/stage.h"

enum { GUIDE_POINTS = 3, GUIDE_MAX_CAPTIONS = 5 };

/* The rules card and the tutorial's words, all still to be translated. */
typedef struct {
    struct {
        const char *heading;
        const char *text;
    } points[GUIDE_POINTS];
    void (*draw_point)(Ui *ui, Box box, int point, bool patterned);
    const char *buttons;                      /* how keys and pads play it */
    const char *captions[GUIDE_MAX_CAPTIONS]; /* one for each heat of the lesson */
    int guided_heats;                         /* the lesson's first, which show the move to make */
} Guide;

typedef struct {
    const char *name; /* on the command line and in the tree */
    const char *title;
    const char *tagline;
    void (*draw_emblem)(Ui *ui, Box box, float liveliness);
    const Guide *guide;

    size_t board_size;
    bool shows_challenge_in_races;
    /* The width-to-height ratio that suits a seat's board. NULL where seats share a table. */
    float (*board_aspect)(const ParlourSetup *setup);
    bool (*is_readable)(Box board, const ParlourSetup *setup); /* NULL where it always is */
    void (*draw_challenge)(Stage *stage, Box box);
    void (*draw_table)(Stage *stage, Box box); /* may be NULL */
    void (*draw_board)(Stage *stage, int seat, Box box);
    /* An event of the seat's own device. */
    void (*handle)(Stage *stage, int seat, const Event *event);
    /* Ends whatever a held button is doing. May be NULL. */
    void (*let_go)(Stage *stage, int seat);

    const char *(*instruction)(Stage *stage, int seat);
    /* The first move of some advice as an order: "Flip tube 2.". May be NULL. */
    const char *(*describe)(Ui *ui, const ParlourSetup *setup, Advice advice);
    /* Why the answer was what it was. May be NULL. */
    const char *(*explain)(Stage *stage);
} View;

extern const Guide eureka_guide;
extern const Guide dressage_guide;
extern const Guide blitz_guide;
extern const View eureka_view;
extern const View dressage_view;
extern const View blitz_view;

/* For PARLOUR_PARTY, only the name, the title and the tagline are set. */
const View *view_of(ParlourGame game);
