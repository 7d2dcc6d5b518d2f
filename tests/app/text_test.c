/* Names in any script. These need the fonts that packaging/install-packages names. */
#include "player.h"

#include "gfx/text/characters.h"
#include "gfx/text/line.h"

#include <string.h>

#define CHINESE "李小龙"
#define HEBREW "שרה"
#define ARABIC "محمد"
#define HINDI "क्षितिज"
#define FAMILY "👨\u200D👩\u200D👧"

enum { SIZE = 20, MAX_GLYPHS = 128 };

typedef struct {
    Glyph glyphs[MAX_GLYPHS];
    int count;
} Shaped;

static Canvas *canvas(void)
{
    return &running_app()->canvas;
}

static TextImages render(TextRequest request)
{
    request.size = request.size ? request.size : SIZE;
    request.least_size = request.least_size ? request.least_size : request.size;
    request.width = request.width ? request.width : 1000;
    TextImages images = fonts_render(&canvas()->fonts, &canvas()->images, request);
    REQUIRE(images.ink);
    return images;
}

static int width_of(const Image *image)
{
    return image->width - 2 * image->border.x;
}

static int height_of(const Image *image)
{
    return image->height - 2 * image->border.y;
}

static bool is_blank(const Image *image)
{
    bool blank = true;
    for (int i = 0; i < image->width * image->height; i++) {
        blank &= image->pixels[i] == 0;
    }
    return blank;
}

static Passage *passage_of(const char *text)
{
    Passage *passage = passage_read(canvas()->fonts.typefaces, WEIGHT_BOLD, text);
    REQUIRE(passage);
    return passage;
}

static void collect(void *context, Glyph glyph)
{
    Shaped *shaped = context;
    REQUIRE(shaped->count < MAX_GLYPHS);
    shaped->glyphs[shaped->count++] = glyph;
}

static Shaped shape(const char *text)
{
    Passage *passage = passage_of(text);
    Shaped shaped = {0};
    line_shape(passage, (Line){0, passage->count}, collect, &shaped);
    free(passage);
    return shaped;
}

/* The line's characters from left to right, with the Hebrew alphabet as A, B, C and on, and the
 * ellipsis as ~. An editor would reorder the real ones. */
static const char *seen_in(const Passage *passage, Line line)
{
    Shaped shaped = {0};
    line_shape(passage, line, collect, &shaped);
    char seen[MAX_GLYPHS + 1] = "";
    for (int i = 0; i < shaped.count; i++) {
        uint32_t code = passage->characters[shaped.glyphs[i].source];
        seen[i] = (char)(code == U'…' ? '~' : code >= 0x5D0 ? code - 0x5D0 + 'A' : code);
    }
    return text_of("%s", seen);
}

/* Capitals stand for Hebrew letters here too. */
static Passage *with_hebrew(const char *pattern)
{
    char text[2 * MAX_GLYPHS] = "";
    for (char *end = text; *pattern; pattern++) {
        if (SDL_isupper(*pattern)) {
            *end++ = '\xD7';
        }
        *end++ = (char)(SDL_isupper(*pattern) ? *pattern - 'A' + 0x90 : *pattern);
    }
    return passage_of(text);
}

TEST(text_that_inter_has_is_left_to_sdl_ttf)
{
    static const char *const texts[] = {"Zoë wins!", "Łukasz · 3 × 5…", "Ελένη", "Дарья"};
    start("--game blitz --seats mouse,bot:easy");
    for (size_t i = 0; i < SDL_arraysize(texts); i++) {
        const Image *ink = render((TextRequest){.text = texts[i]}).ink;
        SDL_Surface *plain = TTF_RenderUTF8_Blended(canvas()->fonts.faces[WEIGHT_MEDIUM], texts[i],
                                                    (SDL_Color){255, 255, 255, 255});
        SDL_SetSurfaceBlendMode(plain, SDL_BLENDMODE_BLEND); /* or sdl2-compat leaks it */
        const Image *expected = images_adopt(&canvas()->images, i, plain);
        REQUIRE(ink->width == expected->width && ink->height == expected->height);
        size_t bytes = (size_t)ink->width * (size_t)ink->height * sizeof *ink->pixels;
        CHECK(memcmp(ink->pixels, expected->pixels, bytes) == 0);
    }
}

