/* How the library refuses. A call that returns anything but PARLOUR_OK has changed nothing, but for
 * the time that parlour_match_submit lets pass.
 *
 * Every function takes any number, any text, and a struct of any bytes. A pointer is NULL, or
 * points at what its type and count say. For a NULL, unless the function's comment says otherwise:
 *   - a function that returns a status refuses with PARLOUR_INVALID_ARGUMENT;
 *   - any other does nothing, and gives 0, false, NULL or an empty text;
 *   - a buffer has no room, whatever its size, and an array is fine where its count is 0. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases add values at the end. */
typedef enum {
    PARLOUR_OK,
    PARLOUR_OUT_OF_MEMORY,
    PARLOUR_PAST_LIMIT,
    PARLOUR_NO_SOLUTION,
    PARLOUR_INVALID_CONFIGURATION,
    /* These five all have the message "invalid move". */
    PARLOUR_INVALID_MOVE,
    PARLOUR_TUBE_FULL,
    PARLOUR_TOO_FEW_BALLS,
    PARLOUR_POUR_WHILE_FLIPPED,
    PARLOUR_SECOND_FLIP,
    PARLOUR_INVALID_SIZE,
    PARLOUR_INVALID_CARD_NUMBER,
    PARLOUR_INVALID_ITEM,
    PARLOUR_INVALID_COLLECTION,
    PARLOUR_INVALID_TABLE,
    PARLOUR_INVALID_CARD,
    PARLOUR_INVALID_SETUP,
    PARLOUR_INVALID_COMMAND,
    PARLOUR_INVALID_ARGUMENT, /* a pointer is NULL */
    PARLOUR_INVALID_BOARD,
} ParlourStatus;

/* A refusal's particulars. Wherever a function takes one it may be NULL, and it is written only
 * when the call is refused. */
typedef struct {
    ParlourStatus status;
    char cause[256]; /* in English: "tube 1 holds at most 4 balls" */
} ParlourError;

/* A short fixed message in English, such as "invalid move" or "unknown status". Never NULL. */
const char *parlour_status_message(ParlourStatus status);

#ifdef __cplusplus
}
#endif
