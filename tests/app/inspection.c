#include "inspection.h"

#include "base/hash.h"
#include "platform/language.h"

#include <stdio.h>
#include <string.h>

/* Text can shrink to 0.72 before it is cut, but is hard to read well before that. */
#define CRAMPED 0.8F
/* A line of text has this much empty space over and under its letters, as a part of its height. */
#define LEADING 0.15F
#define ROUNDING 1.5F

enum { MAX_TEXTS = 2048, MAX_FAULTS = 1024 };

typedef struct {
    const char *text;
    Box box;
    float shrunk;
    bool cut;
} Text;

static struct {
    const char *state;
    Ui *ui;
    SDL_Point size;
    Text texts[MAX_TEXTS];
    int text_count;
    uint64_t build; /* that the texts are from */
    uint64_t faults[MAX_FAULTS];
    int fault_count;
} seen;

/* Each fault is reported once, however many states and sizes show it. */
static void report(const char *fault, const char *subject, const char *other)
{
    uint64_t key = hash_text(hash_text(hash_text(HASH_START, fault), subject), other);
    for (int i = 0; i < seen.fault_count; i++) {
        if (seen.faults[i] == key) {
            return;
        }
    }
    REQUIRE(seen.fault_count < MAX_FAULTS);
    seen.faults[seen.fault_count++] = key;
    const Preferences *preferences = &running_app()->preferences;
    printf("\n    %s, %s, %dx%d%s: \"%s\" %s %s", seen.state, languages[preferences->language].code,
           seen.size.x, seen.size.y, preferences->large_text ? ", larger text" : "", subject, fault,
           other);
    test_check(false, fault, __FILE__, __LINE__);
}

static void note_text(const char *text, Box box, float shrunk, bool cut)
{
    Ui *ui = seen.ui;
    if (seen.build != ui->build) {
        seen.build = ui->build;
        seen.text_count = 0;
    }
    if (ui_is_covered(ui)) {
        return;
    }
    REQUIRE(seen.text_count < MAX_TEXTS);
    float leading = LEADING * fminf(box.height, 60);
    seen.texts[seen.text_count++] =
        (Text){ui_format(ui, "%s", text), box_inset(box, 0, leading), shrunk, cut};
}

/* A canvas keeps its images while it is watched, which spares the next inspection drawing them. */
static void ignore_text(const char *text, Box box, float shrunk, bool cut)
{
    (void)text, (void)box, (void)shrunk, (void)cut;
}

/* Stands in for the window's size, which is slow to change. */
static SDL_Point inspected_size(Renderer *renderer)
{
    (void)renderer;
    return seen.size;
}

static void rebuild(SDL_Point size, int language, bool large_text)
{
    App *app = running_app();
    seen.size = size;
    app->resized_at = 0; /* or it would stretch old images, as it does while a window is dragged */
    app->preferences.language = language;
    app->preferences.large_text = large_text;
    app_apply_preferences(app);
    app->urgent = app->stale = true;
    deliver();
}

static void rebuild_as_usual(void)
{
    rebuild((SDL_Point){800, 600}, 0, false);
}

App *start_inspection(void)
{
    return begin_inspection(start("--window 800x600 --seed 7"));
}

App *begin_inspection(App *app)
{
    app->preferences.reduced_motion = app->preferences.muted = true;
    app->renderer->size = inspected_size;
    app->canvas.watcher = note_text;
    shrink_art(true); /* no box depends on a picture's pixels */
    seen.ui = &app->ui;
    seen.build = 0;
    rebuild_as_usual();
    return app;
}

bool font_has(const char *text)
{
    Uint32 *characters = (Uint32 *)SDL_iconv_string("UTF-32LE", "UTF-8", text, strlen(text) + 1);
    bool has = characters != NULL;
    for (const Uint32 *each = characters; has && *each; each++) {
        for (int weight = 0; weight <= WEIGHT_BOLD; weight++) {
            has &= TTF_GlyphIsProvided32(running_app()->canvas.fonts.faces[weight],
                                         SDL_SwapLE32(*each)) != 0;
        }
    }
    SDL_free(characters);
    return has;
}

static bool overlap(Box first, Box second)
{
    return fminf(first.x + first.width, second.x + second.width) - fmaxf(first.x, second.x) >
               ROUNDING &&
           fminf(first.y + first.height, second.y + second.height) - fmaxf(first.y, second.y) >
               ROUNDING;
}

static bool encloses(Box outer, Box inner)
{
    outer = box_inset(outer, -ROUNDING, -ROUNDING);
    return box_holds(outer, (Point){inner.x, inner.y}) &&
           box_holds(outer, (Point){inner.x + inner.width, inner.y + inner.height});
}