TEST(every_script_finds_a_font_and_keeps_the_line_height)
{
    static const char *const names[] = {CHINESE, HEBREW, ARABIC, HINDI, "さくら", "김민준"};
    start("");
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        Shaped shaped = shape(text_of("%s wins!", names[i]));
        for (int glyph = 0; glyph < shaped.count; glyph++) {
            test_check(shaped.glyphs[glyph].id != 0, names[i], __FILE__, __LINE__);
        }
        TextImages images = render((TextRequest){.text = names[i]});
        CHECK(!is_blank(images.ink) && !images.emoji);
        CHECK(abs(height_of(images.ink) - height_of(render((TextRequest){.text = "x"}).ink)) <= 1);
    }
}

TEST(arabic_letters_join_and_run_from_the_right)
{
    start("");
    Shaped word = shape("ببب");
    REQUIRE(word.count >= 3);
    uint32_t alone = shape("ب").glyphs[0].id;
    Glyph left = word.glyphs[0];
    Glyph right = word.glyphs[word.count - 1];
    CHECK(left.source == 2 && right.source == 0);
    CHECK(left.id != right.id && (left.id != alone || right.id != alone));
}

TEST(hindi_forms_conjuncts_and_puts_a_short_i_first)
{
    start("");
    CHECK_INT(shape("क्ष").count, 1);
    Shaped syllable = shape("कि");
    CHECK(syllable.count == 2 && syllable.glyphs[1].id == shape("क").glyphs[0].id);
}

TEST(a_right_to_left_name_keeps_its_place_in_a_sentence)
{
    static const char *const cases[][2] = {
        {"ABC DE", "ED CBA"},
        {"ABC!", "!CBA"},
        {"ABC 12", "12 CBA"},
        {"ABC wins!", "CBA wins!"},
        {"ABC DE takes the round.", "ED CBA takes the round."},
        {"well done, ABC!", "well done, CBA!"},
        {"ABC, DE share the win!", "CBA, ED share the win!"},
        {"eureka, ABC: 3", "eureka, CBA: 3"},
    };
    start("");
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Passage *passage = with_hebrew(cases[i][0]);
        CHECK_TEXT(seen_in(passage, (Line){0, passage->count}), cases[i][1]);
        free(passage);
    }
}

TEST(a_name_wraps_in_reading_order_and_is_shortened_at_its_end)
{
    start("");
    Passage *passage = with_hebrew("go ABC DE now");
    Line first = line_fitting(passage, 0, line_width(passage, (Line){0, 7}));
    CHECK_TEXT(seen_in(passage, first), "go CBA");
    CHECK_TEXT(seen_in(passage, line_fitting(passage, first.end + 1, 100)), "ED now");
    CHECK_TEXT(seen_in(passage, line_fitting(passage, 3, 0)), "A");
    passage_shorten(passage, 11);
    CHECK_TEXT(seen_in(passage, (Line){0, passage->count}), "go ED CBA n~");
    passage_shorten(passage, 5);
    CHECK_TEXT(seen_in(passage, (Line){0, passage->count}), "go ~BA");
    free(passage);
}

