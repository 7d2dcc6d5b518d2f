#include "base/random.h"

uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

Random random_stream(uint64_t seed, uint64_t purpose)
{
    Random root = {seed};
    Random branch = {random_next(&root) ^ purpose};
    return (Random){random_next(&branch)};
}

int random_below(Random *random, int bound)
{
    /* With 64 bits drawn, the remainder's bias is under 2^-32. */
    return (int)(random_next(random) % (uint64_t)bound);
}

int random_between(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

void random_shuffle(Random *random, void *items, int count, size_t item_size)
{
    unsigned char *bytes = items;
    for (int last = count - 1; last > 0; last--) {
        unsigned char *first = bytes + (size_t)last * item_size;
        unsigned char *second = bytes + (size_t)random_below(random, last + 1) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            unsigned char kept = first[i];
            first[i] = second[i];
            second[i] = kept;
        }
    }
}