static void check_text(const Ui *ui, const Text *text)
{
    if (text->cut) {
        report("is cut off", text->text, "");
    } else if (text->shrunk < CRAMPED) {
        report("is cramped", text->text, "");
    }
    if (!font_has(text->text)) {
        report("needs a glyph that the font lacks", text->text, "");
    }
    if (!encloses(ui->canvas->area, text->box)) {
        report("leaves the window", text->text, "");
    }
    if (strcmp(text->text, running_app()->notice) == 0) {
        return; /* a notice is meant to cover the screen's top */
    }
    for (const Text *other = seen.texts; other < text; other++) {
        if (overlap(text->box, other->box)) {
            report("overlaps the text", text->text, other->text);
        }
    }
    for (const Node *each = ui->nodes; each < ui->nodes + ui->node_count; each++) {
        if (each->is_control && overlap(each->box, text->box) && !encloses(each->box, text->box)) {
            report("crosses the edge of", text->text, each->id);
        }
    }
}

static void check_node(const Ui *ui, const Node *node)
{
    if (!encloses(ui->canvas->area, node->box)) {
        report("leaves the window", node->id, "");
    }
    for (const Node *other = ui->nodes; node->is_control && other < node; other++) {
        if (other->is_control && overlap(node->box, other->box)) {
            report("overlaps the control", node->id, other->id);
        }
    }
}

static void check_frame(const Ui *ui)
{
    CHECK(seen.build == ui->build);
    for (int i = 0; i < seen.text_count; i++) {
        check_text(ui, &seen.texts[i]);
    }
    for (int i = 0; i < ui->node_count; i++) {
        check_node(ui, &ui->nodes[i]);
    }
}

void inspect_phone(const char *state, Phone *phone)
{
    static const SDL_Point sizes[] = {{320, 460}, {568, 260}, {430, 840}, {1024, 700}};
    App *app = running_app();
    SDL_Point own = phone->size;
    seen.state = state;
    seen.ui = &phone->ui;
    phone->canvas.watcher = note_text;
    for (int variant = 0; variant < COUNT_OF(sizes) * LANGUAGE_COUNT; variant++) {
        seen.size = phone->size = sizes[variant / LANGUAGE_COUNT];
        phone->pixels = (SDL_Point){2 * seen.size.x, 2 * seen.size.y};
        app->preferences.language = variant % LANGUAGE_COUNT;
        app_apply_preferences(app);
        seen.build = 0;
        phone_build(app, phone);
        check_frame(&phone->ui);
    }
    phone->canvas.watcher = ignore_text;
    phone->size = phone->pixels = own;
    phone->due_at = app->now;
    seen.ui = &app->ui;
    seen.build = 0;
    rebuild_as_usual();
}

void inspect_layout(const char *state)
{
    static const SDL_Point sizes[] = {{800, 600}, {1920, 1080}};
    seen.state = state;
    for (size_t size = 0; size < SDL_arraysize(sizes); size++) {
        for (int variant = 0; variant < 2 * LANGUAGE_COUNT; variant++) {
            rebuild(sizes[size], variant / 2, variant % 2);
            check_frame(&running_app()->ui);
        }
    }
    rebuild_as_usual();
}

static int focused_index(const Ui *ui)
{
    for (int i = 0; i < ui->node_count; i++) {
        if (ui->nodes[i].is_control && ui->nodes[i].key == ui->focused) {
            return i;
        }
    }
    return -1;
}

static void report_unreached(const Ui *ui, const bool *reached, const char *keys)
{
    for (int i = 0; i < ui->node_count; i++) {
        if (ui->nodes[i].is_control && !reached[i]) {
            report("cannot be reached with", ui->nodes[i].id, keys);
        }
    }
}

/* Straight to the UI, as the search must jump back to controls that it has left. */
static void follow_arrows(Ui *ui, int from, bool *reached)
{
    static const Intent arrows[] = {INTENT_LEFT, INTENT_RIGHT, INTENT_UP, INTENT_DOWN};
    if (from < 0 || reached[from]) {
        return;
    }
    reached[from] = true;
    for (size_t i = 0; i < SDL_arraysize(arrows); i++) {
        ui->focused = ui->nodes[from].key;
        ui_event(ui, &(Event){.kind = EVENT_BUTTON_DOWN, .intent = arrows[i]});
        follow_arrows(ui, focused_index(ui), reached);
    }
}

static void check_keyboard(Ui *ui)
{
    bool by_tab[UI_MAX_NODES] = {0};
    bool by_arrows[UI_MAX_NODES] = {0};
    press_key(SDL_SCANCODE_TAB);
    for (int at = focused_index(ui); at >= 0 && !by_tab[at]; at = focused_index(ui)) {
        by_tab[at] = true;
        press_key(SDL_SCANCODE_TAB);
    }
    report_unreached(ui, by_tab, "Tab");
    follow_arrows(ui, focused_index(ui), by_arrows);
    report_unreached(ui, by_arrows, "the arrow keys");
    ui->nudge = 0;
    ui->focus_shown = false;
}

void inspect(const char *state)
{
    inspect_layout(state);
    check_keyboard(&running_app()->ui);
}

SDL_Surface *paint_part(const Canvas *canvas, SDL_Rect part)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, canvas->pixels.x, canvas->pixels.y, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    REQUIRE(surface);
    for (int i = 0; i < canvas->quads.count; i++) {
        quad_paint(&canvas->quads.items[i], surface, part);
    }
    return surface;
}
