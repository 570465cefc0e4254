#include "client/lobby/match_panel.h"

#include <string.h>

#include "client/lobby/signals.h"
#include "client/screens/dialog.h"
#include "client/story_words.h"
#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"

enum {
    WIDTH = 240,
    BRIEFING_HEIGHT = 150,
    ROW_HEIGHT = 30
};

typedef struct Explained {
    const char *title, *tip; // not yet translated
} Explained;

static const Explained PERMITS[PERMIT_COUNT] = {
    [PERMIT_SPECTATORS] = {TR_LATER("Spectators"),
                           TR_LATER("They see everything, and may come at any time.")},
    [PERMIT_SECOND_VIEW] = {TR_LATER("A second view for players"),
                            TR_LATER("A player's computer may watch too, or take another seat. "
                                     "That shows them what the fog hides.")},
    [PERMIT_NEWCOMERS] = {TR_LATER("Joining late, in an AI's seat"),
                          TR_LATER("Once the match has started, a newcomer takes over from an AI, "
                                   "or from a player who has left.")},
};

void match_panel_build(MatchPanel *panel, GuiWidget *parent, const Renderer *renderer) {
    panel->renderer = renderer;
    GuiWidget *column =
        gui_pane(parent, (GuiLayout){.width = WIDTH + 20, .padding = 10, .gap = 10});
    GuiWidget *group = dialog_group(column, (GuiLayout){0}, tr("Map"));
    panel->map = gui_choice(group, (GuiLayout){.height = ROW_HEIGHT}, LOBBY_MAP, 0);
    panel->map->widget.name = "map";
    panel->title = gui_label(group, GUI_TYPE_FIGURE, GUI_TONE_TEXT, "");
    panel->title->widget.layout.height = ROW_HEIGHT;
    map_preview_build(&panel->preview, group, WIDTH);
    panel->preview.canvas->signal = LOBBY_PREVIEW;
    panel->preview.canvas->solid = true;
    panel->facts = gui_label(group, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");

    objective_box_build(&panel->objective, column, LOBBY_OBJECTIVE);
    panel->objective.explanation->widget.hidden = true; // for want of room
    group = dialog_group(column, (GuiLayout){0}, tr("The host allows"));
    group->layout.gap = 2;
    for (int i = 0; i < PERMIT_COUNT; i++) {
        panel->permits[i] = gui_check(group, tr(PERMITS[i].title), LOBBY_PERMIT, i);
        gui_widget_set_tip(&panel->permits[i]->widget, NULL, tr(PERMITS[i].tip));
    }
}

void match_panel_build_bar(MatchPanel *panel, GuiWidget *parent) {
    panel->description = gui_paragraph(parent, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    panel->briefing =
        gui_paragraph(gui_pane(parent, (GuiLayout){.height = BRIEFING_HEIGHT, .padding = 10}),
                      GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
    recipe_box_build(&panel->recipe, parent, GUI_ROW, MAX_PLAYERS, LOBBY_RECIPE);
}

void match_panel_free(MatchPanel *panel) {
    map_preview_free(&panel->preview);
}

// The catalogue never changes once it has come.
static void show_catalogue(GuiChoice *choice, const Snapshot *known) {
    const Catalogue *catalogue = &known->catalogue;
    for (uint32_t i = choice->options.count; i < catalogue->map_count; i++) {
        gui_choice_add(choice, wording_listing(&catalogue->maps[i]).text);
    }
    choice->chosen = UINT32_MAX;
    for (uint32_t i = 0; i < catalogue->map_count; i++) {
        const char *name = recipe_is_meant(known->map->name) ? RECIPE_NAME : known->map->name;
        if (strcmp(catalogue->maps[i].name, name) == 0) {
            choice->chosen = i;
        }
    }
    choice->widget.hidden = !snapshot_allows(known, (LobbyEdit){.kind = EDIT_MAP});
}

static void show_map(MatchPanel *panel, const Snapshot *known) {
    const Map *map = known->map;
    if (panel->shown != map) {
        panel->shown = map;
        map_preview_show(&panel->preview, panel->renderer, map);
        gui_label_set(panel->title, wording_map(map->name).text);
        gui_label_set(panel->description, *map->description ? tr(map->description) : "");
        panel->description->widget.hidden = !*map->description;
    }
    panel->title->widget.hidden = !panel->map->widget.hidden;
    recipe_box_show(&panel->recipe, panel->map->widget.hidden ? "" : map->name);
    bool choosing = snapshot_allows(known, (LobbyEdit){EDIT_TEAM, known->player, 0});
    gui_label_print(panel->facts, choosing ? tr("%d × %d m  ·  click your base") : tr("%d × %d m"),
                    map->width, map->height);
    map_preview_clear_seats(&panel->preview);
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        const Seat *seat = &known->lobby.seats[player];
        if (!seat_is_vacant(seat) && seat->start < MAX_PLAYERS) {
            panel->preview.colours[seat->start] = colour_to_gui(snapshot_colour(known, player));
        }
    }
}

static void show_story(MatchPanel *panel, const Story *story) {
    if (*story->title) {
        gui_label_set(panel->title, story_translate(story->title));
        gui_label_set(panel->briefing,
                      story_translate(*story->briefing ? story->briefing : story->summary));
    }
    panel->briefing->widget.parent->hidden = !*story->title;
}

void match_panel_update(MatchPanel *panel, const Snapshot *known) {
    const Lobby *lobby = &known->lobby;
    show_catalogue(panel->map, known);
    show_map(panel, known);
    objective_box_show(&panel->objective, lobby->objective, known->runs_lobby);
    panel->objective.group->hidden = lobby->scripted || lobby->resumed;
    show_story(panel, &known->story);
    panel->map->prompt = panel->title->text; // after both, since either may replace that
    for (int i = 0; i < PERMIT_COUNT; i++) {
        panel->permits[i]->ticked = lobby->permits[i];
        panel->permits[i]->widget.disabled = !known->runs_lobby;
    }
}

static void choose_start(const MatchPanel *panel, const GuiInput *input, Session *session) {
    PlayerId own = session_snapshot(session)->player;
    int start = map_preview_start_at(&panel->preview, input->pointer);
    if (input->kind == GUI_INPUT_PRESS && start >= 0 && own != PLAYER_NONE) {
        session_edit_lobby(session, (LobbyEdit){EDIT_START, own, (uint8_t)start});
    }
}

void match_panel_send_recipe(MatchPanel *panel, Session *session) {
    Recipe old = panel->recipe.known;
    if (!recipe_box_read(&panel->recipe)) {
        return;
    }
    Recipe now = panel->recipe.known;
    const struct {
        EditKind kind;
        uint32_t old, now;
    } parts[] = {{EDIT_MAP_SEED, old.seed, now.seed},
                 {EDIT_MAP_PLAYERS, old.players, now.players},
                 {EDIT_MAP_SIZE, old.size, now.size},
                 {EDIT_MAP_STYLE, old.style, now.style}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].now != parts[i].old) {
            session_edit_lobby(session, (LobbyEdit){parts[i].kind, 0, parts[i].now});
        }
    }
}

