#include "base/translate.h"
#include "views/eureka/glass.h"
#include "views/eureka/menus.h"

static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    (void)patterned;
    static const struct {
        const char *balls;
        float x, y, turns;
    } tubes[GUIDE_POINTS][3] = {
        {{"RG", -220, 0, 0}, {"P", 0, 0, 0}, {"PRG", 220, 0, 0}},
        {{"RP", -200, 90, 0}, {"", 82, -300, -0.29F}},
        {{"RG", -130, 0, 0}, {"", 130, 0, 0.5F}},
    };
    float unit = fminf(box.height / (point == 1 ? 800.0F : 620.0F), box.width / 720);
    Point centre = box_centre(box);
    if (point == 0) {
        canvas_fill(ui->canvas, box_around(centre, 700 * unit, 600 * unit), GAP, COLOUR_PAPER);
    }
    Glass glass = {0};
    for (int i = 0; i < 3 && tubes[point][i].balls; i++) {
        glass = (Glass){{centre.x + tubes[point][i].x * unit, centre.y + tubes[point][i].y * unit},
                        unit,
                        tubes[point][i].turns * 2 * HALF_TURN,
                        point == 0 ? COLOUR_FAINT_INK : COLOUR_GLASS,
                        point == 2 && i == 1};
        glass_draw(ui, &glass, tubes[point][i].balls);
    }
    if (point > 0) {
        glass_draw_ball(ui, &glass, 'R', glass_point(&glass, 0, BALL_ON_CORK), 0);
        glass_draw_ball(
            ui, &glass, 'G',
            glass_point(&glass, point == 1 ? -50 : 0, point == 1 ? -30 : BALL_ON_CORK + BALL_SIZE),
            0);
    }
}

const Guide eureka_guide = {
    .points =
        {
            {N_("Match the card"),
             N_("Make your tubes hold what the card shows. The tubes may stand in any order. In a race, call “Eureka!” when you have it: a false call puts you out of the round.")},
            {N_("Pour"),
             N_("Drag a tube onto another and let go for one ball, or hold still for more. Clicking one and then the other works too. Drag along the plank to reorder.")},
            {N_("Flip"),
             N_("You may finish with one tube upside down: right-click it, or use the button under it. Nothing can be poured while it is flipped.")},
        },
    .draw_point = draw_point,
    .buttons = N_(
        "Keys and gamepads: press a tube's button to lift it, then another's to pour, or the same again to flip. The fifth button calls “Eureka!”"),
    .captions =
        {
            N_("Make your tubes match the card. Drag the gold tube onto the one under the arrow, and let go."),
            N_("Now two balls. Drag the gold tube over, and hold it still until both have rolled."),
            N_("Only one tube is the wrong way round. Flip it with the gold button under it."),
        },
    .guided_heats = 3,
    .method = &eureka_method,
};
