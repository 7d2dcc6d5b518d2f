#include "ui/cast_puppet.h"

#include "ui/theme.h"

#define COLOUR_TIN 0xFFAEB7D3U

enum {
    HEAD_SIZE = 128,
    FIGURE_HEIGHT = 208,
    NECK_HEIGHT = 90, /* over the feet */
    NECK_LENGTH = 50, /* from there to the middle of the head */
    BONE_LENGTH = 21,
    ARM_WIDTH = 13,
    PAW_SIZE = 31,
    OUTLINE = 4,
};

/* Each is the viewBox of its kind of picture, about the middle of the head or of a feature, or
 * about the feet. */
static const Box head_box = {-64, -64, 128, 128};
static const Box eyes_box = {-36, -22, 72, 36};
static const Box mouth_box = {-18, -8, 36, 28};
static const Box screen_box = {-30, -20, 60, 40};
static const Box sign_box = {-20, -20, 40, 40};
static const Box body_box = {-44, -108, 88, 108};
static const Box tail_box = {16, -84, 64, 76};

typedef struct {
    const char *head, *tin_head;
    const char *tail; /* may be NULL */
    float eyes;       /* this and the next three are from the middle of the head */
    Point mouth;
    float mouth_size;
    float screen;
} Anatomy;

static const Anatomy anatomies[] = {
    [ANIMAL_FOX] = {"cast-fox", "cast-fox-bot", "cast-tail-fox", 7, {0, 36}, 1, 18},
    [ANIMAL_BEAR] = {"cast-bear", "cast-bear-bot", "cast-tail-puff", 5, {0, 35}, 1, 13},
    [ANIMAL_CAT] = {"cast-cat", "cast-cat-bot", "cast-tail-cat", 16, {0, 38}, 0.95F, 24},
    [ANIMAL_FROG] = {"cast-frog", "cast-frog-bot", NULL, -17, {0, 24}, 1.45F, 27},
    [ANIMAL_ELEPHANT] = {"cast-elephant", "cast-elephant-bot", NULL, 2, {-16, 35}, 0.75F, 5},
    [ANIMAL_AXOLOTL] =
        {"cast-axolotl", "cast-axolotl-bot", "cast-tail-axolotl", 17, {0, 33}, 1.1F, 24},
    [ANIMAL_LION] = {"cast-lion", "cast-lion-bot", "cast-tail-lion", -1, {0, 26}, 0.9F, 6},
    [ANIMAL_RABBIT] = {"cast-rabbit", "cast-rabbit-bot", "cast-tail-puff", 21, {0, 41}, 0.9F, 24},
    [ANIMAL_OWL] = {"cast-owl", NULL, NULL, 13, {0, 33}, 1.1F, 0},
};

typedef struct {
    const char *eyes, *mouth, *screen;
    const char *sign; /* may be NULL */
} Face;

static const Face faces[MOOD_COUNT] = {
    [MOOD_WAIT] = {"cast-eyes-open", "cast-mouth-smile", "cast-screen-wait", NULL},
    [MOOD_THINK] = {"cast-eyes-up", "cast-mouth-hmm", "cast-screen-think", "cast-sign-think"},
    [MOOD_HURRY] = {"cast-eyes-keen", "cast-mouth-tongue", "cast-screen-hurry", "cast-sign-hurry"},
    [MOOD_CHEER] = {"cast-eyes-glad", "cast-mouth-laugh", "cast-screen-cheer", "cast-sign-cheer"},
    [MOOD_WINCE] = {"cast-eyes-shut", "cast-mouth-ouch", "cast-screen-wince", "cast-sign-wince"},
};

typedef struct {
    Point at;    /* on the canvas */
    float scale; /* the canvas's units to one of the art's */
    float angle;
} Joint;

/* A joint that hangs from another, and so turns with it. */
static Joint joint_on(Joint parent, Point offset, float angle)
{
    float across = cosf(parent.angle) * parent.scale;
    float down = sinf(parent.angle) * parent.scale;
    Point at = {parent.at.x + offset.x * across - offset.y * down,
                parent.at.y + offset.x * down + offset.y * across};
    return (Joint){at, parent.scale, parent.angle + angle};
}

static Box placed(Joint joint, Box box)
{
    return box_around(joint_on(joint, box_centre(box), 0).at, box.width * joint.scale,
                      box.height * joint.scale);
}

/* The sprite's box is about the joint. */
static void hang(Canvas *canvas, Joint joint, Sprite sprite)
{
    sprite.box = placed(joint, sprite.box);
    sprite.angle = joint.angle;
    canvas_sprite(canvas, sprite);
}

/* ---- The head ---- */

static const char *mouth_art(Character who, const Pose *pose)
{
    if (who.animal == ANIMAL_OWL) {
        return pose->is_talking || pose->face == MOOD_CHEER ? "cast-beak-open" : "cast-beak";
    }
    return pose->is_talking ? "cast-mouth-talk" : faces[pose->face].mouth;
}

