#include "platform/phones/inbox.h"
#include "support/test.h"

TEST(only_what_is_stale_gives_way)
{
    static const struct {
        PhoneEvent event;
        bool is_kept;
    } steps[] = {
        {{.kind = PHONE_MOVE, .pointer = 0}, false},
        {{.kind = PHONE_MOVE, .pointer = 1}, true},
        {{.kind = PHONE_MOVE, .pointer = 0}, true},
        {{.kind = PHONE_RELEASE}, true},
        {{.kind = PHONE_RELEASE}, true},
        {{.kind = PHONE_MOVE, .pointer = 0}, true},
        {{.kind = PHONE_RESIZED}, false},
        {{.kind = PHONE_RESIZED}, true},
        {{.kind = PHONE_TYPED}, false},
        {{.kind = PHONE_TYPED, .is_done = true}, true},
        {{.kind = PHONE_TYPED}, true},
    };
    Inbox inbox = {0};
    for (size_t row = 0; row < SDL_arraysize(steps); row++) {
        PhoneEvent event = steps[row].event;
        event.time = (int64_t)row;
        CHECK(inbox_push(&inbox, &event, row));
    }
    for (size_t row = 0; row < SDL_arraysize(steps); row++) {
        if (steps[row].is_kept) {
            REQUIRE(inbox.count > 0);
            CHECK_INT(inbox_take(&inbox).time, row);
        }
    }
    CHECK_INT(inbox.count, 0);
}
