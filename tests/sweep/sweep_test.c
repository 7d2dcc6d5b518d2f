/* Every public function survives any value of its arguments' types. */
#include "sweep/calls.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>

enum { SEEDS = 2000, LINE_SIZE = 256 };

static void sweep_status(void)
{
    CHECK(strlen(CALL(parlour_status_message, (ParlourStatus)any_int())) > 0);
}

/* Returns how many functions the header declares. */
static int check_header(const char *name)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", HEADERS, name);
    FILE *header = fopen(path, "r");
    REQUIRE(header != NULL);
    int count = 0;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, header);) {
        char *function = strstr(line, "parlour_");
        char *end = function ? strpbrk(function, "( \n") : NULL;
        if (end && *end == '(') {
            *end = '\0';
            test_check(was_swept(function), "it is not swept", function, 0);
            count++;
        }
    }
    fclose(header);
    return count;
}

static void check_all_were_swept(void)
{
    DIR *folder = opendir(HEADERS);
    REQUIRE(folder != NULL);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        count += entry->d_name[0] == '.' ? 0 : check_header(entry->d_name);
    }
    closedir(folder);
    CHECK(count > 0);
}

TEST(every_function_takes_any_arguments)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        any_seed(seed);
        sweep_status();
        sweep_tubes();
        sweep_grid();
        sweep_cards();
        sweep_match();
    }
    check_all_were_swept();
}
