/* Announces the records that a race has set: the house's, and then each person's own. */
#include "screens/results/results.h"

enum { FIRST_DELAY = 1200, SHOW_TIME = 2800 };

void results_load_records(App *app, Results *results)
{
    const Lineup *lineup = &app->session->lineup;
    MatchId id = autosave_id(app->session->autosave);
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        results->records[seat] = records_set_by(app->store, lineup->players[seat].person, id);
    }
    HouseRecord all[MAX_HOUSE_RECORDS];
    int count = records_of_house(app->store, all, MAX_HOUSE_RECORDS);
    for (int i = 0; i < count && results->house_record_count < GAME_COUNT; i++) {
        if (all[i].best.match == id) {
            results->house_records[results->house_record_count++] = all[i];
        }
    }
}

/* Those with a best of their own that is not the house's. */
static unsigned personal_bests(const App *app, const Results *results)
{
    const Lineup *lineup = &app->session->lineup;
    unsigned seats = 0;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        bool is_own = results->records[seat].time;
        for (int i = 0; i < results->house_record_count; i++) {
            is_own &= results->house_records[i].holder.id != lineup->players[seat].person;
        }
        seats |= (unsigned)is_own << seat;
    }
    return seats;
}

bool results_have_records(const App *app, const Results *results)
{
    return results->house_record_count > 0 || personal_bests(app, results) != 0;
}

static const char *announcement(App *app, const Results *results, int index)
{
    Ui *ui = &app->ui;
    if (index == results->house_record_count) {
        return ui_format(
            ui, _("A personal best for %s"),
            words_names(ui, app->session->lineup.players, personal_bests(app, results)));
    }
    const HouseRecord *record = &results->house_records[index];
    /* TRANSLATORS: A name, a time, and a game such as "Eureka · Classic". */
    return ui_format(ui, _("House record for %s: %s in %s"), record->holder.name.text,
                     words_duration(ui, record->best.time),
                     page_match_title(ui, &record->best.kind, MODE_FREE_PLAY, 0));
}

void results_announce_records(App *app, Results *results, Box box)
{
    Ui *ui = &app->ui;
    int count = results->house_record_count + (personal_bests(app, results) != 0);
    int64_t age = app->now - results->since - FIRST_DELAY;
    /* It goes round once, and comes to rest on the first. */
    int turn = age < 0 ? -1 : (int)SDL_min(age / SHOW_TIME, count > 1 ? count : 0);
    if (turn < 0 || (count > 1 && turn < count)) {
        ui_wake_at(ui, results->since + FIRST_DELAY + (int64_t)(turn + 1) * SHOW_TIME);
    }
    if (turn < 0) {
        return;
    }
    if (results->records_rung <= turn && turn < count) {
        results->records_rung = turn + 1;
        sound_play(ui->sound, SOUND_STAR, turn, 0);
    }
    const char *text = announcement(app, results, turn % count);
    TextStyle style = in_ink(in_size(STYLE_STRONG, 17));
    box =
        box_centred(box, canvas_measure(ui->canvas, style, text, box.width - 90) + 70, box.height);
    ui_paper(ui, box, COLOUR_GOLD);
    float zoom = mix(0.3F, 1, ui_spring(ui, age - (int64_t)turn * SHOW_TIME, TIME_SLOW));
    canvas_sprite(ui->canvas, (Sprite){.name = "news-record",
                                       .box = box_centred(cut_left(&box, 40, 0), 46, 46),
                                       .zoom = zoom});
    ui_named_label(ui, "record", turn % count < results->house_record_count ? "house" : "own",
                   box_inset(box, SMALL_GAP, 0), style, text);
}
