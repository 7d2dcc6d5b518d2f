/* DirectWrite knows the fonts of Windows. It is loaded rather than linked, as most players never
 * need it. */
#include "platform/system_fonts/system_fonts.h"

#include <SDL.h>

#include <stdlib.h>

#define COBJMACROS
#include <initguid.h> /* defines the interface ids of the headers that follow */

#include <dwrite.h>

struct SystemFonts {
    IDWriteFactory *factory;
    IDWriteFontCollection *collection;
};

typedef struct {
    FontWish wish;
    FontTaker *take;
    void *context;
} Offer;

/* What Windows itself writes each script in. These are offered before the rest. */
static const WCHAR *const usual_families[] = {
    L"Segoe UI",        L"Microsoft YaHei UI", L"Yu Gothic UI", L"Malgun Gothic",
    L"Nirmala UI",      L"Leelawadee UI",      L"Ebrima",       L"Gadugi",
    L"Segoe UI Symbol",
};

static void release(void *object)
{
    if (object) {
        IUnknown_Release((IUnknown *)object);
    }
}

SystemFonts *system_fonts_open(void)
{
    void *library = SDL_LoadObject("dwrite.dll");
    __typeof__(DWriteCreateFactory) *create =
        library ? SDL_LoadFunction(library, "DWriteCreateFactory") : NULL;
    SystemFonts *fonts = create ? calloc(1, sizeof *fonts) : NULL;
    if (!fonts ||
        FAILED(create(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                      (IUnknown **)&fonts->factory)) ||
        FAILED(IDWriteFactory_GetSystemFontCollection(fonts->factory, &fonts->collection, FALSE))) {
        system_fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    if (fonts) {
        release(fonts->collection);
        release(fonts->factory);
    }
    free(fonts);
}

static bool meets(IDWriteFont *font, FontWish wish)
{
    BOOL has = TRUE;
    for (int i = 0; has && i < wish.count; i++) {
        if (FAILED(IDWriteFont_HasCharacter(font, wish.characters[i], &has))) {
            return false;
        }
    }
    return has;
}

/* In UTF-8, for SDL_free. NULL for a font that is not a file on this computer. */
static char *path_of(IDWriteFontFace *face)
{
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    const void *key;
    UINT32 key_size;
    WCHAR path[MAX_PATH];
    bool found = SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file)) &&
                 SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
                 SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
                 SUCCEEDED(IDWriteFontFileLoader_QueryInterface(
                     loader, &IID_IDWriteLocalFontFileLoader, (void **)&local)) &&
                 SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, path,
                                                                         MAX_PATH));
    release(local);
    release(loader);
    release(file);
    return found ? SDL_iconv_wchar_utf8(path) : NULL;
}

static bool offer_family(const SystemFonts *fonts, UINT32 number, const Offer *offer)
{
    DWRITE_FONT_WEIGHT weight =
        offer->wish.kind == FONT_BOLD ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    IDWriteFontFace *face = NULL;
    bool suits =
        SUCCEEDED(IDWriteFontCollection_GetFontFamily(fonts->collection, number, &family)) &&
        SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(family, weight, DWRITE_FONT_STRETCH_NORMAL,
                                                         DWRITE_FONT_STYLE_NORMAL, &font)) &&
        meets(font, offer->wish) && SUCCEEDED(IDWriteFont_CreateFontFace(font, &face));
    char *path = suits ? path_of(face) : NULL;
    bool taken = path && offer->take(offer->context, path, (int)IDWriteFontFace_GetIndex(face));
    SDL_free(path);
    release(face);
    release(font);
    release(family);
    return taken;
}

static bool offer_named(const SystemFonts *fonts, const WCHAR *name, const Offer *offer)
{
    UINT32 number;
    BOOL exists;
    HRESULT result =
        IDWriteFontCollection_FindFamilyName(fonts->collection, name, &number, &exists);
    return SUCCEEDED(result) && exists && offer_family(fonts, number, offer);
}

void system_fonts_offer(SystemFonts *fonts, FontWish wish, FontTaker *take, void *context)
{
    Offer offer = {wish, take, context};
    bool taken = wish.kind == FONT_EMOJI && offer_named(fonts, L"Segoe UI Emoji", &offer);
    for (size_t i = 0; !taken && i < SDL_arraysize(usual_families); i++) {
        taken = offer_named(fonts, usual_families[i], &offer);
    }
    UINT32 count = IDWriteFontCollection_GetFontFamilyCount(fonts->collection);
    for (UINT32 number = 0; !taken && number < count; number++) {
        taken = offer_family(fonts, number, &offer);
    }
}
