/* What a stage has announced so far, and since when. Animations are timed from these. */
#pragma once

#include "ui/cast.h"

#include <bidding.h>
#include <moments.h>

typedef struct Stage Stage;

typedef enum { NEWS_RECORD, NEWS_PHOTO_FINISH, NEWS_TIE, NEWS_LEAD, NEWS_MATCH_POINT } NewsKind;
enum { NEWS_KINDS = NEWS_MATCH_POINT + 1 };

typedef struct {
    NewsKind kind;
    unsigned seats; /* that it is good news for */
    int runner_up;  /* of a photo finish, with the margin */
    ParlourTime margin;
    int64_t time; /* when its turn comes */
} NewsItem;

/* What there is to tell between one race and the next, an item at a time. */
typedef struct {
    NewsItem items[NEWS_KINDS];
    int count;
    int told;
} News;

typedef struct {
    ParlourOutcome outcome;
    int64_t outcome_since;
    Finish finish;
    int64_t finish_since;
    Mood mood;
    int64_t mood_since;
    int64_t mood_until; /* when time alone changes it, or UI_NEVER */
} SeatCues;

typedef struct {
    int heat_count;
    ParlourPhase phase;
    int64_t phase_since;
    int countdown;
    BiddingStep bidding_step;
    Moments moments;
    News news;
    SeatCues seats[PARLOUR_MAX_SEATS];
    uint64_t remark; /* the hash of what the coach says */
    int64_t remark_since;
} Cues;

/* Notes what has changed in the match, and announces it by sound and rumble. */
void cues_update(Stage *stage);
