#pragma once

#include "screens/page.h"
#include "session/faces.h"

#include <records.h>

enum { LIST_ROWS = 7, MAX_PLAYERS = 200, MAX_BESTS = 120, MAX_RIVALS = 60, CHART_WEEKS = 12 };
enum { ICON_BUTTON_WIDTH = 52 };

typedef struct {
    bool unfinished;
    bool loaded;
    int page;
    SavedMatch matches[LIST_ROWS + 1]; /* one more than is shown, to know whether a page follows */
    int count;
    bool has_best_run[LIST_ROWS + 1];
    bool can_discard[LIST_ROWS + 1];
} MatchList;

enum { HOUSE_ROWS = 3, MAX_PAIRS = 90 };

typedef struct {
    bool loaded;
    Household household;
    HouseRecord records[MAX_BESTS];
    int record_count, record_page;
    HeadToHead pairs[MAX_PAIRS];
    int pair_count, pair_page;
    Evening evenings[HOUSE_ROWS + 1]; /* one more than is shown */
    int evening_count, evening_page;
} HousePage;

typedef struct {
    int tab;
    int page;
    bool loaded;
    Person player;   /* whose records are shown */
    Person to_merge; /* zero, but while somebody to merge them with is being chosen */
    Person players[MAX_PLAYERS];
    int player_count;
    Totals totals[GAME_SLOTS];
    Best bests[MAX_BESTS];
    int best_count;
    Rival rivals[MAX_RIVALS];
    int rival_count;
    Week weeks[GAME_SLOTS][CHART_WEEKS];
    int week_counts[GAME_SLOTS];
    MatchList list;
    HousePage house;
} Records;

/* A ledger with room for LIST_ROWS rows over a page turner, which sets `*page`. Returns the rows.
 */
Box records_list(Ui *ui, Box panel, int *page, bool has_more);
Box records_row(Ui *ui, Box rows, int row);
/* The same for any number of rows, under a heading that has the page turner beside it. */
Box records_headed_list(Ui *ui, Box panel, const char *id, const char *heading, int *page,
                        bool has_more);
Box records_row_of(Ui *ui, Box rows, int row, int count);
/* A button that asks `question` first. Returns whether the answer has just been yes. */
bool records_delete_button(Ui *ui, const char *id, Box *row, const char *question);

void records_build_house(App *app, HousePage *house, Box box);
void records_build_charts(Ui *ui, const Records *records, Box box);
void records_build_matches(App *app, MatchList *list, Box box);
void records_build_players(App *app, Records *records, Box box);
