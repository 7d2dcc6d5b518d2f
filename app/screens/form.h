/* A panel with rows of labelled controls. */
#pragma once

#include "ui/widgets.h"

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
