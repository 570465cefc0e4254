#include "net/result.h"

#include <inttypes.h>
#include <string.h>

#include "shared/base/file.h"
#include "shared/base/json.h"
#include "shared/base/text.h"

// Numbers are printed as integers, since printf's decimal point follows the locale.
static void put_milliseconds(ByteArray *out, const char *before, uint64_t nanoseconds) {
    text_append(out, "%s%" PRIu64 ".%04" PRIu64, before, nanoseconds / 1000000,
                nanoseconds % 1000000 / 100);
}

static void put_seconds(ByteArray *out, Tick ticks) {
    unsigned hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    text_append(out, "%u.%u", ticks / TICKS_PER_SECOND, hundredths / 10);
    if (hundredths % 10) {
        text_append(out, "%u", hundredths % 10);
    }
}

void host_log_add(HostLog *log, PlayerId seat, const char *name) {
    uint8_t index = 0, *hosts = log->hosts[seat], *count = &log->counts[seat];
    while (index < log->name_count && strcmp(log->names[index], name) != 0) {
        index++;
    }
    if (index == MAX_HOST_NAMES || (*count > 0 && hosts[*count - 1] == index)) {
        return;
    }
    if (index == log->name_count) {
        text_copy(log->names[log->name_count++], NAME_SIZE, name);
    }
    if (*count == MAX_HOSTS_LISTED) {
        memmove(hosts, hosts + 1, --*count);
    }
    hosts[(*count)++] = index;
}

static void put_hosts(ByteArray *out, const MatchResult *result, PlayerId seat) {
    const HostLog *log = &result->hosts;
    if (log->counts[seat] == 0 && result->players[seat].ai) {
        json_put_string(out, SERVER_HOST_NAME);
    }
    for (uint8_t i = 0; i < log->counts[seat]; i++) {
        text_append(out, "%s", i ? ", " : "");
        json_put_string(out, log->names[log->hosts[seat][i]]);
    }
}

static void put_player(ByteArray *out, const MatchResult *result, PlayerId seat) {
    const PlayerResult *player = &result->players[seat];
    text_append(out, "{\"name\": ");
    json_put_string(out, player->name);
    text_append(out, ", \"team\": %d, \"built\": %u, \"lost\": %u, \"hosts\": [", player->team + 1,
                player->built, player->lost);
    put_hosts(out, result, seat);
    text_append(out, "], \"error\": ");
    if (*player->error) {
        json_put_string(out, player->error);
    } else {
        text_append(out, "null");
    }
    text_append(out, "}");
}

char *result_to_json(const MatchResult *result) {
    ByteArray out = {0};
    if (result->winner == TEAM_NONE) {
        text_append(&out, "{\"winner\": null, \"seconds\": ");
    } else {
        text_append(&out, "{\"winner\": %d, \"seconds\": ", result->winner + 1);
    }
    put_seconds(&out, result->ticks);
    text_append(&out, ", \"hash\": \"%016" PRIx64 "\", \"seed\": %" PRIu64, result->hash,
                result->seed);
    put_milliseconds(&out, ", \"tick_ms\": {\"mean\": ", result->times.mean);
    put_milliseconds(&out, ", \"p99\": ", result->times.p99);
    put_milliseconds(&out, ", \"max\": ", result->times.max);
    text_append(&out, "}, \"players\": [");
    for (PlayerId player = 0; player < result->player_count; player++) {
        text_append(&out, "%s", player ? ", " : "");
        put_player(&out, result, player);
    }
    text_append(&out, "]}\n");
    array_push(&out, 0);
    return (char *)out.items;
}

bool result_write(const MatchResult *result, const char *path, Error *error) {
    char *json = result_to_json(result);
    bool written = file_write(path, json, strlen(json), error);
    free(json);
    return written || error_wrap(error, "cannot write the result");
}
