/* Where somebody sets up their own puzzle, and learns at once whether it can be solved. */
#include "screens/page.h"
#include "session/drafts.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SIZE = 48, SPEECH_HEIGHT = 50, VERDICT_WIDTH = 400, TITLE_WIDTH = 330 };

typedef struct {
    ParlourSetup setup;
    const PuzzleEditor *editor;
    void *editor_state;
    Drafts *drafts;
    char judged[PARLOUR_DEAL_TEXT_SIZE]; /* the puzzle that the next two are for */
    ParlourMatch *trial;                 /* never played, but it finds the par */
    ParlourStatus refusal;
} PuzzlePage;

static const char *key_of(ParlourGame game, char key[KEY_SIZE])
{
    snprintf(key, KEY_SIZE, "puzzle.%s", game_of(game)->name);
    return key;
}

static void judge(PuzzlePage *page)
{
    if (strcmp(page->judged, page->setup.puzzle) != 0) {
        memcpy(page->judged, page->setup.puzzle, sizeof page->judged);
        parlour_match_destroy(page->trial);
        page->trial = NULL;
        page->refusal = parlour_match_create(&page->setup, NULL, 0, &page->trial, NULL);
    }
}

static void enter(App *app, void *state)
{
    PuzzlePage *page = state;
    if (!page->drafts) {
        page->editor_state = calloc(1, page->editor->state_size + 1);
        page->drafts = drafts_create(page->setup.puzzle);
    }
    if (!page->editor_state || !page->drafts) {
        app_pop(app);
    }
    judge(page);
}

static void remember(App *app, void *state)
{
    const PuzzlePage *page = state;
    char key[KEY_SIZE];
    settings_set(app->store, key_of(page->setup.game, key), page->setup.puzzle);
}

static void leave(App *app, void *state)
{
    PuzzlePage *page = state;
    remember(app, page);
    parlour_match_destroy(page->trial);
    free(page->editor_state);
    free(page->drafts);
}

static void paste(App *app, PuzzlePage *page)
{
    char *text = SDL_GetClipboardText();
    ParlourSetup pasted = {.game = page->setup.game};
    ParlourError error;
    ParlourGame meant = setup_game_of_puzzle(text);
    if (text[0] == '\0') {
        app_notify(app, "%s", _("There is nothing to paste. Copy a puzzle's text first."));
    } else if (!game_of(meant)->is_party && meant != pasted.game) {
        app_notify(app, _("That is a puzzle for %s."), _(view_of(meant)->title));
    } else if (setup_read_puzzle(text, &pasted, &error) != PARLOUR_OK) {
        app_notify(app, _("That cannot be pasted: %s"), error.cause);
    } else {
        page->setup = pasted;
        app_notify(app, "%s", _("The puzzle is pasted."));
    }
    SDL_free(text);
}

static bool handle(App *app, void *state, const Event *event)
{
    PuzzlePage *page = state;
    bool commands = event->kind == EVENT_BUTTON_DOWN && event->key.mod & (KMOD_CTRL | KMOD_GUI);
    if (commands && event->key.sym == SDLK_v) {
        paste(app, page);
    } else if (commands && event->key.sym == SDLK_c) {
        page_copy_puzzle(app, &page->setup);
    } else {
        return page->editor->handle &&
               page->editor->handle(&app->ui, event, &page->setup, page->editor_state);
    }
    return true;
}

static bool work(App *app, void *state)
{
    (void)app;
    return parlour_match_work(((PuzzlePage *)state)->trial);
}

static const char *describe_refusal(const PuzzlePage *page)
{
    const View *view = view_of(page->setup.game);
    const char *own = view->describe_refusal ? view->describe_refusal(page->refusal) : NULL;
    return own                                      ? own
           : page->refusal == PARLOUR_INVALID_SETUP ? _("It is solved already.")
                                                    : _("It cannot be solved.");
}

static void draw_verdict(Ui *ui, const PuzzlePage *page, Box box)
{
    int par = page->trial ? match_current_heat(page->trial)->attempts[0].par : 0;
    bool thinks = par == PARLOUR_PAR_UNKNOWN;
    const char *value = !page->trial ? "none" : thinks ? "working" : ui_format(ui, "%d", par);
    const char *text = !page->trial ? describe_refusal(page)
                       : thinks     ? _("It can be solved. Counting the moves…")
                                    : ui_format(ui,
                                                PLURAL("It can be solved in %d move.",
                                                       "It can be solved in %d moves.", par),
                                                par);
    canvas_fill(ui->canvas, box, GAP, COLOUR_INK);
    box = box_inset(box, SMALL_GAP, 3);
    bool is_solved = page->refusal == PARLOUR_INVALID_SETUP; /* where every puzzle may begin */
    Colour colour = page->trial ? COLOUR_GOOD : is_solved ? COLOUR_MUTED : COLOUR_BAD;
    Box sign = cut_left(&box, 34, SMALL_GAP);
    if (is_solved) {
        ui_icon(ui, sign, "equals", colour);
    } else {
        ui_mark(ui, sign, page->trial != NULL, 1);
    }
    ui_named_label(ui, "verdict", value, box,
                   wrapped(to_left(in_colour(in_size(STYLE_STRONG, 17), colour))), text);
}

