/* Long play in simulated time. PARLOUR_PLAY_MINUTES says how long. */
#include "player.h"

#include <malloc.h>
#include <sqlite3.h>
#include <stdio.h>

enum { USUAL_MINUTES = 6, MINUTE = 60000, THINKING_TIME = 900, SLACK = 256 * 1024 };
enum { MAX_DATABASE_CACHE = 4 << 20 };

/* The sanitizer, where it is linked in, has a heap of its own. */
size_t sanitizer_heap(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

/* Without the two caches, which have limits of their own. */
static long long heap_in_use(const App *app)
{
    struct mallinfo2 heap = mallinfo2();
    size_t all = sanitizer_heap ? sanitizer_heap() : heap.uordblks + heap.hblkhd;
    return (long long)(all - app->canvas.images.bytes) - sqlite3_memory_used();
}

static void play_and_watch_a_party(void)
{
    click("party");
    while (!node("seat3.name")) {
        click("add-bot");
    }
    click("next");
    while (is("screen", "play")) {
        pass_time(THINKING_TIME);
        if (is("phase", "race") && is("seat1.state", "playing")) {
            answer(1, MOUSE);
        } else if (is("screen", "play") && node("next")) {
            click("next");
        }
    }
    paint_frames(true);
    paint_frames(false);
    click("replay");
    pass_time(5000);
    CHECK(go_home());
    click("records");
    CHECK(go_home());
    store_flush(running_app()->store);
}

TEST(long_play_leaves_memory_flat)
{
    const char *asked = getenv("PARLOUR_PLAY_MINUTES");
    App *app = start("--seed 1");
    int64_t end = time_now() + (int64_t)MINUTE * (asked ? SDL_atoi(asked) : USUAL_MINUTES);
    play_and_watch_a_party();
    play_and_watch_a_party();
    long long first = heap_in_use(app);
    size_t frame_bytes = sizeof(uint32_t) * (size_t)(app->canvas.pixels.x * app->canvas.pixels.y);
    int matches = 2;
    do {
        play_and_watch_a_party();
        matches++;
        CHECK(heap_in_use(app) - first < SLACK);
        CHECK(app->canvas.images.bytes < 4 * frame_bytes);
        CHECK(sqlite3_memory_used() < MAX_DATABASE_CACHE);
    } while (time_now() < end);
    printf("%d matches, heap from %lld to %lld KiB ", matches, first / 1024,
           heap_in_use(app) / 1024);
}
