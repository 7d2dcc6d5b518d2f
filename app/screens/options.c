/* Sets up a solo game. */
#include "screens/choices.h"

#include "views/blitz/items.h"
#include "views/dressage/board.h"
#include "views/eureka/glass.h"

static Lineup chosen(const App *app)
{
    Lineup lineup = lineup_solo((ParlourSetup){0}, app->preferences.player);
    lineup_choose(&lineup, app->game, &app->preferences.solo, app->preferences.own_table);
    lineup_reseed(&lineup, app->next_seed);
    return lineup;
}

static void enter(App *app, void *state)
{
    ParlourMatch **preview = state;
    app->preferences.lessons_offered[app->game] = true;
    parlour_match_destroy(*preview);
    *preview = NULL;
}

static void leave(App *app, void *state)
{
    (void)app;
    parlour_match_destroy(*(ParlourMatch **)state);
}

/* A match that is never played, to show the pieces that the options give. */
static const ParlourMatch *preview_of(ParlourMatch **preview, ParlourSetup setup)
{
    setup.seed++; /* so that it does not give the deal away */
    const ParlourSetup *shown = *preview ? parlour_match_setup(*preview) : NULL;
    if (!shown || shown->tube_set != setup.tube_set || shown->rows != setup.rows ||
        shown->columns != setup.columns || shown->scrambled != setup.scrambled) {
        parlour_match_destroy(*preview);
        *preview = NULL;
        parlour_match_create(&setup, NULL, 0, preview, NULL);
    }
    return *preview;
}

static void draw_preview(App *app, ParlourMatch **preview, Box box)
{
    Ui *ui = &app->ui;
    Lineup lineup = chosen(app);
    const ParlourMatch *match = preview_of(preview, lineup.setup);
    if (!match) {
        return;
    }
    const ParlourTubes *tubes = parlour_match_tubes(match, 0);
    const ParlourGrid *grid = parlour_match_grid(match, 0);
    if (tubes) {
        int count = parlour_tubes_count(tubes);
        Box row = box_fit(box, (float)count * 200 / TUBE_LENGTH);
        for (int i = 0; i < count; i++) {
            Glass glass = {box_centre(box_cell(row, count, 1, i, 0)), row.height / TUBE_LENGTH, 0,
                           COLOUR_GLASS, false};
            glass_draw(ui, &glass, parlour_tubes_balls(tubes, i));
        }
    } else if (grid) {
        char text[PARLOUR_DEAL_TEXT_SIZE];
        parlour_grid_text(grid, text, sizeof text);
        dressage_draw_picture(ui, box, text, 0);
    } else {
        StockItem table[PARLOUR_TABLE_ITEMS];
        items_of_table(lineup.setup.table, table);
        items_draw_group(ui, box, table, app->preferences.patterns);
    }
}

static void build(App *app, void *state)
{
    Ui *ui = &app->ui;
    const View *view = view_of(app->game);
    Box body = page_begin(app, _(view->title)).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, MARGIN - 4);
    Box picture = cut_left(&body, body.width * 0.39F, GAP + 4);
    ui_panel(ui, picture);
    picture = box_inset(picture, MARGIN, MARGIN);
    ui_label(ui, cut_bottom(&picture, 30, GAP), in_size(STYLE_NOTE, 18), _(view->tagline));
    draw_preview(app, state, picture);
    choices_build(app, body, false);

    if (ui_button(ui, cut_left(&footer, 210, 10),
                  (ButtonSpec){.id = "rules", .label = _("How to play"), .icon = "help"})) {
        app_push(app, &rules_screen);
    }
    ButtonSpec ladder = {.id = "ladder",
                         .label = app->game == PARLOUR_BLITZ ? _("Drill") : _("Ladder"),
                         .icon = "ladder"};
    if (ui_button(ui, cut_left(&footer, 190, 10), ladder)) {
        app_push(app, &ladder_screen);
    }
    if (ui_next_button(ui, cut_right(&footer, 260, 0), _("Start"))) {
        Lineup lineup = chosen(app);
        app_new_seed(app);
        app_play(app, &lineup, NULL);
    }
}

const Screen options_screen = {
    .name = "options",
    .state_size = sizeof(ParlourMatch *),
    .enter = enter,
    .leave = leave,
    .build = build,
};
