/* Solve times and reaction times, week by week. */
#include "screens/records/records.h"

#include "screens/painting.h"

static Point plot(Box box, const Week *week, ParlourTime slowest)
{
    return (Point){box.x + box.width * (1 - (float)week->weeks_ago / (CHART_WEEKS - 1)),
                   box.y + box.height * (1 - (float)week->mean_time / (float)slowest)};
}

/* 1, 2, 4, 10, 20 and 40 seconds, and then 1, 2, 4 and more minutes. */
static ParlourTime next_round_time(ParlourTime time)
{
    return time == 4000 ? 10000 : time == 40000 ? 60000 : 2 * time;
}

static void draw_chart(Ui *ui, const Week *weeks, int count, Box box)
{
    ParlourTime slowest = 1000;
    for (int i = 0; i < count; i++) {
        while (slowest < weeks[i].mean_time) {
            slowest = next_round_time(slowest);
        }
    }
    Box axis = cut_bottom(&box, 22, SMALL_GAP);
    Box scale = cut_left(&box, 54, SMALL_GAP);
    cut_left(&axis, 54, SMALL_GAP);
    TextStyle small = in_ink(in_size(STYLE_NOTE, 14));
    ui_label(ui, box_cell(axis, 2, 1, 0, 4), to_left(small),
             ui_format(ui, _("%d weeks ago"), CHART_WEEKS - 1));
    ui_label(ui, box_cell(axis, 2, 1, 1, 4), to_right(small), _("This week"));
    for (int line = 0; line <= 2; line++) {
        float y = box.y + box.height * (float)line / 2;
        canvas_fill(ui->canvas, (Box){box.x, y, box.width, 1.5F}, 0, COLOUR_PARCHMENT);
        ui_label(ui, (Box){scale.x, y - 10, scale.width, 20}, to_right(small),
                 line == 2 ? "0" : words_duration(ui, slowest * (2 - line) / 2));
    }
    box = box_inset(box, 6, 0);
    for (int i = 0; i < count; i++) {
        Point at = plot(box, &weeks[i], slowest);
        if (i > 0) {
            canvas_line(ui->canvas, plot(box, &weeks[i - 1], slowest), at, 3, COLOUR_RED_INK);
        }
        canvas_chip(ui->canvas, box_around(at, 12, 12), 12, 0, COLOUR_RED_INK);
    }
}

static void draw_invitation(Ui *ui, ParlourGame game, Box box)
{
    ui_label(ui, cut_bottom(&box, 90, GAP), wrapped(in_ink(STYLE_BODY)),
             _("Each week that you play without help gets a dot here."));
    painting_draw(ui, game, box_fit(box, 1));
}

void records_build_charts(Ui *ui, const Records *records, Box box)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        Box panel = box_cell(box, GAME_COUNT, 1, (int)game - 1, GAP);
        int count = records->week_counts[game];
        ui_paper(ui, panel, COLOUR_PAPER);
        panel = box_inset(panel, GAP + 2, GAP + 4);
        ui_label(ui, cut_top(&panel, 30, 0), in_ink(STYLE_HEADING), _(view_of(game)->title));
        const char *measure =
            game_of(game)->plays_deck ? _("Mean reaction time") : _("Mean time to solve");
        if (count > 0) {
            measure = ui_format(ui, "%s · %s", measure,
                                words_duration(ui, records->weeks[game][count - 1].mean_time));
        }
        ui_named_label(ui, ui_format(ui, "%s.weeks", game_of(game)->name),
                       ui_format(ui, "%d", count), cut_top(&panel, 24, MARGIN + 6),
                       in_ink(STYLE_NOTE), measure);
        if (count > 0) {
            draw_chart(ui, records->weeks[game], count, panel);
        } else {
            draw_invitation(ui, game, panel);
        }
    }
}
