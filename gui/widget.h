// The tree. A parent owns its children, and they are laid out and drawn in order of creation. Each
// kind of widget is a struct that starts with a GuiWidget.
#pragma once

#include "gui/input.h"
#include "gui/theme.h"

typedef struct Gui Gui;
typedef struct GuiWidget GuiWidget;

typedef enum GuiFlow {
    GUI_COLUMN,
    GUI_ROW,
    GUI_STACK // each child is placed in the whole of its parent
} GuiFlow;

typedef struct GuiLayout {
    // Of itself
    float width, height; // 0 takes what its contents need
    float grow;          // its share of the room that is left along its parent's flow
    GuiAlign x, y;       // in the room that it is given
    // Of its children
    GuiFlow flow;
    float padding, gap;
    float tallest; // for a pane: the most height that it takes for them, unless this is 0
} GuiLayout;

// Every function is optional.
typedef struct GuiKind {
    size_t size;
    // What it needs, given at most `width`.
    GuiPoint (*measure)(const GuiWidget *widget, float width);
    void (*draw)(const GuiWidget *widget, GuiDrawList *list);
    // While it holds the input, it may draw over everything.
    void (*draw_over)(const GuiWidget *widget, GuiDrawList *list);
    // True if it used the input.
    bool (*input)(GuiWidget *widget, const GuiInput *input);
    // In each update, shown or not.
    void (*tick)(GuiWidget *widget);
    void (*release)(GuiWidget *widget);
    bool takes_text;
    bool scrolls; // its children may be taller than it, and are cut off at its edges
} GuiKind;

// A line of a tip, under its text. Values line up in a column; one with no label has the whole
// line.
typedef struct GuiFact {
    const char *label, *value;
    GuiTone tone; // of the value
} GuiFact;

// A widget's copy of one.
typedef struct GuiTipFact {
    char *label, *value;
    GuiTone tone;
} GuiTipFact;

struct GuiWidget {
    const GuiKind *kind;
    Gui *gui;
    GuiWidget *parent;
    ARRAY(GuiWidget *) children;

    // For its owner to set
    GuiLayout layout;
    const char *name;  // for tools that drive the interface; not copied
    int signal, index; // with a signal of 0 it sends none
    bool hidden;       // it takes no room
    bool disabled;
    bool solid;     // the pointer stops here, rather than reaching what is behind
    bool focusable; // the keyboard can reach it
    bool modal;     // while it shows, the keyboard stays inside it

    char *tip_title, *tip; // see gui_widget_set_tip
    ARRAY(GuiTipFact) facts;
    float scroll, overflow; // if it scrolls: how far it has, and how far it can
    GuiPoint wanted;
    GuiRect rect;
};

// A zeroed widget of that kind, as the last child.
void *gui_widget_create(GuiWidget *parent, const GuiKind *kind, GuiLayout layout);
void gui_widget_destroy(GuiWidget *widget);
// Destroys its children.
void gui_widget_clear(GuiWidget *widget);

// Copies both. Either may be NULL.
void gui_widget_set_tip(GuiWidget *widget, const char *title, const char *text);

// Copies them, in place of the last. They show while there is a tip, whose text may be empty.
void gui_widget_set_facts(GuiWidget *widget, const GuiFact *facts, uint32_t count);

// The first of that name, among it and all under it. NULL if there is none, or the name is NULL.
GuiWidget *gui_widget_find(GuiWidget *widget, const char *name);

// Neither it nor any ancestor is hidden.
bool gui_widget_is_shown(const GuiWidget *widget);

// Makes `*owned` a copy of `text`, which may be NULL. An unchanged text costs no allocation.
void gui_replace_text(char **owned, const char *text);
