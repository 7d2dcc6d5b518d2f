#include "driver.h"

#include <stdio.h>
#include <string.h>

const char *text_of(const char *format, ...)
{
    static char texts[RECENT_TEXTS][NOTICE_SIZE];
    static unsigned made;
    char *text = texts[made++ % RECENT_TEXTS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof texts[0], format, arguments);
    va_end(arguments);
    return text;
}

const Node *node(const char *id)
{
    return ui_find(&running_app()->ui, id);
}

const char *value_of(const char *id)
{
    return node(id) ? node(id)->value : NULL;
}

const char *label_of(const char *id)
{
    return node(id) ? node(id)->label : NULL;
}

static const Node *needed(const char *id)
{
    const Node *found = node(id);
    if (!found) {
        print_tree();
        test_stop(text_of("there is no \"%s\"", id), __FILE__, __LINE__);
    }
    return found;
}

Box box_of(const char *id)
{
    return needed(id)->box;
}

Point centre_of(const char *id)
{
    return box_centre(box_of(id));
}

int number_of(const char *id)
{
    return SDL_atoi(needed(id)->value);
}

bool is(const char *id, const char *value)
{
    const Node *found = node(id);
    return found && strcmp(found->value, value) == 0;
}

bool shows(const char *text)
{
    const Ui *ui = &running_app()->ui;
    bool found = false;
    for (const Node *each = ui->nodes; each < ui->nodes + ui->node_count; each++) {
        found |= strstr(each->value, text) || strstr(each->label, text);
    }
    return found;
}

const char *focused(void)
{
    const Ui *ui = &running_app()->ui;
    for (const Node *each = ui->nodes; each < ui->nodes + ui->node_count; each++) {
        if (each->is_control && each->key == ui->focused) {
            return each->id;
        }
    }
    return "";
}

void print_tree(void)
{
    const Ui *ui = &running_app()->ui;
    for (const Node *each = ui->nodes; each < ui->nodes + ui->node_count; each++) {
        printf("\n      %s (%s) = %s | %s", each->id, each->role, each->value, each->label);
    }
    putchar('\n');
}
