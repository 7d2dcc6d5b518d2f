#include "tables/participants.h"

#include "base/keywords.h"
#include "tables/identity.h"

bool participant_is(const Participant *first, const Participant *second)
{
    return first->kind == second->kind && first->person == second->person &&
           first->number == second->number;
}

void participant_to_values(const Participant *who, SqlValue values[PARTICIPANT_VALUES])
{
    values[PARTICIPANT_KIND] = sql_text(player_keywords[who->kind]);
    values[PARTICIPANT_PLAYER] = sql_number(who->person);
    values[PARTICIPANT_NUMBER] = sql_number(who->number);
    values[PARTICIPANT_NAME] = sql_text(who->name.text);
}

SqlValue participant_enter(Connection *connection, const SqlValue values[PARTICIPANT_VALUES])
{
    PersonId person = identity_enter(connection, values[PARTICIPANT_PLAYER].number,
                                     values[PARTICIPANT_NAME].text);
    return person == NO_PERSON ? sql_text(NULL) : sql_number(person);
}

bool participant_read(const Store *store, const Query *query, Participant *who)
{
    int kind = keywords_find(player_keywords, query_text(query, PARTICIPANT_KIND));
    PersonId person = query_int64(query, PARTICIPANT_PLAYER);
    *who = (Participant){(ParlourPlayer)kind, person, query_int(query, PARTICIPANT_NUMBER),
                         people_shown_name(store, person, query_text(query, PARTICIPANT_NAME))};
    bool is_told_apart =
        person == NO_PERSON ? who->number > 0 : kind == PARLOUR_HUMAN && who->number == 0;
    return kind != NO_KEYWORD && is_told_apart && who->name.text[0] != '\0';
}
