#include "client/lobby/seat_table.h"

#include <string.h>

#include "client/lobby/signals.h"
#include "client/platform/painter.h"
#include "client/screens/personalities.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/box.h"
#include "shared/base/text.h"

enum {
    ROW_HEIGHT = 30,
    GAP = 4,
    COLOUR_WIDTH = 54,
    LEVEL_WIDTH = 100,
    NUMBER_WIDTH = 58,
    HOST_WIDTH = 200,
    NARROW_HOST_WIDTH = 56,
    ARROW_WIDTH = 30,
};

// The options of a seat's list; the catalogue's AIs follow.
enum {
    OPTION_OPEN,
    OPTION_CLOSED,
    OPTION_AI
};

static GuiChoice *add_choice(GuiWidget *parent, float width, const char *name, int signal,
                             PlayerId seat) {
    GuiChoice *choice =
        gui_choice(parent, (GuiLayout){.width = width, .height = ROW_HEIGHT}, signal, seat);
    choice->widget.name = name;
    return choice;
}

static GuiButton *add_button(GuiWidget *parent, GuiButtonDef def) {
    def.look = GUI_BUTTON_QUIET;
    def.layout.height = ROW_HEIGHT;
    return gui_button(parent, &def);
}

static void build_occupant(SeatRow *row, GuiWidget *line, const Catalogue *catalogue,
                           const Content *content, PlayerId seat) {
    GuiWidget *cell = gui_box(line, (GuiLayout){.flow = GUI_STACK, .grow = 1});
    row->occupant = add_choice(cell, 0, "occupant", LOBBY_OCCUPANT, seat);
    gui_choice_add(row->occupant, wording_seat(&(Seat){.kind = SEAT_OPEN}).text);
    gui_choice_add(row->occupant, wording_seat(&(Seat){.kind = SEAT_CLOSED}).text);
    for (uint32_t i = 0; i < catalogue->ai_count; i++) {
        personality_offer(row->occupant, content, catalogue->ais[i]);
    }
    GuiWidget *well = gui_well(cell, (GuiLayout){.flow = GUI_ROW, .padding = 4, .gap = 8});
    gui_box(well, (GuiLayout){0});
    row->name = gui_label(well, GUI_TYPE_BODY, GUI_TONE_TEXT, "");
    row->name->widget.layout.grow = 1;
    row->state = gui_label(well, GUI_TYPE_SMALL, GUI_TONE_GOOD, "");
    gui_box(well, (GuiLayout){0});
    GuiWidget *over = gui_box(cell, (GuiLayout){.flow = GUI_ROW, .x = GUI_END});
    row->host = gui_label(over, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    row->host->style.align = GUI_END;
    gui_box(over, (GuiLayout){.width = ARROW_WIDTH});
}

static void build_row(SeatTable *table, GuiWidget *column, const Snapshot *known, PlayerId seat) {
    SeatRow *row = &table->rows[seat];
    GuiWidget *line = gui_box(column, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    row->colour = add_choice(line, COLOUR_WIDTH, "colour", LOBBY_COLOUR, seat);
    for (uint32_t i = 0; i < COLOUR_COUNT; i++) {
        gui_choice_add_colour(row->colour, palette_colour_name(known->palette, i),
                              colour_to_gui(palette_colour(known->palette, i)));
    }
    build_occupant(row, line, &known->catalogue, table->content, seat);

    GuiWidget *cell = gui_box(line, (GuiLayout){.flow = GUI_STACK, .width = LEVEL_WIDTH});
    row->level = add_choice(cell, 0, "level", LOBBY_LEVEL, seat);
    for (int level = 0; level < AI_LEVELS; level++) {
        gui_choice_add(row->level, wording_level(level));
    }
    row->sit = add_button(cell, (GuiButtonDef){"sit", tr("Sit here"), LOBBY_SIT, .index = seat});
    row->remove =
        add_button(cell, (GuiButtonDef){"remove", tr("Kick…"), LOBBY_REMOVE, .index = seat});

    row->team = add_choice(line, NUMBER_WIDTH, "team", LOBBY_TEAM, seat);
    int teams = known->lobby.seat_count;
    for (PlayerId other = 0; other < known->lobby.seat_count; other++) {
        teams = MAX(teams, known->lobby.seats[other].team + 1);
    }
    gui_choice_add_numbers(row->team, teams);
    row->start = add_choice(line, NUMBER_WIDTH, "start", LOBBY_START, seat);
    gui_choice_add_numbers(row->start, known->lobby.seat_count);
}

static GuiWidget *add_column(GuiWidget *columns) {
    GuiWidget *column = gui_box(columns, (GuiLayout){.grow = 1, .gap = GAP});
    GuiWidget *heads = gui_box(column, (GuiLayout){.flow = GUI_ROW, .gap = GAP});
    gui_label(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, tr("Players"))->widget.layout.grow = 1;
    // TRANSLATORS: a column of places on the map where players start
    const char *numbers[] = {tr("Team"), tr("Base")};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        gui_label(heads, GUI_TYPE_CAPTION, GUI_TONE_MUTED, numbers[i])->widget.layout.width =
            NUMBER_WIDTH;
    }
    return column;
}

static void build_rows(SeatTable *table, const Snapshot *known) {
    uint8_t count = table->seat_count = known->lobby.seat_count;
    table->ai_count = known->catalogue.ai_count;
    gui_widget_clear(table->columns);
    int length = (count + table->column_count - 1) / table->column_count;
    GuiWidget *column = NULL;
    for (PlayerId seat = 0; seat < count; seat++) {
        column = seat % length == 0 ? add_column(table->columns) : column;
        build_row(table, column, known, seat);
    }
}

void seat_table_build(SeatTable *table, GuiWidget *parent, const Content *content) {
    table->content = content;
    table->columns = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 16});
    GuiWidget *line =
        gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = GAP, .height = ROW_HEIGHT});
    table->spectators = gui_label(line, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    table->spectators->widget.layout.grow = 1;
    table->remove = add_button(
        line, (GuiButtonDef){"remove spectator", tr("Kick…"), LOBBY_REMOVE, .index = PLAYER_NONE});
    table->fill =
        add_button(line, (GuiButtonDef){"fill", tr("Fill with AIs"), LOBBY_FILL, .index = 0});
    table->open = add_button(
        line, (GuiButtonDef){"open seats", tr("Open closed seats"), LOBBY_OPEN_ALL, .index = 0});
    table->close = add_button(
        line, (GuiButtonDef){"close seats", tr("Close open seats"), LOBBY_CLOSE_ALL, .index = 0});
    table->watch =
        add_button(line, (GuiButtonDef){"watch", tr("Only watch"), LOBBY_WATCH, .index = 0});
}

