/* What Unicode says of the characters in a UTF-8 text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Takes the next character off a text that is not empty. A malformed byte reads as U+FFFD. */
uint32_t take_character(const char **text);
/* Takes the next grapheme, which is what a reader sees as one character, off such a text. */
void take_grapheme(const char **text);
/* The length in bytes of a text without its last grapheme. */
size_t before_last_grapheme(const char *text);

/* Whether a character is never drawn itself, but may change how its neighbours are. */
bool is_invisible(uint32_t character);
/* Whether a character can be an emoji, or the half of a flag. */
bool is_pictograph(uint32_t character);
/* Whether a text has letters that run from right to left, and none that run the other way. */
bool runs_right_to_left(const char *text);
