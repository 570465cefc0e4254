// Measures real servers and clients through a bad line, in real time, and prints Markdown rows.
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "server/embedded.h"
#include "tests/bench/network_rig.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    DUEL_MINUTES_APART = 3,
    DUEL_SECONDS = 5,               // measured, each time
    DUEL_SPEED = 50 * SPEED_NORMAL, // in between; the AIs must keep up
    REJOINS = 3,
    REJOIN_UNITS = 2000,
};

// A match with one guest. Its host only watches, and winds it forward.
typedef struct Stage {
    Embedded *server;
    Client *host;
    Guest guest;
} Stage;

static Stage open_stage(Rig *rig, MatchOptions options, uint8_t people) {
    options.seeded = true;
    options.seed = 1;
    Error error;
    Stage stage = {.server = embedded_start(&(EmbeddedDef){.options = options,
                                                           .people = people,
                                                           .listen = true,
                                                           .bind = "127.0.0.1"},
                                            &error)};
    rig_require(stage.server, error.message);
    stage.host =
        client_create(&(ClientDef){.loop = &rig->loop,
                                   .name = "host",
                                   .observe = true,
                                   .transport = embedded_connect(stage.server, &rig->loop)});
    stage.guest = guest_create(rig, embedded_port(stage.server), "guest", people == 0);
    RIG_AWAIT(rig,
              guest_is_playing(&stage.guest) || client_phase(stage.guest.client) == CLIENT_LOBBY);
    client_set_ready(stage.host, true);
    RIG_AWAIT(rig, guest_is_playing(&stage.guest) && client_view(stage.host));
    return stage;
}

static void close_stage(Stage *stage) {
    guest_destroy(&stage->guest);
    client_destroy(stage->host);
    Error error;
    rig_require(embedded_stop(stage->server, &error), error.message);
}

// False if the match ends first.
static bool wind_to(Rig *rig, Stage *stage, Tick tick, uint32_t speed) {
    client_set_pace(stage->host, (Pace){.speed = speed});
    RIG_AWAIT(rig, client_phase(stage->host) != CLIENT_PLAYING ||
                       view_tick(client_view(stage->host)) >= tick);
    client_set_pace(stage->host, (Pace){.speed = SPEED_NORMAL});
    rig_run(rig, 1);
    return client_phase(stage->host) == CLIENT_PLAYING;
}

static void look_at_latest_impact(Client *client) {
    News news = {0};
    client_take_news(client, &news);
    if (news.impacts.count > 0) {
        Vec2 at = array_last(&news.impacts).position;
        int32_t left = MAX(fixed_cell(at.x) - 60, 0), top = MAX(fixed_cell(at.y) - 35, 0);
        client_set_camera(client, (CellRect){left, top, left + 120, top + 70});
    }
    news_free(&news);
}

typedef struct Rates {
    double most, sum; // in kbit/s
} Rates;

// Two spectators, who are each sent more than any player is. The first has no camera, and so gets
// the whole map in full; the second watches the fighting, as in the game.
static void sample_duel(Rig *rig, Guest *const guests[2], Rates rates[2]) {
    double before[] = {guest_kilobits(guests[0]), guest_kilobits(guests[1])}, start = rig_seconds();
    for (int second = 0; second < DUEL_SECONDS; second++) {
        look_at_latest_impact(guests[1]->client);
        rig_run(rig, 1);
    }
    for (int i = 0; i < 2; i++) {
        double rate = (guest_kilobits(guests[i]) - before[i]) / (rig_seconds() - start);
        rates[i] = (Rates){MAX(rates[i].most, rate), rates[i].sum + rate};
    }
}

