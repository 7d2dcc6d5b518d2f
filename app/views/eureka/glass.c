#include "views/eureka/glass.h"

Point glass_point(const Glass *glass, float aside, float along)
{
    float down = along - TUBE_LENGTH / 2.0F;
    float sine = sinf(glass->angle);
    float cosine = cosf(glass->angle);
    return (Point){glass->centre.x + (aside * cosine - down * sine) * glass->unit,
                   glass->centre.y + (aside * sine + down * cosine) * glass->unit};
}

static void draw_layer(Ui *ui, const Glass *glass, const char *name, Colour paint)
{
    Box box = box_around(glass->centre, TUBE_WIDTH * glass->unit, TUBE_LENGTH * glass->unit);
    canvas_sprite(ui->canvas,
                  (Sprite){.name = name, .box = box, .paint = paint, .angle = glass->angle});
}

void glass_draw_back(Ui *ui, const Glass *glass)
{
    draw_layer(ui, glass, "tube-back", 0);
}

void glass_draw_front(Ui *ui, const Glass *glass)
{
    if (glass->corked) {
        draw_layer(ui, glass, "cork", 0);
    }
    draw_layer(ui, glass, "tube-front", glass->rim);
}

void glass_draw_ball(Ui *ui, const Glass *glass, char ball, Point centre, float spin)
{
    static const struct {
        char ball;
        Colour paint;
        const char *symbol;
    } looks[] = {
        {'P', 0xFF8B5CF6, "symbol-star"},
        {'R', 0xFFEF4444, "symbol-triangle"},
        {'G', 0xFF22B866, "symbol-square"},
        {'Y', 0xFFE9A400, "symbol-ring"},
    };
    size_t look = SDL_arraysize(looks) - 1;
    while (look > 0 && looks[look].ball != ball) {
        look--;
    }
    Box box = box_around(centre, BALL_SIZE * glass->unit, BALL_SIZE * glass->unit);
    canvas_sprite(ui->canvas, (Sprite){.name = "ball", .box = box, .paint = looks[look].paint});
    canvas_sprite(ui->canvas, (Sprite){.name = looks[look].symbol, .box = box, .angle = spin});
}

void glass_draw(Ui *ui, const Glass *glass, const char *balls)
{
    glass_draw_back(ui, glass);
    for (int level = 0; balls[level]; level++) {
        Point centre = glass_point(glass, 0, (float)(LOWEST_BALL - level * BALL_SIZE));
        glass_draw_ball(ui, glass, balls[level], centre, 0);
    }
    glass_draw_front(ui, glass);
}
