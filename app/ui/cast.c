/* Who plays whom, and how each mood is acted. */
#include "ui/cast.h"

#include "ui/cast_puppet.h"
#include "ui/theme.h"

enum { HURRY_TIME = 400, SYLLABLE_TIME = 125 };

static const Pose poses[MOOD_COUNT] = {
    [MOOD_WAIT] = {MOOD_WAIT, .left = {0.6F, 0.2F, true}, .right = {0.6F, 0.2F, true}},
    [MOOD_THINK] = {MOOD_THINK, .tilt = -0.13F, .left = {0.9F, -0.7F, true},
                    .right = {0.2F, -2.5F, true}},
    [MOOD_HURRY] = {MOOD_HURRY, .lean = 0.1F, .left = {1.3F, 0, true}, .right = {1, 2.5F, true}},
    [MOOD_CHEER] = {MOOD_CHEER, .left = {2, 2.5F, false}, .right = {2, 2.5F, false}},
    [MOOD_WINCE] = {MOOD_WINCE, .tilt = 0.1F, .droop = 7, .wag = 0.35F, .left = {1.9F, 3.3F, true},
                    .right = {1.7F, 3.2F, true}},
};

Character cast_member(int character, bool is_bot)
{
    return (Character){(Animal)((unsigned)character % ANIMAL_OWL), is_bot,
                       character_colour(character)};
}

Character cast_coach(void)
{
    return (Character){ANIMAL_OWL, false, 0xFFC08A5C};
}

/* Swings to and fro so many times, ever less, while `part` goes from 0 to 1. */
static float swing(float part, float times)
{
    return part < 1 ? sinf(part * times * 2 * HALF_TURN) * (1 - part) : 0;
}

static Arm arm_mix(Arm from, Arm to, float part)
{
    return (Arm){mix(from.upper, to.upper, part), mix(from.lower, to.lower, part), to.is_fist};
}

/* On the way from waiting to a pose. */
static Pose strike(Ui *ui, Pose pose, int64_t elapsed)
{
    float part = ui_spring(ui, elapsed, TIME_EASY);
    pose.sign = part;
    pose.lean *= part;
    pose.tilt *= part;
    pose.droop *= part;
    pose.left = arm_mix(poses[MOOD_WAIT].left, pose.left, part);
    pose.right = arm_mix(poses[MOOD_WAIT].right, pose.right, part);
    return pose;
}

static Pose act(Ui *ui, Mood mood, int64_t elapsed)
{
    Pose pose = strike(ui, poses[mood], elapsed);
    bool is_brief = mood == MOOD_WAIT || mood == MOOD_HURRY;
    float part = ui_progress(ui, elapsed, is_brief ? HURRY_TIME : CAST_MOTION_TIME);
    switch (mood) {
    case MOOD_WAIT:
        pose.shift.y = -4 * fabsf(swing(part, 0.5F));
        pose.wag += 0.2F * swing(part, 1);
        break;
    case MOOD_THINK:
        pose.nod = -0.2F * swing(part, 1);
        pose.right.lower += 0.25F * swing(part, 3);
        break;
    case MOOD_HURRY:
        pose.shift.y = -7 * fabsf(swing(part, 1.5F));
        pose.nod = 0.08F * swing(part, 1.5F);
        pose.left.upper += 0.6F * swing(part, 1.5F);
        pose.right.upper -= 0.6F * swing(part, 1.5F);
        break;
    case MOOD_CHEER:
        pose.shift.y = -24 * fabsf(swing(part, 1.5F));
        pose.nod = 0.14F * swing(part, 1.5F);
        pose.wag += 0.4F * swing(part, 3);
        pose.left.lower += 0.5F * swing(part, 3);
        pose.right.lower += 0.5F * swing(part, 3);
        break;
    case MOOD_WINCE:
        pose.shift.x = 8 * ui_shake(ui, elapsed);
        pose.nod = 0.16F * swing(part, 2);
        break;
    }
    return pose;
}

void cast_draw_head(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed)
{
    Pose pose = act(ui, mood, elapsed);
    puppet_draw_head(ui->canvas, box, who, &pose);
}

void cast_prepare_head(Ui *ui, Box box, Character who)
{
    float opacity = ui->canvas->opacity;
    ui->canvas->opacity = 0;
    for (int mood = 0; mood < MOOD_COUNT; mood++) {
        cast_draw_head(ui, box, who, (Mood)mood, UI_NEVER);
    }
    ui->canvas->opacity = opacity;
}

void cast_draw_figure(Ui *ui, Box box, Character who, Mood mood, int64_t elapsed)
{
    Pose pose = act(ui, mood, elapsed);
    puppet_draw_figure(ui->canvas, box, who, &pose);
}

void cast_draw_champion(Ui *ui, Box box, Character who, int64_t elapsed)
{
    Pose pose = act(ui, MOOD_CHEER, elapsed);
    pose.has_trophy = pose.right.is_fist = true;
    pose.right.upper -= 0.15F;
    pose.right.lower -= 0.45F;
    pose.sign = 0;
    puppet_draw_figure(ui->canvas, box, who, &pose);
}

void cast_draw_admirer(Ui *ui, Box box, Character who, int64_t elapsed)
{
    Arm arm = {0.5F, -1.9F, true};
    Pose pose = strike(ui, (Pose){MOOD_CHEER, .left = arm, .right = arm}, elapsed);
    float part = ui_progress(ui, elapsed, CAST_MOTION_TIME);
    float apart = 0.9F * fabsf(swing(part, 2.5F));
    pose.left.upper += apart;
    pose.right.upper += apart;
    pose.wag = 0.3F * swing(part, 3);
    pose.sign = 0;
    puppet_draw_figure(ui->canvas, box, who, &pose);
}

void cast_draw_speaker(Ui *ui, Box box, Character who, bool whole_body, int64_t elapsed)
{
    Pose pose = poses[MOOD_WAIT];
    pose.right = (Arm){1.2F, 2.1F, false};
    pose = strike(ui, pose, elapsed);
    float part = ui_progress(ui, elapsed, CAST_MOTION_TIME);
    pose.is_talking = part < 1 && elapsed >= 0 && elapsed / SYLLABLE_TIME % 2 == 0;
    pose.nod = 0.1F * swing(part, 2);
    pose.right.lower += 0.5F * swing(part, 2);
    (whole_body ? puppet_draw_figure : puppet_draw_head)(ui->canvas, box, who, &pose);
}
