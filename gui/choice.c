#include "gui/choice.h"

#include "gui/button.h"
#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    ROW_HEIGHT = 30,
    MOST_ROWS = 9,
    PADDING = 12,
    ARROW_WIDTH = 14,
    PATCH = 16,
    PATCH_INDENT = PATCH + 8,
    LIST_RIM = 4,
    DETAIL_WIDTH = 240
};

static uint32_t shown_count(const GuiChoice *choice) {
    return MIN(choice->options.count, MOST_ROWS);
}

static float widest_option(const GuiChoice *choice) {
    const Gui *gui = choice->widget.gui;
    float widest = 0;
    for (uint32_t i = 0; i < choice->options.count; i++) {
        const GuiOption *option = &choice->options.items[i];
        float width = gui_text_width(&gui->metrics, gui->theme->fonts[GUI_TYPE_BODY], option->text);
        widest = MAX(widest, width + (option->colour ? PATCH_INDENT : 0));
    }
    return widest;
}

// Below the widget, or above it if there is no room there.
static GuiRect list_rect(const GuiChoice *choice) {
    GuiRect rect = choice->widget.rect;
    GuiRect window = choice->widget.gui->root.rect;
    float width = MAX(rect.width - 2 * LIST_RIM, widest_option(choice) + 2 * PADDING);
    float height = (float)(shown_count(choice) * ROW_HEIGHT);
    float below = rect.y + rect.height + 2 * LIST_RIM;
    bool fits = below + height + LIST_RIM <= window.height;
    return (GuiRect){MIN(rect.x + LIST_RIM, window.width - width - LIST_RIM),
                     fits ? below : MAX(rect.y - height - 2 * LIST_RIM, LIST_RIM), width, height};
}

static GuiPoint measure(const GuiWidget *widget, float width) {
    (void)width;
    return (GuiPoint){widest_option((const GuiChoice *)widget) + 2 * PADDING + ARROW_WIDTH,
                      widget->gui->theme->control_height};
}

static void draw_patch(GuiDrawList *list, GuiRect line, GuiColour colour) {
    GuiPoint middle = {line.x + PATCH / 2.0F, gui_rect_centre(line).y};
    gui_draw_fill(list, gui_rect_around(middle, PATCH / 2.0F), 3, colour);
}

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const GuiChoice *choice = (const GuiChoice *)widget;
    const GuiTheme *theme = widget->gui->theme;
    gui_draw_control(widget, list, theme->control);
    GuiRect inner = gui_rect_inset(widget->rect, PADDING, 0);
    GuiPoint tip = {inner.x + inner.width - 4, gui_rect_centre(inner).y + 2};
    for (int side = -4; side <= 4 && !widget->disabled; side += 8) {
        gui_draw_line(list, tip, (GuiPoint){tip.x + (float)side, tip.y - 4}, 1.5F,
                      theme->tones[GUI_TONE_MUTED]);
    }
    inner.width -= ARROW_WIDTH;
    const GuiOption *option =
        choice->chosen < choice->options.count ? &choice->options.items[choice->chosen] : NULL;
    const char *text = option ? option->text : choice->prompt;
    if (option && option->colour) {
        draw_patch(list, inner, option->colour);
    } else if (text) {
        GuiTone tone = widget->disabled ? GUI_TONE_MUTED : GUI_TONE_TEXT;
        gui_draw_text(list, inner, gui_theme_text(theme, GUI_TYPE_BODY, tone), text);
    }
}

// To the right of the list, or to its left if there is no room there.
static void draw_detail(const GuiChoice *choice, GuiDrawList *list, GuiRect line,
                        const char *detail) {
    const Gui *gui = choice->widget.gui;
    GuiTextStyle style = gui_theme_text(gui->theme, GUI_TYPE_SMALL, GUI_TONE_TEXT);
    GuiPoint size = gui_text_size(&gui->metrics, style.font, detail, DETAIL_WIDTH);
    GuiRect rect = {line.x + line.width + 3 * LIST_RIM, line.y, size.x + 2 * PADDING,
                    size.y + PADDING};
    if (rect.x + rect.width > gui->root.rect.width) {
        rect.x = line.x - 3 * LIST_RIM - rect.width;
    }
    rect.y = MIN(rect.y, gui->root.rect.height - rect.height);
    gui_draw_popup(list, gui->theme, rect);
    gui_draw_paragraph(list, gui_rect_inset(rect, PADDING, PADDING / 2.0F), style, detail);
}

static void draw_list(const GuiWidget *widget, GuiDrawList *list) {
    const GuiChoice *choice = (const GuiChoice *)widget;
    const GuiTheme *theme = widget->gui->theme;
    GuiRect rect = list_rect(choice);
    gui_draw_popup(list, theme, gui_rect_inset(rect, -LIST_RIM, -LIST_RIM));
    for (uint32_t row = 0; row < shown_count(choice); row++) {
        uint32_t option = choice->first_shown + row;
        GuiRect line = {rect.x, rect.y + (float)(row * ROW_HEIGHT), rect.width, ROW_HEIGHT};
        const GuiOption *shown = &choice->options.items[option];
        if (option == choice->pointed) {
            gui_draw_fill(list, line, theme->radius, theme->control);
            if (shown->detail && *shown->detail) {
                draw_detail(choice, list, line, shown->detail);
            }
        }
        GuiTone tone = option == choice->chosen ? GUI_TONE_ACCENT : GUI_TONE_TEXT;
        line = gui_rect_inset(line, PADDING - LIST_RIM, 0);
        if (shown->colour) {
            draw_patch(list, line, shown->colour);
            line.x += PATCH_INDENT;
        }
        gui_draw_text(list, line, gui_theme_text(theme, GUI_TYPE_BODY, tone), shown->text);
    }
    if (choice->options.count > MOST_ROWS) {
        float step = rect.height / (float)choice->options.count;
        GuiRect thumb = {rect.x + rect.width - 3, rect.y + step * (float)choice->first_shown, 3,
                         step * MOST_ROWS};
        gui_draw_fill(list, thumb, 1.5F, theme->tones[GUI_TONE_MUTED]);
    }
}

