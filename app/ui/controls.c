/* The widgets that are clicked. */
#include "ui/widgets.h"

#include "base/hash.h"
#include "base/translate.h"

#define RIM 2.5F
#define BRASS_RIM 1.5F

enum { LIP = 3, ICON_SIZE = 22, RING_GAP = 4 };

ControlState ui_control(Ui *ui, Node node, float radius)
{
    node.is_control = true;
    uint64_t key = ui_add(ui, node);
    if (ui_is_covered(ui)) {
        return (ControlState){0};
    }
    if (ui->focus_shown && ui->focused == key) {
        /* In two colours, to show on paper as well as on a wall. */
        canvas_outline(ui->canvas, box_inset(node.box, -RING_GAP - 2, -RING_GAP - 2),
                       radius + RING_GAP + 2, RING_GAP + 2, COLOUR_INK);
        canvas_outline(ui->canvas, box_inset(node.box, -RING_GAP, -RING_GAP), radius + RING_GAP, 3,
                       COLOUR_WHITE);
    }
    bool hovered = ui->hovered == key;
    return (ControlState){
        .hover = ui_tween(ui, key, hovered, TIME_QUICK),
        .press = hovered && ui->pressed == key ? 1.0F : 0.0F,
        .activated = ui->activated == key,
    };
}

/* For the control that was added last. */
static void note_cut(Ui *ui, bool is_cut)
{
    if (is_cut && ui->node_count > 0) {
        ui->nodes[ui->node_count - 1].is_cut = true;
    }
}

static float button_radius(Box box, ButtonSpec spec)
{
    return spec.stacked || spec.is_key ? GAP : fminf(box.height, box.width) / 2;
}

/* Returns whether its text is cut. */
static bool draw_caption(Ui *ui, Box box, ButtonSpec spec, Colour colour)
{
    if (spec.icon_only) {
        float size = fminf(fmaxf(ICON_SIZE, fminf(box.width, box.height) / 2), box.height * 0.6F);
        ui_icon(ui, box_centred(box, size, size), spec.icon, colour);
        return false;
    }
    bool small = spec.stacked || box.height < CONTROL_HEIGHT - LIP;
    TextStyle style = in_colour(in_size(STYLE_STRONG, small ? 15.5F : 18), colour);
    if (spec.stacked) {
        Box inside = box_centred(box, box.width - SMALL_GAP, 46);
        ui_icon(ui, cut_top(&inside, ICON_SIZE + 2, 1), spec.icon, colour);
        return canvas_text(ui->canvas, inside, style, spec.label).cut;
    }
    Box inside = box_inset(box, fminf(box.height / 4, 12), 0);
    if (!spec.icon) {
        return canvas_text(ui->canvas, inside, style, spec.label).cut;
    }
    float icon = small ? ICON_SIZE - 3 : ICON_SIZE;
    float room = inside.width - icon - SMALL_GAP;
    float width = canvas_measure(ui->canvas, style, spec.label, room);
    Box line = box_centred(inside, icon + SMALL_GAP + width, inside.height);
    ui_icon(ui, cut_left(&line, icon, SMALL_GAP), spec.icon, colour);
    line.width = room;
    return canvas_text(ui->canvas, line, to_left(style), spec.label).cut;
}

