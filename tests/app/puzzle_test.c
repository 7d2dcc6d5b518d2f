/* The editor for own puzzles, and what can be done with one. */
#include "inspection.h"
#include "player.h"

#define TWO_MOVES "PP,RR,GG > P,RRPG,G"

static void open_editor(void)
{
    click("eureka.play");
    if (node("skip")) {
        click("skip");
    }
    click("own-puzzle");
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    press_with(KMOD_CTRL, SDL_SCANCODE_V);
}

static bool clipboard_holds(const char *expected)
{
    char *text = SDL_GetClipboardText();
    bool holds = CHECK_TEXT(text, expected);
    SDL_free(text);
    return holds;
}

TEST(a_card_is_set_by_any_device_and_judged_at_each_ball)
{
    const Device devices[] = {KEYS(1), PAD(1)};
    static const char *const presses[] = {"card.tube1", "empty",  "ball.P",    "card.tube1",
                                          "ball.R",     "ball.R", "ball.P",    "ball.Y",
                                          "take-out",   "ball.G", "card.tube2"};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        start("");
        pad_plug(1);
        open_editor();
        for (int press = 0; press < COUNT_OF(presses); press++) {
            choose(devices[i], presses[press]);
        }
        CHECK(is("verdict", "none") && shows("need the same balls") && is("next", "disabled"));
        CHECK(is("card.missing", "G") && !node("rack.missing"));
        choose(devices[i], "ball.G");
        settle();
        CHECK(is("puzzle", TWO_MOVES) && is("verdict", "2"));
    }
}

TEST(text_is_pasted_or_refused_with_nothing_lost_and_is_there_after_a_restart)
{
    start_inspection();
    open_editor();
    paste(" pp,rr,gg >\r\np,rrpg,g\r\n");
    CHECK(is("puzzle", TWO_MOVES));
    paste("%s%n<b>");
    CHECK(is("puzzle", TWO_MOVES) && shows("\"%s%n<b\""));
    paste("110\n100");
    CHECK(is("puzzle", TWO_MOVES) && shows("a puzzle for Card Dressage"));
    click("copy");
    clipboard_holds(TWO_MOVES);
    paste("PP,RR,GG > GG,RR,PP");
    CHECK(shows("solved already") && is("guide", "disabled"));
    paste("PPPP,RRRR,GGGG > PPPR,RRRP,GGGG");
    CHECK(shows("cannot be solved") && is("ball.P", "disabled"));
    paste("PPP,RRR,GGG,YYY, > PPP,RRR,GGG,Y,YY");
    skip_time(10000);
    inspect("Eureka's editor");
    restart("");
    open_editor();
    CHECK(is("card.tube4", "YY"));
}

TEST(emptied_tubes_come_back)
{
    start("");
    open_editor();
    CHECK(is("undo", "disabled") && is("redo", "disabled"));
    paste(TWO_MOVES);
    click("empty");
    CHECK(!is("puzzle", TWO_MOVES));
    click("undo");
    settle();
    CHECK(is("puzzle", TWO_MOVES) && is("verdict", "2") && !is("redo", "disabled"));
    click("ball.Y");
    settle();
    CHECK(is("redo", "disabled"));
}

TEST(the_way_is_shown_a_step_at_a_time_and_counts_as_helped)
{
    start("");
    open_editor();
    paste(TWO_MOVES);
    click("guide");
    settle();
    CHECK(shows("Pour 1 ball from tube 1 into tube 2") && attempt_of(1)->helped);
    CHECK_TEXT(label_of("seat1.number1"), "2");
    click("step");
    skip_time(10000);
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    click("step");
    await("screen", "results");
    CHECK(!shows("no record"));
    skip_time(READING_TIME);
    click("back");
    CHECK(is("screen", "puzzle") && is("puzzle", TWO_MOVES));
}

TEST(the_way_is_still_shown_after_a_restart)
{
    start("");
    open_editor();
    paste(TWO_MOVES);
    click("guide");
    settle();
    click("step");
    skip_time(10000);
    restart("");
    click("continue");
    click("next");
    settle();
    CHECK(node("step") && shows("from tube 3 into tube 2"));
}

TEST(a_puzzle_pasted_as_a_code_opens_in_its_editor)
{
    start("");
    click("code");
    paste("110\r\n100\r\n");
    CHECK(is("screen", "puzzle") && is("puzzle", "110/100 plus"));
    click("back");
    paste(TWO_MOVES);
    CHECK(is("screen", "puzzle") && is("puzzle", TWO_MOVES));
}

TEST(an_own_puzzle_is_raced_continued_and_copied_and_sets_no_record)
{
    start("");
    open_editor();
    paste(TWO_MOVES);
    click("race");
    click("add-bot");
    click("next");
    skip_title_card();
    go_on(MOUSE);
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    App *app = restart("");
    click("continue");
    SDL_SetClipboardText("");
    click("copy-code");
    clipboard_holds(TWO_MOVES);
    click("next");
    go_on(MOUSE);
    CHECK(is("challenge", "P,RRPG,G"));
    answer(1, MOUSE);
    await("screen", "results");
    HouseRecord record;
    CHECK_INT(records_of_house(app->store, &record, 1), 0);
}

TEST(the_command_line_starts_a_position_or_refuses_it)
{
    start("--board=110/100/000 --size 3 --scrambled");
    CHECK(is("game", "dressage"));
    CHECK_TEXT(cards_of(1), "##-#-----");
    start("--game eureka --board=PP,RR,GG>P,RRPG,G");
    CHECK(is("challenge", "P,RRPG,G"));
    start("--board=pp,rr,gg>p,rrp,gg");
    CHECK(is("game", "eureka") && is("challenge", "P,RRP,GG"));
    static const char *const refused[] = {"--board=101/01/111", "--board=10",
                                          "--game blitz --board=110/100/000"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        ExitStatus exit;
        CHECK(!try_start(refused[i], &exit) && exit == EXIT_REFUSED);
    }
}
