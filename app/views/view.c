#include "views/view.h"

#include "base/translate.h"

const View *view_of(ParlourGame game)
{
    static const View party = {
        .name = "party",
        .title = N_("Party mix"),
        .tagline = N_("All three games on one scoreboard"),
    };
    static const View *const views[GAME_SLOTS] = {&party, &eureka_view, &dressage_view,
                                                  &blitz_view};
    return views[game];
}