static bool allows(const Snapshot *known, EditKind kind, PlayerId seat, uint8_t value) {
    return snapshot_allows(known, (LobbyEdit){kind, seat, value});
}

static void show_value(GuiChoice *choice, const Snapshot *known, EditKind kind, uint8_t value) {
    choice->chosen = value;
    choice->widget.disabled = !allows(known, kind, (PlayerId)choice->widget.index, value);
}

static void show_occupant(const SeatRow *row, const Snapshot *known, PlayerId player) {
    const Seat *seat = &known->lobby.seats[player];
    bool person = seat->kind == SEAT_PERSON;
    bool changeable = known->runs_lobby && !person && seat->kind != SEAT_STANDING;
    row->occupant->widget.hidden = !changeable;
    row->occupant->chosen = seat->kind == SEAT_OPEN     ? OPTION_OPEN
                            : seat->kind == SEAT_CLOSED ? OPTION_CLOSED
                                                        : OPTION_AI + seat->ai;
    if (seat->kind == SEAT_OPEN) { // it may be kept for somebody
        GuiOption *option = &row->occupant->options.items[OPTION_OPEN];
        free(option->text);
        option->text = text_duplicate(wording_seat(seat).text);
    }
    row->name->widget.parent->hidden = changeable;
    gui_label_set(row->name, wording_seat(seat).text);
    gui_label_set_tone(row->name, player == known->player ? GUI_TONE_ACCENT
                                  : seat_is_vacant(seat)  ? GUI_TONE_MUTED
                                                          : GUI_TONE_TEXT);
    gui_label_set(row->state, !person         ? ""
                              : seat->loading ? tr("Loading")
                              : seat->ready   ? tr("Ready")
                                              : tr("Not ready"));
    gui_label_set_tone(row->state, seat->ready && !seat->loading ? GUI_TONE_GOOD : GUI_TONE_MUTED);
}

static void mark_taken_colours(GuiChoice *choice, const Snapshot *known, PlayerId player) {
    const Lobby *lobby = &known->lobby;
    for (uint32_t i = 0; i < choice->options.count; i++) {
        PlayerId holder = lobby_holder(lobby, (LobbyEdit){EDIT_COLOUR, player, (uint8_t)i});
        bool taken =
            holder != PLAYER_NONE && holder != player && !seat_is_vacant(&lobby->seats[holder]);
        GuiOption *option = &choice->options.items[i];
        const char *name = palette_colour_name(known->palette, i);
        free(option->text);
        // TRANSLATORS: a colour that another player has
        option->text = taken ? text_format(tr("%s (taken)"), name) : text_duplicate(name);
    }
}

static void show_host(GuiLabel *label, const Lobby *lobby, const Seat *seat, bool narrow) {
    label->widget.hidden = seat->kind != SEAT_AI || (narrow && !seat->hosted);
    label->widget.layout.width = narrow ? NARROW_HOST_WIDTH : HOST_WIDTH;
    gui_label_set(label, narrow ? lobby->seats[seat->host].name : wording_host(lobby, seat).text);
}

