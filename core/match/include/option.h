/* A match's options, described as data. Checks, replay files, codes, preferences, flags and the
 * menus all loop over these rows. Not installed. */
#pragma once

#include <parlour/match.h>

enum { MAX_OPTIONS = 32 };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_USUAL, DIFFICULTY_HARD, DIFFICULTIES } Difficulty;

/* By the type of its field in ParlourSetup. */
typedef enum {
    OPTION_SWITCH, /* bool */
    OPTION_NUMBER, /* int */
    OPTION_WORD,   /* an enum */
    OPTION_TIME,   /* int, in milliseconds */
    OPTION_TEXT,   /* an array of char */
} OptionKind;

/* Where a menu takes a text from. The menus choose among these, and a set-up holds the text. */
typedef enum { TEXT_USUAL, TEXT_OWN, TEXT_SHUFFLED, TEXT_SOURCES } TextSource;

typedef struct {
    size_t size;
    const char *usual;
    void (*shuffle)(uint64_t seed, char *text); /* NULL where the menus do not offer it */
    /* To and from the `code_bits` that stand for it in a code. False where none do. */
    int code_bits;
    bool (*pack)(const char *text, uint64_t *bits);
    void (*unpack)(uint64_t bits, char *text);
} OptionText;

/* How the menus offer an option, for solo play or for a race. */
typedef struct {
    bool is_offered;
    int first; /* the value until the player chooses another; a TextSource for a text */
    int most;  /* where that is under the option's own; otherwise 0 */
} OptionOffer;

/* How the command line sets an option. */
typedef struct {
    const char *name;     /* without its "--"; NULL where it does not */
    const char *argument; /* for the help; NULL for a switch */
    const char *help;
    /* NULL to read the argument as the option's kind says. */
    ParlourStatus (*read)(const char *text, ParlourSetup *setup, ParlourError *error);
} OptionFlag;

typedef struct {
    const char *key;  /* in files, so it never changes; no other game has it */
    const char *noun; /* in refusals: "the target", or "set of tubes" for a word */
    size_t offset;    /* in ParlourSetup */
    OptionKind kind;
    /* The first replay format that has it. Add a row after its game's others, with a new version:
     * replays and codes that leave it at `usual` then stay as they are. */
    int since_version;

    int least, most;          /* of a number or a time */
    int step;                 /* between a number's values, and it divides `least`; 0 for 1 */
    int usual;                /* what 0 in a set-up stands for, in a number or a time */
    const char *const *words; /* one for each value of an enum, and then NULL */
    const OptionText *text;

    OptionOffer solo, race;
    bool counts_down;     /* in a code, so that a number near `most` is short */
    bool goes_with_seats; /* so a code, which has no seats, leaves it out */
    bool is_variant;      /* a switch or a word, of which each value but 0 is one; see variants.h */
    /* Whether a race's plain choice of difficulty sets it, and to what. */
    bool is_graded;
    int grades[DIFFICULTIES];
    const char *setting; /* its key among the preferences; NULL for `key` */
    /* Whether it makes a difference, given the game, the seats and `turns`. NULL for always. */
    bool (*matters)(const ParlourSetup *setup);
    OptionFlag flag;
} Option;

typedef struct {
    const Option *items[MAX_OPTIONS];
    int count;
} OptionList;

/* Those that the menus treat apart. Each game keeps a target of its own. */
extern const Option *const option_turns;
extern const Option *const option_target;
extern const Option *const option_evens_out;
extern const Option *const option_left_out;

/* Both are in the order of files and codes, to which later versions only add at the end. */
OptionList options_of(ParlourGame game);
OptionList options_of_all_games(void);
/* NULL where there is none. */
const Option *option_find(const char *key);

/* These two are for every kind but a text. */
int option_get(const Option *option, const ParlourSetup *setup);
void option_set(const Option *option, ParlourSetup *setup, int value);
const char *option_get_text(const Option *option, const ParlourSetup *setup);
/* The text's own array, of `option->text->size` bytes. */
char *option_text_field(const Option *option, ParlourSetup *setup);

/* The largest value, or for a text the last TextSource. */
int option_most(const Option *option);
bool option_allows(const Option *option, int value);
/* Whether a complete set-up leaves it as it comes. */
bool option_is_usual(const Option *option, const ParlourSetup *setup);
bool option_matters(const Option *option, const ParlourSetup *setup);
/* Sets it from a flag's argument, in any letter case. A switch takes none, and is switched on. */
ParlourStatus option_read(const Option *option, const char *text, ParlourSetup *setup,
                          ParlourError *error);
