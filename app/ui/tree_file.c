#include "ui/tree_file.h"

#include "base/hash.h"
#include "platform/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Room for a node's phone, its role, its four numbers and its separators. */
enum { LINE_OVERHEAD = 96 };

/* A tab or a line break in a player's name must not end the field. */
static char *put_field(char *at, const char *text, char ending)
{
    for (; *text; text++) {
        *at++ = (char)((unsigned char)*text < ' ' ? ' ' : *text);
    }
    *at++ = ending;
    return at;
}

static size_t size_of(const Ui *ui)
{
    size_t size = 0;
    for (const Node *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        size += strlen(node->id) + strlen(node->value) + strlen(node->label) + LINE_OVERHEAD;
    }
    return size;
}

static char *put_part(char *at, TreePart part)
{
    const Ui *ui = part.ui;
    for (const Node *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        Box box = node->box;
        float zoom = part.zoom;
        SDL_Rect area = canvas_pixels(
            ui->canvas, (Box){box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom});
        at += part.phone > 0 ? snprintf(at, LINE_OVERHEAD, "phone%d/", part.phone) : 0;
        at = put_field(at, node->id, '\t');
        at += snprintf(at, LINE_OVERHEAD, "%s\t%d\t%d\t%d\t%d\t", node->role, area.x, area.y,
                       area.w, area.h);
        at = put_field(put_field(at, node->value, '\t'), node->label, '\n');
    }
    return at;
}

static char *describe(const TreePart *parts, int count)
{
    size_t size = 1;
    for (int i = 0; i < count; i++) {
        size += size_of(parts[i].ui);
    }
    char *text = malloc(size);
    if (!text) {
        return NULL;
    }
    char *at = text;
    for (int i = 0; i < count; i++) {
        at = put_part(at, parts[i]);
    }
    *at = '\0';
    return text;
}

bool tree_file_update(TreeFile *tree_file, const TreePart *parts, int count)
{
    char *text = describe(parts, count);
    if (!text) {
        SDL_OutOfMemory();
        return false;
    }
    uint64_t hash = hash_text(HASH_START, text);
    bool current = hash == tree_file->written || paths_replace_file(tree_file->path, text);
    tree_file->written = current ? hash : 0;
    free(text);
    return current;
}
