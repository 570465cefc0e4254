// One installation behind a bad line of its own: a player who gives random orders and perhaps runs
// a personality, or a spectator. It offers to run the server's AIs.
#pragma once

#include "ai/personality.h"
#include "ai/remote/lender.h"
#include "shared/base/random.h"
#include "tests/support/proxy.h"

// What all the patrons have done and been told.
typedef struct Doings {
    uint64_t whims, orders, refusals;
    uint32_t installations;
    uint64_t bytes; // that they were sent, once they are gone
} Doings;

// What they share.
typedef struct Venture {
    uv_loop_t loop;
    uint16_t port;
    const Content *content;
    Random random;
    Doings doings;
} Venture;

// Fill in the first three, and call patron_install.
typedef struct Patron {
    Venture *venture;
    bool observes;
    PersonalityChoice choice; // or no script

    char name[NAME_SIZE];
    Identity *identity;
    Proxy *proxy;
    Line line;
    uint64_t mended_ms; // when a broken line works again, or 0
    uint64_t back_ms;   // when it joins again, while it has no client
    bool kicked;        // so it is somebody else who will

    Client *client;
    Lender *lender;
    Personality *personality;
    Tick next_act;
    News news;
    CommandList commands;
} Patron;

// With a new name and key. It joins in the next patron_step.
void patron_install(Patron *patron);
void patron_uninstall(Patron *patron);

// Ends its program, and starts it again after so long.
void patron_quit(Patron *patron, uint32_t away_ms);
// A new bad line, or a broken one for so long.
void patron_change_line(Patron *patron);
void patron_break_line(Patron *patron, Line broken, uint32_t broken_ms);

// Joins, mends its line and, if it is `busy`, plays, when each is due. Fails if its client has.
void patron_step(Patron *patron, bool busy);
// Connected, and with a view.
bool patron_is_playing(const Patron *patron);
