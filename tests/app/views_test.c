/* What every game's view must hold to, so that the screens that loop over them are right. */
#include "support/test.h"
#include "views/method.h"
#include "views/view.h"

#include <string.h>

TEST(every_game_has_a_view_with_all_its_parts)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const View *view = view_of(game);
        REQUIRE(view && view->menus && view->guide);
        CHECK(view->title && view->tagline && view->cheer && view->seat_state_size > 0);
        CHECK(view->draw_challenge && view->draw_board && view->handle && view->instruction);
        CHECK(view->board_aspect || view->draw_table);
        CHECK(!view->gesture_due == !view->fire_gesture);
        CHECK(view->menus->draw_emblem && view->menus->draw_preview && view->menus->describe_setup);
        CHECK(view->guide->draw_point && view->guide->buttons);
    }
}

TEST(every_heat_of_a_lesson_has_a_caption)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        int heats = game_of(game)->course->lesson_deal_count;
        REQUIRE(heats <= GUIDE_MAX_CAPTIONS);
        for (int heat = 0; heat < heats; heat++) {
            CHECK(view_of(game)->guide->captions[heat]);
        }
    }
}

TEST(every_exercise_of_a_method_has_a_caption)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const MethodView *view = view_of(game)->guide->method;
        REQUIRE(view && view->title && view->offer && view->draw && view->react && view->conclude);
        for (int exercise = 0; exercise < game_of(game)->course->method->exercise_count;
             exercise++) {
            CHECK(view->captions[exercise]);
        }
    }
}

static const OptionControl *control_of(const GameMenus *menus, const Option *option)
{
    for (int i = 0; i < menus->control_count; i++) {
        if (strcmp(menus->controls[i].key, option->key) == 0) {
            return &menus->controls[i];
        }
    }
    return NULL;
}

TEST(the_controls_are_those_of_the_options_on_offer)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const GameMenus *menus = view_of(game)->menus;
        int offered = 0;
        for (int i = 0; i < game_of(game)->option_count; i++) {
            const Option *option = &game_of(game)->options[i];
            if (option->solo.is_offered || option->race.is_offered) {
                const OptionControl *control = control_of(menus, option);
                REQUIRE(control && control->label);
                CHECK(control->values ||
                      (option->kind != OPTION_WORD && option->kind != OPTION_TEXT));
                offered++;
            }
        }
        CHECK_INT(menus->control_count, offered);
    }
}
