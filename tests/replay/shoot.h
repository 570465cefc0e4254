// Records raid.lua for the tests of replays.
#pragma once

#include "server/match/filming.h"
#include "shared/replay/replay.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum {
    RAID_TICKS = 45 * TICKS_PER_SECOND,
    RAIDERS = 2 // the second player's team
};

// Puts it and its map in the folder, and gives its path.
const char *raid_scenario(Scratch *scratch);

// Optional: shown the world at the start and after each step.
typedef void Onlooker(void *user, const World *world);
ReplayOutcome shoot_raid(Scratch *scratch, ReplayPlace place, Onlooker *look, void *user);
// The same, as the bytes of a whole replay.
ByteArray raid_bytes(Scratch *scratch);

// Gives the path.
const char *put_file(Scratch *scratch, const char *name, const void *bytes, size_t size);
Replay *open_replay(const char *path);
Observation observe_at(Replay *replay, Tick tick, TeamId team);
// Those that have all of these flags.
uint32_t count_flagged(const Observation *observation, uint16_t flags);
