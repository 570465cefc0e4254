// Minutes of a match in each test, with machines that are only numbers.
#include "server/offload/allotment.h"
#include "shared/base/random.h"
#include "tests/support/test.h"

enum {
    STEP_MS = 10,
    PERIOD_MS = 500,
    FROZEN = 10000000,
    A = 1,
    B,
    C,
    PEER_END,
};

// How a machine really behaves, and what it says of itself.
typedef struct Truth {
    int ping, think, jitter;
    Capacity claim;
    double reply_at;
} Truth;

typedef struct Ai {
    MachineId host;
    double ask_at, answer_at;
    int moves;
} Ai;

typedef struct Trial {
    Allotment allotment;
    Truth peers[PEER_END];
    int ai_count;
    double now, speed;
    Random random;
    Ai ais[MAX_PLAYERS];
} Trial;

static const Capacity USUAL = {.spare = 200, .trial_us = 1000};

static void add_peer(Trial *trial, MachineId id, int ping, int think) {
    trial->peers[id] = (Truth){.ping = ping, .think = think, .claim = USUAL};
    allotment_permit(&trial->allotment, id, (1U << trial->ai_count) - 1);
}

static double delay_of(Trial *trial, const Truth *peer) {
    return peer->ping + random_between(&trial->random, 0, peer->jitter);
}

static void poll_peer(Trial *trial, MachineId id) {
    const Machine *machine = allotment_machine(&trial->allotment, id);
    Truth *peer = &trial->peers[id];
    if (machine && machine->polled && trial->now >= peer->reply_at) {
        allotment_note_capacity(&trial->allotment, id, peer->claim, peer->reply_at);
    } else if (machine && !machine->polled && (int)trial->now % PERIOD_MS == 0) {
        allotment_note_poll(&trial->allotment, id, trial->now);
        peer->reply_at = trial->now + delay_of(trial, peer);
    }
}

static void play_ai(Trial *trial, PlayerId seat) {
    MachineId host = allotment_host(&trial->allotment, seat);
    Ai *ai = &trial->ais[seat];
    if (host != ai->host) {
        ai->host = host;
        ai->moves++;
        ai->answer_at = 0;
    }
    if (ai->answer_at > 0 && trial->now >= ai->answer_at) {
        allotment_note_answer(&trial->allotment, seat, ai->answer_at);
        ai->answer_at = 0;
    } else if (ai->answer_at == 0 && trial->now >= ai->ask_at) {
        ai->ask_at = trial->now + PERIOD_MS;
        if (host == MACHINE_SERVER) {
            allotment_note_own_think(&trial->allotment, seat, 5);
        } else {
            allotment_note_question(&trial->allotment, seat, trial->now);
            ai->answer_at =
                trial->now + delay_of(trial, &trial->peers[host]) + trial->peers[host].think;
        }
    }
}

// A match is placed afresh after two seconds in the lobby.
static void run(Trial *trial, double seconds) {
    static const double START = 2000;
    for (double end = MAX(trial->now, START) + seconds * 1000; trial->now < end;) {
        for (MachineId id = A; id < PEER_END; id++) {
            poll_peer(trial, id);
        }
        if (trial->now == START) {
            allotment_reset(&trial->allotment);
        }
        allotment_decide(&trial->allotment, trial->now, trial->speed > 0 ? trial->speed : 1);
        for (PlayerId seat = 0; seat < trial->ai_count && trial->now >= START; seat++) {
            play_ai(trial, seat);
        }
        trial->now += STEP_MS;
    }
}

static int load_of(const Trial *trial, MachineId id) {
    int load = 0;
    for (PlayerId seat = 0; seat < trial->ai_count; seat++) {
        load += allotment_host(&trial->allotment, seat) == id;
    }
    return load;
}

// Gives the one of two peers that gets an AI.
static MachineId choice_between(int ping_a, Capacity claim_a, int ping_b, Capacity claim_b) {
    Trial trial = {.ai_count = 1};
    add_peer(&trial, A, ping_a, 5);
    add_peer(&trial, B, ping_b, 5);
    trial.peers[A].claim = claim_a;
    trial.peers[B].claim = claim_b;
    run(&trial, 0.1);
    return trial.ais[0].host;
}

TEST(machines_rank_by_ping_speed_spare_capacity_and_frame_rate) {
    assert_int_equal(choice_between(40, USUAL, 20, USUAL), B);
    assert_int_equal(choice_between(20, USUAL, 40, USUAL), A);
    assert_int_equal(choice_between(20, (Capacity){0, 200, 9000}, 20, USUAL), B);
    assert_int_equal(choice_between(20, (Capacity){0, 10, 1000}, 20, USUAL), B);
    assert_int_equal(choice_between(20, (Capacity){25, 200, 1000}, 40, (Capacity){60, 200, 1000}),
                     B);
    assert_int_equal(choice_between(600, USUAL, 300, USUAL), MACHINE_SERVER);
}

