/* What the menu screens share: a header with a way back, and some parts that several have. */
#pragma once

#include "platform/language.h"
#include "screens/form.h"
#include "screens/launch.h"
#include "screens/screens.h"
#include "views/method.h"
#include "views/view.h"
#include "views/words.h"

enum { FOOTER_HEIGHT = 54 };

typedef struct {
    Box body;
    Box header; /* what the title leaves free, on the right */
} Page;

/* The content's box: at most `widest`, in the middle of the window. */
Box page_area(const App *app, float widest);
/* Where page_begin will put the body, for a screen that draws its own room first. */
Box page_body(const App *app);
Page page_begin(App *app, const char *title);
/* With no more than `width` for the title. */
Page page_begin_narrow(App *app, const char *title, float width);
/* The coach and its words, in the middle of a paper that has nothing to list. */
void page_empty(Ui *ui, Box box, const char *text);
/* The coach's head and a bubble, in a strip. Returns the box in which to write, in ink, what it has
 * been saying `since` then. */
Box page_coach(App *app, Box box, int64_t since);
Character page_character(const Lineup *lineup, int seat);
/* A head to press, over a name unless that is NULL. The node has all but its role. */
bool page_face(Ui *ui, Node node, Character who, bool is_chosen, const char *name);
/* The room that a face needs for its name, with the gap to the next. */
float page_face_width(Ui *ui, const char *name);
/* Some seats' heads side by side, in two rows where one is too narrow. */
void page_heads(Ui *ui, Box box, const Lineup *lineup);
/* "Newer" and "Older" under a list. Returns the page to show, from 0. */
int page_turner(Ui *ui, Box box, int page, bool has_more);
/* "Eureka · Classic", "Card Dressage · level 4", "Ghost Blitz · daily". */
const char *page_match_title(Ui *ui, const ParlourSetup *setup, PlayMode mode, int level);
/* The code that starts the same challenge elsewhere, as a button that copies it. A narrow one has
 * only its icon. An own puzzle has its text for a code. */
void page_code(App *app, Box box, const ParlourSetup *setup);
void page_copy_puzzle(App *app, const ParlourSetup *setup);
/* The button that starts a game's lesson in method. That ends the match in hand, so it returns
 * whether it was pressed. */
bool page_method_button(App *app, Box box, ParlourGame game, ButtonLook look);
/* The field in which somebody types a name. Returns whether `name` changed. */
bool page_name_field(App *app, const char *id, Box box, Name *name);
