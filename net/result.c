#include "net/result.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "shared/base/text.h"

// For short pieces only.
PRINTF_LIKE(2, 3) static void put(ByteArray *out, const char *format, ...) {
    char piece[160];
    va_list values;
    va_start(values, format);
    vsnprintf(piece, sizeof piece, format, values);
    va_end(values);
    array_append(out, (const uint8_t *)piece, strlen(piece));
}

void json_put_string(ByteArray *out, const char *text) {
    put(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character;
        size_t length = text_decode(text, (size_t)(end - text), &character);
        if (length == 0) {
            put(out, "\\ufffd");
        } else if (character == '"' || character == '\\') {
            put(out, "\\%c", *text);
        } else if (character == '\n') {
            put(out, "\\n");
        } else if (!text_is_printable(text, length) && character <= UINT16_MAX) {
            put(out, "\\u%04x", character);
        } else {
            put(out, "%.*s", (int)length, text);
        }
        text += MAX(length, 1);
    }
    put(out, "\"");
}

// Numbers are printed as integers, since printf's decimal point follows the locale.
static void put_milliseconds(ByteArray *out, const char *before, uint64_t nanoseconds) {
    put(out, "%s%" PRIu64 ".%04" PRIu64, before, nanoseconds / 1000000,
        nanoseconds % 1000000 / 100);
}

static void put_seconds(ByteArray *out, Tick ticks) {
    unsigned hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    put(out, "%u.%u", ticks / TICKS_PER_SECOND, hundredths / 10);
    if (hundredths % 10) {
        put(out, "%u", hundredths % 10);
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
        put(out, "%s", i ? ", " : "");
        json_put_string(out, log->names[log->hosts[seat][i]]);
    }
}

static void put_player(ByteArray *out, const MatchResult *result, PlayerId seat) {
    const PlayerResult *player = &result->players[seat];
    put(out, "{\"name\": ");
    json_put_string(out, player->name);
    put(out, ", \"team\": %d, \"built\": %u, \"lost\": %u, \"hosts\": [", player->team + 1,
        player->built, player->lost);
    put_hosts(out, result, seat);
    put(out, "], \"error\": ");
    if (*player->error) {
        json_put_string(out, player->error);
    } else {
        put(out, "null");
    }
    put(out, "}");
}

char *result_to_json(const MatchResult *result) {
    ByteArray out = {0};
    if (result->winner == TEAM_NONE) {
        put(&out, "{\"winner\": null, \"seconds\": ");
    } else {
        put(&out, "{\"winner\": %d, \"seconds\": ", result->winner + 1);
    }
    put_seconds(&out, result->ticks);
    put(&out, ", \"hash\": \"%016" PRIx64 "\", \"seed\": %" PRIu64, result->hash, result->seed);
    put_milliseconds(&out, ", \"tick_ms\": {\"mean\": ", result->times.mean);
    put_milliseconds(&out, ", \"p99\": ", result->times.p99);
    put_milliseconds(&out, ", \"max\": ", result->times.max);
    put(&out, "}, \"players\": [");
    for (PlayerId player = 0; player < result->player_count; player++) {
        put(&out, "%s", player ? ", " : "");
        put_player(&out, result, player);
    }
    put(&out, "]}\n");
    array_push(&out, 0);
    return (char *)out.items;
}

// Gives an errno, or 0. It follows file_write, which replaces a regular file with a new one.
static int obstacle_to_writing(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode)) {
            return EISDIR;
        }
        if (access(path, W_OK) != 0) {
            return errno;
        }
        if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
            return 0;
        }
    } else if (errno != ENOENT) {
        return errno;
    }
    // Permissions do not tell all, as on a full disk or under /proc.
    char *trial = file_beside(path, ".salient-XXXXXX");
    int descriptor = mkstemp(trial);
    int obstacle = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        close(descriptor);
        unlink(trial);
    }
    free(trial);
    return obstacle;
}

bool result_check_path(const char *path, Error *error) {
    int obstacle = obstacle_to_writing(path);
    return !obstacle || error_set(error, "cannot write to %s: %s", path, strerror(obstacle));
}

bool result_write(const MatchResult *result, const char *path, Error *error) {
    char *json = result_to_json(result);
    bool written = file_write(path, json, strlen(json), error);
    free(json);
    return written || error_wrap(error, "cannot write the result");
}
