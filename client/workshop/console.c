#include "client/workshop/console.h"

#include <string.h>

#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "client/workshop/chalk_layer.h"
#include "client/workshop/transcript.h"
#include "gui/box.h"
#include "gui/canvas.h"
#include "gui/check.h"
#include "gui/choice.h"
#include "gui/field.h"
#include "gui/gui.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    WIDTH = 720,
    HEIGHT = 280,
    TOP = 72,
    MOST_HISTORY = 200,
};

struct Console {
    Play *play;
    GuiWidget *panel;
    Transcript *transcript;
    GuiChoice *choice;
    GuiField *field;
    GuiCheck *keeps_drawings;
    uint8_t ai_count;
    PlayerId ais[MAX_PLAYERS]; // by option
    NameArray history;
    uint32_t recalled; // its count, for the line that is being typed
    char draft[GUI_FIELD_SIZE];
    double toggled; // when
};

static bool evaluates(const Console *console) {
    return session_kind(console->play->session) == SESSION_ALONE && console->ai_count > 0;
}

// An enemy's drawings tell its plans, so the player has to ask for those.
static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const Console *console = user;
    bool asked = !console->panel->hidden || console->keeps_drawings->ticked;
    for (uint32_t i = 0; i < console->ai_count; i++) {
        if (!snapshot_is_enemy(console->play->known, console->ais[i]) ||
            (asked && i == console->choice->chosen)) {
            chalk_layer_draw(console->play, console->ais[i], canvas->gui->theme, list);
        }
    }
}

Console *console_create(GuiWidget *parent, Play *play) {
    Console *console = NEW(Console);
    console->play = play;
    gui_canvas(parent, (GuiLayout){0}, paint, console);
    return console;
}

static void list_ais(Console *console) {
    const Lobby *lobby = &console->play->known->lobby;
    for (PlayerId seat = 0; seat < lobby->seat_count; seat++) {
        if (lobby->seats[seat].kind == SEAT_AI) {
            char *name = text_format("%d  %s", seat + 1, wording_seat(&lobby->seats[seat]).text);
            gui_choice_add(console->choice, name);
            free(name);
            console->ais[console->ai_count++] = seat;
        }
    }
}

void console_build_panel(Console *console, GuiWidget *parent) {
    GuiWidget *place = gui_box(parent, (GuiLayout){.x = GUI_CENTRE, .y = GUI_START});
    gui_box(place, (GuiLayout){.height = TOP});
    console->panel =
        gui_panel(place, (GuiLayout){.width = WIDTH, .height = HEIGHT, .padding = 8, .gap = 6});
    console->panel->hidden = true;
    console->transcript = transcript_create(
        gui_well(console->panel, (GuiLayout){.grow = 1, .padding = 6}), (GuiLayout){.grow = 1});
    GuiWidget *row = gui_box(console->panel, (GuiLayout){.flow = GUI_ROW, .gap = 6});
    console->choice = gui_choice(row, (GuiLayout){.width = 140}, 0, 0);
    console->choice->widget.name = "console ai";
    console->field = gui_field(row, (GuiLayout){.grow = 1}, ASIDE_SIZE, 0);
    console->field->widget.name = "console";
    console->field->prompt = tr("Lua, with game, memory and script");
    console->keeps_drawings = gui_check(row, tr("Keep drawings"), 0, 0);
    gui_widget_set_tip(&console->keeps_drawings->widget, NULL,
                       tr("An enemy's drawings stay on the map when the console is closed."));
    console->choice->widget.focusable = console->keeps_drawings->widget.focusable = false;
    list_ais(console);
    row->hidden = !evaluates(console);
    transcript_add(console->transcript, 0, GUI_TONE_MUTED,
                   evaluates(console)
                       ? tr("Saving an AI's script reloads it. Up recalls a line, and Tab goes to "
                            "the next AI.")
                       : tr("A script that fails is shown here. Lua can be typed only in single "
                            "player."));
}

void console_inherit(Console *console, Console *old) {
    transcript_swap_lines(console->transcript, old->transcript);
    console->history = old->history;
    console->recalled = old->history.count;
    old->history = (NameArray){0};
    console->choice->chosen = MIN(old->choice->chosen, MAX(console->ai_count, 1) - 1U);
    console->keeps_drawings->ticked = old->keeps_drawings->ticked;
    console->panel->hidden = old->panel->hidden;
    gui_field_set(console->field, old->field->text);
    if (old->panel->gui->focused == &old->field->widget) {
        gui_focus(console->panel->gui, &console->field->widget);
    }
}

void console_destroy(Console *console) {
    names_free(&console->history);
    free(console);
}

static void write_down(Console *console, PlayerId seat, GuiTone tone, const char *text) {
    transcript_add(console->transcript, colour_to_gui(snapshot_colour(console->play->known, seat)),
                   tone, text);
}

// The first line, from the name of the file on.
static char *gist_of(const char *failure) {
    const char *start = failure;
    for (const char *at = failure; *at && *at != ':' && *at != '\n'; at++) {
        start = *at == '/' ? at + 1 : start;
    }
    char *gist = text_format("%.*s", (int)strcspn(start, "\n"), start);
    text_make_printable(gist);
    return gist;
}

