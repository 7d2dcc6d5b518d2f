#include "platform/phones/visitors.h"

#include "platform/phones/inbox.h"

#include <stdlib.h>

struct Visitor {
    uint32_t id; /* 0 for a free place */
    Token token;
    Line *line;          /* NULL while it is lost */
    int unseen_arrivals; /* until the game has taken these, its frames are for an older page */
    Inbox inbox;
};

struct Visitors {
    SDL_mutex *lock;
    void (*wake)(void);
    uint32_t last_id;
    uint64_t event_count;
    Visitor places[MAX_VISITORS];
};

Visitors *visitors_create(void (*wake)(void))
{
    Visitors *visitors = calloc(1, sizeof *visitors);
    if (!visitors || !(visitors->lock = SDL_CreateMutex())) {
        free(visitors);
        SDL_OutOfMemory();
        return NULL;
    }
    visitors->wake = wake;
    return visitors;
}

void visitors_destroy(Visitors *visitors)
{
    if (visitors) {
        SDL_DestroyMutex(visitors->lock);
        free(visitors);
    }
}

/* The game is woken outside the lock, since waking it takes SDL's own. */
static void unlock_and_wake(Visitors *visitors, bool has_news)
{
    SDL_UnlockMutex(visitors->lock);
    if (has_news && visitors->wake) {
        visitors->wake();
    }
}

static Visitor *place_of(Visitors *visitors, uint32_t id)
{
    for (int place = 0; place < MAX_VISITORS; place++) {
        if (visitors->places[place].id == id) {
            return &visitors->places[place];
        }
    }
    return NULL;
}

static Visitor *holder_of(Visitors *visitors, const Token *token)
{
    for (int place = 0; place < MAX_VISITORS; place++) {
        Visitor *visitor = &visitors->places[place];
        if (visitor->id != 0 && token_equals(&visitor->token, token)) {
            return visitor;
        }
    }
    return NULL;
}

static Line *line_of(Visitors *visitors, uint32_t id)
{
    Visitor *visitor = place_of(visitors, id);
    return visitor ? visitor->line : NULL;
}

static bool push(Visitors *visitors, Visitor *visitor, PhoneEvent event)
{
    event.visitor = visitor->id;
    return inbox_push(&visitor->inbox, &event, visitors->event_count++);
}

/* Its connection hangs up when it next looks for an errand. */
static void cut_line(Visitor *visitor)
{
    if (visitor->line) {
        outbox_clear(&visitor->line->outbox);
        visitor->line->visitor = NULL;
        visitor->line = NULL;
    }
}

static void lose(Visitors *visitors, Visitor *visitor, int64_t now)
{
    cut_line(visitor);
    push(visitors, visitor, (PhoneEvent){.kind = PHONE_LOST, .time = now});
}

bool visitors_know(Visitors *visitors, const Token *token)
{
    SDL_LockMutex(visitors->lock);
    bool is_known = holder_of(visitors, token) != NULL;
    SDL_UnlockMutex(visitors->lock);
    return is_known;
}

static Admission admit(Visitors *visitors, Line *line, Token *token, PhoneEvent arrival)
{
    Visitor *visitor = holder_of(visitors, token);
    if (!visitor) {
        visitor = place_of(visitors, 0);
        if (!visitor) {
            return ADMISSION_FULL;
        }
        if (!token_make(token)) {
            return ADMISSION_FAILED;
        }
        visitor->id = ++visitors->last_id;
        visitor->token = *token;
    }
    if (!push(visitors, visitor, arrival)) {
        return ADMISSION_FAILED;
    }
    cut_line(visitor);
    visitor->unseen_arrivals++;
    visitor->line = line;
    line->visitor = visitor;
    return ADMITTED;
}

Admission visitors_admit(Visitors *visitors, Line *line, Token *token, PhoneEvent arrival)
{
    SDL_LockMutex(visitors->lock);
    Admission admission = admit(visitors, line, token, arrival);
    unlock_and_wake(visitors, admission == ADMITTED);
    return admission;
}

bool visitors_have_line(Visitors *visitors, const Line *line)
{
    SDL_LockMutex(visitors->lock);
    bool is_held = line->visitor != NULL;
    SDL_UnlockMutex(visitors->lock);
    return is_held;
}

bool visitors_report(Visitors *visitors, Line *line, PhoneEvent event)
{
    SDL_LockMutex(visitors->lock);
    Visitor *visitor = line->visitor;
    bool is_first = visitor && visitor->inbox.count == 0;
    bool had_room = !visitor || push(visitors, visitor, event);
    unlock_and_wake(visitors, is_first);
    return had_room;
}

