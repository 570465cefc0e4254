#include "gui/field.h"

#include <math.h>
#include <string.h>

#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    PADDING = 12,
    DOT_PITCH = 10,
    NATURAL_WIDTH = 200
};

static GuiFont font_of(const GuiField *field) {
    return field->widget.gui->theme->fonts[GUI_TYPE_BODY];
}

static float offset_of(const GuiField *field, size_t place) {
    if (field->secret) {
        float offset = 0;
        for (size_t i = 0; i < place; i = gui_text_after(field->text, i)) {
            offset += DOT_PITCH;
        }
        return offset;
    }
    const GuiMetrics *metrics = &field->widget.gui->metrics;
    return metrics->width(metrics->user, font_of(field), field->text, place);
}

static GuiPoint measure(const GuiWidget *widget, float width) {
    (void)width;
    return (GuiPoint){NATURAL_WIDTH, widget->gui->theme->control_height};
}

static void draw_caret(const GuiField *field, GuiDrawList *list, GuiRect line) {
    const Gui *gui = field->widget.gui;
    GuiColour accent = gui->theme->tones[GUI_TONE_ACCENT];
    float height = gui_line_height(font_of(field));
    GuiPoint caret = {line.x + offset_of(field, field->caret), line.y + (line.height - height) / 2};
    GuiPoint anchor = {line.x + offset_of(field, field->anchor), caret.y + height};
    gui_draw_fill(list, gui_rect_between(caret, anchor), 0, gui_fade(accent, 0.3F));
    if (fmod(gui->now, 1) < 0.65) {
        gui_draw_fill(list, (GuiRect){caret.x, caret.y, 1.5F, height}, 0, accent);
    }
}

static void draw_dots(const GuiField *field, GuiDrawList *list, GuiRect line) {
    GuiPoint dot = {line.x + DOT_PITCH / 2.0F, gui_rect_centre(line).y};
    for (size_t i = 0; field->text[i]; i = gui_text_after(field->text, i)) {
        gui_draw_disc(list, dot, 3, field->widget.gui->theme->tones[GUI_TONE_TEXT]);
        dot.x += DOT_PITCH;
    }
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiField *field = (const GuiField *)widget;
    const GuiTheme *theme = widget->gui->theme;
    bool focused = widget->gui->focused == widget;
    gui_draw_fill(list, widget->rect, theme->radius, theme->well);
    gui_draw_outline(list, widget->rect, theme->radius, 1,
                     focused ? theme->tones[GUI_TONE_ACCENT] : theme->edge);

    GuiRect clip = gui_draw_clip(list, gui_rect_inset(widget->rect, PADDING - 2, 0));
    GuiRect line = gui_rect_inset(widget->rect, PADDING, 0);
    line.x -= field->scroll;
    line.width += offset_of(field, strlen(field->text));
    if (focused) {
        draw_caret(field, list, line);
    }
    GuiTone tone = *field->text ? GUI_TONE_TEXT : GUI_TONE_MUTED;
    if (field->secret && *field->text) {
        draw_dots(field, list, line);
    } else {
        gui_draw_text(list, line, gui_theme_text(theme, GUI_TYPE_BODY, tone),
                      *field->text ? field->text : field->prompt);
    }
    list->clip = clip;
}

static void move_caret(GuiField *field, size_t place, bool selecting) {
    field->caret = place;
    field->anchor = selecting ? field->anchor : place;
    float room = field->widget.rect.width - 2 * PADDING;
    if (room > 0) {
        float caret = offset_of(field, place);
        float overflow = offset_of(field, strlen(field->text)) - room;
        float scroll = CLAMP(field->scroll, caret - room, caret);
        field->scroll = CLAMP(scroll, 0, MAX(overflow, 0));
    }
}

static void erase_selection(GuiField *field) {
    size_t first = MIN(field->caret, field->anchor);
    const char *rest = field->text + MAX(field->caret, field->anchor);
    memmove(field->text + first, rest, strlen(rest) + 1);
    move_caret(field, first, false);
}

