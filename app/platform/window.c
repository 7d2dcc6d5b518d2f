#include "platform/window.h"

#include <string.h>

#ifdef __linux__
#include <glob.h>
#endif

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_RATE = 60, FASTEST_RATE = 125 };

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool shows_nothing(void)
{
    return driver_is("offscreen") || driver_is("dummy");
}

bool window_connect(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Parlour");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    /* With no display SDL falls back on drivers that show nothing, and the game would hang unseen.
     */
    if (shows_nothing() && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetError("neither DISPLAY nor WAYLAND_DISPLAY leads to a desktop");
        return false;
    }
    SDL_StopTextInput();
    return true;
}

static bool has_gpu(void)
{
    if (shows_nothing()) {
        return false;
    }
#ifdef __linux__
    glob_t found;
    bool exists = glob("/dev/{dri/renderD*,nvidiactl}", GLOB_BRACE, NULL, &found) == 0;
    globfree(&found);
    return exists;
#else
    return true;
#endif
}

bool window_prefers_gpu(RendererChoice choice)
{
    return choice == RENDERER_AUTOMATIC ? has_gpu() : choice == RENDERER_GPU;
}

SDL_Window *window_open(SDL_Point size, bool fullscreen, bool gpu)
{
    /* Otherwise SDL sends the window's pixels through emulated OpenGL, at ten times the cost. */
    if (!gpu && driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_Rect screen;
    if (size.x == 0) {
        bool known = SDL_GetDisplayUsableBounds(0, &screen) == 0;
        size.x = known ? SDL_clamp(screen.w, WINDOW_MIN_WIDTH, USUAL_WIDTH) : USUAL_WIDTH;
        size.y = known ? SDL_clamp(screen.h, WINDOW_MIN_HEIGHT, USUAL_HEIGHT) : USUAL_HEIGHT;
    }
    /* SDL's window surface has one pixel a point, so only the GPU can use a dense screen. */
    Uint32 flags = SDL_WINDOW_RESIZABLE | (gpu ? SDL_WINDOW_ALLOW_HIGHDPI : 0) |
                   (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Window *window = SDL_CreateWindow("Parlour", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
    if (window) {
        SDL_SetWindowMinimumSize(window, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    }
    return window;
}

bool window_has_focus(SDL_Window *window)
{
    return shows_nothing() || SDL_GetKeyboardFocus() == window;
}

bool window_is_fullscreen(SDL_Window *window)
{
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

void window_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

int window_frame_time(SDL_Window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0;
    return 1000 / (known ? SDL_clamp(mode.refresh_rate, USUAL_RATE, FASTEST_RATE) : USUAL_RATE);
}

void window_start_typing(SDL_Rect field, SDL_Point pixels)
{
    /* SDL takes points, except on Windows, where it hands the rectangle on unscaled. */
    SDL_Point points = pixels;
    SDL_Window *window = SDL_GetKeyboardFocus();
    if (window && !driver_is("windows")) {
        SDL_GetWindowSize(window, &points.x, &points.y);
    }
    SDL_SetTextInputRect(&(SDL_Rect){field.x * points.x / pixels.x, field.y * points.y / pixels.y,
                                     field.w * points.x / pixels.x, field.h * points.y / pixels.y});
    SDL_StartTextInput();
}
