// Income, army and territory over the course of a match.
#pragma once

#include "client/session/snapshot.h"
#include "gui/graph.h"

// The snapshot gives the players' names, teams and colours.
GuiGraph *history_graph(GuiWidget *parent, const History *history, const Snapshot *known);
