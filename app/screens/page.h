/* What the menu screens share: a header with a way back, and rows of labelled controls. */
#pragma once

#include "platform/language.h"
#include "screens/screens.h"
#include "views/view.h"
#include "views/words.h"

enum { FOOTER_HEIGHT = 54 };

typedef struct {
    Box body;
    Box header; /* what the title leaves free, on the right */
} Page;

/* The content's box: at most `widest`, in the middle of the window. */
Box page_area(const App *app, float widest);
Page page_begin(App *app, const char *title);
/* In the middle of a panel that has nothing to list. */
void page_empty(Ui *ui, Box box, const char *icon, const char *text);
/* "Newer" and "Older" under a list. Returns the page to show, from 0. */
int page_turner(Ui *ui, Box box, int page, bool has_more);
/* "Eureka · Classic", "Card Dressage · level 4", "Ghost Blitz · daily". */
const char *page_match_title(Ui *ui, const ParlourSetup *setup, PlayMode mode, int level);
/* The code that starts the same challenge elsewhere, as a button that copies it. */
void page_code(App *app, Box box, const ParlourSetup *setup);

typedef struct {
    Ui *ui;
    Box rest;
    float row_height;
} Form;

/* Spreads `rows` rows over a panel that it draws. */
Form form_begin(Ui *ui, Box panel, int rows);
/* Draws the next row's label, unless that is NULL, and returns the box for its control. */
Box form_row(Form *form, const char *label);
int form_toggle(Form *form, const char *id, const char *label, int on);
/* Side by side where there is room, and otherwise one at a time. Translates `names`. */
int form_pick(Form *form, const char *id, const char *label, const char *const *names, int count,
              int chosen);
int form_number(Form *form, const char *id, const char *label, const char *text, Range range);
/* Steps through ascending `stops`, from the nearest to `value`. */
int form_stops(Form *form, const char *id, const char *label, const char *text, const int *stops,
               int count, int value);
