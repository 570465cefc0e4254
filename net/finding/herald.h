// Makes a gate known: on the LAN, to the router and to a directory. It lasts as long as the gate,
// through one match after another. For the thread that runs its loop.
#pragma once

#include "net/finding/advert.h"
#include "net/finding/reach.h"
#include "net/gate.h"
#include "shared/base/log.h"

typedef struct Herald Herald;

// The calls come from herald_open, and then from the loop.
typedef struct HeraldDef {
    uv_loop_t *loop;
    Gate *gate;             // must outlive it
    FindingOptions options; // its texts need last only for the call
    const Log *log;         // optional; is told each new report, and must outlive it
    // Fills in what advert_describe does.
    void (*describe)(void *user, Advert *advert);
    void (*changed)(void *user, const ReachReport *report); // optional
    void *user;
} HeraldDef;

// Whether they make sense by themselves.
bool herald_check_options(const FindingOptions *options, Error *error);

// A gate on a loopback address may have only a directory or gateway that is on one too.
Herald *herald_open(const HeraldDef *def, Error *error);
// The loop must run on, to shut the router's port. NULL is allowed.
void herald_close(Herald *herald);
