// Lines of code and what came of them, the newest at the bottom. The wheel scrolls back.
#pragma once

#include "gui/widget.h"

typedef struct TranscriptLine {
    char *text;
    GuiTone tone;
    GuiColour mark; // in the margin
} TranscriptLine;

typedef ARRAY(TranscriptLine) TranscriptLineArray;

typedef struct Transcript {
    GuiWidget widget;
    TranscriptLineArray lines;
    uint32_t scrolled; // lines below the bottom
} Transcript;

Transcript *transcript_create(GuiWidget *parent, GuiLayout layout);
// The text may have several lines, and any bytes.
void transcript_add(Transcript *transcript, GuiColour mark, GuiTone tone, const char *text);
void transcript_swap_lines(Transcript *transcript, Transcript *other);
