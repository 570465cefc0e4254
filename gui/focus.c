#include "gui/focus.h"

#include <math.h>

#include "gui/gui.h"
#include "gui/pane.h"

// A step aside counts for this many steps ahead, so that the arrows keep to their column.
static const float ASIDE = 4;

typedef ARRAY(GuiWidget *) WidgetArray;

static void gather_stops(GuiWidget *widget, WidgetArray *stops) {
    if (widget->hidden || widget->disabled) {
        return;
    }
    if (widget->modal) {
        stops->count = 0;
    }
    if (widget->focusable) {
        array_push(stops, widget);
    }
    for (uint32_t i = 0; i < widget->children.count; i++) {
        gather_stops(widget->children.items[i], stops);
    }
}

// The count, if it is not among them.
static uint32_t place_of(const WidgetArray *stops, const GuiWidget *widget) {
    uint32_t place = 0;
    while (place < stops->count && stops->items[place] != widget) {
        place++;
    }
    return place;
}

static const GuiWidget *pane_of(const GuiWidget *widget) {
    while (widget && widget->overflow <= 0) {
        widget = widget->parent;
    }
    return widget;
}

// What is scrolled out of sight lies under other things. So a pane is left only at its end, and is
// entered only where it shows.
static float distance_to(const GuiWidget *from, const GuiWidget *to, bool up) {
    GuiRect a = from->rect;
    GuiRect b = to->rect;
    float ahead = up ? a.y - b.y - b.height : b.y - a.y - a.height;
    float aside = MAX(MAX(b.x - a.x - a.width, a.x - b.x - b.width), 0);
    const GuiWidget *pane = pane_of(to);
    bool crosses = pane != pane_of(from);
    if (ahead < -1 || (crosses && pane && !gui_rect_contains(pane->rect, gui_rect_centre(b)))) {
        return INFINITY;
    }
    return ahead + ASIDE * aside + fabsf(b.x - a.x) / 100 +
           (crosses ? from->gui->root.rect.height * ASIDE : 0);
}

static GuiWidget *nearest(const WidgetArray *stops, const GuiWidget *from, bool up) {
    GuiWidget *found = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < stops->count; i++) {
        float distance =
            stops->items[i] == from ? INFINITY : distance_to(from, stops->items[i], up);
        if (distance < least) {
            least = distance;
            found = stops->items[i];
        }
    }
    return found;
}

static GuiWidget *next_stop(const WidgetArray *stops, const GuiWidget *from, GuiKey key,
                            bool back) {
    uint32_t count = stops->count;
    uint32_t place = place_of(stops, from);
    if (place == count) {
        return stops->items[back ? count - 1 : 0];
    }
    GuiWidget *found = key == GUI_KEY_UP || key == GUI_KEY_DOWN ? nearest(stops, from, back) : NULL;
    return found ? found : stops->items[(place + (back ? count - 1 : 1)) % count];
}

bool gui_move_focus(Gui *gui, const GuiInput *input) {
    GuiKey key = input->key;
    bool back = key == GUI_KEY_UP || key == GUI_KEY_LEFT || (key == GUI_KEY_TAB && input->shift);
    if (!back && key != GUI_KEY_DOWN && key != GUI_KEY_RIGHT && key != GUI_KEY_TAB) {
        return false;
    }
    WidgetArray stops = {0};
    gather_stops(&gui->root, &stops);
    bool moves = stops.count > 0;
    if (moves) {
        gui_focus(gui, next_stop(&stops, gui->focused, key, back));
        gui_reveal(gui->focused);
        gui->focus_shows = true;
    }
    array_free(&stops);
    return moves;
}

void gui_check_focus(Gui *gui) {
    if (gui->focused) {
        WidgetArray stops = {0};
        gather_stops(&gui->root, &stops);
        gui->focused = place_of(&stops, gui->focused) < stops.count ? gui->focused : NULL;
        array_free(&stops);
    }
}