// Scrolls to it too.
static void point_at(GuiChoice *choice, int64_t option) {
    int64_t pointed = CLAMP(option, 0, (int64_t)choice->options.count - 1);
    choice->pointed = (uint32_t)pointed;
    choice->first_shown =
        (uint32_t)CLAMP((int64_t)choice->first_shown, pointed - MOST_ROWS + 1, pointed);
}

static void choose_pointed(GuiChoice *choice, const GuiInput *input) {
    choice->widget.gui->holder = NULL;
    if (choice->chosen != choice->pointed) {
        choice->chosen = choice->pointed;
        gui_send_signal(&choice->widget, input);
    }
}

static void take_key_while_open(GuiChoice *choice, const GuiInput *input) {
    if (input->key == GUI_KEY_UP || input->key == GUI_KEY_DOWN) {
        point_at(choice, (int64_t)choice->pointed + (input->key == GUI_KEY_UP ? -1 : 1));
    } else if (input->key == GUI_KEY_HOME || input->key == GUI_KEY_END) {
        point_at(choice, input->key == GUI_KEY_HOME ? 0 : (int64_t)choice->options.count - 1);
    } else if (input->key == GUI_KEY_ENTER || input->key == GUI_KEY_SPACE) {
        choose_pointed(choice, input);
    } else if (input->key == GUI_KEY_ESCAPE || input->key == GUI_KEY_TAB) {
        choice->widget.gui->holder = NULL;
    }
}

static void take_pointer_while_open(GuiChoice *choice, const GuiInput *input) {
    GuiRect rect = list_rect(choice);
    if (input->kind == GUI_INPUT_WHEEL) {
        int64_t first = (int64_t)choice->first_shown - COMPARE(input->wheel, 0);
        choice->first_shown =
            (uint32_t)CLAMP(first, 0, choice->options.count - shown_count(choice));
    }
    if (gui_rect_contains(rect, input->pointer)) {
        point_at(choice, choice->first_shown + (int64_t)((input->pointer.y - rect.y) / ROW_HEIGHT));
        if (input->kind == GUI_INPUT_RELEASE) {
            choose_pointed(choice, input);
        }
    } else if (input->kind == GUI_INPUT_PRESS) {
        choice->widget.gui->holder = NULL;
    }
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    GuiChoice *choice = (GuiChoice *)widget;
    bool key = input->kind == GUI_INPUT_KEY;
    if (choice->options.count == 0) {
        return false;
    }
    if (widget->gui->holder == widget) {
        (key ? take_key_while_open : take_pointer_while_open)(choice, input);
    } else if (key && (input->key == GUI_KEY_LEFT || input->key == GUI_KEY_RIGHT)) {
        point_at(choice, (int64_t)choice->chosen + (input->key == GUI_KEY_LEFT ? -1 : 1));
        choose_pointed(choice, input);
    } else if (input->kind == GUI_INPUT_PRESS || (key && gui_is_activated(widget, input))) {
        widget->gui->holder = widget;
        point_at(choice, choice->chosen);
    } else {
        return false;
    }
    return true;
}

static void release(GuiWidget *widget) {
    GuiChoice *choice = (GuiChoice *)widget;
    for (uint32_t i = 0; i < choice->options.count; i++) {
        free(choice->options.items[i].text);
        free(choice->options.items[i].detail);
    }
    array_free(&choice->options);
}

static const GuiKind CHOICE = {.size = sizeof(GuiChoice),
                               .measure = measure,
                               .draw = draw,
                               .draw_over = draw_list,
                               .input = take_input,
                               .release = release};

GuiChoice *gui_choice(GuiWidget *parent, GuiLayout layout, int signal, int index) {
    GuiChoice *choice = gui_widget_create(parent, &CHOICE, layout);
    choice->widget.signal = signal;
    choice->widget.index = index;
    choice->widget.solid = true;
    choice->widget.focusable = true;
    return choice;
}

void gui_choice_add(GuiChoice *choice, const char *option) {
    gui_choice_add_colour(choice, option, 0);
}

void gui_choice_add_colour(GuiChoice *choice, const char *option, GuiColour colour) {
    array_push(&choice->options, (GuiOption){text_duplicate(option), colour, NULL});
}

void gui_choice_explain(GuiChoice *choice, const char *detail) {
    gui_replace_text(&array_last(&choice->options).detail, detail);
}

void gui_choice_add_numbers(GuiChoice *choice, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        array_push(&choice->options, (GuiOption){.text = text_format("%u", i + 1)});
    }
}
