/* What a screen says is what the rules will do. */
#include "player.h"

#include "views/view.h"
#include "views/words.h"

#include <string.h>

TEST(the_time_to_beat_allows_for_the_handicap)
{
    App *app = start("");
    click("dressage.race");
    click("way1");
    click("add-player");
    step_to("seat2.handicap", 2);
    click("next");
    go_on(MOUSE);
    skip_time(20000);
    answer(1, MOUSE);
    ParlourTime left = attempt_of(1)->time - 2LL * parlour_handicap_step(PARLOUR_DRESSAGE);
    await("phase", "ready");
    CHECK(shows(text_of("Time to beat: %s", words_duration(&app->ui, left))));
}

TEST(three_stars_are_not_promised_after_a_hint)
{
    start_race("--game dressage");
    CHECK(settle() && shows("Three stars for"));
    click("hint");
    CHECK(!shows("Three stars for") && shows("One star with help"));
}

static const char *table_dealt(void)
{
    while (!is("screen", "play")) {
        click("next");
    }
    return parlour_match_setup(running_app()->session->match)->table;
}

TEST(only_looking_at_the_own_table_changes_nothing)
{
    for (int source = 0; source < TEXT_SOURCES; source++) {
        char dealt[2][PARLOUR_TABLE_TEXT_SIZE];
        for (int looks = 0; looks < 2; looks++) {
            start("--seed 4");
            click("blitz.play");
            click("skip");
            click(text_of("table%d", source));
            if (looks) {
                click("edit-table");
                click("next");
            }
            CHECK(is(text_of("table%d", source), "chosen"));
            SDL_strlcpy(dealt[looks], table_dealt(), sizeof dealt[looks]);
        }
        CHECK_TEXT(dealt[1], dealt[0]);
    }
}

TEST(the_table_that_the_options_name_is_the_one_dealt)
{
    static const char *const ways[] = {"blitz.play", "blitz.race", "party"};
    for (size_t i = 0; i < SDL_arraysize(ways); i++) {
        for (int source = TEXT_USUAL; source <= TEXT_OWN; source++) {
            App *app = start("--seed 4");
            click(ways[i]);
            click(node("skip") ? "skip" : "add-bot");
            if (node("options")) {
                click("options");
            }
            click("edit-table");
            click("shuffle");
            click("next");
            CHECK(is("table1", "chosen") || is("table", "1"));
            if (source == TEXT_USUAL) {
                click(node("table0") ? "table0" : "table.less");
            }
            CHECK(strcmp(app->preferences.own.table, PARLOUR_CLASSIC_TABLE) != 0);
            CHECK_TEXT(table_dealt(),
                       source == TEXT_OWN ? app->preferences.own.table : PARLOUR_CLASSIC_TABLE);
        }
    }
}

TEST(nobody_gives_up_for_a_bot)
{
    start_race("--game dressage --turns --seats bot:easy,mouse");
    CHECK_INT(match_state()->turn_seat, 0);
    click("pause");
    CHECK(!node("pass"));
}

TEST(a_lobby_says_where_a_code_sets_only_the_first_card)
{
    start("");
    click("code");
    fill_in("code", "4000-0EB8-N");
    click("race");
    CHECK(shows("follow from how the earlier ones were played"));
}

TEST(every_option_that_the_menus_offer_has_words_for_its_control)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const GameMenus *menus = view_of(game)->menus;
        int offered = 0;
        for (int i = 0; i < game_of(game)->option_count; i++) {
            const Option *option = &game_of(game)->options[i];
            const OptionControl *control = menus->controls;
            while (control < menus->controls + menus->control_count &&
                   strcmp(control->key, option->key) != 0) {
                control++;
            }
            if (option->solo.is_offered || option->race.is_offered) {
                offered++;
                REQUIRE(control < menus->controls + menus->control_count);
                CHECK(control->values ||
                      (option->kind != OPTION_WORD && option->kind != OPTION_TEXT));
            }
        }
        CHECK_INT(menus->control_count, offered);
    }
}
