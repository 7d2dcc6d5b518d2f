#include "variants.h"

#include <assert.h>

_Static_assert((int)GAME_SLOTS <= (int)FIRST_VARIANT_BIT, "each game has a bit under theirs");

static void add_values(VariantList *list, ParlourGame game, const Option *option)
{
    for (int value = 1; value <= option_most(option); value++) {
        assert(list->count < MAX_VARIANTS);
        list->items[list->count] = (Variant){
            game, option, value, option->kind == OPTION_WORD ? option->words[value] : option->key,
            1U << (FIRST_VARIANT_BIT + list->count)};
        list->count++;
    }
}

VariantList variants_list(void)
{
    VariantList list = {.count = 0};
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const Game *described = game_of(game);
        for (int i = 0; i < described->option_count; i++) {
            if (described->options[i].is_variant) {
                add_values(&list, game, &described->options[i]);
            }
        }
    }
    return list;
}

VariantList variants_played(const ParlourSetup *setup, ParlourGame game)
{
    VariantList list = variants_list();
    int kept = 0;
    for (const Variant *variant = list.items; variant < list.items + list.count; variant++) {
        if (variant->game == game && option_get(variant->option, setup) == variant->value) {
            list.items[kept++] = *variant;
        }
    }
    list.count = kept;
    return list;
}

unsigned variants_bits(const VariantList *variants)
{
    unsigned bits = 0;
    for (int i = 0; i < variants->count; i++) {
        bits |= variants->items[i].bit;
    }
    return bits;
}

void variants_choose(const VariantList *variants, ParlourSetup *setup)
{
    for (int i = 0; i < variants->count; i++) {
        option_set(variants->items[i].option, setup, variants->items[i].value);
    }
}
