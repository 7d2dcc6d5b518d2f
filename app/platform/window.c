#include "platform/window.h"

#include <string.h>

#ifdef __linux__
#include <glob.h>
#endif

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_RATE = 60, FASTEST_RATE = 125 };

typedef struct {
    int top, left, bottom, right;
} Frame;

/* For a frame that cannot be measured. A place is that of the title bar on some desktops and of the
 * inside on others, so there is room for the bar at both ends. */
static const Frame roomy_frame = {40, 8, 40, 8};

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
    /* sdl2-compat would count in pixels on Wayland, which halves the window at a scale of 2. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    /* With no display SDL takes a driver that shows nothing, and the game would hang unseen. */
    if (shows_nothing() && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetError("neither DISPLAY nor WAYLAND_DISPLAY leads to a desktop");
        return false;
    }
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
    }
    SDL_StopTextInput();
    return true;
}

void window_follow_drag(void)
{
    if (driver_is("x11")) {
        SDL_CaptureMouse(SDL_GetMouseState(NULL, NULL) != 0);
    }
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

SDL_Window *window_open(SDL_Point size, bool gpu)
{
    /* Otherwise SDL sends the window's pixels through emulated OpenGL, at ten times the cost. */
    if (!gpu && driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (size.x == 0) {
        size = (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
    }
    /* SDL's window surface has one pixel a point, so only the GPU can use a dense screen. */
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | (gpu ? SDL_WINDOW_ALLOW_HIGHDPI : 0);
    SDL_Window *window = SDL_CreateWindow("Parlour", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
    if (window) {
        SDL_SetWindowMinimumSize(window, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    }
    return window;
}

/* The title bar and the borders. Wayland and macOS never tell their size, and X11 only once they
 * are on the screen. */
static Frame frame_of(SDL_Window *window)
{
    Frame frame = {0};
    bool known = shows_nothing() || SDL_GetWindowBordersSize(window, &frame.top, &frame.left,
                                                             &frame.bottom, &frame.right) == 0;
    return known ? frame : roomy_frame;
}

/* Where the window's inside may be. */
static SDL_Rect room_for(SDL_Window *window, Frame frame)
{
    SDL_Rect usable = {0, 0, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &usable);
    return (SDL_Rect){usable.x + frame.left, usable.y + frame.top,
                      usable.w - frame.left - frame.right, usable.h - frame.top - frame.bottom};
}

static void shrink_to(SDL_Window *window, SDL_Rect room)
{
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    if (size.x > room.w || size.y > room.h) {
        SDL_SetWindowMinimumSize(window, SDL_min(WINDOW_MIN_WIDTH, room.w),
                                 SDL_min(WINDOW_MIN_HEIGHT, room.h));
        SDL_SetWindowSize(window, SDL_min(size.x, room.w), SDL_min(size.y, room.h));
    }
}

/* One that is too large keeps its title bar in reach. */
static void move_into(SDL_Window *window, SDL_Rect room)
{
    SDL_Rect now;
    SDL_GetWindowPosition(window, &now.x, &now.y);
    SDL_GetWindowSize(window, &now.w, &now.h);
    int x = SDL_max(room.x, SDL_min(now.x, room.x + room.w - now.w));
    int y = SDL_max(room.y, SDL_min(now.y, room.y + room.h - now.h));
    if (x != now.x || y != now.y) {
        SDL_SetWindowPosition(window, x, y);
    }
}

void window_show(SDL_Window *window, bool fullscreen, bool may_shrink)
{
    /* A full screen has no frame to measure, but the window will have one when it comes back. */
    Frame frame = fullscreen ? roomy_frame : frame_of(window);
    if (may_shrink) {
        shrink_to(window, room_for(window, frame));
    }
    /* Not into the very corner: SDL 3 would undo a later move by just the size of the frame. */
    move_into(window, room_for(window, frame.top > 0 ? frame : roomy_frame));
    window_set_fullscreen(window, fullscreen);
    SDL_ShowWindow(window);

    SDL_PumpEvents(); /* for the frame and the place that the window manager gave it */
    if (!(SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))) {
        SDL_Rect room = room_for(window, frame_of(window));
        if (may_shrink) {
            shrink_to(window, room);
        }
        move_into(window, room);
    }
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
