// What an author has in single player: the AI is read afresh whenever its files are saved, takes
// lines from a console, and has its prints and its chalk shown. For the AI's thread.
#pragma once

#include "server/match/ai_lines.h"
#include "server/match/edition.h"
#include "server/match/plan.h"

enum {
    WORKSHOP_PERIOD_NS = 150000000 // between looks at the files
};

typedef struct Workshop Workshop;

// It may put another personality in `*personality`, with its scripts in `*edition`, and destroys
// those that it replaces. The definition has the plan's script. With no content, no file is
// watched.
Workshop *workshop_create(const AiLines *lines, const Content *content, const PersonalityDef *def,
                          Personality **personality, Edition *edition);
// NULL is allowed.
void workshop_destroy(Workshop *workshop);

// Call it at least every WORKSHOP_PERIOD_NS. True if it has reloaded.
bool workshop_watch(Workshop *workshop);
// As personality_think, with the console's orders first. An edit that fails in one of its first
// thinks is taken back.
bool workshop_think(Workshop *workshop, const News *news, CommandList *out);
void workshop_evaluate(Workshop *workshop, const char *line);
