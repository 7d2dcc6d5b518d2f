#include "platform/phones/places.h"

int place_for(const Place places[MAX_CONNECTIONS], uint32_t address)
{
    int spare = NO_PLACE;
    int count = 0;
    for (int place = 0; place < MAX_CONNECTIONS; place++) {
        if (!places[place].is_taken) {
            spare = place;
        } else if (places[place].address == address) {
            count++;
        }
    }
    return count < MAX_CONNECTIONS_PER_ADDRESS ? spare : NO_PLACE;
}