TEST(an_emoji_sequence_is_one_picture_in_colour)
{
    static const char *const emoji[] = {"😀", FAMILY, "👍🏽", "🇳🇱", "❤\uFE0F", "1\uFE0F\u20E3"};
    start("");
    for (size_t i = 0; i < SDL_arraysize(emoji); i++) {
        CHECK_INT(shape(emoji[i]).count, 1);
        for (int again = 0; again < 2; again++) {
            TextImages images = render((TextRequest){.text = emoji[i]});
            test_check(is_blank(images.ink) && images.emoji && !is_blank(images.emoji), emoji[i],
                       __FILE__, __LINE__);
        }
    }
    const Image *square = render((TextRequest){.text = "🟥"}).emoji;
    REQUIRE(square);
    uint32_t middle = square->pixels[square->height / 2 * square->width + square->width / 2];
    CHECK(middle >> 24 == 0xFF && (middle >> 16 & 0xFF) > 0xC0 && (middle & 0xFF) < 0x60);
}

TEST(an_emoji_fades_with_its_text_but_takes_no_colour_from_it)
{
    start("");
    canvas_begin(canvas(), (SDL_Point){CANVAS_WIDTH, CANVAS_HEIGHT});
    canvas_text(canvas(), (Box){0, 0, 200, 40}, (TextStyle){.size = SIZE, .colour = 0x80FF0000},
                "Zoë 😀");
    REQUIRE(canvas()->quads.count == 2);
    CHECK_INT(canvas()->quads.items[0].tint, 0x80800000);
    CHECK_INT(canvas()->quads.items[1].tint, 0x80808080);
}

TEST(text_shrinks_before_it_is_cut)
{
    start("");
    TextRequest request = {.text = CHINESE " takes the round.", .least_size = SIZE / 2};
    int natural = width_of(render(request).ink);
    request.width = natural * 3 / 4;
    const Image *ink = render(request).ink;
    CHECK(!ink->cut && ink->text_size < SIZE && width_of(ink) <= request.width);
    request.height = 3 * SIZE;
    ink = render(request).ink;
    CHECK(!ink->cut && ink->text_size == SIZE && height_of(ink) > 2 * SIZE);
    request.width = natural / 10;
    CHECK(render(request).ink->cut);
    request.height = 0;
    ink = render(request).ink;
    CHECK(ink->cut && ink->text_size == SIZE / 2 && width_of(ink) <= request.width);
}

TEST(any_mixture_stays_within_its_width)
{
    static const char *const pieces[] = {
        CHINESE,  HEBREW,     ARABIC,       HINDI,    FAMILY,   "🇳",
        "word",   " ",        ", ",         "(",      ")",      "12",
        "\u0301", "\u064E",   "\u200D",     "\uFE0F", "\u200F", "\u2067\u2069",
        "\xFF",   "\xE2\x82", "\U0010FFFD",
    };
    start("");
    unsigned seed = 1;
    for (int round = 0; round < 300; round++) {
        char text[512] = HEBREW;
        for (int count = rand_r(&seed) % 20; count > 0; count--) {
            SDL_strlcat(text, pieces[(size_t)rand_r(&seed) % SDL_arraysize(pieces)], sizeof text);
        }
        TextRequest request = {.text = text,
                               .least_size = SIZE - 3,
                               .width = 3 * SIZE + rand_r(&seed) % 200,
                               .height = round % 2 * 3 * SIZE,
                               .align = (Align)(round % 3)};
        test_check(width_of(render(request).ink) <= request.width, text, __FILE__, __LINE__);
    }
}

TEST(a_text_longer_than_a_passage_is_cut)
{
    char text[4 * MAX_PASSAGE] = "";
    while (SDL_strlcat(text, "李", sizeof text) < sizeof text) {
    }
    start("");
    CHECK(render((TextRequest){.text = text}).ink->cut);
}