bool ui_button_face(Ui *ui, Box box, ButtonSpec spec, ControlState control)
{
    static const struct {
        Colour face, lip, caption;
    } looks[] = {
        [LOOK_PLAIN] = {0xFFF3E8D0, 0xFFC4AE88, COLOUR_INK},
        [LOOK_PRIMARY] = {COLOUR_GOLD, 0xFFD08E28, COLOUR_INK},
        [LOOK_QUIET] = {COLOUR_PANEL, COLOUR_BRASS, COLOUR_TEXT},
        [LOOK_CHOSEN] = {COLOUR_GOOD, 0xFF3FA46C, COLOUR_INK},
    };
    Canvas *canvas = ui->canvas;
    float radius = button_radius(box, spec);
    Box face = {box.x, box.y + LIP * control.press - 1.5F * (control.hover - control.press),
                box.width, box.height - LIP * control.press};
    if (spec.disabled) {
        canvas_fill(canvas, box, radius, colour_faded(COLOUR_RAISED, 0.75F));
        canvas_outline(canvas, box, radius, RIM, colour_faded(COLOUR_INK, 0.6F));
        return draw_caption(ui, (Box){box.x, box.y, box.width, box.height - LIP}, spec,
                            colour_faded(COLOUR_MUTED, 0.55F));
    }
    face = canvas_snapped(canvas, face);
    float rim = canvas_whole(canvas, RIM);
    Box caption = {face.x, face.y, face.width, box.height - LIP};
    canvas_fill(canvas, face, radius, COLOUR_INK);
    face = box_inset(face, rim, rim);
    canvas_fill(canvas, face, radius - RIM, looks[spec.look].lip);
    bool is_quiet = spec.look == LOOK_QUIET;
    if (is_quiet) {
        face = box_inset(face, canvas_whole(canvas, BRASS_RIM), canvas_whole(canvas, BRASS_RIM));
        caption = box_centred(face, caption.width, caption.height);
    } else {
        face.height -= LIP * (1 - control.press);
    }
    canvas_fill(canvas, face, radius - RIM - (is_quiet ? BRASS_RIM : 0),
                colour_mix(looks[spec.look].face, is_quiet ? COLOUR_GOLD : COLOUR_WHITE,
                           control.hover * (is_quiet ? 0.2F : 0.45F)));
    return draw_caption(ui, caption, spec, looks[spec.look].caption);
}

bool ui_button(Ui *ui, Box box, ButtonSpec spec)
{
    Node node = {
        .id = spec.id,
        .role = "button",
        .box = box,
        .value = spec.disabled              ? "disabled"
                 : spec.look == LOOK_CHOSEN ? "chosen"
                                            : NULL,
        .label = spec.label,
        .is_disabled = spec.disabled,
        .is_default = spec.is_default,
        .repeats = spec.repeats,
        .acts_once = spec.acts_once,
        .shortcuts = spec.shortcuts,
    };
    /* A disabled button keeps its place in the order, so that the focus never jumps away. */
    ControlState control = ui_control(ui, node, button_radius(box, spec));
    note_cut(ui, ui_button_face(ui, box, spec, spec.disabled ? (ControlState){0} : control));
    return control.activated && !spec.disabled;
}

bool ui_next_button(Ui *ui, Box box, const char *label)
{
    return ui_button(
        ui, box,
        (ButtonSpec){.id = "next", .label = label, .look = LOOK_PRIMARY, .is_default = true});
}

/* A slot with a brass rim. */
static void draw_well(Ui *ui, Box box, Colour colour)
{
    canvas_fill(ui->canvas, box, box.height, colour);
    canvas_outline(ui->canvas, box, box.height, BRASS_RIM, COLOUR_OLD_BRASS);
}

static void draw_knob(Ui *ui, Point centre, float size)
{
    size = canvas_whole(ui->canvas, size);
    canvas_chip(ui->canvas, box_around(centre, size, size), size, 0, COLOUR_INK);
    size -= 2 * canvas_whole(ui->canvas, 2);
    canvas_chip(ui->canvas, box_around(centre, size, size), size, 0, COLOUR_PAPER);
}