void visitors_acknowledge(Visitors *visitors, Line *line)
{
    SDL_LockMutex(visitors->lock);
    bool had_room = outbox_has_room(&line->outbox);
    if (line->visitor) {
        outbox_acknowledge(&line->outbox);
    }
    unlock_and_wake(visitors, !had_room && outbox_has_room(&line->outbox));
}

void visitors_set_link(Visitors *visitors, Line *line, PhoneLink link)
{
    SDL_LockMutex(visitors->lock);
    bool has_changed = link.is_poor != line->link.is_poor;
    line->link = link;
    unlock_and_wake(visitors, has_changed);
}

Errand visitors_next_errand(Visitors *visitors, Line *line)
{
    SDL_LockMutex(visitors->lock);
    Outbox *outbox = &line->outbox;
    Errand errand = {.is_last = !line->visitor};
    char **text = errand.is_last ? &outbox->bye : &outbox->field;
    errand.text = *text;
    *text = NULL;
    if (!errand.text) {
        errand.frame = outbox_take_frame(outbox);
    }
    SDL_UnlockMutex(visitors->lock);
    return errand;
}

void visitors_leave(Visitors *visitors, Line *line, int64_t now)
{
    SDL_LockMutex(visitors->lock);
    bool is_lost = line->visitor != NULL;
    if (is_lost) {
        lose(visitors, line->visitor, now);
    }
    outbox_clear(&line->outbox);
    unlock_and_wake(visitors, is_lost);
}

bool visitors_take(Visitors *visitors, PhoneEvent *event)
{
    SDL_LockMutex(visitors->lock);
    Visitor *first = NULL;
    for (int place = 0; place < MAX_VISITORS; place++) {
        Visitor *visitor = &visitors->places[place];
        if (visitor->inbox.count > 0 &&
            (!first || visitor->inbox.items[0].order < first->inbox.items[0].order)) {
            first = visitor;
        }
    }
    if (first) {
        *event = inbox_take(&first->inbox);
        first->unseen_arrivals -= event->kind == PHONE_ARRIVED;
    }
    SDL_UnlockMutex(visitors->lock);
    return first != NULL;
}

bool visitors_is_ready(Visitors *visitors, uint32_t id)
{
    SDL_LockMutex(visitors->lock);
    Line *line = line_of(visitors, id);
    bool is_ready = line && line->visitor->unseen_arrivals == 0 && outbox_has_room(&line->outbox);
    SDL_UnlockMutex(visitors->lock);
    return is_ready;
}

void visitors_send(Visitors *visitors, uint32_t id, Frame frame, int64_t now)
{
    SDL_LockMutex(visitors->lock);
    Line *line = line_of(visitors, id);
    bool is_wanted = line && line->visitor->unseen_arrivals == 0;
    bool is_kept = is_wanted && outbox_add_frame(&line->outbox, frame);
    /* Each frame builds on the last, so a page that misses one must start again. */
    bool is_lost = is_wanted && !is_kept;
    if (is_lost) {
        lose(visitors, line->visitor, now);
    }
    unlock_and_wake(visitors, is_lost);
    if (!is_kept) {
        free(frame.bytes);
    }
}

void visitors_show_field(Visitors *visitors, uint32_t id, char *field)
{
    SDL_LockMutex(visitors->lock);
    Line *line = line_of(visitors, id);
    free(line ? line->outbox.field : field);
    if (line) {
        line->outbox.field = field;
    }
    SDL_UnlockMutex(visitors->lock);
}

PhoneLink visitors_link(Visitors *visitors, uint32_t id)
{
    SDL_LockMutex(visitors->lock);
    Line *line = line_of(visitors, id);
    PhoneLink link = line ? line->link : (PhoneLink){0};
    SDL_UnlockMutex(visitors->lock);
    return link;
}

void visitors_dismiss(Visitors *visitors, uint32_t id, char *bye)
{
    SDL_LockMutex(visitors->lock);
    Visitor *visitor = place_of(visitors, id);
    Line *line = visitor ? visitor->line : NULL;
    if (visitor) {
        cut_line(visitor);
        *visitor = (Visitor){0};
    }
    if (line) {
        line->outbox.bye = bye;
    } else {
        free(bye);
    }
    SDL_UnlockMutex(visitors->lock);
}