static void choose_objective(const MatchPanel *panel, Session *session) {
    Objective before = session_snapshot(session)->lobby.objective;
    Objective wanted = objective_box_read(&panel->objective, before);
    session_edit_lobby(session,
                       wanted.kind != before.kind
                           ? (LobbyEdit){EDIT_OBJECTIVE, 0, wanted.kind}
                           : (LobbyEdit){EDIT_TIME_LIMIT, 0, wanted.limit / TICKS_PER_MINUTE});
}

void match_panel_signal(MatchPanel *panel, const GuiSignal *signal, Session *session) {
    if (signal->id == LOBBY_PREVIEW) {
        choose_start(panel, &signal->cause, session);
    } else if (signal->id == LOBBY_RECIPE) {
        recipe_box_signal(&panel->recipe, signal);
    } else if (signal->id == LOBBY_MAP) {
        session_edit_lobby(session, (LobbyEdit){EDIT_MAP, 0, (uint8_t)panel->map->chosen});
    } else if (signal->id == LOBBY_OBJECTIVE) {
        choose_objective(panel, session);
    } else {
        EditKind kind = panel->permits[signal->index]->ticked ? EDIT_PERMIT : EDIT_FORBID;
        session_edit_lobby(session, (LobbyEdit){kind, 0, (uint8_t)signal->index});
    }
}
