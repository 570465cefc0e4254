// Two passes. Going down with the width that is on offer, each widget says what it wants, so that
// text can wrap. Then each is given its place, and those that grow share what is left.
#include "gui/layout.h"

typedef struct Demand {
    float fixed; // along the flow, gaps included
    float shares;
    float across;
} Demand;

static float along(GuiFlow flow, GuiPoint size) {
    return flow == GUI_ROW ? size.x : size.y;
}

static Demand demand_of(const GuiWidget *widget) {
    GuiFlow flow = widget->layout.flow;
    Demand demand = {0};
    float gap = 0;
    for (uint32_t i = 0; i < widget->children.count; i++) {
        const GuiWidget *child = widget->children.items[i];
        if (!child->hidden) {
            demand.fixed += gap + (child->layout.grow > 0 ? 0 : along(flow, child->wanted));
            demand.shares += child->layout.grow;
            demand.across = MAX(demand.across, flow == GUI_ROW ? child->wanted.y : child->wanted.x);
            gap = widget->layout.gap;
        }
    }
    return demand;
}

static float share_of(const GuiWidget *child, Demand demand, float room) {
    return MAX(room - demand.fixed, 0) * child->layout.grow / demand.shares;
}

static void measure(GuiWidget *widget, float width);

static GuiPoint measure_children(GuiWidget *widget, float width) {
    GuiFlow flow = widget->layout.flow;
    for (uint32_t i = 0; i < widget->children.count; i++) {
        GuiWidget *child = widget->children.items[i];
        if (!child->hidden && child->layout.grow == 0) {
            measure(child, width);
        }
    }
    Demand demand = demand_of(widget);
    float length = demand.fixed;
    float tallest = 0;
    for (uint32_t i = 0; i < widget->children.count; i++) {
        GuiWidget *child = widget->children.items[i];
        if (!child->hidden && child->layout.grow > 0) {
            measure(child, flow == GUI_ROW ? share_of(child, demand, width) : width);
            length += along(flow, child->wanted);
        }
        tallest = child->hidden ? tallest : MAX(tallest, child->wanted.y);
    }
    return flow == GUI_ROW
               ? (GuiPoint){length, tallest}
               : (GuiPoint){demand_of(widget).across, flow == GUI_STACK ? tallest : length};
}

static void measure(GuiWidget *widget, float width) {
    const GuiLayout *layout = &widget->layout;
    float rim = 2 * layout->padding;
    // Nothing scrolls sideways, so what is in a pane gives way.
    bool gives_way = widget->parent && widget->parent->kind->scrolls;
    float fixed = gives_way ? MIN(layout->width, width) : layout->width;
    float inner = (fixed > 0 ? fixed : width) - rim;
    GuiPoint size = widget->kind->measure ? widget->kind->measure(widget, inner)
                                          : measure_children(widget, inner);
    widget->wanted.x = fixed > 0 ? fixed : MIN(size.x + rim, width);
    // A pane that grows makes do with what it is given.
    size.y = widget->kind->scrolls && layout->grow > 0 ? 0 : size.y;
    size.y = layout->tallest > 0 ? MIN(size.y, layout->tallest - rim) : size.y;
    widget->wanted.y = layout->height > 0 ? layout->height : size.y + rim;
}

static GuiRect place_in(const GuiWidget *widget, GuiRect room) {
    const GuiLayout *layout = &widget->layout;
    float width = layout->x == GUI_FILL && layout->width == 0 ? room.width : widget->wanted.x;
    float height = layout->y == GUI_FILL && layout->height == 0 ? room.height : widget->wanted.y;
    return (GuiRect){room.x + gui_align_offset(layout->x, room.width, width),
                     room.y + gui_align_offset(layout->y, room.height, height), width, height};
}

static float content_height(const GuiWidget *widget) {
    float tallest = 0;
    for (uint32_t i = 0; i < widget->children.count; i++) {
        const GuiWidget *child = widget->children.items[i];
        tallest = child->hidden ? tallest : MAX(tallest, child->wanted.y);
    }
    return widget->layout.flow == GUI_COLUMN ? demand_of(widget).fixed : tallest;
}

static void arrange(GuiWidget *widget, GuiRect room) {
    const GuiLayout *layout = &widget->layout;
    widget->rect = place_in(widget, room);
    GuiRect inner = gui_rect_inset(widget->rect, layout->padding, layout->padding);
    float length = along(layout->flow, (GuiPoint){inner.width, inner.height});
    Demand demand = demand_of(widget);
    if (widget->kind->scrolls) {
        widget->overflow = MAX(content_height(widget) - length, 0);
        widget->scroll = CLAMP(widget->scroll, 0, widget->overflow);
    }
    float used = -widget->scroll;
    for (uint32_t i = 0; i < widget->children.count; i++) {
        GuiWidget *child = widget->children.items[i];
        if (child->hidden) {
            continue;
        }
        float size = child->layout.grow > 0 ? share_of(child, demand, length)
                                            : along(layout->flow, child->wanted);
        GuiRect slot = inner;
        if (layout->flow == GUI_ROW) {
            slot = (GuiRect){inner.x + used, inner.y, size, inner.height};
        } else if (layout->flow == GUI_COLUMN) {
            slot = (GuiRect){inner.x, inner.y + used, inner.width, size};
        } else {
            slot.y -= widget->scroll;
            slot.height += widget->overflow;
        }
        arrange(child, slot);
        used += size + layout->gap;
    }
}

void gui_lay_out(GuiWidget *root, GuiRect room) {
    measure(root, room.width);
    arrange(root, room);
}

float gui_scale_for(int width, int height, float wanted) {
    float fit = MIN((float)width / 1280, (float)height / 720);
    if (wanted > 0) {
        return MIN(wanted, fit * 4 / 3);
    }
    // A large window shows more of what is behind the interface, and not only larger panels.
    return fit <= 1 ? fit : MAX(1, fit * 5 / 6);
}