static void bench_duel(Rig *rig) {
    Stage stage = open_stage(rig, (MatchOptions){.map = "duel", .ai = "balanced,balanced"}, 0);
    Guest watcher = guest_create(rig, embedded_port(stage.server), "watcher", true);
    RIG_AWAIT(rig, guest_is_playing(&watcher));
    Rates rates[2] = {0};
    int count = 0;
    for (Tick minute = 2; count < 4 && wind_to(rig, &stage, minute * MINUTE, DUEL_SPEED);
         minute += DUEL_MINUTES_APART, count++) {
        sample_duel(rig, (Guest *[]){&stage.guest, &watcher}, rates);
    }
    rig_require(count > 0, "the duel was over at once");
    report("AI duel: sent to a spectator of both sides, who watches the fighting", "64 kbit/s",
           rates[1].most <= 64, "%.0f kbit/s in the busiest of %d samples, %.0f on average",
           rates[1].most, count, rates[1].sum / count);
    report("AI duel: the same with no camera, and so all of the map in full", NULL, true,
           "%.0f kbit/s in the busiest, %.0f on average", rates[0].most, rates[0].sum / count);
    guest_destroy(&watcher);
    close_stage(&stage);
}

static bool sees_its_army(const Guest *guest) {
    if (!guest_is_playing(guest)) {
        return false;
    }
    const View *view = client_view(guest->client);
    uint32_t count = 0;
    for (uint32_t i = 0; i < view_slot_count(view); i++) {
        count += view_slot(view, i) != NULL;
    }
    return count >= REJOIN_UNITS && client_player(guest->client) == 0;
}

// From nothing: each time it connects, shakes hands, and fetches the rules and the map.
static void time_rejoins(Rig *rig, Stage *stage, Tick minute) {
    rig_require(wind_to(rig, stage, minute * MINUTE, minute > 1 ? SPEED_MAX : DUEL_SPEED),
                "the match ended");
    double slowest = 0, kilobits = 0;
    for (int i = 0; i < REJOINS; i++) {
        double start = rig_seconds(), before = guest_kilobits(&stage->guest);
        guest_restart(&stage->guest, rig);
        RIG_AWAIT(rig, sees_its_army(&stage->guest));
        slowest = MAX(slowest, rig_seconds() - start);
        kilobits += guest_kilobits(&stage->guest) - before;
        rig_run(rig, 0.5);
    }
    char name[64];
    snprintf(name, sizeof name, "Rejoin with 2,000 units in sight, minute %u", minute);
    report(name, "3 s", slowest <= 3, "%.2f s, the slowest of %d; %.0f kB each", slowest, REJOINS,
           kilobits / 8 / REJOINS);
}

static void bench_rejoin(Rig *rig) {
    Stage stage =
        open_stage(rig, (MatchOptions){.scenario = rig_scenario(rig, "network_rejoin.lua")}, 1);
    time_rejoins(rig, &stage, 1);
    time_rejoins(rig, &stage, 60);
    close_stage(&stage);
}

static const struct {
    const char *name;
    void (*run)(Rig *rig);
} CASES[] = {{"duel", bench_duel}, {"battle", bench_battle}, {"rejoin", bench_rejoin}};

// Keys and known servers are kept there, and not among the user's own.
static void keep_to(const Scratch *scratch) {
    static const char *const FOLDERS[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                          "XDG_STATE_HOME"};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        setenv(FOLDERS[i], scratch->folder, true);
    }
    setenv("SALIENT_LAN", "loopback", true);
}

int main(int argc, char **argv) {
    size_t first = 0, end = COUNT_OF(CASES);
    if (argc > 1) {
        while (first < end && strcmp(argv[1], CASES[first].name) != 0) {
            first++;
        }
        if (argc > 2 || first == end) {
            fputs("usage: bench_network [duel|battle|rejoin]\n", stderr);
            return 2;
        }
        end = first + 1;
    }
    signal(SIGPIPE, SIG_IGN);
    Rig rig = {.scratch = scratch_create()};
    keep_to(&rig.scratch);
    uv_loop_init(&rig.loop);
    for (size_t i = first; i < end; i++) {
        rig.seed = 100 * i;
        CASES[i].run(&rig);
        uv_run(&rig.loop, UV_RUN_DEFAULT);
    }
    uv_loop_close(&rig.loop);
    scratch_destroy(&rig.scratch);
    return 0;
}
