// Objectives, and what scenarios say, in the player's words.
#pragma once

#include "client/keys.h"
#include "shared/view/bulletin.h"

const char *objective_title(ObjectiveKind kind);
// What it means, for whoever chooses it.
const char *objective_explanation(ObjectiveKind kind);

// A scenario's text, translated if it is one that we know.
const char *story_translate(const char *text);
// The same, with the number for "{n}" and the player's key for a hotkey's name, as in "{attack}".
// The caller frees it.
char *story_fill(const char *text, int32_t number, const Bindings *keys);
