/* The text forms of a rack of tubes. */
#include "base/status.h"
#include "base/text.h"
#include "eureka/tubes.h"

/* text_trim leaves byte-order marks and the like, since a stored name may begin or end with one. */
static TextSpan without_outer_blanks(TextSpan field)
{
    const char *end = field.start + field.length;
    TextSpan inner = {text_skip_blanks(field.start, true), 0};
    for (const char *at = inner.start; at < end; at = text_skip_blanks(at + 1, true)) {
        inner.length = (size_t)(at + 1 - inner.start);
    }
    return inner;
}

static ParlourStatus read_tube(TextSpan field, ParlourTubes *tubes, ParlourError *error)
{
    int number = tubes->count;
    if (number == PARLOUR_MAX_TUBES) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION, "the limit is %d tubes",
                      PARLOUR_MAX_TUBES);
    }
    Tube *tube = &tubes->tubes[number];
    for (size_t i = 0; i < field.length; i++) {
        char ball = text_upper(field.start[i]);
        if (ball < 'A' || ball > 'Z') {
            return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                          "a ball is a letter from A to Z, but tube %d is \"%.*s\"", number,
                          SPAN_ARGUMENTS(field));
        }
        if (i == (size_t)tubes->capacity) {
            return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                          "tube %d has %d balls, and its limit is %d", number, (int)field.length,
                          tubes->capacity);
        }
        tube->balls[i] = ball;
    }
    tube->origin = (unsigned char)number;
    tubes->count++;
    return PARLOUR_OK;
}

ParlourStatus tubes_read(const char *text, int capacity, int flipped, ParlourTubes *tubes,
                         ParlourError *error)
{
    if (capacity < 1 || capacity > PARLOUR_MAX_CAPACITY) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                      "the capacity runs from 1 to a limit of %d", PARLOUR_MAX_CAPACITY);
    }
    ParlourTubes read = {.capacity = capacity, .flipped = flipped};
    for (const char *rest = text; rest;) {
        ParlourStatus status =
            read_tube(without_outer_blanks(text_next_field(&rest)), &read, error);
        if (status != PARLOUR_OK) {
            return status;
        }
    }
    if (flipped < PARLOUR_NO_TUBE || flipped >= read.count) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                      "there is no tube %d to be flipped; tubes run from 0 to %d", flipped,
                      read.count - 1);
    }
    *tubes = read;
    return PARLOUR_OK;
}

static void write_balls(const ParlourTubes *tubes, TextWriter *writer)
{
    for (int tube = 0; tube < parlour_tubes_count(tubes); tube++) {
        writer_print(writer, "%s%s", tube > 0 ? "," : "", tubes->tubes[tube].balls);
    }
}

size_t parlour_tubes_text(const ParlourTubes *tubes, char *buffer, size_t size)
{
    TextWriter writer = writer_start(buffer, size);
    write_balls(tubes, &writer);
    return writer.length;
}

size_t parlour_tubes_repr(const ParlourTubes *tubes, char *buffer, size_t size)
{
    TextWriter writer = writer_start(buffer, size);
    if (!tubes) {
        return 0;
    }
    writer_print(&writer, "Eureka('");
    write_balls(tubes, &writer);
    writer_print(&writer, "', maximum=%d", tubes->capacity);
    if (tubes->flipped != PARLOUR_NO_TUBE) {
        writer_print(&writer, ", flipped=%d", tubes->flipped);
    }
    writer_put(&writer, ')');
    return writer.length;
}

/* Level -1 is the end on the rack, and level `capacity` the end that points up. */
static void write_slice(const ParlourTubes *tubes, int tube, int level, TextWriter *writer)
{
    if (level < 0 || level == tubes->capacity) {
        bool is_mouth = (level < 0) == (tube == tubes->flipped);
        writer_print(writer, "%s", is_mouth ? "= =" : "===");
    } else {
        bool has_ball = level < tubes_height(tubes, tube);
        writer_print(writer, "|%c|", has_ball ? tubes->tubes[tube].balls[level] : ' ');
    }
}

size_t parlour_tubes_picture(const ParlourTubes *tubes, char *buffer, size_t size)
{
    TextWriter writer = writer_start(buffer, size);
    if (!tubes) {
        return 0;
    }
    for (int level = tubes->capacity; level >= -1; level--) {
        for (int tube = 0; tube < tubes->count; tube++) {
            if (writer.length > 0) {
                writer_put(&writer, tube > 0 ? ' ' : '\n');
            }
            write_slice(tubes, tube, level, &writer);
        }
    }
    return writer.length;
}