static void draw_head(Canvas *canvas, Joint head, Character who, const Pose *pose)
{
    const Anatomy *anatomy = &anatomies[who.animal];
    const Face *face = &faces[pose->face];
    hang(canvas, head,
         (Sprite){who.is_bot ? anatomy->tin_head : anatomy->head, head_box, .paint = who.colour});
    if (who.is_bot) {
        hang(canvas, head,
             (Sprite){pose->is_talking ? "cast-screen-talk" : face->screen,
                      box_moved(screen_box, 0, anatomy->screen),
                      .tint = colour_mix(who.colour, COLOUR_WHITE, 0.4F)});
    } else {
        Joint mouth = joint_on(head, anatomy->mouth, 0);
        mouth.scale *= anatomy->mouth_size;
        hang(canvas, head, (Sprite){face->eyes, .box = box_moved(eyes_box, 0, anatomy->eyes)});
        hang(canvas, mouth, (Sprite){mouth_art(who, pose), .box = mouth_box});
    }
    if (face->sign && pose->sign > 0) {
        /* By the temple: any higher, it would cover the keys above a name plate. */
        Joint sign = joint_on(head, (Point){44, -20}, -head.angle);
        hang(canvas, sign, (Sprite){face->sign, sign_box, .zoom = pose->sign});
    }
}

static Joint head_in(Box box)
{
    return (Joint){box_centre(box), fminf(box.width, box.height) / HEAD_SIZE, 0};
}

void puppet_draw_head(Canvas *canvas, Box box, Character who, const Pose *pose)
{
    draw_head(canvas, joint_on(head_in(box), pose->shift, pose->nod), who, pose);
}

/* ---- The body ---- */

static Sprite paw_sprite(Character who, bool closed, float size)
{
    const char *name = who.animal == ANIMAL_OWL ? "cast-wing"
                       : who.is_bot             ? (closed ? "cast-claw-closed" : "cast-claw")
                                                : (closed ? "cast-paw-closed" : "cast-paw");
    return (Sprite){name, box_around((Point){0, 0}, size, size), .paint = who.colour};
}

void cast_draw_paw(Ui *ui, Point centre, float size, float angle, Character who, bool closed)
{
    hang(ui->canvas, (Joint){centre, 1, angle}, paw_sprite(who, closed, size));
}

void cast_prepare_paw(Ui *ui, float size, Character who)
{
    canvas_prepare_paints(ui->canvas, paw_sprite(who, false, size));
    canvas_prepare_paints(ui->canvas, paw_sprite(who, true, size));
}

/* Down from the joint, beginning `start` along it. */
static void draw_bone(Canvas *canvas, Joint joint, float start, float width, Colour colour)
{
    Box box =
        placed(joint, (Box){-width / 2, start - width / 2, width, BONE_LENGTH - start + width});
    canvas_chip(canvas, box, box.width, joint.angle, colour);
}

/* `side` is -1 for the left and 1 for the right. */
static void draw_arm(Canvas *canvas, Joint feet, Character who, const Pose *pose, float side)
{
    Arm arm = side < 0 ? pose->left : pose->right;
    Joint shoulder =
        joint_on(feet, (Point){side * (who.is_bot ? 31.0F : 24), -68}, -side * arm.upper);
    Joint elbow = joint_on(shoulder, (Point){0, BONE_LENGTH}, -side * (arm.lower - arm.upper));
    Joint paw = joint_on(elbow, (Point){0, BONE_LENGTH + 3}, HALF_TURN);
    float width = who.is_bot ? 8 : ARM_WIDTH;
    Colour colour = who.is_bot ? COLOUR_TIN : who.colour;
    /* An animal's outline begins below the shoulder, so that the arm grows out of the body. */
    draw_bone(canvas, shoulder, who.is_bot ? 0 : 12, width + 2 * OUTLINE, COLOUR_INK);
    draw_bone(canvas, elbow, 0, width + 2 * OUTLINE, COLOUR_INK);
    draw_bone(canvas, shoulder, 0, width, colour);
    draw_bone(canvas, elbow, 0, width, colour);
    if (pose->has_trophy && side > 0) {
        Joint grip = joint_on(paw, (Point){0, 0}, 0.3F - paw.angle);
        hang(canvas, grip, (Sprite){"trophy", .box = {-44, -80, 88, 88}});
    }
    hang(canvas, paw, paw_sprite(who, arm.is_fist, PAW_SIZE));
}

static Joint feet_in(Box box)
{
    float height = fminf(box.height, box.width / CAST_FIGURE_ASPECT);
    return (Joint){{box_centre(box).x, box.y + box.height}, height / FIGURE_HEIGHT, 0};
}

static Joint head_over(Joint feet, float droop, float tilt)
{
    Joint neck = joint_on(feet, (Point){0, droop - NECK_HEIGHT}, tilt);
    return joint_on(neck, (Point){0, -NECK_LENGTH}, 0);
}

void puppet_draw_figure(Canvas *canvas, Box box, Character who, const Pose *pose)
{
    Joint feet = joint_on(feet_in(box), pose->shift, pose->lean);
    const char *tail = who.is_bot ? "cast-tail-key" : anatomies[who.animal].tail;
    const char *body = who.animal == ANIMAL_OWL ? "cast-body-owl"
                       : who.is_bot             ? "cast-body-bot"
                                                : "cast-body";
    if (tail) {
        Point root = {28, -30};
        hang(canvas, joint_on(feet, root, pose->wag),
             (Sprite){tail, box_moved(tail_box, -root.x, -root.y), .paint = who.colour});
    }
    hang(canvas, feet, (Sprite){body, body_box, .paint = who.colour});
    draw_head(canvas, head_over(feet, pose->droop, pose->tilt + pose->nod), who, pose);
    draw_arm(canvas, feet, who, pose, -1);
    draw_arm(canvas, feet, who, pose, 1);
}

Point cast_mouth(Box box, Character who, bool whole_body)
{
    Joint head = whole_body ? head_over(feet_in(box), 0, 0) : head_in(box);
    return joint_on(head, anatomies[who.animal].mouth, 0).at;
}
