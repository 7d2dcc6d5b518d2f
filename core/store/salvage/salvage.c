/* Tells each row's table from its shape, so that no page depends on another. */
#include "salvage/salvage.h"

#include "base/keywords.h"
#include "database/schema.h"
#include "salvage/pages.h"
#include "salvage/rebuild.h"

#include <string.h>

static bool fits_column(SqlValue value, char letter)
{
    switch (letter) {
    case '#':
        return !value.is_number && !value.text;
    case 'i':
        return value.is_number;
    case 'I':
        return !value.text;
    case 'g':
        return keywords_find(game_keywords().words, value.text) != NO_KEYWORD;
    case 'd':
        return value.text && sqlite3_strglob("[0-9]*-[01][0-9]-[0-3][0-9]", value.text) == 0;
    case 'j':
        return value.text && sqlite3_strglob("{*}", value.text) == 0;
    default:
        return value.text != NULL;
    }
}

/* Gives the row as the table has it today. */
static bool fit_row(const Row *row, const char *shape, Row *fitted)
{
    int count = 0;
    bool may_end = false;
    for (const char *letter = shape; *letter != '\0'; letter++) {
        if (*letter == '+') {
            may_end = true;
        } else if (count < row->value_count ? !fits_column(row->values[count], *letter)
                                            : !may_end) {
            return false;
        } else {
            SqlValue value = count < row->value_count ? row->values[count] : sql_number(0);
            fitted->values[count++] = *letter == '#' ? sql_number(row->id) : value;
        }
    }
    fitted->value_count = count;
    return count >= row->value_count && (row->has_id || shape[0] != '#');
}

static void keep_row(void *connection, const Row *row)
{
    static const char marks[2 * ROW_MAX_COLUMNS] = "?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?";
    for (const SchemaTable *table = schema_tables; table->name; table++) {
        Row fitted;
        if (fit_row(row, table->shape, &fitted)) {
            char sql[128];
            sqlite3_snprintf(sizeof sql, sql, "INSERT OR IGNORE INTO %s VALUES (%.*s)", table->name,
                             2 * fitted.value_count - 1, marks);
            sql_run(connection, (Statement){sql, fitted.values, fitted.value_count});
            return;
        }
    }
}

Connection salvage(const Image *image, StoreNotice *notice)
{
    Connection connection = sql_open(NULL);
    schema_migrate(&connection);
    sql_script(&connection, "PRAGMA foreign_keys = OFF; BEGIN");
    if (!pages_visit_rows(image, keep_row, &connection)) {
        connection.failure = SQLITE_NOMEM;
    }
    rebuild_references(&connection);
    sql_script(&connection, "COMMIT; PRAGMA foreign_keys = ON; BEGIN");
    notice->matches_kept = rebuild_matches_and_records(&connection);
    notice->people_kept =
        (int)sql_run(&connection, (Statement){.sql = "SELECT count(*) FROM players"});
    sql_script(&connection, "COMMIT");
    return connection;
}
