#include "gui/font.h"

#include <stdbool.h>
#include <string.h>

// Layout hands a label back the width that it asked for, give or take rounding.
static const float SLACK = 0.05F;

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t gui_text_before(const char *text, size_t place) {
    while (place > 0 && continues_character(text[--place])) {
    }
    return place;
}

size_t gui_text_after(const char *text, size_t place) {
    while (text[place] && continues_character(text[++place])) {
    }
    return place;
}

float gui_text_width(const GuiMetrics *metrics, GuiFont font, const char *text) {
    return metrics->width(metrics->user, font, text, strlen(text));
}

size_t gui_text_fit(const GuiMetrics *metrics, GuiFont font, const char *text, size_t length,
                    float width) {
    if (metrics->width(metrics->user, font, text, length) <= width + SLACK) {
        return length;
    }
    size_t fits = 0;
    size_t too_long = length;
    while (gui_text_after(text, fits) < too_long) {
        size_t middle = gui_text_after(text, gui_text_before(text, (fits + too_long + 1) / 2));
        middle = middle < too_long ? middle : gui_text_before(text, too_long);
        if (metrics->width(metrics->user, font, text, middle) <= width + SLACK) {
            fits = middle;
        } else {
            too_long = middle;
        }
    }
    return fits;
}

size_t gui_text_wrap(const GuiMetrics *metrics, GuiFont font, const char *text, float width,
                     const char **next) {
    size_t paragraph = strcspn(text, "\n");
    size_t length = gui_text_fit(metrics, font, text, paragraph, width);
    if (length < paragraph) {
        size_t space = length;
        while (space > 0 && text[space] != ' ') {
            space--;
        }
        length = space > 0 ? space : length > 0 ? length : gui_text_after(text, 0);
    }
    *next = text + length + (text[length] == ' ' || text[length] == '\n');
    return length;
}

GuiPoint gui_text_size(const GuiMetrics *metrics, GuiFont font, const char *text, float width) {
    GuiPoint size = {0};
    do {
        const char *line = text;
        size_t length = gui_text_wrap(metrics, font, line, width, &text);
        float used = metrics->width(metrics->user, font, line, length);
        size = (GuiPoint){MAX(size.x, used), size.y + gui_line_height(font)};
    } while (*text);
    return size;
}
