/* The list of views. */
#include "base/translate.h"
#include "views/view.h"

#include <string.h>

extern const View eureka_view;
extern const View dressage_view;
extern const View blitz_view;

static const View party = {
    .title = N_("Party mix"),
    .tagline = N_("Several games on one scoreboard"),
    .icon = "party",
    .draw_room = room_parlour,
};

static const View *const views[GAME_SLOTS] = {
    [PARLOUR_PARTY] = &party,
    [PARLOUR_EUREKA] = &eureka_view,
    [PARLOUR_DRESSAGE] = &dressage_view,
    [PARLOUR_BLITZ] = &blitz_view,
};

const View *view_of(ParlourGame game)
{
    return views[game];
}

static bool covers(const VariantView *view, const char *name)
{
    const char *const *own = view->names;
    while (*own && strcmp(*own, name) != 0) {
        own++;
    }
    return *own != NULL;
}

const VariantView *view_of_variant(const ParlourSetup *setup, ParlourGame game)
{
    VariantList played = variants_played(setup, game);
    for (const VariantView *const *view = views[game]->variants; view && *view; view++) {
        if (played.count > 0 && covers(*view, played.items[0].name)) {
            return *view;
        }
    }
    return NULL;
}
