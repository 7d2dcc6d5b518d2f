/* The characters: eight animals for the players, their tin versions for bots, and the coach.
 *
 * `elapsed` is the time since a mood or a remark began, or UI_NEVER to stand still. Each begins
 * with a motion, which may leave the box a little and is over after CAST_MOTION_TIME. */
#pragma once

#include "ui/ui.h"

#define CAST_FIGURE_ASPECT (160.0F / 208)

enum { CAST_MOTION_TIME = 1000 };

typedef enum { MOOD_WAIT, MOOD_THINK, MOOD_HURRY, MOOD_CHEER, MOOD_WINCE } Mood;
enum { MOOD_COUNT = MOOD_WINCE + 1 };

typedef enum {
    ANIMAL_FOX,
    ANIMAL_BEAR,
    ANIMAL_CAT,
    ANIMAL_FROG,
    ANIMAL_ELEPHANT,
    ANIMAL_AXOLOTL,
    ANIMAL_LION,
    ANIMAL_RABBIT,
    ANIMAL_OWL, /* the coach, who has no tin version */
} Animal;

typedef struct {
    Animal animal;
    bool is_bot;
    Colour colour;
} Character;

/* `character` counts from 0, in the order of the animals. */
Character cast_member(int character, bool is_bot);
Character cast_coach(void);

/* In the largest square in the middle of `box`, ears and all. */
void cast_draw_head(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed);
/* Makes the pictures of all its moods ahead of their use. */
void cast_prepare_head(Ui *ui, Box box, Character who);
/* The whole body, as large as fits, with its feet on the box's bottom edge. */
void cast_draw_figure(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed);
/* A figure that cheers and holds up the trophy, which reaches past the box's right edge. */
void cast_draw_champion(Ui *ui, Box box, Character who, int64_t elapsed);
/* A figure that applauds. */
void cast_draw_admirer(Ui *ui, Box box, Character who, int64_t elapsed);
/* A head or a figure that talks, and gestures to the right. */
void cast_draw_speaker(Ui *ui, Box box, Character who, bool whole_body, int64_t elapsed);
/* Where that speaker's mouth is. */
Point cast_mouth(Box box, Character who, bool whole_body);
/* Fingers up at angle 0. Its wrist joins an arm that is half of `size` thick. */
void cast_draw_paw(Ui *ui, Point centre, float size, float angle, Character who, bool closed);
void cast_prepare_paw(Ui *ui, float size, Character who);

/* An empty speech bubble, with a short tail outside it that points toward `mouth`. */
void ui_speech(Ui *ui, Box bubble, Point mouth);
