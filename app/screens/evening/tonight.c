#include "screens/evening/tonight.h"

enum { SCORE_WIDTH = 68, NARROWEST_SCORE = 52, CAPTION_WIDTH = 92 };

const char *tonight_name(Ui *ui, const Participant *who)
{
    if (who->kind == PARLOUR_HUMAN) {
        return who->name.text;
    }
    const char *name = lineup_bot_name(who->kind);
    return who->number > 1 ? ui_format(ui, "%s %d", name, who->number) : name;
}

Character tonight_character(const EveningScore *score)
{
    return cast_member(score->character, score->who.kind != PARLOUR_HUMAN);
}

void tonight_draw_scores(Ui *ui, Box box, const Evening *evening, Colour ink)
{
    int count = SDL_min(evening->count, (int)(box.width / NARROWEST_SCORE));
    float width = fminf(box.width / (float)count, SCORE_WIDTH);
    for (int i = 0; i < count; i++) {
        const EveningScore *score = &evening->scores[i];
        Box cell = cut_left(&box, width, 0);
        Character who = tonight_character(score);
        cast_draw_head(ui, cut_left(&cell, width * 0.6F, 1), who, MOOD_WAIT, UI_NEVER);
        TextStyle style = to_left(in_colour(in_size(STYLE_HEADING, score->points < 10 ? 25 : 18),
                                            ink ? ink : who.colour));
        canvas_text(ui->canvas, cell, style, ui_format(ui, "%d", score->points));
    }
}

void tonight_build(App *app, Box box, const Evening *tonight)
{
    Ui *ui = &app->ui;
    if (tonight->matches == 0) {
        return;
    }
    float wanted = CAPTION_WIDTH + GAP + SMALL_GAP + SCORE_WIDTH * (float)tonight->count;
    bool is_roomy = box.width > wanted + 200;
    ButtonSpec end = {"end", _("End the evening"), "moon", .icon_only = !is_roomy};
    if (ui_button(ui, cut_right(&box, is_roomy ? 192 : 54, SMALL_GAP), end)) {
        champion_open(app);
    }
    box = cut_right(&box, fminf(wanted, box.width), 0);
    canvas_fill(ui->canvas, box, box.height, COLOUR_INK);
    canvas_outline(ui->canvas, box, box.height, 1.5F, COLOUR_OLD_BRASS);
    box = box_inset(box, SMALL_GAP, 3);
    ui_label(ui, cut_left(&box, CAPTION_WIDTH, 4), in_size(STYLE_STRONG, 16), _("Tonight"));
    tonight_draw_scores(ui, box, tonight, 0);
    for (int i = 0; i < tonight->count; i++) {
        ui_add(ui, (Node){.id = ui_format(ui, "tonight%d", i + 1),
                          .role = "state",
                          .value = ui_format(ui, "%d", tonight->scores[i].points),
                          .label = tonight_name(ui, &tonight->scores[i].who)});
    }
}
