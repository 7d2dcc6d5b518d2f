/* The fonts that are installed, for the characters that the game's own font lacks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemFonts SystemFonts;

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_EMOJI, FONT_KIND_COUNT } FontKind;

/* A font must have all of the characters. The kind is only a preference. */
typedef struct {
    FontKind kind;
    const uint32_t *characters;
    int count;
} FontWish;

/* `index` chooses a face in the file, as FreeType counts them. True ends the offers. */
typedef bool FontTaker(void *context, const char *path, int index);

/* Loads the system's font library, which takes time and memory. NULL where there is none. */
SystemFonts *system_fonts_open(void);
/* Takes NULL too. */
void system_fonts_close(SystemFonts *fonts);
/* Offers each font that meets the wish, the best first, until one is taken. */
void system_fonts_offer(SystemFonts *fonts, FontWish wish, FontTaker *take, void *context);
