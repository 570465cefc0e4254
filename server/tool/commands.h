// The commands of salient-tool. Each reads the arguments after its name, and gives the exit code.
// One that leaves a fault in them has it printed as bad usage.
#pragma once

#include "server/program.h"

#define TOOL_NAME "salient-tool"

int match_command(Arguments *arguments);
int bot_command(Arguments *arguments);
int find_command(Arguments *arguments);
int check_command(Arguments *arguments);
int map_command(Arguments *arguments);
int path_command(Arguments *arguments);
int replay_command(Arguments *arguments);
int tournament_command(Arguments *arguments);
int units_command(Arguments *arguments);