static void show_row(const SeatTable *table, const Snapshot *known, PlayerId player) {
    const SeatRow *row = &table->rows[player];
    const Seat *seat = &known->lobby.seats[player];
    show_occupant(row, known, player);
    show_host(row->host, &known->lobby, seat, table->column_count > 1);
    show_value(row->colour, known, EDIT_COLOUR, seat->colour);
    mark_taken_colours(row->colour, known, player);
    show_value(row->level, known, EDIT_LEVEL, seat->level);
    show_value(row->team, known, EDIT_TEAM, seat->team);
    show_value(row->start, known, EDIT_START, seat->start);
    if (seat->kind == SEAT_CLOSED) {
        GuiChoice *unused[] = {row->colour, row->team, row->start};
        for (size_t i = 0; i < COUNT_OF(unused); i++) {
            unused[i]->widget.disabled = true;
            unused[i]->chosen = UINT32_MAX;
        }
    }
    row->level->widget.hidden = seat->kind != SEAT_AI;
    row->sit->widget.hidden = !allows(known, EDIT_SIT, player, 0);
    row->remove->widget.hidden =
        !known->runs_lobby || seat->kind != SEAT_PERSON || player == known->player;
}

static void show_spectators(GuiLabel *label, const Lobby *lobby) {
    char *names = text_duplicate("");
    for (uint32_t i = 0; i < lobby->spectator_count; i++) {
        char *longer = text_format("%s%s%s", names, i ? ", " : "", lobby->spectators[i]);
        free(names);
        names = longer;
    }
    char *text = text_format(tr("Watching: %s"), names);
    gui_label_set(label, *names ? text : "");
    gui_widget_set_tip(&label->widget, NULL, *names ? names : NULL);
    free(text);
    free(names);
}

static bool has_closed_seat(const Lobby *lobby) {
    bool closed = false;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        closed |= lobby->seats[player].kind == SEAT_CLOSED;
    }
    return closed;
}

void seat_table_update(SeatTable *table, const Snapshot *known, uint8_t column_count) {
    const Lobby *lobby = &known->lobby;
    if (table->seat_count != lobby->seat_count || table->ai_count != known->catalogue.ai_count ||
        table->column_count != column_count) {
        table->column_count = column_count;
        build_rows(table, known);
    }
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        show_row(table, known, player);
    }
    show_spectators(table->spectators, lobby);
    bool vacancies = known->runs_lobby && lobby_open_seat(lobby) != PLAYER_NONE;
    table->fill->widget.hidden = !vacancies || table->ai_count == 0;
    table->open->widget.hidden = !known->runs_lobby || !has_closed_seat(lobby);
    table->close->widget.hidden = !vacancies;
    table->remove->widget.hidden =
        !known->runs_lobby || lobby->spectator_count <= (known->player == PLAYER_NONE);
    table->watch->widget.hidden = !allows(known, EDIT_WATCH, known->player, 0);
}

static uint8_t usual_ai(const Catalogue *catalogue) {
    uint8_t found = 0;
    for (uint8_t i = 0; i < catalogue->ai_count; i++) {
        found = strcmp(catalogue->ais[i], "balanced") == 0 ? i : found;
    }
    return found;
}

static void edit_seats(Session *session, SeatKind which, EditKind kind) {
    const Snapshot *known = session_snapshot(session);
    uint8_t value = kind == EDIT_AI ? usual_ai(&known->catalogue) : 0;
    for (PlayerId seat = 0; seat < known->lobby.seat_count; seat++) {
        if (known->lobby.seats[seat].kind == which) {
            session_edit_lobby(session, (LobbyEdit){kind, seat, value});
        }
    }
}

static LobbyEdit edit_of(const SeatRow *row, LobbySignal signal, PlayerId seat) {
    uint32_t occupant = row->occupant->chosen;
    switch (signal) {
    case LOBBY_OCCUPANT:
        return occupant >= OPTION_AI
                   ? (LobbyEdit){EDIT_AI, seat, (uint8_t)(occupant - OPTION_AI)}
                   : (LobbyEdit){occupant == OPTION_OPEN ? EDIT_OPEN : EDIT_CLOSE, seat, 0};
    case LOBBY_LEVEL:
        return (LobbyEdit){EDIT_LEVEL, seat, (uint8_t)row->level->chosen};
    case LOBBY_TEAM:
        return (LobbyEdit){EDIT_TEAM, seat, (uint8_t)row->team->chosen};
    case LOBBY_COLOUR:
        return (LobbyEdit){EDIT_COLOUR, seat, (uint8_t)row->colour->chosen};
    case LOBBY_START:
        return (LobbyEdit){EDIT_START, seat, (uint8_t)row->start->chosen};
    default:
        return (LobbyEdit){signal == LOBBY_SIT ? EDIT_SIT : EDIT_WATCH, seat, 0};
    }
}

void seat_table_signal(const SeatTable *table, const GuiSignal *signal, Session *session) {
    if (signal->id == LOBBY_FILL || signal->id == LOBBY_CLOSE_ALL) {
        edit_seats(session, SEAT_OPEN, signal->id == LOBBY_FILL ? EDIT_AI : EDIT_CLOSE);
    } else if (signal->id == LOBBY_OPEN_ALL) {
        edit_seats(session, SEAT_CLOSED, EDIT_OPEN);
    } else {
        PlayerId seat = (PlayerId)signal->index;
        session_edit_lobby(session, edit_of(&table->rows[seat], (LobbySignal)signal->id, seat));
    }
}