TEST(backspace_erases_what_reads_as_one_character)
{
    static const char *const endings[] = {"e\u0301",  "李", "कि",     FAMILY,
                                          "👍🏽", "🇳🇱", "❤\uFE0F"};
    start("");
    click("blitz.race");
    click("seat1.name");
    type_text("🇧🇪");
    for (size_t i = 0; i < SDL_arraysize(endings); i++) {
        type_text(endings[i]);
        CHECK_TEXT(value_of("seat1.name"), text_of("🇧🇪%s", endings[i]));
        press_key(SDL_SCANCODE_BACKSPACE);
        CHECK_TEXT(value_of("seat1.name"), "🇧🇪");
    }
    press_key(SDL_SCANCODE_BACKSPACE);
    press_key(SDL_SCANCODE_BACKSPACE);
    CHECK_TEXT(value_of("seat1.name"), "");
}

TEST(only_a_name_with_no_left_to_right_letter_ends_at_the_left)
{
    CHECK(runs_right_to_left(HEBREW) && runs_right_to_left(ARABIC " 2!"));
    CHECK(!runs_right_to_left(HEBREW " B") && !runs_right_to_left(CHINESE));
    CHECK(!runs_right_to_left("12") && !runs_right_to_left(""));
}

/* Leaves the system with only the fonts in this folder, unless it was asked for fonts before. */
static void keep_only_fonts(const char *folder)
{
    FILE *configuration = fopen(data_path("fonts.conf"), "w");
    REQUIRE(configuration);
    fprintf(configuration, "<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>", folder,
            data_path(""));
    fclose(configuration);
    setenv("FONTCONFIG_FILE", data_path("fonts.conf"), true);
    render((TextRequest){.text = CHINESE});
    unsetenv("FONTCONFIG_FILE");
}

static bool is_near(uint32_t pixel, uint32_t wanted)
{
    bool alike = true;
    for (int shift = 0; shift < 32; shift += 8) {
        alike &= abs((int)(pixel >> shift & 0xFF) - (int)(wanted >> shift & 0xFF)) <= 2;
    }
    return alike;
}

/* The font's square is 16 pixels wide here, and stands on the baseline. */
TEST(an_emoji_in_layers_has_each_in_its_place_and_colour)
{
    start("");
    keep_only_fonts(FONTS);
    TextImages images = render((TextRequest){.text = "🟥"});
    if (FREETYPE_MINOR < 13 && !images.emoji) {
        CHECK(!is_blank(images.ink)); /* a box, as this FreeType cannot read the font */
        return;
    }
    REQUIRE(images.emoji && is_blank(images.ink));
    int width = images.emoji->width;
    int covered = 0;
    const uint32_t *corner = NULL;
    for (int i = width * images.emoji->height - 1; i >= 0; i--) {
        if (images.emoji->pixels[i] >> 24 > 0x80) {
            corner = &images.emoji->pixels[i];
            covered++;
        }
    }
    REQUIRE(covered == 16 * 16);
    CHECK(is_near(corner[4 * width + 4], 0xFF00FF00));
    CHECK(is_near(corner[4 * width + 12], 0xFF008080));
    CHECK(is_near(corner[12 * width + 4], 0xFFFF0000));
    CHECK(is_near(corner[12 * width + 12], 0xFF800080));
}

TEST(text_that_the_games_own_fonts_have_opens_none_of_the_systems)
{
    start("--game blitz --seats mouse,bot:easy");
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        render((TextRequest){.text = "Zoë · Łukasz × Ελένη… Дарья ★ ✓", .weight = weight});
    }
    keep_only_fonts(FONTS);
    CHECK_INT(shape(CHINESE).glyphs[0].id, 0);
}

TEST(a_name_that_no_font_has_is_kept_and_shows_as_boxes)
{
    start("");
    keep_only_fonts(FONTS);
    Shaped shaped = shape(CHINESE "!");
    CHECK(shaped.count == 4 && shaped.glyphs[0].id == 0 && shaped.glyphs[3].id != 0);
    CHECK(!is_blank(render((TextRequest){.text = CHINESE}).ink));
    click("blitz.race");
    fill_in("seat1.name", CHINESE);
    CHECK_TEXT(value_of("seat1.name"), CHINESE);
}
