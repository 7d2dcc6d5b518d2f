#include "views/eureka/menus.h"

#include "base/translate.h"
#include "views/eureka/glass.h"

static const char *const tube_sets[] = {N_("Classic"), N_("Advanced"), N_("Expert")};
static const char *const set_details[] = {N_("Three tubes and six balls"),
                                          N_("Four tubes and eight balls"),
                                          N_("Five tubes and twelve balls")};

static const char *const variants[] = {N_("Classic"), N_("Steady hands"), N_("Bidding")};

static const OptionControl controls[] = {
    {
        .key = "eureka_variant",
        .label = N_("Rules"),
        .explanation = N_("Eureka: tilt the tubes by hand, or bid your moves and then prove it."),
        .values = variants,
    },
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
    {
        .key = "short_cards",
        .label = N_("Short puzzles"),
        .explanation = N_("Eureka: each card is about two moves away."),
    },

};

/* The left tube is lifted and tipped, and its top ball rolls out and drops into the right one. */
static void draw_emblem(Ui *ui, Box box, float liveliness)
{
    enum { STEP = 215, HEIGHT = 730 };
    float unit = fminf(box.height / HEIGHT, box.width / (3 * STEP + 60));
    Glass middle = {{box_centre(box).x, box.y + box.height - TUBE_LENGTH * unit / 2},
                    unit,
                    0,
                    COLOUR_GLASS,
                    false};
    Glass left = middle;
    Glass right = middle;
    right.centre.x += STEP * unit;
    float tipped = smooth_step(liveliness, 0.1F, 0.5F);
    left.centre.x += mix(-STEP, STEP - 290, smooth_step(liveliness, 0.25F, 0.5F)) * unit;
    left.centre.y -= 385 * smooth_step(liveliness, 0, 0.4F) * unit;
    left.angle = tipped * 0.55F * HALF_TURN;
    float rolled = smooth_step(liveliness, 0.45F, 0.8F);
    float dropped = clamp((liveliness - 0.74F) / 0.26F, 0, 1);
    Point ball = glass_point(&left, 0, mix(LOWEST_BALL - BALL_SIZE, -42, rolled));
    ball.y = mix(ball.y, glass_point(&right, 0, LOWEST_BALL - BALL_SIZE).y, dropped * dropped);

    glass_draw(ui, &middle, "GRP");
    glass_draw_back(ui, &left);
    glass_draw_back(ui, &right);
    glass_draw_ball(ui, &left, 'R', glass_point(&left, 0, LOWEST_BALL), 0);
    glass_draw_ball(ui, &right, 'G', glass_point(&right, 0, LOWEST_BALL), 0);
    glass_draw_ball(ui, &left, 'P', ball, rolled * 2 * HALF_TURN);
    glass_draw_front(ui, &left);
    glass_draw_front(ui, &right);
}

static void draw_preview(Ui *ui, Box box, const ParlourSetup *setup, const ParlourMatch *sample,
                         bool patterned)
{
    (void)setup;
    (void)patterned;
    const ParlourTubes *tubes = parlour_match_tubes(sample, 0);
    int count = parlour_tubes_count(tubes);
    Box row = box_fit(box, (float)count * 200 / TUBE_LENGTH);
    row.y = box.y + box.height - row.height;
    for (int i = 0; i < count; i++) {
        Glass glass = {box_centre(box_cell(row, count, 1, i, 0)), row.height / TUBE_LENGTH, 0,
                       COLOUR_GLASS, false};
        glass_draw(ui, &glass, parlour_tubes_balls(tubes, i));
    }
}

static const char *describe_setup(Ui *ui, const ParlourSetup *setup)
{
    const char *set = _(tube_sets[setup->tube_set]);
    set = setup->short_cards ? ui_format(ui, _("%s, short"), set) : set;
    if (setup->eureka_variant == PARLOUR_CLASSIC_EUREKA) {
        return set;
    }
    const char *variant = _(variants[setup->eureka_variant]);
    /* Beside a variant's name, "Classic" would be read as the rules. */
    bool is_usual = setup->tube_set == PARLOUR_CLASSIC_SET && !setup->short_cards;
    return is_usual ? variant : ui_format(ui, "%s · %s", set, variant);
}

const GameMenus eureka_menus = {
    .has_table = true,
    .draw_emblem = draw_emblem,
    .draw_preview = draw_preview,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .describe_setup = describe_setup,
    .puzzle_editor = &eureka_editor,
};
