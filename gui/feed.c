#include "gui/feed.h"

#include <stdio.h>
#include <string.h>

#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    INDENT = 12,
    PADDING = 2,
    GAP = 2,
    LEAST_LINES = 7
};

static float opacity_of(const GuiFeed *feed, const GuiFeedLine *line) {
    double left = line->time + feed->lifetime - feed->widget.gui->now;
    return feed->lifetime > 0 ? (float)CLAMP(left, 0, 1) : 1;
}

// Gives its height, or 0 if there is no room for it above `bottom`. One that is taller than the
// whole feed is cut short.
static float draw_line(const GuiFeed *feed, const GuiFeedLine *line, GuiDrawList *list,
                       float bottom) {
    const GuiTheme *theme = feed->widget.gui->theme;
    GuiRect rect = feed->widget.rect;
    float opacity = opacity_of(feed, line);
    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_TEXT);
    style.colour = gui_fade(style.colour, opacity);
    char counted[1024];
    const char *text = line->text;
    if (line->repeats > 1) {
        snprintf(counted, sizeof counted, "%s  ×%u", text, line->repeats);
        text = counted;
    }
    GuiPoint size = gui_text_size(&list->metrics, style.font, text, rect.width - 2 * INDENT);
    float width = size.x;
    float height = MIN(size.y + 2 * PADDING, rect.height);
    float top = bottom - height;
    if (top < rect.y - 0.5F || opacity <= 0) {
        return 0;
    }
    gui_draw_fill(list, (GuiRect){rect.x, top, width + 2 * INDENT, height}, theme->radius / 2,
                  gui_fade(theme->panel, 0.8F * opacity));
    gui_draw_fill(list, (GuiRect){rect.x, top, 3, height}, 1, gui_fade(line->colour, opacity));
    gui_draw_paragraph(list, (GuiRect){rect.x + INDENT, top + PADDING, width, height}, style, text);
    return height;
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiFeed *feed = (const GuiFeed *)widget;
    float bottom = widget->rect.y + widget->rect.height;
    GuiRect clip = gui_draw_clip(list, widget->rect);
    for (uint32_t i = feed->lines.count - (feed->lifetime > 0 ? 0 : feed->scrolled); i-- > 0;) {
        float height = draw_line(feed, &feed->lines.items[i], list, bottom);
        if (height == 0) {
            break;
        }
        bottom -= height + GAP;
    }
    list->clip = clip;
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiFeed *feed = (GuiFeed *)widget;
    if (input->kind != GUI_INPUT_WHEEL || feed->lines.count == 0) {
        return false;
    }
    int64_t scrolled = (int64_t)feed->scrolled + COMPARE(input->wheel, 0);
    feed->scrolled = (uint32_t)CLAMP(scrolled, 0, feed->lines.count - 1);
    return true;
}

static void release(GuiWidget *widget) {
    GuiFeed *feed = (GuiFeed *)widget;
    for (uint32_t i = 0; i < feed->lines.count; i++) {
        free(feed->lines.items[i].text);
    }
    array_free(&feed->lines);
}

static GuiPoint measure(const GuiWidget *widget, float width) {
    return (GuiPoint){width,
                      LEAST_LINES * gui_line_height(widget->gui->theme->fonts[GUI_TYPE_SMALL])};
}

static const GuiKind FEED = {.size = sizeof(GuiFeed),
                             .measure = measure,
                             .draw = draw,
                             .input = take_input,
                             .release = release};

GuiFeed *gui_feed(GuiWidget *parent, GuiLayout layout) {
    GuiFeed *feed = gui_widget_create(parent, &FEED, layout);
    feed->widget.solid = true;
    return feed;
}

void gui_feed_add(GuiFeed *feed, GuiColour colour, const char *text) {
    double now = feed->widget.gui->now;
    uint32_t count = feed->lines.count;
    for (uint32_t i = count; i-- > 0 && (feed->lifetime > 0 || i == count - 1);) {
        GuiFeedLine line = feed->lines.items[i];
        if (opacity_of(feed, &line) > 0 && strcmp(line.text, text) == 0) {
            array_remove_range(&feed->lines, i, 1);
            array_push(&feed->lines, (GuiFeedLine){line.text, colour, now, line.repeats + 1});
            return;
        }
    }
    array_push(&feed->lines, (GuiFeedLine){text_duplicate(text), colour, now, 1});
    if (feed->lines.count > GUI_FEED_LENGTH) {
        free(feed->lines.items[0].text);
        array_remove_range(&feed->lines, 0, 1);
    }
    feed->scrolled += feed->scrolled > 0 && feed->scrolled + 1 < feed->lines.count;
}

void gui_feed_swap_lines(GuiFeed *feed, GuiFeed *other) {
    GuiFeedLineArray lines = feed->lines;
    feed->lines = other->lines;
    other->lines = lines;
    feed->scrolled = other->scrolled = 0;
}
