// How a replay's showing stands, as plain data in a snapshot.
#pragma once

#include "client/replays/chronicle.h"

typedef struct Playback {
    uint32_t cuts;  // counts the times that the picture has leapt: to another time, or another fog
    uint32_t seeks; // that have been obeyed
    bool full;      // any team's fog can be had, or none
    bool ended;     // the file has its ending
    bool growing;   // it is still being recorded
    Chronicle chronicle;
} Playback;
