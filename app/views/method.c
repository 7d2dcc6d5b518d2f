#include "views/method.h"

#include "base/translate.h"
#include "views/commentary.h"
#include "views/view.h"

void method_draw(Stage *stage)
{
    const MethodView *view = stage_view(stage)->guide->method;
    ui_panel(stage->ui, stage->layout.slate);
    ui_panel(stage->ui, stage->layout.method);
    view->draw(stage, box_inset(stage->layout.method, GAP + 2, GAP),
               coaching_guidance(stage->coaching));
}

const char *method_commentary(Stage *stage)
{
    const MethodView *view = stage_view(stage)->guide->method;
    const char *caption = _(view->captions[stage->coaching->exercise]);
    ParlourOutcome outcome = stage_attempt(stage, 0)->outcome;
    if (!stage->state->challenge_shown) {
        return caption;
    }
    if (phase_is_after_race(stage->state->phase)) {
        bool has_answered = outcome == PARLOUR_ANSWERED || outcome_is_foul(outcome);
        const char *conclusion = has_answered ? view->conclude(stage) : NULL;
        return conclusion ? conclusion : commentary_of(stage);
    }
    const char *reaction = view->react(stage, coaching_guidance(stage->coaching));
    const ParlourCommand *last = method_last_command(stage);
    const char *text = reaction ? reaction : caption;
    return last && last->verb == PARLOUR_UNDO && stage->state->can_undo
               ? ui_format(stage->ui, _("Taken back. %s"), text)
               : text;
}

void method_heading(Ui *ui, Box *box, const char *text)
{
    ui_label(ui, cut_top(box, 24, 4), in_colour(in_size(STYLE_STRONG, 16), COLOUR_GOLD), text);
}

Box method_box_of(const Stage *stage, const char *id)
{
    const Node *node = ui_find(stage->ui, id);
    return node ? node->box : (Box){0};
}

void method_ring(Ui *ui, Box box, Colour colour)
{
    canvas_outline(ui->canvas, box_inset(box, -2, -2), GAP, 10, COLOUR_INK);
    canvas_outline(ui->canvas, box, GAP - 2, 6, colour);
}

const ParlourCommand *method_last_command(const Stage *stage)
{
    const ParlourAttempt *attempt = stage_attempt(stage, 0);
    bool has_acted = attempt->command_count > 0 && attempt->last_command.verb != PARLOUR_HELP;
    return has_acted ? &attempt->last_command : NULL;
}
