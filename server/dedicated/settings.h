// What salient-server is told, by its command line and by a config file. One table drives both.
#pragma once

#include "net/finding/reach.h"
#include "net/lobby.h"
#include "server/match_options.h"

typedef struct ServerSettings {
    MatchOptions match;
    FindingOptions finding;
    const char *config;
    const char *bind;
    int64_t port;
    int64_t people;
    double speed;
    bool once;
    bool permits[PERMIT_COUNT];
    double grace, wait; // seconds
    const char *password_file;
    const char *bans;
    const char *saves;
    double autosave; // seconds
    bool resume;
    const char *replays;
    double replay_quota; // megabytes
    bool json_log;
    int64_t metrics_port; // -1 for none
    const char *metrics_bind;
    NameArray texts; // those that came from the file
} ServerSettings;

// The command line outranks the file. A fault in the first is left in `arguments`, and one in the
// second in `error`. Free the settings in any case.
bool server_settings_read(ServerSettings *out, Arguments *arguments, Error *error);
// To an error about one of the settings' own texts, if that came from the file.
void server_settings_add_line(const ServerSettings *settings, const char *name, const char *value,
                              Error *error);
// Given why no match could be planned, adds the line of the file that is at fault, if one is.
void server_settings_blame(const ServerSettings *settings, Error *error);
void server_settings_free(ServerSettings *settings);

void server_settings_print_help(void);