static void insert(GuiField *field, const char *text) {
    erase_selection(field);
    size_t place = field->caret;
    size_t used = strlen(field->text) + 1;
    for (size_t left = strlen(text), length; left > 0; text += length, left -= length) {
        uint32_t character;
        length = text_decode(text, left, &character);
        if (length == 0 || !text_is_printable(text, length)) {
            length = MAX(length, 1);
            continue;
        }
        if (used + length > field->size) {
            break;
        }
        memmove(field->text + place + length, field->text + place, used - place);
        memcpy(field->text + place, text, length);
        place += length;
        used += length;
    }
    move_caret(field, place, false);
}

// One character or one word from the caret.
static size_t step_from_caret(const GuiField *field, bool back, bool word) {
    const char *text = field->text;
    size_t place = field->caret;
    do {
        place = back ? gui_text_before(text, place) : gui_text_after(text, place);
    } while (word && place > 0 && text[place] && !(text[place - 1] == ' ' && text[place] != ' '));
    return place;
}

static bool take_key(GuiField *field, const GuiInput *input) {
    bool selected = field->caret != field->anchor;
    bool back = input->key == GUI_KEY_LEFT || input->key == GUI_KEY_BACKSPACE;
    size_t step = step_from_caret(field, back, input->control);
    size_t edge = back ? MIN(field->caret, field->anchor) : MAX(field->caret, field->anchor);
    switch (input->key) {
    case GUI_KEY_LEFT:
    case GUI_KEY_RIGHT:
        move_caret(field, selected && !input->shift ? edge : step, input->shift);
        return true;
    case GUI_KEY_HOME:
    case GUI_KEY_END:
        move_caret(field, input->key == GUI_KEY_HOME ? 0 : strlen(field->text), input->shift);
        return true;
    case GUI_KEY_SELECT_ALL:
        field->anchor = 0;
        move_caret(field, strlen(field->text), true);
        return true;
    case GUI_KEY_BACKSPACE:
    case GUI_KEY_DELETE:
        field->caret = selected ? field->caret : step;
        erase_selection(field);
        return true;
    case GUI_KEY_ENTER:
        gui_send_signal(&field->widget, input);
        return true;
    default:
        // A letter comes again as text, and must not act as a shortcut meanwhile.
        return input->key == GUI_KEY_OTHER || input->key == GUI_KEY_SPACE;
    }
}

static size_t place_under(const GuiField *field, GuiPoint pointer) {
    float offset = pointer.x - field->widget.rect.x - PADDING + field->scroll;
    size_t left = 0;
    if (field->secret) {
        for (int dot = 1; (float)(dot * DOT_PITCH) < offset; dot++) {
            left = gui_text_after(field->text, left);
        }
    } else {
        left = gui_text_fit(&field->widget.gui->metrics, font_of(field), field->text,
                            strlen(field->text), offset);
    }
    size_t right = gui_text_after(field->text, left);
    return offset - offset_of(field, left) < offset_of(field, right) - offset ? left : right;
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiField *field = (GuiField *)widget;
    if (input->kind == GUI_INPUT_KEY) {
        return take_key(field, input);
    }
    if (input->kind == GUI_INPUT_TEXT) {
        insert(field, input->text);
        return true;
    }
    gui_track_click(widget, input);
    if (widget->gui->holder == widget) {
        move_caret(field, place_under(field, input->pointer),
                   input->kind != GUI_INPUT_PRESS || input->shift);
    }
    return true;
}

static const GuiKind FIELD = {.size = sizeof(GuiField),
                              .measure = measure,
                              .draw = draw,
                              .input = take_input,
                              .takes_text = true};

GuiField *gui_field(GuiWidget *parent, GuiLayout layout, size_t size, int signal) {
    GuiField *field = gui_widget_create(parent, &FIELD, layout);
    field->widget.signal = signal;
    field->widget.solid = true;
    field->widget.focusable = true;
    field->prompt = "";
    field->size = MIN(size, GUI_FIELD_SIZE);
    return field;
}

void gui_field_set(GuiField *field, const char *text) {
    field->anchor = 0;
    field->caret = strlen(field->text);
    insert(field, text);
}

char *gui_copy_selection(const Gui *gui) {
    if (!gui->focused || gui->focused->kind != &FIELD) {
        return NULL;
    }
    const GuiField *field = (const GuiField *)gui->focused;
    size_t first = MIN(field->caret, field->anchor);
    size_t length = MAX(field->caret, field->anchor) - first;
    return length && !field->secret ? text_format("%.*s", (int)length, field->text + first) : NULL;
}