TEST(a_faster_match_needs_a_nearer_peer) {
    Trial trial = {.ai_count = 1, .speed = 8};
    add_peer(&trial, A, 100, 5);
    run(&trial, 30);
    assert_int_equal(trial.ais[0].moves, 0);
}

TEST(ais_are_spread_and_a_newcomer_takes_its_share) {
    Trial trial = {.ai_count = 6};
    add_peer(&trial, A, 20, 5);
    add_peer(&trial, B, 30, 5);
    run(&trial, 10);
    assert_true(load_of(&trial, A) == 3 && load_of(&trial, B) == 3);
    add_peer(&trial, C, 20, 5);
    run(&trial, 30);
    assert_true(load_of(&trial, A) == 2 && load_of(&trial, B) == 2 && load_of(&trial, C) == 2);
}

TEST(what_is_observed_outranks_what_is_claimed) {
    Trial trial = {.ai_count = 1};
    add_peer(&trial, A, 20, 250);
    add_peer(&trial, B, 30, 5);
    trial.peers[A].claim = (Capacity){.spare = 6400, .trial_us = 1};
    run(&trial, 1);
    assert_int_equal(trial.ais[0].host, A);
    run(&trial, 600);
    assert_true(trial.ais[0].host == B && trial.ais[0].moves == 2);
}

TEST(an_ai_leaves_a_host_that_slows_freezes_or_goes) {
    Trial trial = {.ai_count = 1};
    add_peer(&trial, A, 10, 5);
    add_peer(&trial, B, 20, 5);
    add_peer(&trial, C, 30, 5);
    run(&trial, 20);
    trial.peers[A].think = 150;
    run(&trial, 6);
    assert_int_equal(trial.ais[0].host, B);
    trial.peers[B].ping = FROZEN;
    run(&trial, 2.1);
    assert_int_equal(trial.ais[0].host, C);
    allotment_dismiss(&trial.allotment, C);
    run(&trial, 0.01);
    assert_int_equal(trial.ais[0].host, A);
    trial.peers[A].think = 700;
    run(&trial, 6);
    assert_int_equal(trial.ais[0].host, MACHINE_SERVER);
}

TEST(only_a_permitted_machine_hosts) {
    Trial trial = {.ai_count = 2};
    add_peer(&trial, A, 10, 5);
    allotment_permit(&trial.allotment, A, 2);
    run(&trial, 5);
    assert_true(trial.ais[0].host == MACHINE_SERVER && trial.ais[1].host == A);
    allotment_permit(&trial.allotment, A, 0);
    run(&trial, 0.01);
    assert_int_equal(load_of(&trial, A), 0);
}

TEST(noise_and_a_lone_hiccup_move_nothing) {
    Trial trial = {.ai_count = 1};
    add_peer(&trial, A, 20, 5);
    add_peer(&trial, B, 20, 5);
    trial.peers[A].jitter = trial.peers[B].jitter = 60;
    run(&trial, 900);
    Truth *host = &trial.peers[trial.ais[0].host];
    host->think = 1000;
    run(&trial, 0.5);
    host->think = 5;
    run(&trial, 900);
    assert_int_equal(trial.ais[0].moves, 1);
}

TEST(an_ai_that_is_heavy_everywhere_settles) {
    Trial trial = {.ai_count = 1};
    add_peer(&trial, A, 20, 150);
    add_peer(&trial, B, 20, 150);
    run(&trial, 1800);
    assert_in_range(trial.ais[0].moves, 1, 2);
}

// With no brake it would move some 180 times in this half hour.
TEST(machines_that_keep_changing_places_cause_few_moves) {
    for (int slow = 200; slow <= 2000; slow *= 10) {
        Trial trial = {.ai_count = 1};
        add_peer(&trial, A, 10, 5);
        add_peer(&trial, B, 10, 5);
        for (int round = 0; round < 180; round++) {
            trial.peers[A].ping = round % 2 ? slow : 10;
            trial.peers[B].ping = round % 2 ? 10 : slow;
            run(&trial, 10);
        }
        assert_in_range(trial.ais[0].moves, 2, 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(machines_rank_by_ping_speed_spare_capacity_and_frame_rate),
        cmocka_unit_test(a_faster_match_needs_a_nearer_peer),
        cmocka_unit_test(ais_are_spread_and_a_newcomer_takes_its_share),
        cmocka_unit_test(what_is_observed_outranks_what_is_claimed),
        cmocka_unit_test(an_ai_leaves_a_host_that_slows_freezes_or_goes),
        cmocka_unit_test(only_a_permitted_machine_hosts),
        cmocka_unit_test(noise_and_a_lone_hiccup_move_nothing),
        cmocka_unit_test(an_ai_that_is_heavy_everywhere_settles),
        cmocka_unit_test(machines_that_keep_changing_places_cause_few_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
