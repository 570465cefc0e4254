#include "client/workshop/transcript.h"

#include <string.h>

#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    MOST_LINES = 2000,
    LINES_A_NOTCH = 3,
    MARGIN = 10,
};

static const GuiFont FONT = {GUI_FACE_CODE, 12, 0};

static void draw(const GuiWidget *widget, GuiDrawList *list) {
    const Transcript *transcript = (const Transcript *)widget;
    GuiRect rect = widget->rect, outer = gui_draw_clip(list, rect);
    float width = rect.width - MARGIN, top = rect.y + rect.height;
    for (uint32_t i = transcript->lines.count - transcript->scrolled; i-- > 0 && top > rect.y;) {
        const TranscriptLine *line = &transcript->lines.items[i];
        float height = gui_text_size(&list->metrics, FONT, line->text, width).y;
        height = MAX(height, gui_line_height(FONT));
        top -= height;
        gui_draw_fill(list, (GuiRect){rect.x, top, 3, height}, 0, line->mark);
        gui_draw_paragraph(
            list, (GuiRect){rect.x + MARGIN, top, width, height},
            (GuiTextStyle){.font = FONT, .colour = widget->gui->theme->tones[line->tone]},
            line->text);
    }
    list->clip = outer;
}

static bool take_input(GuiWidget *widget, const GuiInput *input) {
    Transcript *transcript = (Transcript *)widget;
    if (input->kind == GUI_INPUT_WHEEL && transcript->lines.count > 0) {
        int scrolled = (int)transcript->scrolled + LINES_A_NOTCH * COMPARE(input->wheel, 0);
        transcript->scrolled = (uint32_t)CLAMP(scrolled, 0, (int)transcript->lines.count - 1);
    }
    return input->kind == GUI_INPUT_WHEEL;
}

static void forget(Transcript *transcript, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        free(transcript->lines.items[i].text);
    }
    array_remove_range(&transcript->lines, 0, count);
    transcript->scrolled = MIN(transcript->scrolled, transcript->lines.count);
}

static void release(GuiWidget *widget) {
    Transcript *transcript = (Transcript *)widget;
    forget(transcript, transcript->lines.count);
    array_free(&transcript->lines);
}

Transcript *transcript_create(GuiWidget *parent, GuiLayout layout) {
    static const GuiKind KIND = {
        .size = sizeof(Transcript), .draw = draw, .input = take_input, .release = release};
    Transcript *transcript = gui_widget_create(parent, &KIND, layout);
    transcript->widget.solid = true;
    return transcript;
}

static char *copy_line(const char *text, size_t length) {
    ARRAY(char) line = {0};
    for (size_t i = 0; i < length; i++) {
        array_append(&line, text[i] == '\t' ? "  " : text + i, text[i] == '\t' ? 2 : 1);
    }
    array_push(&line, '\0');
    text_make_printable(line.items);
    return line.items;
}

// Whoever has scrolled back keeps their place.
void transcript_add(Transcript *transcript, GuiColour mark, GuiTone tone, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        array_push(&transcript->lines, (TranscriptLine){copy_line(text, length), tone, mark});
        transcript->scrolled += transcript->scrolled > 0;
        text += length + (text[length] == '\n');
    }
    if (transcript->lines.count > MOST_LINES) {
        forget(transcript, transcript->lines.count - MOST_LINES / 2);
    }
}

void transcript_swap_lines(Transcript *transcript, Transcript *other) {
    TranscriptLineArray lines = transcript->lines;
    transcript->lines = other->lines;
    other->lines = lines;
    transcript->scrolled = other->scrolled = 0;
}