bool ui_toggle(Ui *ui, const char *id, Box box, const char *label, bool on)
{
    Node node = {
        .id = id, .role = "toggle", .box = box, .value = on ? "on" : "off", .label = label};
    ControlState control = ui_control(ui, node, SMALL_GAP);
    on ^= control.activated;
    Box track = box_centred(cut_right(&box, 54, SMALL_GAP), 54, 30);
    /* The node's own key is taken by the tween of its hover. */
    float slide = ui_tween(ui, hash_text(HASH_START + 1, id), on, TIME_QUICK);
    Colour colour = colour_mix(COLOUR_WELL, COLOUR_GOLD, slide);
    draw_well(ui, track, colour_mix(colour, COLOUR_WHITE, control.hover / 6));
    draw_knob(ui, (Point){track.x + mix(15, track.width - 15, slide), box_centre(track).y},
              control.press > 0 ? 23 : 26);
    TextStyle style = to_left(in_size(STYLE_BODY, box.height < CONTROL_HEIGHT ? 16 : 18));
    note_cut(ui, canvas_text(ui->canvas, box, style, label).cut);
    return on;
}

int ui_choice(Ui *ui, const char *id, Box box, const char *const *labels, int count, int chosen)
{
    draw_well(ui, box, COLOUR_WELL);
    Box inside = box_inset(box, 4, 4);
    if (chosen >= 0) {
        Box thumb = box_cell(inside, count, 1, 0, 0);
        thumb.x += thumb.width * ui_tween(ui, ui_key(id), (float)chosen, TIME_EASY);
        canvas_fill(ui->canvas, thumb, thumb.height, COLOUR_PAPER);
    }
    int result = chosen;
    for (int i = 0; i < count; i++) {
        Box cell = box_cell(inside, count, 1, i, 0);
        Node node = {.id = ui_format(ui, "%s%d", id, i),
                     .role = "choice",
                     .box = cell,
                     .value = i == chosen ? "chosen" : NULL,
                     .label = _(labels[i])};
        ControlState control = ui_control(ui, node, cell.height / 2);
        canvas_fill(ui->canvas, cell, cell.height,
                    colour_faded(COLOUR_WHITE, (control.hover + control.press) / 10));
        TextStyle style =
            in_colour(in_size(STYLE_STRONG, 16), i == chosen ? COLOUR_INK : COLOUR_MUTED);
        note_cut(ui, canvas_text(ui->canvas, box_inset(cell, SMALL_GAP, 0), style, node.label).cut);
        result = control.activated ? i : result;
    }
    return result;
}

int ui_stepper(Ui *ui, const char *id, Box box, const char *text, Range range)
{
    draw_well(ui, box, COLOUR_WELL);
    Box inside = box_inset(box, 3, 3);
    ButtonSpec less = {.id = ui_format(ui, "%s.less", id),
                       .label = _("Less"),
                       .icon = "back",
                       .icon_only = true,
                       .disabled = range.value <= range.least,
                       .repeats = true};
    ButtonSpec more = {.id = ui_format(ui, "%s.more", id),
                       .label = _("More"),
                       .icon = "forward",
                       .icon_only = true,
                       .disabled = range.value >= range.most,
                       .repeats = true};
    int value = range.value - ui_button(ui, cut_left(&inside, inside.height, 4), less);
    value += ui_button(ui, cut_right(&inside, inside.height, 4), more);
    ui_named_label(ui, id, ui_format(ui, "%d", range.value), inside, in_size(STYLE_STRONG, 16),
                   text);
    return value;
}

float ui_slider(Ui *ui, const char *id, Box box, float part, float step)
{
    Node node = {.id = id,
                 .role = "slider",
                 .box = box,
                 .value = ui_format(ui, "%ld", lroundf(part * 100)),
                 .slides = true};
    ControlState control = ui_control(ui, node, SMALL_GAP);
    uint64_t key = ui_key(id);
    Box track = box_centred(box, box.width - 24, 8);
    if (ui->pressed == key) {
        part = (ui->pointer.x - track.x) / track.width;
    } else if (ui->focused == key) {
        part += (float)ui->nudge * step;
    }
    part = clamp(part, 0, 1);
    draw_well(ui, box_inset(track, -3, -3), COLOUR_WELL);
    track.width *= part;
    canvas_fill(ui->canvas, track, track.height, COLOUR_GOLD);
    draw_knob(ui, (Point){track.x + track.width, box_centre(box).y},
              roundf(25 + 4 * control.hover));
    return part;
}
