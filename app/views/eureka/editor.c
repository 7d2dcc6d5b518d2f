/* Sets a rack and a card: choose a tube, and drop balls into it. */
#include "base/hash.h"
#include "base/translate.h"
#include "views/eureka/glass.h"
#include "views/eureka/menus.h"

#include <rack_puzzle.h>

#include <string.h>

enum { PITCH = 200, HEADROOM = 130, TRAY_HEIGHT = 84, BALL_BUTTON = 56, SMALL_BALL = 28 };

typedef struct {
    int side, tube;     /* that is chosen */
    int64_t dropped_at; /* of its top ball, or 0 */
} RackEditor;

static const char *const side_ids[PUZZLE_SIDES] = {"rack", "card"};

static void draw_tube(Ui *ui, const Glass *glass, const char *balls, int64_t dropped_at)
{
    glass_draw_back(ui, glass);
    for (int level = 0; balls[level]; level++) {
        float fallen = dropped_at > 0 && !balls[level + 1]
                           ? ui_progress(ui, ui->now - dropped_at, TIME_EASY)
                           : 1;
        float along =
            mix(-BALL_SIZE / 2.0F, (float)(LOWEST_BALL - level * BALL_SIZE), fallen * fallen);
        glass_draw_ball(ui, glass, balls[level], glass_point(glass, 0, along), 0);
    }
    glass_draw_front(ui, glass);
}

static void build_tube(Ui *ui, Box place, const RackPuzzle *puzzle, RackEditor *editor, int side,
                       int tube)
{
    const char *balls = puzzle->balls[side][tube];
    const char *id = ui_format(ui, "%s.tube%d", side_ids[side], tube);
    ControlState control = ui_control(ui, (Node){id, "tube", place, .value = balls}, GAP);
    if (control.activated) {
        *editor = (RackEditor){side, tube, .dropped_at = 0};
        ui_wake_at(ui, ui->now);
    }
    bool is_chosen = editor->side == side && editor->tube == tube;
    bool is_on_paper = side == PUZZLE_CARD;
    float light = ui_tween(ui, hash_text(HASH_START + 1, id), is_chosen, TIME_QUICK);
    canvas_fill(
        ui->canvas, place, GAP,
        colour_faded(COLOUR_GOLD, (is_on_paper ? 0.7F : 0.3F) * fmaxf(light, control.hover / 3)));
    float unit = place.height / (TUBE_LENGTH + HEADROOM + 20);
    Box top = cut_top(&place, HEADROOM * unit, 0);
    Glass glass = {box_centre(place), unit, 0, is_on_paper ? COLOUR_FAINT_INK : COLOUR_GLASS,
                   false};
    if (is_chosen) {
        ui_state(ui, "chosen", id);
        canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                           .box = box_fit(box_inset(top, 0, 18 * unit), 1),
                                           .tint = is_on_paper ? COLOUR_INK : COLOUR_GOLD,
                                           .angle = HALF_TURN});
    }
    draw_tube(ui, &glass, balls, is_chosen ? editor->dropped_at : 0);
}

static int count_colour(const RackPuzzle *puzzle, int side, char colour)
{
    int count = 0;
    for (int tube = 0; tube < puzzle->tube_count; tube++) {
        for (const char *ball = puzzle->balls[side][tube]; *ball; ball++) {
            count += *ball == colour;
        }
    }
    return count;
}

/* The balls that only the other side has. */
static void draw_missing(Ui *ui, Box row, const RackPuzzle *puzzle, int side)
{
    int other = side == PUZZLE_CARD ? PUZZLE_RACK : PUZZLE_CARD;
    char missing[PUZZLE_MAX_BALLS + 1] = "";
    int count = 0;
    for (const char *colour = RACK_PUZZLE_COLOURS; *colour; colour++) {
        int lack = count_colour(puzzle, other, *colour) - count_colour(puzzle, side, *colour);
        for (; lack > 0 && count < PUZZLE_MAX_BALLS; lack--) {
            missing[count++] = *colour;
        }
    }
    if (count == 0) {
        return;
    }
    /* TRANSLATORS: Pictures of balls follow. */
    const char *label = _("Missing:");
    TextStyle style =
        in_colour(in_size(STYLE_STRONG, 17), side == PUZZLE_CARD ? COLOUR_RED_INK : COLOUR_BAD);
    float width = ceilf(canvas_measure(ui->canvas, style, label, row.width));
    float size = fminf(row.height, (row.width - width - SMALL_GAP) / (float)count);
    row = box_centred(row, width + SMALL_GAP + (float)count * size, row.height);
    ui_named_label(ui, ui_format(ui, "%s.missing", side_ids[side]), missing,
                   cut_left(&row, width, SMALL_GAP), style, label);
    Glass scale = {.unit = size / BALL_SIZE};
    for (int i = 0; i < count; i++) {
        glass_draw_ball(ui, &scale, missing[i], box_centre(cut_left(&row, size, 0)), 0);
    }
}

