/* What a game gives the menus. Its fixed texts are marked with N_, and translated where they are
 * shown. `patterned` asks for a mark on each colour, for colour-blind players. */
#pragma once

#include "session/choices.h"
#include "ui/widgets.h"

enum { FILM_STEPS = 2, GUIDE_POINTS = 3, GUIDE_MAX_CAPTIONS = 5, MAX_OPTION_STOPS = 12 };

typedef struct {
    int step;
    float part; /* goes from 0 to 1, by when the challenge has been answered */
    bool patterned;
    const ParlourSetup *setup; /* the practice's */
} FilmFrame;

/* What a title card shows, in steps. Each is a short film of one challenge, which all then try. */
typedef struct {
    struct {
        const char *deal; /* for the set-up of the game's lesson, with the match's variants */
        const char *caption;
    } steps[FILM_STEPS];
    /* Where the deal depends on the match: writes it, and may change the practice's set-up. */
    void (*write_deal)(int step, const ParlourSetup *match, ParlourSetup *setup,
                       char deal[PARLOUR_DEAL_TEXT_SIZE]);
    /* Where the caption does too: that, translated, for the practice's set-up. */
    const char *(*describe_step)(int step, const ParlourSetup *setup);
    float aspect;
    void (*draw)(Ui *ui, Box box, FilmFrame frame); /* needs no words */
} Film;

typedef struct MethodView MethodView; /* method.h */

/* The rules card, the tutorial's words, and the lesson in method. */
typedef struct {
    struct {
        const char *heading;
        const char *text;
    } points[GUIDE_POINTS];
    void (*draw_point)(Ui *ui, Box box, int point, bool patterned);
    const char *buttons;                      /* how keys and pads play it */
    const char *captions[GUIDE_MAX_CAPTIONS]; /* one for each heat of the lesson */
    int guided_heats;                         /* the lesson's first, which show the move to make */
    const MethodView *method;
} Guide;

/* One page of rules and one title card, for a variant or for several of a kind. */
typedef struct {
    const char *const *names; /* of those variants (variants.h), and then NULL */
    const char *title;
    const char *tagline;
    const Guide *guide; /* without the tutorial's part */
    const Film *film;
    bool replaces_film; /* the game's own would teach what does not work here */
} VariantView;

/* Where somebody sets up their own puzzle. Its screen adds the pasting, the copying, the verdict
 * and the ways to play. */
typedef struct {
    const char *first; /* the puzzle to begin with */
    const char *instruction;
    size_t state_size; /* of what `build` keeps, such as a cursor; it starts zeroed */
    /* Shows `setup`'s puzzle, which may be solved or have no solution. A change goes through
     * setup_read_puzzle. */
    void (*build)(Ui *ui, Box box, ParlourSetup *setup, void *state, bool patterned);
    /* Sees each event before the UI does, and returns whether it took it. May be NULL. */
    bool (*handle)(Ui *ui, const Event *event, ParlourSetup *setup, void *state);
} PuzzleEditor;

/* Where the player sets their own text for an option. */
typedef struct {
    const char *button_id;
    const char *button_label;
    const char *title;
    void (*build)(Ui *ui, Box box, char *text, bool patterned);
} OptionEditor;

/* The words for one option that the menus offer. Its kind chooses the control. */
typedef struct {
    const char *key; /* the option's */
    const char *label;
    const char *id;          /* in the UI tree; NULL for `key` */
    const char *explanation; /* for the lobby; may be NULL */
    /* A name for each of a word's values, or of a text's sources; for a switch, two or NULL. */
    const char *const *values;
    int stops[MAX_OPTION_STOPS]; /* the values to step through, ascending; none for every one */
    const char *(*format)(Ui *ui, int value); /* may be NULL */
    /* Where the other options lower a number's limit: that limit. May be NULL. */
    int (*most)(const ParlourSetup *chosen);
    /* A line on each of a word's values, for where it is the only solo option and has the room. */
    const char *const *details;
    const char *footnote;       /* under the details */
    const OptionEditor *editor; /* for a text */
} OptionControl;

typedef struct {
    bool has_table; /* its pieces stand on one, along the foot of the box that they are drawn in */
    /* The pieces in the game's picture. They play a move as `liveliness` goes from 0 to 1. */
    void (*draw_emblem)(Ui *ui, Box box, float liveliness);
    /* The pieces that a solo set-up gives. `sample` is a match like it, with another seed. */
    void (*draw_preview)(Ui *ui, Box box, const ParlourSetup *setup, const ParlourMatch *sample,
                         bool patterned);
    const OptionControl *controls; /* one for each option on offer, in the order shown */
    int control_count;
    /* "Classic", "5 × 3, scrambled". It also names a best, whose set-up holds only the options that
     * the game's BestKinds name. */
    const char *(*describe_setup)(Ui *ui, const ParlourSetup *setup);

    /* The rest may be left out. */
    void (*build_presets)(Ui *ui, Box row, Choices *choices); /* in solo play */
    const PuzzleEditor *puzzle_editor;
    /* For the settings: a row of its colours, where `patterned` changes them. */
    void (*draw_colours)(Ui *ui, Box row, bool patterned);
    bool has_card_numbers; /* offers the switch that sets a stage's `card_numbers` */
    /* For the ladder, in place of describe_setup and the par. */
    const char *(*describe_level)(Ui *ui, const ParlourSetup *setup);
} GameMenus;
