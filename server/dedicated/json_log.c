#include "server/dedicated/json_log.h"

#include <stdio.h>
#include <time.h>

#include "shared/base/json.h"

void json_log_write(void *user, LogLevel level, const char *line) {
    (void)user;
    static const char *const LEVELS[] = {"debug", "info", "warning", "error"};
    time_t now = time(NULL);
    struct tm parts;
    char stamp[32] = "";
    if (gmtime_r(&now, &parts)) {
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", &parts);
    }
    ByteArray message = {0};
    json_put_string(&message, line);
    fprintf(stderr, "{\"time\": \"%s\", \"level\": \"%s\", \"message\": %.*s}\n", stamp,
            LEVELS[level], (int)message.count, (const char *)message.items);
    array_free(&message);
}
