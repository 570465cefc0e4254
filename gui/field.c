#include "gui/field.h"

#include <math.h>
#include <stdio.h>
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

static float composed_width(const GuiField *field, size_t length) {
    const GuiMetrics *metrics = &field->widget.gui->metrics;
    return metrics->width(metrics->user, font_of(field), field->composition, length);
}

static GuiRect caret_rect(const GuiField *field) {
    GuiRect rect = field->widget.rect;
    float height = gui_line_height(font_of(field));
    float offset = offset_of(field, field->caret) + composed_width(field, field->composition_caret);
    return (GuiRect){rect.x + PADDING - field->scroll + offset, rect.y + (rect.height - height) / 2,
                     1.5F, height};
}

static void draw_caret(const GuiField *field, GuiDrawList *list, GuiRect line) {
    const Gui *gui = field->widget.gui;
    GuiColour accent = gui->theme->tones[GUI_TONE_ACCENT];
    GuiRect caret = caret_rect(field);
    GuiPoint start = {line.x + offset_of(field, field->caret), caret.y};
    GuiPoint anchor = {line.x + offset_of(field, field->anchor), caret.y + caret.height};
    gui_draw_fill(list, gui_rect_between(start, anchor), 0, gui_fade(accent, 0.3F));
    gui_draw_fill(
        list, (GuiRect){start.x, anchor.y, composed_width(field, strlen(field->composition)), 1.5F},
        0, accent);
    if (fmod(gui->now, 1) < 0.65) {
        gui_draw_fill(list, caret, 0, accent);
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
    line.width +=
        offset_of(field, strlen(field->text)) + composed_width(field, strlen(field->composition));
    if (focused) {
        draw_caret(field, list, line);
    }
    char shown[GUI_FIELD_SIZE + GUI_COMPOSITION_SIZE];
    snprintf(shown, sizeof shown, "%.*s%s%s", (int)field->caret, field->text, field->composition,
             field->text + field->caret);
    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_BODY, GUI_TONE_TEXT);
    style.colour = *shown ? style.colour : gui_fade(theme->tones[GUI_TONE_MUTED], 0.7F);
    if (field->secret && *shown) {
        draw_dots(field, list, line);
    } else {
        gui_draw_text(list, line, style, *shown ? shown : field->prompt);
    }
    list->clip = clip;
}

static void move_caret(GuiField *field, size_t place, bool selecting) {
    field->caret = place;
    field->anchor = selecting ? field->anchor : place;
    float room = field->widget.rect.width - 2 * PADDING;
    if (room > 0) {
        float caret = offset_of(field, place) + composed_width(field, field->composition_caret);
        float overflow = offset_of(field, strlen(field->text)) +
                         composed_width(field, strlen(field->composition)) - room;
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

// A secret is not shown while it is composed, either.
static void compose(GuiField *field, const char *text, uint32_t caret) {
    text_copy_printable(field->composition, sizeof field->composition, field->secret ? "" : text);
    for (field->composition_caret = 0; caret > 0 && field->composition[field->composition_caret];
         caret--) {
        field->composition_caret = gui_text_after(field->composition, field->composition_caret);
    }
    if (*text) {
        erase_selection(field);
    }
}

static void insert(GuiField *field, const char *text) {
    compose(field, "", 0);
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

static void select_word(GuiField *field) {
    size_t first = field->caret;
    while (first > 0 && field->text[first - 1] != ' ') {
        first--;
    }
    field->anchor = first;
    move_caret(field, first + strcspn(field->text + first, " "), true);
}

static void take_pointer(GuiField *field, const GuiInput *input) {
    bool press = input->kind == GUI_INPUT_PRESS;
    if (press && input->clicks == 2 && !field->secret) {
        select_word(field);
    } else if (press && input->clicks > 1) {
        take_key(field, &(GuiInput){.key = GUI_KEY_SELECT_ALL});
    } else {
        gui_track_click(&field->widget, input);
        if (field->widget.gui->holder == &field->widget) {
            move_caret(field, place_under(field, input->pointer), !press || input->shift);
        }
    }
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiField *field = (GuiField *)widget;
    switch (input->kind) {
    case GUI_INPUT_KEY:
        // While it composes, the keys are the input method's: its Enter must not send the text.
        return *field->composition || take_key(field, input);
    case GUI_INPUT_TEXT:
        insert(field, input->text);
        return true;
    case GUI_INPUT_COMPOSITION:
        compose(field, input->text, input->caret);
        return true;
    case GUI_INPUT_WHEEL:
        return false;
    default:
        take_pointer(field, input);
        return true;
    }
}

static void tick(GuiWidget *widget) {
    if (widget->gui->focused != widget) {
        compose((GuiField *)widget, "", 0);
    }
}

static const GuiKind FIELD = {.size = sizeof(GuiField),
                              .measure = measure,
                              .draw = draw,
                              .input = take_input,
                              .tick = tick,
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

bool gui_typing_place(const Gui *gui, GuiRect *out) {
    if (!gui_is_typing(gui) || gui->focused->kind != &FIELD) {
        return false;
    }
    *out = caret_rect((const GuiField *)gui->focused);
    return true;
}
