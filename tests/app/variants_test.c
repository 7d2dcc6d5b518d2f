/* What every variant must hold to in the window. */
#include "inspection.h"
#include "player.h"
#include "views/view.h"

static void start_solo(App *app, const Variant *variant)
{
    choices_set(&app->preferences.solo, variant->option, variant->game, variant->value);
    click(text_of("%s.play", game_of(variant->game)->name));
    if (node("skip")) {
        click("skip");
    }
    click("next");
}

TEST(every_variant_has_a_title_card_and_a_page_of_rules)
{
    VariantList variants = variants_list();
    for (int i = 0; i < variants.count; i++) {
        ParlourSetup setup = {.game = variants.items[i].game};
        option_set(variants.items[i].option, &setup, variants.items[i].value);
        const VariantView *view = view_of_variant(&setup, setup.game);
        REQUIRE(view && view->title && view->film && view->guide);
        CHECK(view->film->draw && view->guide->draw_point && view->guide->buttons);
    }
}

TEST(a_solo_player_is_shown_a_variants_title_card_once_and_loses_no_time_by_it)
{
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        App *app = start_inspection();
        if (variant->value > choices_most(&app->preferences.solo, variant->option)) {
            continue;
        }
        start_solo(app, variant);
        REQUIRE(is("film", "1"));
        if (variant->value == 1) {
            inspect_layout(text_of("the solo title card of %s", variant->name));
        }
        skip_time(3000);
        click_at(centre_of("film")); /* somebody is there */
        click("next");
        CHECK(!node("film") && match_state()->clock == 0 && !match_state()->paused);
        start_solo(restart(""), variant);
        CHECK(is("screen", "play") && !node("film"));
    }
}
