/* A dropped ball falls from the lip, bounces away along the bench, and is put back. */
#include "views/eureka/rack.h"

enum {
    TIP_TIME = 420,  /* for a tube that nobody was seen to hold */
    LOOK_TIME = 450, /* for which the tube stays tipped after that */
    FADE_TIME = 250,
    AWAY_TIME = 1900,
    BOUNCES = 5,
    GRAVITY = 5200, /* rack units a second, each second */
    SPEED = 420,    /* along the bench, after the first bounce */
    ON_BENCH = PLANK_BOTTOM - BALL_SIZE / 2 - 4,
    ON_FULL_TUBE = -BALL_SIZE / 4, /* it glances off the rim */
};

#define BOUNCINESS 0.56F

void spill_follow(Stage *stage, int seat, const ParlourTubes *tubes)
{
    Rack *rack = stage_seat_state(stage, seat);
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    const int *arguments = attempt->last_command.arguments;
    Spill *spill = &rack->spill;
    if (!is_steady(stage) || attempt->outcome != PARLOUR_DROPPED_BALL) {
        *spill = (Spill){0};
        return;
    }
    if (spill->heat == stage->state->heat_count) {
        return;
    }
    const RackTube *tube = &rack->tubes[parlour_tubes_origin(tubes, arguments[0])];
    bool is_in_gap = attempt->last_command.verb == PARLOUR_SPILL;
    bool was_held = stage_device(stage, seat).kind != DEVICE_NONE && rack->tilting.side != 0;
    float x = rack_slot(rack, arguments[1]) - (is_in_gap ? rack->pitch / 2 : 0);
    float side = x > rack_slot(rack, arguments[0]) ? 1 : -1;
    *spill = (Spill){
        .heat = stage->state->heat_count,
        .since = stage->ui->now + (was_held ? 0 : TIP_TIME),
        .ball = tube->balls[tube->height - 1],
        .place = arguments[0],
        .lip = {was_held ? rack_aim_x(rack, rack->tilting.aim) : x, -LIP_ABOVE},
        .side = was_held ? rack->tilting.side : side,
        .floor = is_in_gap ? ON_BENCH : ON_FULL_TUBE,
    };
}

bool spill_tips_tube(const Spill *spill, int64_t now)
{
    return spill->heat > 0 && now < spill->since + LOOK_TIME;
}

bool spill_has_ball(const Spill *spill, int64_t now)
{
    return spill->heat > 0 && now >= spill->since && now < spill->since + AWAY_TIME;
}

/* Where it is after `time` seconds, and how often it has bounced by then. */
static Point flight(const Spill *spill, float time, int *bounces)
{
    Point at = {spill->lip.x - spill->side * LIP_ASIDE, spill->lip.y};
    float rising = 0;
    float across = spill->side * 120;
    for (*bounces = 0; *bounces < BOUNCES; ++*bounces) {
        float floor = *bounces == 0 ? spill->floor : ON_BENCH;
        float landing = sqrtf(rising * rising + 2 * GRAVITY * (floor - at.y));
        float span = fminf((rising + landing) / GRAVITY, time);
        at = (Point){at.x + across * span, at.y + span * (GRAVITY * span / 2 - rising)};
        if (span >= time) {
            return at;
        }
        time -= span;
        rising = landing * BOUNCINESS;
        across = *bounces == 0 ? spill->side * SPEED : across * 0.8F;
    }
    return (Point){at.x + across * time, ON_BENCH};
}

void spill_draw(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    Rack *rack = stage_seat_state(stage, seat);
    Spill *spill = &rack->spill;
    int64_t age = ui->now - spill->since;
    if (spill->heat == 0 || age >= AWAY_TIME) {
        return;
    }
    ui_wake_at(ui, ui->reduced_motion ? ui->now + FADE_TIME : ui->now);
    if (age < 0) {
        return;
    }
    int bounces;
    Point at = flight(spill, ui->reduced_motion ? 1.5F : (float)age / 1000, &bounces);
    Point centre = rack_to_canvas(rack, at);
    if (bounces > spill->bounces) {
        spill->bounces = bounces;
        stage_sound(stage, SOUND_BOUNCE, bounces - 1, centre);
    }
    Canvas *canvas = ui->canvas;
    float brightness = canvas->brightness; /* its board is dimmed by now */
    float opacity = canvas->opacity;
    canvas->brightness = 1;
    canvas->opacity *= ui->reduced_motion ? 1 : fminf((float)(AWAY_TIME - age) / FADE_TIME, 1);
    float width = BALL_SIZE * rack->unit * 0.9F;
    Point under = rack_to_canvas(rack, (Point){at.x, ON_BENCH + BALL_SIZE / 2.0F - 6});
    canvas_chip(canvas, box_around(under, width, width / 5), width, 0,
                colour_faded(COLOUR_SHADOW, clamp(at.y / ON_BENCH, 0, 1)));
    glass_draw_ball(ui, &(Glass){.unit = rack->unit}, rack->balls[spill->ball].colour, centre,
                    2 * (at.x - spill->lip.x) / BALL_SIZE);
    ui_state(ui, stage_id(stage, seat, "dropped"),
             ui_format(ui, "%c", rack->balls[spill->ball].colour));
    canvas->brightness = brightness;
    canvas->opacity = opacity;
}
