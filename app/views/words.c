#include "views/words.h"

#include "base/translate.h"
#include "views/view.h"

const char *words_joined(Ui *ui, const char *between, const char *first, const char *second)
{
    return ui_format(ui, "%s%s%s", first, first[0] && second[0] ? between : "", second);
}

const char *words_clock(Ui *ui, ParlourTime time, bool tenths)
{
    int minutes = (int)SDL_min(time / 60000, 9999);
    int seconds = (int)(time / 1000 % 60);
    return tenths ? ui_format(ui, _("%d:%02d.%d"), minutes, seconds, (int)(time / 100 % 10))
                  : ui_format(ui, "%d:%02d", minutes, seconds);
}

const char *words_duration(Ui *ui, ParlourTime time)
{
    if (time == PARLOUR_NEVER) {
        return "–";
    }
    if (time >= 60000) {
        return words_clock(ui, time, false);
    }
    int whole = (int)time / 1000;
    return time < 10000 ? ui_format(ui, _("%d.%02d s"), whole, (int)time / 10 % 100)
                        : ui_format(ui, _("%d.%d s"), whole, (int)time / 100 % 10);
}

const char *words_delay(Ui *ui, int delay)
{
    int tenths = delay / 100 % 10;
    return ui_format(ui, "+%s",
                     tenths ? ui_format(ui, _("%d.%d s"), delay / 1000, tenths)
                            : ui_format(ui, _("%d s"), delay / 1000));
}

const char *words_date(Ui *ui, Date date)
{
    return ui_format(ui, "%04d-%02d-%02d", date.year, date.month, date.day);
}

const char *words_moves(Ui *ui, int moves)
{
    return ui_format(ui, PLURAL("%d move", "%d moves", moves), moves);
}

const char *words_cards(Ui *ui, int cards)
{
    return ui_format(ui, PLURAL("%d card", "%d cards", cards), cards);
}

const char *words_button(Ui *ui, const Input *input, Device device, Button button)
{
    static const char *const pad[BUTTON_COUNT] = {"←", "↑", "↓", "→", "A"};
    return device.kind == DEVICE_KEYS
               ? ui_format(ui, "%s", keys_label(input->keys.bound[device.number - 1][button]))
               : pad[button];
}

const char *words_buttons(Ui *ui, const Input *input, Device device)
{
    const char *labels = "";
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        labels = words_joined(ui, " ", labels, words_button(ui, input, device, button));
    }
    return labels;
}

const char *words_device(Ui *ui, const Input *input, Device device)
{
    switch (device.kind) {
    case DEVICE_MOUSE:
        return device.number > 0 ? ui_format(ui, _("Mouse %d"), device.number) : _("Mouse");
    case DEVICE_KEYS:
        return ui_format(ui, _("Keys %s"), words_buttons(ui, input, device));
    case DEVICE_PAD:
        return ui_format(ui, _("Gamepad %d"), device.number);
    case DEVICE_TOUCH:
        return _("Touch");
    case DEVICE_PHONE:
        return input_is_slow(input, device) ? _("Slow Wi-Fi") : _("Phone");
    case DEVICE_NONE:
        break;
    }
    return "";
}

const char *words_device_icon(Device device)
{
    static const char *const icons[] = {
        [DEVICE_NONE] = "bot", [DEVICE_MOUSE] = "mouse", [DEVICE_KEYS] = "keys",
        [DEVICE_PAD] = "pad",  [DEVICE_TOUCH] = "touch", [DEVICE_PHONE] = "phone"};
    return icons[device.kind];
}

const char *words_variant(Ui *ui, const ParlourSetup *setup, ParlourGame game)
{
    const GameMenus *menus = view_of(game)->menus;
    return setup_has_puzzle(setup) ? _("Own puzzle")
           : menus                 ? menus->describe_setup(ui, setup)
                                   : "";
}

const char *words_names(Ui *ui, const Player *players, unsigned seats)
{
    const char *names = "";
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        if (seats >> seat & 1) {
            const char *name = players[seat].name.text;
            names = !names[0]            ? name
                    : seats >> seat == 1 ? ui_format(ui, _("%s and %s"), names, name)
                                         : ui_format(ui, "%s, %s", names, name);
        }
    }
    return names;
}
