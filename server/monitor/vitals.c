#include "server/monitor/vitals.h"

#include <inttypes.h>

static const double NS_IN_A_SECOND = 1e9, MS_IN_A_SECOND = 1e3;

bool vitals_print_health(const Vitals *vitals, FILE *out) {
    if (vitals->work.silent_ms >= VITALS_STALL_MS) {
        fprintf(out, "the match has been stuck for %.0f s\n",
                (double)vitals->work.silent_ms / MS_IN_A_SECOND);
        return false;
    }
    fputs("ok\n", out);
    return true;
}

static void introduce(FILE *out, const char *type, const char *name, const char *help) {
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void print_single(FILE *out, const char *type, const char *name, double value,
                         const char *help) {
    introduce(out, type, name, help);
    fprintf(out, "%s %.15g\n", name, value);
}

static void print_ticks(FILE *out, const TickTally *ticks) {
    static const char NAME[] = "salient_tick_duration_seconds";
    introduce(out, "histogram", NAME, "Time to simulate a tick, with its scripts.");
    for (int i = 0; i < TICK_TALLY_BOUNDS; i++) {
        fprintf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", NAME,
                (double)TICK_TALLY_BOUNDS_NS[i] / NS_IN_A_SECOND, ticks->within[i]);
    }
    fprintf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", NAME, ticks->count);
    fprintf(out, "%s_sum %.15g\n", NAME, (double)ticks->total_ns / NS_IN_A_SECOND);
    fprintf(out, "%s_count %" PRIu64 "\n", NAME, ticks->count);
}

static void print_traffic(FILE *out, const char *name, uint64_t tcp, uint64_t udp,
                          const char *help) {
    introduce(out, "counter", name, help);
    fprintf(out, "%s{protocol=\"tcp\"} %" PRIu64 "\n", name, tcp);
    fprintf(out, "%s{protocol=\"udp\"} %" PRIu64 "\n", name, udp);
}

void vitals_print_metrics(const Vitals *vitals, FILE *out) {
    const struct {
        const char *name;
        double value;
        const char *help;
    } gauges[] = {
        {"salient_players", vitals->players, "People who are connected and have a seat."},
        {"salient_spectators", vitals->spectators, "People who are connected and have none."},
        {"salient_ais", vitals->ais, "Seats that belong to an AI."},
        {"salient_open_seats", vitals->open_seats, "Seats that wait for a person."},
        {"salient_playing", vitals->playing, "1 during a match, and 0 in the lobby."},
        {"salient_paused", vitals->paused, "1 during a pause."},
        {"salient_game_time_seconds", (double)vitals->tick / TICKS_PER_SECOND,
         "How far the match has come."},
        {"salient_worst_round_trip_seconds", vitals->worst_round_trip_ms / MS_IN_A_SECOND,
         "The longest ping of those who are connected."},
        {"process_start_time_seconds", vitals->start_time, "When it started, since 1970."},
        {"process_resident_memory_bytes", (double)vitals->resident_bytes, "Resident memory."},
    };
    for (size_t i = 0; i < COUNT_OF(gauges); i++) {
        print_single(out, "gauge", gauges[i].name, gauges[i].value, gauges[i].help);
    }
    print_single(out, "counter", "process_cpu_seconds_total", vitals->cpu_seconds,
                 "User and system time, over all threads.");
    print_single(out, "counter", "salient_matches_total", vitals->work.matches,
                 "Matches that were started or resumed.");
    print_ticks(out, &vitals->work.ticks);
    const Meter *tcp = &vitals->meters.tcp, *udp = &vitals->meters.udp;
    print_traffic(out, "salient_received_bytes_total", tcp->received, udp->received,
                  "Bytes that came to the game's port or by a relay.");
    print_traffic(out, "salient_sent_bytes_total", tcp->sent, udp->sent,
                  "Bytes that left by the game's port or by a relay.");
    introduce(out, "gauge", "salient_build_info", "Always 1.");
    fputs("salient_build_info{version=\"" SALIENT_VERSION "\"} 1\n", out);
}