static void build_side(Ui *ui, Box box, const RackPuzzle *puzzle, RackEditor *editor, int side)
{
    if (side == PUZZLE_CARD) {
        ui_paper(ui, box, COLOUR_PAPER);
    } else {
        ui_panel(ui, box);
    }
    box = box_inset(box, MARGIN, GAP);
    ui_label(ui, cut_top(&box, 36, 2), side == PUZZLE_CARD ? in_ink(STYLE_HEADING) : STYLE_HEADING,
             side == PUZZLE_CARD ? _("The card") : _("Your tubes"));
    draw_missing(ui, cut_bottom(&box, SMALL_BALL, 4), puzzle, side);
    Box row = box_fit(box, (float)(puzzle->tube_count * PITCH) / (TUBE_LENGTH + HEADROOM));
    row = box_centred(row, fminf(row.width * 1.3F, box.width), row.height);
    for (int tube = 0; tube < puzzle->tube_count; tube++) {
        build_tube(ui, box_cell(row, puzzle->tube_count, 1, tube, 4), puzzle, editor, side, tube);
    }
}

static bool build_ball(Ui *ui, Box box, char ball, bool is_disabled)
{
    Node node = {ui_format(ui, "ball.%c", ball), "button", box, is_disabled ? "disabled" : NULL,
                 .is_disabled = is_disabled};
    ControlState control = ui_control(ui, node, box.height / 2);
    float lift = is_disabled ? 0 : 4 * control.hover - 6 * control.press;
    Glass scale = {.unit = box.height / BALL_SIZE};
    ui->canvas->opacity = is_disabled ? 0.35F : 1;
    glass_draw_ball(ui, &scale, ball, box_centre(box_moved(box, 0, -lift)), 0);
    ui->canvas->opacity = 1;
    return control.activated && !is_disabled;
}

static void build_balls(Ui *ui, Box row, RackPuzzle *puzzle, RackEditor *editor)
{
    static const char colours[] = RACK_PUZZLE_COLOURS;
    char *balls = puzzle->balls[editor->side][editor->tube];
    size_t height = strlen(balls);
    bool is_full = height == PARLOUR_DEFAULT_CAPACITY ||
                   rack_puzzle_count_balls(puzzle, editor->side) == PUZZLE_MAX_BALLS;
    row = box_centred(row, (float)sizeof colours * (BALL_BUTTON + 10) - 10, BALL_BUTTON);
    for (const char *colour = colours; *colour; colour++) {
        if (build_ball(ui, cut_left(&row, BALL_BUTTON, 10), *colour, is_full)) {
            balls[height] = *colour;
            balls[height + 1] = '\0';
            editor->dropped_at = ui->now;
            sound_play(ui->sound, SOUND_CLINK, (int)height, 0);
        }
    }
    ButtonSpec take = {"take-out", _("Take out"), "arrow", .icon_only = true,
                       .disabled = height == 0};
    if (ui_button(ui, row, take)) {
        balls[height - 1] = '\0';
        editor->dropped_at = 0;
    }
}

static void build_tray(Ui *ui, Box tray, RackPuzzle *puzzle, RackEditor *editor)
{
    ui_panel(ui, tray);
    tray = box_inset(tray, MARGIN, (tray.height - CONTROL_HEIGHT) / 2);
    Box counts = cut_left(&tray, 230, GAP);
    Box clear = cut_right(&tray, 230, GAP);
    puzzle->tube_count =
        ui_stepper(ui, "tubes", counts, ui_format(ui, _("%d tubes"), puzzle->tube_count),
                   (Range){puzzle->tube_count, PUZZLE_FEWEST_TUBES, PUZZLE_MAX_TUBES});
    editor->tube = SDL_min(editor->tube, puzzle->tube_count - 1);
    build_balls(ui, tray, puzzle, editor);
    const char *label = editor->side == PUZZLE_CARD ? _("Empty the card") : _("Empty the tubes");
    if (ui_button(ui, clear, (ButtonSpec){"empty", label, "trash", .look = LOOK_PLAIN})) {
        SDL_zeroa(puzzle->balls[editor->side]);
        editor->tube = 0;
    }
}

static void build(Ui *ui, Box box, ParlourSetup *setup, void *state, bool patterned)
{
    (void)patterned;
    RackPuzzle puzzle = {0};
    rack_puzzle_read(setup->puzzle, &puzzle, NULL);
    Box tray = cut_bottom(&box, TRAY_HEIGHT, GAP);
    Box rack = cut_left(&box, (box.width - CONTROL_HEIGHT) / 2, 0);
    Box card = cut_right(&box, rack.width, 0);
    build_side(ui, rack, &puzzle, state, PUZZLE_RACK);
    ui_icon(ui, box_inset(box, SMALL_GAP, 0), "forward", COLOUR_GOLD);
    build_side(ui, card, &puzzle, state, PUZZLE_CARD);
    build_tray(ui, tray, &puzzle, state);
    char text[PARLOUR_DEAL_TEXT_SIZE];
    rack_puzzle_write(&puzzle, text);
    setup_read_puzzle(text, setup, NULL);
}

const PuzzleEditor eureka_editor = {
    .first = "PP,RR,GG > RG,PG,RP",
    .instruction = N_("Choose a tube, and drop balls into it from the bottom up."),
    .state_size = sizeof(RackEditor),
    .build = build,
};
