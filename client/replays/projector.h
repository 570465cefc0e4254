// Plays a replay into snapshots, in the place of a client and its server. For the worker thread.
#pragma once

#include "client/session/outlook.h"
#include "client/session/session_def.h"

typedef struct Projector Projector;

// The definition's path must outlive it.
Projector *projector_open(const SessionDef *def, Error *error);
// NULL is allowed.
void projector_close(Projector *projector);

// These take effect at the next step, so that only the last of a run of them costs anything.
void projector_seek(Projector *projector, Tick tick);
void projector_set_team(Projector *projector, TeamId team);
void projector_set_pace(Projector *projector, Pace pace);

// Call it TICKS_PER_SECOND times a second: it moves on to `now`, in seconds. True if there is
// something new to report.
bool projector_step(Projector *projector, double now);
void projector_report(Projector *projector, Snapshot *out);

// As an outlook's.
void projector_watch(Projector *projector, const Watch *watch);
Sounding projector_probe(Projector *projector, Probe probe);
