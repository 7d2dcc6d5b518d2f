#include "driver.h"

#include "platform/language.h"
#include "views/blitz/items.h"
#include "views/words.h"

#include <string.h>

static Ui *speak(int language)
{
    App *app = start("");
    language_use(language);
    return &app->ui;
}

TEST(an_items_colour_agrees_with_its_shape)
{
    static const char *const names[LANGUAGE_COUNT][4] = {
        {"green bottle", "the green bottle", "blue book", "the blue book"},
        {"groene fles", "de groene fles", "blauw boek", "het blauwe boek"},
        {"grüne Flasche", "die grüne Flasche", "blaues Buch", "das blaue Buch"},
        {"bouteille verte", "la bouteille verte", "livre bleu", "le livre bleu"},
        {"botella verde", "la botella verde", "libro azul", "el libro azul"},
    };
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(PARLOUR_CLASSIC_TABLE, table);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        Ui *ui = speak(language);
        CHECK_TEXT(item_name(ui, table[2]), names[language][0]);
        CHECK_TEXT(item_definite_name(ui, table[2]), names[language][1]);
        CHECK_TEXT(item_name(ui, table[1]), names[language][2]);
        CHECK_TEXT(item_definite_name(ui, table[1]), names[language][3]);
    }
}

TEST(no_item_name_shows_a_slot_or_a_list_of_forms)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        Ui *ui = speak(language);
        for (int i = 0; i < STOCK_COLOURS * STOCK_SHAPES; i++) {
            StockItem piece = {.colour = i % STOCK_COLOURS, .shape = i / STOCK_COLOURS};
            CHECK(!strpbrk(item_name(ui, piece), "{|}"));
            CHECK(!strpbrk(item_definite_name(ui, piece), "{|}"));
        }
    }
}

TEST(plurals_and_decimals_follow_the_language)
{
    static const char *const texts[LANGUAGE_COUNT][4] = {
        {"0 moves", "1 move", "2 moves", "1.25 s"},
        {"0 zetten", "1 zet", "2 zetten", "1,25 s"},
        {"0 Züge", "1 Zug", "2 Züge", "1,25 s"},
        {"0 coup", "1 coup", "2 coups", "1,25 s"},
        {"0 jugadas", "1 jugada", "2 jugadas", "1,25 s"},
    };
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        Ui *ui = speak(language);
        for (int moves = 0; moves <= 2; moves++) {
            CHECK_TEXT(words_moves(ui, moves), texts[language][moves]);
        }
        CHECK_TEXT(words_duration(ui, 1250), texts[language][3]);
    }
}