static char *headline_of(AsideKind kind, const char *name) {
    if (kind == ASIDE_FAILED) {
        return text_format(tr("The script of %s has failed."), name);
    }
    return kind == ASIDE_RELOADED ? text_format(tr("%s is reloaded."), name)
                                  : text_format(tr("%s keeps its old script."), name);
}

// The console has the whole of the cause, and the log its gist.
static void report(Console *console, GuiColour mark, bool good, const char *headline,
                   const char *cause) {
    Play *play = console->play;
    transcript_add(console->transcript, mark, good ? GUI_TONE_GOOD : GUI_TONE_BAD, headline);
    transcript_add(console->transcript, mark, GUI_TONE_BAD, cause);
    char *gist = gist_of(cause);
    // TRANSLATORS: what became of a script; the cause; a key
    char *line = text_format(tr("%s %s (%s shows more)"), headline, gist,
                             bindings_label(play->keys, HOTKEY_CONSOLE).text);
    if (console->panel->hidden) {
        play_alert(play,
                   (Alert){good ? ALERT_NOTE : ALERT_WARNING, .text = *gist ? line : headline});
    }
    free(line);
    free(gist);
}

void console_report(Console *console, const char *headline, const char *cause) {
    report(console, 0, !*cause, headline, cause);
}

static void announce(Console *console, const Aside *aside) {
    const Snapshot *known = console->play->known;
    char *headline = headline_of(aside->kind, wording_seat(&known->lobby.seats[aside->seat]).text);
    report(console, colour_to_gui(snapshot_colour(known, aside->seat)),
           aside->kind == ASIDE_RELOADED, headline, aside->text);
    free(headline);
}

static void take_aside(Console *console, const Aside *aside) {
    switch (aside->kind) {
    case ASIDE_FAILED:
    case ASIDE_RELOADED:
    case ASIDE_NOT_RELOADED:
        announce(console, aside);
        break;
    case ASIDE_RULES_RELOADED:
        console_report(console, tr("The rules are reloaded."), "");
        break;
    case ASIDE_RULES_KEPT:
        console_report(console, tr("The edit is not taken."), aside->text);
        break;
    case ASIDE_MISTAKE:
        write_down(console, aside->seat, GUI_TONE_BAD, aside->text);
        break;
    default:
        write_down(console, aside->seat,
                   aside->kind == ASIDE_PRINTED ? GUI_TONE_MUTED : GUI_TONE_TEXT, aside->text);
    }
}

void console_update(Console *console) {
    const Snapshot *known = console->play->known;
    for (uint32_t i = 0; i < known->asides.count; i++) {
        if (known->asides.items[i].seat < known->lobby.seat_count) {
            take_aside(console, &known->asides.items[i]);
        }
    }
}

static void submit(Console *console) {
    NameArray *history = &console->history;
    const char *line = console->field->text;
    PlayerId seat = console->ais[console->choice->chosen];
    if (!*line) {
        return;
    }
    session_evaluate(console->play->session, seat, line);
    char *echo = text_format("> %s", line);
    console->transcript->scrolled = 0;
    write_down(console, seat, GUI_TONE_ACCENT, echo);
    free(echo);
    if (history->count == MOST_HISTORY) {
        free(history->items[0]);
        array_remove_range(history, 0, 1);
    }
    if (history->count == 0 || strcmp(array_last(history), line) != 0) {
        array_push(history, text_duplicate(line));
    }
    console->recalled = history->count;
    gui_field_set(console->field, "");
}

static void recall(Console *console, int step) {
    const NameArray *history = &console->history;
    if (console->recalled == history->count) {
        text_copy(console->draft, sizeof console->draft, console->field->text);
    }
    console->recalled = (uint32_t)CLAMP((int)console->recalled + step, 0, (int)history->count);
    gui_field_set(console->field, console->recalled < history->count
                                      ? history->items[console->recalled]
                                      : console->draft);
}

static bool edit(Console *console, GuiKey key) {
    if (key == GUI_KEY_ENTER) {
        submit(console);
    } else if (key == GUI_KEY_UP || key == GUI_KEY_DOWN) {
        recall(console, key == GUI_KEY_UP ? -1 : 1);
    } else if (key == GUI_KEY_TAB) {
        console->choice->chosen = (console->choice->chosen + 1) % console->ai_count;
    } else {
        return false;
    }
    return true;
}

static void toggle(Console *console) {
    console->panel->hidden = !console->panel->hidden;
    console->toggled = console->play->now;
    bool types = !console->panel->hidden && evaluates(console);
    gui_focus(console->panel->gui, types ? &console->field->widget : NULL);
}

bool console_input(Console *console, const Input *input) {
    const Gui *gui = console->panel->gui;
    bool open = !console->panel->hidden, typing = open && gui->focused == &console->field->widget;
    if (input->gui.kind == GUI_INPUT_TEXT && console->toggled == console->play->now) {
        console->toggled = 0;
        return true; // the character on the key that opened it
    }
    if (input->gui.kind != GUI_INPUT_KEY || gui->holder || (gui_is_typing(gui) && !typing)) {
        return false;
    }
    // With Shift it is a character that Lua needs.
    bool keyed = bindings_find(console->play->keys, input_chord(input)).hotkey == HOTKEY_CONSOLE &&
                 !(typing && input->gui.shift);
    if ((keyed && !input->repeat) || (open && input->gui.key == GUI_KEY_ESCAPE)) {
        toggle(console);
        return true;
    }
    return typing && edit(console, input->gui.key);
}
