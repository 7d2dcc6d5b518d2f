#include "platform/input/stamps.h"

/* A message can be read only while SDL handles it, and must reach the pump in order with the events
 * that SDL makes of it. */
static int mark_message(void *context, SDL_Event *event)
{
    Stamps *stamps = context;
    Message message;
    if (event->type == SDL_SYSWMEVENT &&
        messages_read(stamps->messages, event->syswm.msg, &message)) {
        stamps->marked[stamps->next_marked] =
            (TimedMessage){message, stamps->clock() - message.age};
        SDL_PushEvent(
            &(SDL_Event){.user = {.type = stamps->marker_type, .code = stamps->next_marked}});
        stamps->next_marked = (stamps->next_marked + 1) % EVENT_QUEUE_SIZE;
    }
    return 0;
}

void stamps_open(Stamps *stamps, SDL_Window *window, Clock clock)
{
    *stamps = (Stamps){.clock = clock, .messages = messages_open(window)};
    if (stamps->messages) {
        stamps->marker_type = SDL_RegisterEvents(1);
        SDL_AddEventWatch(mark_message, stamps);
    }
}

void stamps_close(Stamps *stamps)
{
    if (stamps->messages) {
        SDL_DelEventWatch(mark_message, stamps);
        messages_close(stamps->messages);
    }
}

void stamps_pump(Stamps *stamps)
{
    if (stamps->messages) { /* sdl2-compat switches them off whenever a part of SDL starts */
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
    SDL_PumpEvents();
    stamps->pumped_at = stamps->clock();
    stamps->announced = NULL;
}

static int64_t stamp_for(const Stamps *stamps, int64_t time)
{
    return stamps->looks_back ? time : stamps->pumped_at;
}

int64_t stamps_ago(const Stamps *stamps, int age)
{
    return stamp_for(stamps, stamps->clock() - SDL_max(age, 0));
}

static bool tells_of(const Message *message, const SDL_Event *event)
{
    return message->kind == MESSAGE_KEY
               ? event->type == SDL_KEYDOWN || event->type == SDL_KEYUP
               : event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
}

static void take_marker(Stamps *stamps, const TimedMessage *marked, EventQueue *queue)
{
    if (marked->message.kind == MESSAGE_FINGER) {
        queue->now = stamp_for(stamps, marked->time);
        event_queue_backdate(queue, (Device){DEVICE_TOUCH, 0});
    } else {
        stamps->announced = marked;
    }
}

/* SDL 3 reports a click both when it is made and when a slow window manager passes it on. */
static bool is_new(Stamps *stamps, const Message *message)
{
    if (message->click == 0) {
        return true;
    }
    bool is_later = message->click > stamps->last_click;
    stamps->last_click = SDL_max(stamps->last_click, message->click);
    return is_later;
}

bool stamps_apply(Stamps *stamps, SDL_Event *event, EventQueue *queue)
{
    if (stamps->messages && event->type == stamps->marker_type) {
        take_marker(stamps, &stamps->marked[event->user.code], queue);
        return false;
    }
    const TimedMessage *announced = stamps->announced;
    if (!announced || !tells_of(&announced->message, event)) {
        /* True for pads, and for whatever SDL 3 is told the time of; otherwise that of the pump. */
        queue->now = stamps_ago(stamps, (int)(SDL_GetTicks() - event->common.timestamp));
        return true;
    }
    stamps->announced = NULL;
    queue->now = stamp_for(stamps, announced->time);
    if (announced->message.click != 0) {
        event->button.x = announced->message.place.x;
        event->button.y = announced->message.place.y;
    }
    return is_new(stamps, &announced->message);
}
