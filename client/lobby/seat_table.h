// The lobby's seats, each with what may be changed of it, and under them the spectators.
#pragma once

#include "client/session/session.h"
#include "gui/button.h"
#include "gui/choice.h"
#include "gui/label.h"

typedef struct SeatRow {
    GuiChoice *colour, *occupant, *level, *team, *start;
    GuiLabel *name, *state; // in place of `occupant`, for a person, or if it cannot be changed
    GuiLabel *host;         // over either, for an AI
    GuiButton *sit, *remove;
} SeatRow;

typedef struct SeatTable {
    const Content *content; // for what the AIs say of themselves
    GuiWidget *columns;
    SeatRow rows[MAX_PLAYERS];
    uint8_t seat_count, ai_count, column_count; // that the rows were made for
    GuiLabel *spectators;
    GuiButton *fill, *open, *close, *remove, *watch;
} SeatTable;

void seat_table_build(SeatTable *table, GuiWidget *parent, const Content *content);
void seat_table_update(SeatTable *table, const Snapshot *known, uint8_t column_count);
void seat_table_signal(const SeatTable *table, const GuiSignal *signal, Session *session);
