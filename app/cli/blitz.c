#include "commands.h"

#include <spelling.h>

#include <stdio.h>

static ParlourStatus read_table(const Arguments *arguments, ParlourTable *table,
                                ParlourError *error)
{
    const char *text = arguments->flags[FLAG_TABLE];
    return parlour_table_read(text ? text : PARLOUR_CLASSIC_TABLE, table, error);
}

static void print_answer(const ParlourCard *card, const ParlourTable *table)
{
    const ParlourItem *item = &table->items[parlour_card_answer(card)];
    printf("%s %s\n", item->colour, item->shape);
}

ExitStatus blitz_grab(const Arguments *arguments)
{
    ParlourTable table;
    ParlourCard card;
    ParlourError error;
    if (read_table(arguments, &table, &error) != PARLOUR_OK ||
        card_read_any_spelling(arguments->operands[0], &table, &card, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    print_answer(&card, &table);
    return EXIT_DONE;
}

ExitStatus blitz_is(const Arguments *arguments)
{
    const char *kind = arguments->operands[0];
    const char *text = arguments->operands[1];
    ParlourTable table;
    ParlourError error;
    if (read_table(arguments, &table, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    ParlourStatus status;
    if (is_word(kind, "item")) {
        status = parlour_item_read(text, &(ParlourItem){0}, &error);
    } else if (is_word(kind, "collection")) {
        status = parlour_collection_check(text, &error);
    } else if (is_word(kind, "table")) {
        status = parlour_table_read(text, &table, &error);
    } else if (is_word(kind, "card")) {
        status = parlour_card_read(text, &table, &(ParlourCard){0}, &error);
    } else {
        return report_usage("\"%.80s\" is not item, collection, table or card", kind);
    }
    bool is_undecided = status == PARLOUR_PAST_LIMIT || status == PARLOUR_OUT_OF_MEMORY;
    return is_undecided ? report_error(&error) : report_truth(status == PARLOUR_OK);
}

ExitStatus blitz_cards(const Arguments *arguments)
{
    ParlourTable table;
    ParlourError error;
    if (read_table(arguments, &table, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    ParlourCard cards[PARLOUR_TABLE_CARDS];
    parlour_card_list(cards);
    for (int i = 0; i < PARLOUR_TABLE_CARDS; i++) {
        char text[PARLOUR_TABLE_TEXT_SIZE];
        parlour_card_text(&cards[i], &table, text, sizeof text);
        printf("%s\t", text);
        print_answer(&cards[i], &table);
    }
    return EXIT_DONE;
}
