// Clients on one loop, which a test runs until something holds.
#pragma once

#include "net/address.h"
#include "net/client.h"
#include "tests/support/test.h"

typedef struct Keyholder {
    char name[NAME_SIZE];
    Identity *identity;
} Keyholder;

typedef struct Parlour {
    uv_loop_t loop;
    uv_timer_t pulse; // so that the loop never sleeps for long
    char address[ADDRESS_TEXT_SIZE];
    ARRAY(Client *) clients;
    ARRAY(Keyholder) keyholders;
} Parlour;

// The limit only keeps a broken test from hanging.
#define AWAIT(parlour, condition)                                         \
    for (uint64_t deadline = uv_hrtime() + 60000000000U; !(condition);) { \
        assert_that(uv_hrtime() < deadline, "gave up on %s", #condition); \
        uv_run(&(parlour)->loop, UV_RUN_ONCE);                            \
    }

void parlour_open(Parlour *parlour);
// Destroys the clients that are left, and checks that nothing else stays on the loop.
void parlour_close(Parlour *parlour);

// Where to join from now on: this port of 127.0.0.1.
void parlour_aim(Parlour *parlour, uint16_t port);
// By the transport, or else by the address. Returns once it is in, or is not to be.
Client *parlour_join(Parlour *parlour, const char *name, bool observe, Transport *transport);
// Likewise. Unless the definition says otherwise, it has the address, and its name's key.
Client *parlour_join_as(Parlour *parlour, ClientDef def);
// Each name has its own.
const Identity *parlour_identity(Parlour *parlour, const char *name);
void parlour_leave(Parlour *parlour, Client *client);

// Takes lines of chat until one of that kind has come.
ChatLine parlour_await_chat(Parlour *parlour, Client *client, ChatKind kind);
void assert_refused(Client *client, Rejection rejection, const char *reason);

// The seat of the person with exactly this name, or PLAYER_NONE.
PlayerId find_seat(const Lobby *lobby, const char *name);
// The first of that type and player in the client's view, or NULL.
const Thing *find_thing(Client *client, const char *type, PlayerId player);
// Sends one of the client's builders a little way, and waits for the view to show it there.
void parlour_move_builder(Parlour *parlour, Client *client);
