#include "gfx/qr_code.h"

#include "base/hash.h"
#include "gfx/canvas_private.h"

#include <qrencode.h>

#define BLACK 0xFF000000U
#define WHITE 0xFFFFFFFFU

enum { QUIET_MODULES = 4 };

static bool is_dark(const QRcode *code, int column, int row)
{
    bool is_inside = column >= 0 && column < code->width && row >= 0 && row < code->width;
    return is_inside && code->data[row * code->width + column] & 1;
}

/* What is left over of `side` widens the margin. */
static Image *draw(ImageCache *cache, uint64_t key, const char *text, int side)
{
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    Image *image = code ? images_add(cache, key, side, side) : NULL;
    if (image) {
        int module = SDL_max(side / (code->width + 2 * QUIET_MODULES), 1);
        int margin = (side - module * code->width) / 2;
        for (int i = 0; i < side * side; i++) {
            SDL_Point at = {i % side - margin, i / side - margin};
            image->pixels[i] = at.x >= 0 && at.y >= 0 && is_dark(code, at.x / module, at.y / module)
                                   ? BLACK
                                   : WHITE;
        }
    }
    QRcode_free(code);
    return image;
}

void canvas_qr_code(Canvas *canvas, Box box, const char *text)
{
    SDL_Rect place = canvas_pixels(canvas, box_fit(box, 1));
    int side = place.w;
    uint64_t key = image_key(hash_text(hash_text(HASH_START, "qr code"), text),
                             hash_number(HASH_START, (uint64_t)side));
    Image *image = images_find(&canvas->images, key);
    if (!image && side > 0) {
        image = draw(&canvas->images, key, text, side);
    }
    if (image) {
        SDL_FRect target = {(float)place.x, (float)place.y, (float)side, (float)side};
        canvas_add(canvas, (Quad){image, {0, 0, side, side}, .target = target}, NO_TINT);
    }
}
