/* A phone's screen while it has no board. */
#include "screens/phone/phone.h"

enum { BUTTON_HEIGHT = 60, WIDEST = 720 };

Box phone_page_begin(App *app, Phone *phone, const char *name)
{
    Box area = phone->canvas.area;
    phone_close_stage(app, phone);
    ui_state(&phone->ui, "screen", name);
    /* Wider than the screen, which leaves the curtains out. */
    Box room = box_inset(area, -CANVAS_WIDTH / 4.0F, 0);
    room_parlour(&phone->ui,
                 (RoomPlan){room, area.height - BUTTON_HEIGHT - 2.5F * GAP, .clear = room});
    return box_centred(area, fminf(area.width - 2 * GAP, WIDEST), area.height - 2 * GAP);
}

bool phone_show_message(App *app, Phone *phone, PhoneMessage message)
{
    Ui *ui = &phone->ui;
    Box box = phone_page_begin(app, phone, message.name);
    Box figure = box.width > box.height ? cut_left(&box, box.width * 0.36F, GAP)
                                        : cut_top(&box, box.height * 0.48F, SMALL_GAP);
    figure = cut_bottom(&figure, fminf(figure.height - GAP, 300), 0);
    cast_draw_figure(ui, figure, message.who, message.mood, UI_NEVER);
    Box button = cut_bottom(&box, BUTTON_HEIGHT, SMALL_GAP);
    box = box_centred(box, box.width, fminf(box.height, 190));
    ui_named_label(ui, "heading", NULL, cut_top(&box, 76, 0),
                   wrapped(in_colour(in_size(STYLE_DISPLAY, 34), message.who.colour)),
                   message.heading);
    ui_named_label(ui, "status", NULL, box, wrapped(in_size(STYLE_BODY, 19)), message.text);
    return message.button && ui_next_button(ui, button, message.button);
}

void phone_build_waiting(App *app, void *state, Phone *phone)
{
    (void)state;
    const Lineup *table = phones_table(app);
    int seat = phone_seat(app, phone);
    if (seat != PARLOUR_NO_SEAT) {
        phone_show_message(app, phone,
                           (PhoneMessage){"seated", page_character(table, seat), MOOD_WAIT,
                                          table->players[seat].name.text,
                                          .text = _("You have a seat. Look at the big screen.")});
    } else if (table == &app->lobby || !phone_build_join(app, phone, NULL)) {
        phone_show_message(
            app, phone,
            (PhoneMessage){
                "waiting", cast_coach(), MOOD_WAIT, _("Just a moment"),
                .text = _(
                    "You can join between matches, when the host opens the lobby. Keep this page open.")});
    }
}
