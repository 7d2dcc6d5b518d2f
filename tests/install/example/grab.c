#include <parlour/blitz.h>
#include <stdio.h>

int main(void)
{
    ParlourTable table;
    ParlourCard card;
    if (parlour_table_read(PARLOUR_CLASSIC_TABLE, &table, NULL) != PARLOUR_OK ||
        parlour_card_read("blue ghost,gray chair", &table, &card, NULL) != PARLOUR_OK) {
        return 1;
    }
    const ParlourItem *item = &table.items[parlour_card_answer(&card)];
    printf("%s %s\n", item->colour, item->shape);
}