static void race(App *app, const ParlourSetup *setup)
{
    ParlourSetup raced = *setup;
    raced.seat_count = MIN_RACE_SEATS;
    if (parlour_setup_complete(&raced, NULL) == PARLOUR_OK) {
        lobby_open_for_code(app, setup);
    } else {
        app_notify(app, "%s", _("This puzzle is too large for a race."));
    }
}

static void build_draft_step(Ui *ui, PuzzlePage *page, Box box, DraftStep step)
{
    ButtonSpec spec =
        step == DRAFT_BEFORE
            ? (ButtonSpec){"undo", _("Undo"), "undo", .shortcuts = SHORTCUT(INTENT_UNDO)}
            : (ButtonSpec){"redo", _("Redo"), "redo", .shortcuts = SHORTCUT(INTENT_REDO)};
    spec.icon_only = true;
    spec.disabled = !drafts_can_step(page->drafts, step);
    if (ui_button(ui, box, spec)) {
        setup_read_puzzle(drafts_step(page->drafts, step), &page->setup, NULL);
    }
}

static void build_header(App *app, PuzzlePage *page, Box header)
{
    Ui *ui = &app->ui;
    Box copy = cut_right(&header, 190, 10);
    if (ui_button(ui, cut_right(&header, 190, GAP),
                  (ButtonSpec){"paste", _("Paste"), "edit", .look = LOOK_PLAIN})) {
        paste(app, page);
    }
    if (ui_button(ui, copy, (ButtonSpec){"copy", _("Copy"), "copy", .look = LOOK_PLAIN})) {
        page_copy_puzzle(app, &page->setup);
    }
    build_draft_step(ui, page, cut_right(&header, CONTROL_HEIGHT + 8, 10), DRAFT_AFTER);
    build_draft_step(ui, page, cut_right(&header, CONTROL_HEIGHT + 8, 0), DRAFT_BEFORE);
}

static void build_footer(App *app, const PuzzlePage *page, Box footer)
{
    Ui *ui = &app->ui;
    bool is_refused = !page->trial;
    Box last = cut_right(&footer, 230, 10);
    if (ui_button(ui, cut_left(&footer, 210, 0),
                  (ButtonSpec){"race", _("Race"), "people", .disabled = is_refused})) {
        race(app, &page->setup);
    }
    bool guides =
        ui_button(ui, cut_right(&footer, 300, 0),
                  (ButtonSpec){"guide", _("Show me the way"), "hint", .disabled = is_refused});
    bool plays = ui_button(ui, last,
                           (ButtonSpec){"next", _("Play"), .look = LOOK_PRIMARY,
                                        .disabled = is_refused, .is_default = true});
    if (guides || plays) {
        Lineup lineup = lineup_solo(page->setup, app->preferences.player);
        lineup.guided_heats = guides;
        launch_match(app, &lineup, NULL);
    }
}

static void build(App *app, void *state)
{
    PuzzlePage *page = state;
    Ui *ui = &app->ui;
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.clear = page_body(app);
    view_of(page->setup.game)->draw_room(ui, plan);
    Page frame = page_begin_narrow(app, _("Own puzzle"), TITLE_WIDTH);
    drafts_note(page->drafts, page->setup.puzzle);
    build_header(app, page, frame.header);
    Box footer = cut_bottom(&frame.body, FOOTER_HEIGHT, GAP);
    Box speech = cut_bottom(&frame.body, SPEECH_HEIGHT, GAP);
    page->editor->build(ui, frame.body, &page->setup, page->editor_state,
                        app->preferences.patterns);
    if (strcmp(page->judged, page->setup.puzzle) != 0) {
        judge(page);
        ui_wake_at(ui, ui->now); /* what was drawn before the change is behind */
    }
    ui_state(ui, "puzzle", page->setup.puzzle);
    draw_verdict(ui, page, cut_right(&speech, VERDICT_WIDTH, GAP));
    const char *notice = app_speak_notice(app); /* at the top it would cover Paste and Copy */
    ui_named_label(ui, notice ? "notice" : "status", NULL,
                   page_coach(app, speech, notice ? app->notice_at : app->entered_at),
                   wrapped(in_ink(in_size(STYLE_STRONG, 16))),
                   notice ? notice : _(page->editor->instruction));
    build_footer(app, page, footer);
}

static ParlourGame game_shown(const void *state)
{
    return ((const PuzzlePage *)state)->setup.game;
}

static const Screen screen = {
    .name = "puzzle",
    .state_size = sizeof(PuzzlePage),
    .enter = enter,
    .cover = remember,
    .leave = leave,
    .handle = handle,
    .work = work,
    .build = build,
    .game = game_shown,
    .draws_room = true,
};

void puzzle_editor_open(App *app, ParlourGame game, const char *text)
{
    PuzzlePage page = {.setup.game = game, .editor = view_of(game)->menus->puzzle_editor};
    char key[KEY_SIZE];
    char stored[PARLOUR_DEAL_TEXT_SIZE];
    if (!text && settings_get(app->store, key_of(game, key), stored, sizeof stored)) {
        text = stored;
    }
    if (!text || setup_read_puzzle(text, &page.setup, NULL) != PARLOUR_OK) {
        setup_read_puzzle(page.editor->first, &page.setup, NULL);
    }
    app_push(app, &screen, &page);
}
