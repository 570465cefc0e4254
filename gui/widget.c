#include "gui/widget.h"

#include <string.h>

#include "gui/gui.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

void *gui_widget_create(GuiWidget *parent, const GuiKind *kind, GuiLayout layout) {
    GuiWidget *widget = memory_alloc(1, kind->size);
    *widget = (GuiWidget){.kind = kind, .gui = parent->gui, .parent = parent, .layout = layout};
    array_push(&parent->children, widget);
    return widget;
}

static void release(GuiWidget *widget) {
    gui_widget_clear(widget);
    gui_forget(widget->gui, widget);
    if (widget->kind->release) {
        widget->kind->release(widget);
    }
    gui_widget_set_tip(widget, NULL, NULL);
    gui_widget_set_facts(widget, NULL, 0);
    array_free(&widget->facts);
    free(widget);
}

void gui_widget_clear(GuiWidget *widget) {
    for (uint32_t i = 0; i < widget->children.count; i++) {
        release(widget->children.items[i]);
    }
    array_free(&widget->children);
}

void gui_widget_destroy(GuiWidget *widget) {
    GuiWidget *parent = widget->parent;
    uint32_t place = 0;
    while (parent->children.items[place] != widget) {
        place++;
    }
    array_remove_range(&parent->children, place, 1);
    release(widget);
}

void gui_widget_set_tip(GuiWidget *widget, const char *title, const char *text) {
    gui_replace_text(&widget->tip_title, title);
    gui_replace_text(&widget->tip, text);
}

void gui_widget_set_facts(GuiWidget *widget, const GuiFact *facts, uint32_t count) {
    for (uint32_t i = 0; i < MAX(count, widget->facts.count); i++) {
        array_cover(&widget->facts, i);
        GuiFact fact = i < count ? facts[i] : (GuiFact){0};
        GuiTipFact *kept = &widget->facts.items[i];
        gui_replace_text(&kept->label, fact.label);
        gui_replace_text(&kept->value, fact.value);
        kept->tone = fact.tone;
    }
    widget->facts.count = count;
}

GuiWidget *gui_widget_find(GuiWidget *widget, const char *name) {
    GuiWidget *found = name && widget->name && strcmp(widget->name, name) == 0 ? widget : NULL;
    for (uint32_t i = 0; !found && i < widget->children.count; i++) {
        found = gui_widget_find(widget->children.items[i], name);
    }
    return found;
}

bool gui_widget_is_shown(const GuiWidget *widget) {
    while (widget && !widget->hidden) {
        widget = widget->parent;
    }
    return !widget;
}

void gui_replace_text(char **owned, const char *text) {
    if (!*owned || !text || strcmp(*owned, text) != 0) {
        char *copy = text ? text_duplicate(text) : NULL;
        free(*owned);
        *owned = copy;
    }
}
