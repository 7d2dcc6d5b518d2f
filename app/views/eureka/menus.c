#include "views/eureka/menus.h"

#include "base/translate.h"
#include "views/eureka/glass.h"

static const char *const tube_sets[] = {N_("Classic"), N_("Advanced"), N_("Expert")};
static const char *const set_details[] = {N_("Three tubes and six balls"),
                                          N_("Four tubes and eight balls"),
                                          N_("Five tubes and twelve balls")};

static const OptionControl controls[] = {
    {
        .key = "tube_set",
        .label = N_("Tubes"),
        .id = "set",
        .explanation = N_("Eureka: three, four or five tubes."),
        .values = tube_sets,
        .details = set_details,
        .footnote = N_("Five cards make a game, and the balls stay where you leave them."),
    },
    {
        .key = "strict",
        .label = N_("Strict table rules"),
        .explanation =
            N_("Eureka: overfilling a tube, or dragging it by a ball, puts you out of the round."),
    },
};

static void draw_emblem(Ui *ui, Box box, float liveliness)
{
    static const char *const tubes[] = {"RP", "GRP", "G"};
    box = box_fit(box, 1.2F);
    for (int i = 0; i < 3; i++) {
        Glass glass = {box_centre(box_cell(box, 3, 1, i, 0)), box.height / TUBE_LENGTH * 0.94F,
                       liveliness * 0.12F * (float)(i - 1), COLOUR_GLASS, false};
        glass.centre.y -= i == 1 ? liveliness * 8 : 0;
        glass_draw(ui, &glass, tubes[i]);
    }
}

static void draw_preview(Ui *ui, Box box, const ParlourSetup *setup, const ParlourMatch *sample,
                         bool patterned)
{
    (void)setup;
    (void)patterned;
    const ParlourTubes *tubes = parlour_match_tubes(sample, 0);
    int count = parlour_tubes_count(tubes);
    Box row = box_fit(box, (float)count * 200 / TUBE_LENGTH);
    for (int i = 0; i < count; i++) {
        Glass glass = {box_centre(box_cell(row, count, 1, i, 0)), row.height / TUBE_LENGTH, 0,
                       COLOUR_GLASS, false};
        glass_draw(ui, &glass, parlour_tubes_balls(tubes, i));
    }
}

static const char *describe_setup(Ui *ui, const ParlourSetup *setup)
{
    (void)ui;
    return _(tube_sets[setup->tube_set]);
}

const GameMenus eureka_menus = {
    .draw_emblem = draw_emblem,
    .draw_preview = draw_preview,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .describe_setup = describe_setup,
};
