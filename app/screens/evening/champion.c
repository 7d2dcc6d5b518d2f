/* The end of an evening: its champion is crowned, and the others stand round. */
#include "screens/evening/tonight.h"
#include "screens/results/results.h"

enum { CROWN_DELAY = 500, CROWN_TIME = 900, MAX_SHOWN = 10, WIDEST_PLACE = 250 };

static void enter(App *app, void *state)
{
    Evening *evening = state;
    if (evening->matches > 0) {
        return;
    }
    *evening = evening_tonight(app->store);
    if (evening->matches == 0) { /* another window has ended it */
        app_go_home(app);
        return;
    }
    evening_set_ended(app->store, evening->id, true);
    sound_play(app->ui.sound, SOUND_FANFARE, 0, 0);
}

/* It comes down from the ceiling. */
static void draw_crown(Ui *ui, Box figure, int64_t elapsed)
{
    float size = figure.height * 0.3F;
    float landed = ui_ease(ui, elapsed - CROWN_DELAY, CROWN_TIME);
    Point centre = {box_centre(figure).x, mix(-size, figure.y - size * 0.06F, landed)};
    canvas_sprite(ui->canvas, (Sprite){.name = "news-lead", .box = box_around(centre, size, size)});
}

static void draw_place(App *app, const Evening *evening, int place, Box column)
{
    Ui *ui = &app->ui;
    const EveningScore *score = &evening->scores[place];
    Character who = tonight_character(score);
    bool is_champion = place < evening_count_champions(evening);
    int64_t elapsed = app->now - app->entered_at;
    float tallest = column.height;
    Box step = cut_bottom(&column, is_champion ? 150 : 92, -6);
    Box front = box_inset(results_draw_step(ui, step, is_champion ? METAL_GOLD : METAL_WOOD), 3, 3);
    front = box_centred(front, front.width, is_champion ? 96 : 60);
    const char *name = tonight_name(ui, &score->who);
    ui_named_label(ui, ui_format(ui, "place%d", place + 1), ui_format(ui, "%d", score->points),
                   cut_top(&front, front.height * 0.42F, 0),
                   in_ink(in_size(STYLE_STRONG, front.width > 150 ? 21 : 15)), name);
    results_draw_fact(ui, front, in_ink(in_size(STYLE_TITLE, is_champion ? 46 : 28)), NULL,
                      ui_format(ui, "%d", score->points));
    float height =
        fminf(tallest * (is_champion ? 0.6F : 0.38F), column.width * 1.15F / CAST_FIGURE_ASPECT);
    Box figure = box_centred(cut_bottom(&column, height, 0), height, height);
    if (is_champion) {
        cast_draw_champion(ui, figure, who, elapsed - CROWN_DELAY - CROWN_TIME / 2);
        draw_crown(ui, figure, elapsed);
    } else {
        cast_draw_admirer(ui, figure, who, elapsed - CROWN_DELAY - CROWN_TIME / 2);
    }
}

/* The first in the middle, and the others to left and right in turn. */
static void draw_company(App *app, const Evening *evening, Box box)
{
    int count = SDL_min(evening->count, MAX_SHOWN);
    box = box_centred(box, fminf(box.width, WIDEST_PLACE * (float)count), box.height);
    for (int place = count - 1; place >= 0; place--) {
        Box column =
            box_cell(box, count, 1, count / 2 + (place % 2 ? -(place + 1) / 2 : place / 2), 2);
        if (place == 0) {
            results_draw_spotlight(&app->ui, column, app->now - app->entered_at);
        }
        draw_place(app, evening, place, column);
    }
}

static void draw_verdict(Ui *ui, const Evening *evening, Box box)
{
    bool is_shared = evening_count_champions(evening) > 1;
    const EveningScore *first = evening->scores;
    TextStyle style = in_colour(in_size(STYLE_DISPLAY, 48),
                                is_shared ? COLOUR_GOLD : tonight_character(first).colour);
    ui_named_label(
        ui, "verdict", NULL, cut_top(&box, 64, 0), style,
        is_shared ? _("Tonight's champions!")
                  : ui_format(ui, _("%s is tonight's champion!"), tonight_name(ui, &first->who)));
    ui_label(ui, box, outlined(STYLE_STRONG),
             ui_format(ui, PLURAL("After %d match", "After %d matches", evening->matches),
                       evening->matches));
}

static void build(App *app, void *state)
{
    const Evening *evening = state;
    Ui *ui = &app->ui;
    Box area = page_area(app, 1200);
    Box footer = cut_bottom(&area, FOOTER_HEIGHT, GAP);
    room_parlour(ui, (RoomPlan){app->canvas.area, footer.y - 60, .clear = area});
    ui_confetti(ui, app->canvas.area, app->now - app->entered_at - CROWN_DELAY - CROWN_TIME / 2);
    Box heading = cut_top(&area, 92, 0);
    draw_company(app, evening, area);
    draw_verdict(ui, evening, heading);
    if (ui_button(ui, cut_left(&footer, 220, 0),
                  (ButtonSpec){"back", _("Play on"), "back", .look = LOOK_PLAIN})) {
        evening_set_ended(app->store, evening->id, false);
        app_pop(app);
    }
    ButtonSpec leave = {"next",       _("Good night"),    "moon",
                        LOOK_PRIMARY, .is_default = true, .shortcuts = SHORTCUT(INTENT_BACK)};
    if (ui_button(ui, cut_right(&footer, 240, 0), leave)) {
        app_go_home(app);
    }
}

static const Screen screen = {.name = "champion",
                              .state_size = sizeof(Evening),
                              .enter = enter,
                              .build = build,
                              .draws_room = true};

void champion_open(App *app)
{
    app_push(app, &screen, NULL);
}
