#include "tests/bench/network_rig.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "tests/bench/figures.h"

void rig_require(bool condition, const char *fault) {
    if (!condition) {
        fprintf(stderr, "bench_network: %s\n", fault);
        exit(EXIT_FAILURE);
    }
}

double rig_seconds(void) {
    return (double)uv_hrtime() / 1e9;
}

void rig_run(Rig *rig, double seconds) {
    double end = rig_seconds() + seconds;
    RIG_AWAIT(rig, rig_seconds() >= end);
}

static void write_flat_map(Rig *rig) {
    FILE *file = fopen(scratch_path(&rig->scratch, "flat.map"), "w");
    rig_require(file, "cannot write a map");
    char row[FLAT_MAP_SIZE + 1] = "";
    memset(row, '.', FLAT_MAP_SIZE);
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", FLAT_MAP_SIZE, FLAT_MAP_SIZE);
    for (int y = 0; y < FLAT_MAP_SIZE; y++) {
        fprintf(file, "%s\n", row);
    }
    rig_require(fclose(file) == 0, "cannot write a map");
}

const char *rig_scenario(Rig *rig, const char *name) {
    write_flat_map(rig);
    char *source = text_format(TEST_SOURCE_DIR "/tests/bench/%s", name);
    const char *path = scratch_path(&rig->scratch, name);
    uv_fs_t request;
    rig_require(uv_fs_copyfile(NULL, &request, source, path, 0, NULL) == 0,
                "cannot copy a scenario");
    uv_fs_req_cleanup(&request);
    free(source);
    return path;
}

static void join(Guest *guest, Rig *rig) {
    guest->client = client_create(&(ClientDef){.loop = &rig->loop,
                                               .name = guest->name,
                                               .observe = guest->observe,
                                               .address = proxy_address(guest->proxy),
                                               .identity = guest->identity,
                                               .always_ready = true});
}

Guest guest_create(Rig *rig, uint16_t port, const char *name, bool observe) {
    Error error;
    Guest guest = {.observe = observe,
                   .identity = identity_generate(&error),
                   .proxy = proxy_create(&rig->loop, port, BAD_LINE, ++rig->seed)};
    rig_require(guest.identity, error.message);
    text_copy(guest.name, sizeof guest.name, name);
    join(&guest, rig);
    return guest;
}

void guest_destroy(Guest *guest) {
    client_destroy(guest->client);
    proxy_destroy(guest->proxy);
    identity_destroy(guest->identity);
}

void guest_restart(Guest *guest, Rig *rig) {
    proxy_cut(guest->proxy); // first, so that its goodbye is not heard
    client_destroy(guest->client);
    join(guest, rig);
}

bool guest_is_playing(const Guest *guest) {
    rig_require(client_phase(guest->client) <= CLIENT_ENDED, client_error(guest->client));
    return client_phase(guest->client) == CLIENT_PLAYING;
}

double guest_kilobits(const Guest *guest) {
    Traffic traffic = proxy_downstream(guest->proxy);
    return (double)(traffic.stream + traffic.datagrams) * 8 / 1000;
}

void report(const char *name, const char *target, bool met, const char *format, ...) {
    printf("| %s | ", name);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf(" | %s | %s |\n", target ? target : "", !target ? "" : verdict(met));
    fflush(stdout);
}
