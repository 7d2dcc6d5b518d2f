#include "platform/phones/gate.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const int64_t SECOND = 1000000;
static const char CODE[] = "AB01CD";

static Gate new_gate(void)
{
    return (Gate){.code = {"AB01CD"}};
}

static GateAnswer offer(Gate *gate, uint32_t address, const char *code, int64_t now)
{
    return gate_try(gate, address, code, strlen(code), now);
}

static GateAnswer guess(Gate *gate, uint32_t address, int number, int64_t now)
{
    char code[16];
    snprintf(code, sizeof code, "%06d", number);
    return offer(gate, address, code, now);
}

TEST(a_code_is_read_as_it_was_meant)
{
    Gate gate = new_gate();
    CHECK_INT(offer(&gate, 1, "abOIcd", 0), GATE_OPEN);
    CHECK_INT(offer(&gate, 1, "ABolCD", 0), GATE_OPEN);
    CHECK_INT(offer(&gate, 1, "AB01C", 0), GATE_WRONG_CODE);
    CHECK_INT(offer(&gate, 1, "AB01CDE", 0), GATE_WRONG_CODE);
    CHECK_INT(offer(&gate, 1, "AB01CE", 0), GATE_WRONG_CODE);
}

TEST(codes_use_all_32_digits_and_read_as_themselves)
{
    bool is_seen[128] = {0};
    int seen_count = 0;
    for (int count = 0; count < 1000; count++) {
        PhoneCode made;
        PhoneCode read;
        REQUIRE(phone_code_make(&made) && phone_code_read(made.text, strlen(made.text), &read));
        CHECK_TEXT(read.text, made.text);
        for (int place = 0; place < PHONE_CODE_LENGTH; place++) {
            seen_count += !is_seen[(int)made.text[place]];
            is_seen[(int)made.text[place]] = true;
        }
    }
    CHECK_INT(seen_count, 32);
}

TEST(a_guesser_bars_only_itself_and_only_for_a_while)
{
    Gate gate = new_gate();
    for (int number = 0; number < MAX_GUESSES; number++) {
        CHECK_INT(guess(&gate, 1, number, SECOND), GATE_WRONG_CODE);
    }
    CHECK_INT(offer(&gate, 1, CODE, SECOND), GATE_BARRED);
    CHECK_INT(offer(&gate, 2, CODE, SECOND), GATE_OPEN);
    CHECK_INT(offer(&gate, 1, CODE, SECONDS_PER_GUESS * SECOND), GATE_BARRED);
    CHECK_INT(offer(&gate, 1, CODE, (1 + SECONDS_PER_GUESS) * SECOND), GATE_OPEN);
}

TEST(a_stale_code_or_an_icon_may_be_asked_for_without_end)
{
    Gate gate = new_gate();
    for (int count = 0; count < 10 * MAX_GUESSES; count++) {
        CHECK_INT(offer(&gate, 1, "ZZZZZZ", SECOND), GATE_WRONG_CODE);
        CHECK_INT(offer(&gate, 1, "favicon.ico", SECOND), GATE_WRONG_CODE);
    }
    CHECK_INT(offer(&gate, 1, CODE, SECOND), GATE_OPEN);
}

TEST(any_number_of_addresses_get_a_bounded_number_of_guesses)
{
    enum { SECONDS = 600, PER_SECOND = 200 };
    static const uint32_t crowds[] = {1, MAX_GUESSERS, 254, 100000};
    for (size_t row = 0; row < SDL_arraysize(crowds); row++) {
        Gate gate = new_gate();
        uint32_t answered = 0;
        for (int number = 0; number < SECONDS * PER_SECOND; number++) {
            uint32_t address = (uint32_t)number % crowds[row];
            answered += guess(&gate, address, number, number * SECOND / PER_SECOND) != GATE_BARRED;
        }
        uint32_t told_apart = SDL_min(crowds[row], MAX_GUESSERS + 1);
        CHECK(answered <= told_apart * (MAX_GUESSES + SECONDS / SECONDS_PER_GUESS));
    }
}

TEST(a_host_is_an_address_with_our_port)
{
    CHECK(host_is_ours("192.168.1.20:4747", 4747));
    CHECK(host_is_ours("localhost:4747", 4747));
    CHECK(host_is_ours("192.168.1.20", 80));
    static const char *const foreign[] = {
        "",         "192.168.1.20",        "192.168.1.20:47470",     "192.168.1.20:4747 ",
        ":4747",    "a.example:4747",      "localhost.example:4747", "1.2.3.4.example:4747",
        "1.2:4747", "a@192.168.1.20:4747", "192.168.1.20:4747:4747",
    };
    for (size_t row = 0; row < SDL_arraysize(foreign); row++) {
        test_check(!host_is_ours(foreign[row], 4747), foreign[row], __FILE__, __LINE__);
    }
    CHECK(origin_is_host("http://10.0.0.2:4747", "10.0.0.2:4747"));
    CHECK(!origin_is_host("https://10.0.0.2:4747", "10.0.0.2:4747"));
    CHECK(!origin_is_host("http://10.0.0.2:4747.example", "10.0.0.2:4747"));
    CHECK(!origin_is_host("null", "10.0.0.2:4747"));
}
