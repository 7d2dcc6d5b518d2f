#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/menus.h"

static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    (void)patterned;
    static const struct {
        const char *board;
        int marked;
    } pictures[GUIDE_POINTS] = {{"---\n---\n---", 0}, {"#-#\n---\n#-#", 5}, {"--#\n-##\n###", 1}};
    cards_draw_picture(ui, box, pictures[point].board, pictures[point].marked);
}

const Guide dressage_guide = {
    .points =
        {
            {N_("All face up"),
             N_("Turn every card face up. Par is the fewest moves that will do. In a race everyone gets the same board, and the first to finish scores.")},
            {N_("Neighbours follow"),
             N_("A card takes along the cards above, below, left and right of it. Those that were face up go face down again.")},
            {N_("Order does not matter"),
             N_("Edges and corners have fewer neighbours. Turning a card twice changes nothing, so no card ever needs more than one move.")},
        },
    .draw_point = draw_point,
    .buttons = N_("Keys and gamepads: four buttons move the cursor, and the fifth turns the card."),
    .captions =
        {
            N_("Every card must end face up. Click the marked card: its four neighbours turn with it."),
            N_("A corner has only two neighbours. Click the marked card."),
            N_("Now on your own, in two moves. Point at a card to see what would turn."),
        },
    .guided_heats = 2,
    .method = &dressage_method,
};
