#include "client/screens/history_graph.h"

#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"

enum {
    HEIGHT = 230,
    HEIGHT_OF_A_PLAYER = 17 // in the legend
};

static uint32_t count_team(const Lobby *lobby, TeamId team, PlayerId before) {
    uint32_t count = 0;
    for (PlayerId player = 0; player < before; player++) {
        count += lobby->seats[player].team == team;
    }
    return count;
}

// Territory is a team's, so allies share one line.
static void add_lines(GuiGraph *graph, const History *history, const Snapshot *known,
                      HistoryMeasure measure) {
    const Lobby *lobby = &known->lobby;
    float scale = measure == MEASURE_INCOME ? (float)tick_to_seconds(INCOME_PERIOD) : 1;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        TeamId team = lobby->seats[player].team;
        bool shared =
            measure == MEASURE_TERRITORY && count_team(lobby, team, lobby->seat_count) > 1;
        if (shared && count_team(lobby, team, player) > 0) {
            continue;
        }
        char *name = shared ? text_format(tr("Team %d"), team + 1)
                            : text_duplicate(wording_seat(&lobby->seats[player]).text);
        Colour colour = shared ? snapshot_team_colour(known, team) : snapshot_colour(known, player);
        float *values = gui_graph_add_series(graph, name, colour_to_gui(colour));
        for (uint32_t i = 0; i < history->count; i++) {
            values[i] = (float)history->samples[i].values[measure][player] / scale;
        }
        free(name);
    }
}

GuiGraph *history_graph(GuiWidget *parent, const History *history, const Snapshot *known) {
    int height = MAX(HEIGHT, (known->lobby.seat_count + 3) * HEIGHT_OF_A_PLAYER);
    GuiGraph *graph = gui_graph(parent, (GuiLayout){.height = (float)height});
    graph->widget.name = "graph";
    graph->widget.hidden = history->count < 2;
    for (uint32_t i = 0; i < history->count; i++) {
        array_push(&graph->times, (float)tick_to_seconds(history->samples[i].tick));
    }
    gui_graph_add_page(graph, tr("Income"), tr("money a second"));
    add_lines(graph, history, known, MEASURE_INCOME);
    gui_graph_add_page(graph, tr("Army"), tr("the cost of armed units"));
    add_lines(graph, history, known, MEASURE_ARMY);
    gui_graph_add_page(graph, tr("Territory"), tr("square metres"));
    add_lines(graph, history, known, MEASURE_TERRITORY);
    return graph;
}
