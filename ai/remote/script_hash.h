// How two machines know that they have the same AI, with no code passing between them.
#pragma once

#include "ai/shelf.h"
#include "net/lending.h"

// It covers the whole library, since what a script will require cannot be told by reading it.
ScriptHash script_hash(const Script *script);
// The index of one that is equal, or -1.
int script_hash_find(const Volunteer *volunteer, const ScriptHash *hash);
