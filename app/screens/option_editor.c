/* Sets the player's own text for an option, such as Ghost Blitz's table. */
#include "screens/page.h"

#include <string.h>

typedef struct {
    ParlourGame game;
    const Option *option;
    const OptionEditor *editor;
    Choices *choices;
} Editor;

static void build(App *app, void *state)
{
    const Editor *page = state;
    const OptionText *kind = page->option->text;
    Ui *ui = &app->ui;
    char *text = option_text_field(page->option, &app->preferences.own);
    const char *before = ui_format(ui, "%s", text);
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.focus = box_inset(page_body(app), 200, 0);
    plan.focus.height /= 3.5F;
    view_of(page->game)->draw_room(ui, plan);
    Box body = page_begin(app, _(page->editor->title)).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, MARGIN);
    page->editor->build(ui, body, text, app->preferences.patterns);
    if (ui_button(ui, cut_left(&footer, 210, 10),
                  (ButtonSpec){.id = "shuffle", .label = _("Shuffle"), .icon = "shuffle"})) {
        kind->shuffle(app_new_seed(app), text);
    }
    if (ui_button(ui, cut_left(&footer, 190, 10),
                  (ButtonSpec){.id = "classic", .label = _("Classic"), .icon = "restart"})) {
        SDL_strlcpy(text, kind->usual, kind->size);
    }
    if (strcmp(text, before) != 0) {
        choices_set(page->choices, page->option, FIRST_GAME, TEXT_OWN);
    }
    if (ui_next_button(ui, cut_right(&footer, 260, 0), _("Done"))) {
        app_pop(app);
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const Editor *)state)->game;
}

static const Screen screen = {.name = "table",
                              .state_size = sizeof(Editor),
                              .build = build,
                              .game = game_shown,
                              .draws_room = true};

void option_editor_open(App *app, ParlourGame game, const Option *option,
                        const OptionEditor *editor, Choices *choices)
{
    app_push(app, &screen, &(Editor){game, option, editor, choices});
}
