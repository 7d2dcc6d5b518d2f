/* Bidding's page of rules, and its film: the moves are counted in the head, bid, and then made. */
#include "base/translate.h"
#include "ui/cast.h"
#include "views/bids.h"
#include "views/eureka/glass.h"
#include "views/eureka/menus.h"

enum { TUBES = 3, PITCH = 215, WIDTH = 2700, HEIGHT = 840 };

#define THINKING_ENDS 0.3F
#define BIDDING_ENDS 0.45F

static void draw_rack(Ui *ui, Box box, const char *const balls[TUBES], Colour rim)
{
    box = box_fit(box, (float)(TUBES * PITCH) / TUBE_LENGTH);
    for (int tube = 0; tube < TUBES; tube++) {
        Glass glass = {box_centre(box_cell(box, TUBES, 1, tube, 0)), box.height / TUBE_LENGTH, 0,
                       rim, false};
        glass_draw(ui, &glass, balls[tube]);
    }
}

static void draw_lower_bids(Ui *ui, Box box)
{
    static const int bids[] = {5, 3, 4};
    box = box_fit(box, 1.35F);
    for (int i = 0; i < COUNT_OF(bids); i++) {
        Box cell = box_cell(box, COUNT_OF(bids), 1, i, SMALL_GAP);
        bool is_lowest = i == 1;
        Box paddle = box_moved(box_fit(cell, 1), 0, cell.width * (is_lowest ? -0.6F : -0.05F));
        bids_draw_paddle(ui, paddle, bids[i], is_lowest ? COLOUR_GOLD : COLOUR_PAPER);
    }
}

static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    if (point == 0) {
        box = box_fit(box, 1.7F);
        Box head = cut_left(&box, box.width * 0.42F, SMALL_GAP);
        cast_draw_figure(ui, head, cast_member(0, false), MOOD_THINK, UI_NEVER);
        box = box_fit(box, 1.2F);
        ui_paper(ui, box, COLOUR_PAPER);
        draw_rack(ui, box_inset(box, SMALL_GAP, SMALL_GAP), (const char *[]){"RG", "P", "PRG"},
                  COLOUR_FAINT_INK);
    } else if (point == 1) {
        draw_lower_bids(ui, box);
    } else {
        eureka_guide.draw_point(ui, box, 1, patterned);
    }
}

static const Guide guide = {
    .points =
        {
            {N_("Think first"),
             N_("Everybody has the same tubes, and nobody may touch them. Work out in your head how many moves match the card.")},
            {N_("Bid low"),
             N_("Bid a number, and lower it if you find a shorter way. The first bid gives the others 20 seconds. Of equal bids, the earliest goes first.")},
            {N_("Prove it"),
             N_("The lowest bid shows its moves, with 5 seconds for each. Match the card to score. If not, the tubes go back and the next bid tries.")},
        },
    .draw_point = draw_point,
    .buttons = N_(
        "Keys and gamepads: left and right choose the number, and the fifth button bids. A flip is one move, and so is pouring any number of balls at once."),
};

/* The game's own film shows the moves, of which its first step has one and its second two. */
static void draw_film(Ui *ui, Box box, FilmFrame frame)
{
    int moves = frame.step + 1;
    Box bidder = cut_left(&box, box.width - box.height * eureka_film.aspect, 0);
    Box paddle = box_fit(cut_right(&bidder, bidder.width * 0.42F, 0), 1);
    bool thinks = frame.part < THINKING_ENDS;
    cast_draw_figure(ui, bidder, cast_member(0, false),
                     thinks           ? MOOD_THINK
                     : frame.part < 1 ? MOOD_WAIT
                                      : MOOD_CHEER,
                     UI_NEVER);
    float raised = smooth_step(frame.part, THINKING_ENDS, BIDDING_ENDS);
    bids_draw_paddle(ui, box_moved(paddle, 0, paddle.height * mix(0.4F, -0.4F, raised)),
                     thinks ? 0 : moves, thinks ? COLOUR_PAPER : COLOUR_GOLD);
    frame.part = fmaxf(frame.part - BIDDING_ENDS, 0) / (1 - BIDDING_ENDS);
    eureka_film.draw(ui, box, frame);
}

static const Film film = {
    .steps = {{"P,RRP,GG", N_("Count the moves in your head, and bid. Then show that you can.")},
              {"RPP,R,GG", N_("A flip is a move too. Only the lowest bid gets to show it.")}},
    .aspect = (float)WIDTH / HEIGHT,
    .draw = draw_film,
};

const VariantView eureka_bidding = {
    .names = (const char *const[]){"bidding", NULL},
    .title = N_("Bidding"),
    .tagline = N_("Bid your moves, then prove it"),
    .guide = &guide,
    .film = &film,
};
