// Standard input is looked at on a timer. The loop could watch it only by making it non-blocking,
// for every program that shares it, and not at all if it is a file.
#include "server/dedicated/console.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "net/address.h"
#include "server/save/folder.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    LOOK_MS = 50,
    COMMAND_SIZE = 1024,
};

struct Console {
    Server *server;
    Bans *bans;
    const char *saves; // their folder, or NULL
    const Log *log;
    uv_timer_t timer;
    char line[COMMAND_SIZE];
    size_t length; // COMMAND_SIZE once it is too long
};

typedef struct ConsoleCommand {
    const char *name;
    const char *operand; // in brackets if it may be left out
    const char *help;
    bool (*run)(Console *console, const char *operand, Error *error);
} ConsoleCommand;

static const char *state_of(const Game *game, const Seat *seat) {
    static const char *const KINDS[SEAT_KIND_COUNT] = {
        [SEAT_OPEN] = "open", [SEAT_AI] = "AI", [SEAT_STANDING] = "idle", [SEAT_CLOSED] = "closed"};
    static const char *const PRESENCES[PRESENCE_COUNT] = {"playing", "dropped", "minded", "out"};
    if (seat->kind != SEAT_PERSON) {
        return KINDS[seat->kind];
    }
    if (seat->loading) {
        return "loading";
    }
    return game->started ? PRESENCES[seat->presence] : seat->ready ? "ready" : "not ready";
}

static void print_guest(const Guest *guest, const Lobby *lobby) {
    char address[ADDRESS_TEXT_SIZE], key[FINGERPRINT_TEXT_SIZE];
    address_format(&guest->transport->address, address);
    fingerprint_format(&guest->transport->key, key);
    printf("  %-9s  %s  %u ms  %s  %s%s\n", guest->player == PLAYER_NONE ? "spectator" : "player",
           address, guest->round_trip_ms, key, guest->name,
           strcmp(guest->name, lobby->host) == 0 ? " (host)" : "");
}

static bool run_status(Console *console, const char *operand, Error *error) {
    (void)operand;
    (void)error;
    const Game *game = server_game(console->server);
    char map[MAP_NAME_SIZE];
    text_copy_printable(map, sizeof map, game->map->name);
    if (game->started) {
        uint32_t seconds = server_tick(console->server) / TICKS_PER_SECOND;
        printf("%s on %s, at %u:%02u\n", game->pace.paused ? "paused" : "playing", map,
               seconds / 60, seconds % 60);
    } else {
        printf("in the lobby%s, on %s\n", game->lobby.resumed ? " of a saved match" : "", map);
    }
    for (PlayerId player = 0; player < game->lobby.seat_count; player++) {
        const Seat *seat = &game->lobby.seats[player];
        printf("  seat %-2d  team %-2d  %-9s  %s\n", player + 1, seat->team + 1,
               state_of(game, seat), seat->name);
    }
    Guest guest;
    for (uint32_t i = 0; server_guest(console->server, i, &guest); i++) {
        print_guest(&guest, &game->lobby);
    }
    return true;
}

static bool confirm(const char *what, const char *operand) {
    printf("%s %s\n", what, operand);
    return true;
}

static bool run_kick(Console *console, const char *operand, Error *error) {
    return server_kick(console->server, operand, error) && confirm("kicked", operand);
}

static bool run_ban(Console *console, const char *operand, Error *error) {
    return server_ban(console->server, operand, error) && confirm("banned", operand);
}

static bool run_unban(Console *console, const char *operand, Error *error) {
    return bans_lift(console->bans, operand, error) && confirm("unbanned", operand);
}

static bool run_say(Console *console, const char *operand, Error *error) {
    if (strlen(operand) >= CHAT_SIZE) {
        return error_set(error, "a line of chat has at most %d bytes", CHAT_SIZE - 1);
    }
    server_say(console->server, operand);
    return confirm("said", operand);
}

static bool run_map(Console *console, const char *operand, Error *error) {
    const Game *game = server_game(console->server);
    if (*operand) {
        return server_set_map(console->server, operand, error) &&
               confirm(game->started ? "the next map is" : "the map is", operand);
    }
    for (uint8_t i = 0; i < game->catalogue.map_count; i++) {
        const MapListing *map = &game->catalogue.maps[i];
        printf("  %s: %u seats, %d by %d m\n", map->name, map->players, map->width, map->height);
    }
    return true;
}

static bool run_save(Console *console, const char *operand, Error *error) {
    SaveOrder order = {.kind = *operand ? SAVE_NAMED : SAVE_QUICK};
    if (strchr(operand, '/')) {
        order.path = text_duplicate(operand);
    } else if (console->saves) {
        text_copy(order.title, sizeof order.title, operand);
        order.path = save_path(console->saves, order.kind, operand);
    } else {
        return error_set(error, "there is no folder for saves: give a path");
    }
    return server_save(console->server, order, error);
}

static bool run_quit(Console *console, const char *operand, Error *error) {
    (void)operand;
    (void)error;
    server_stop(console->server);
    return true;
}

static bool run_help(Console *console, const char *operand, Error *error);

static const ConsoleCommand COMMANDS[] = {
    {"status", "", "the match, its seats, and who is connected", run_status},
    {"kick", "NAME", "send somebody away", run_kick},
    {"ban", "NAME|KEY|ADDRESS", "and keep them out", run_ban},
    {"unban", "NAME|KEY|ADDRESS", "let them in again", run_unban},
    {"say", "TEXT", "to everybody", run_say},
    {"map", "[NAME]", "list the maps, or choose one from now on", run_map},
    {"save", "[NAME|PATH]", "save the match, which goes on", run_save},
    {"quit", "", "save the match, stop it, and exit", run_quit},
    {"help", "", "this list", run_help},
};

static bool run_help(Console *console, const char *operand, Error *error) {
    (void)console;
    (void)operand;
    (void)error;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %-6s %-17s %s\n", COMMANDS[i].name, COMMANDS[i].operand, COMMANDS[i].help);
    }
    return true;
}

static bool run(Console *console, const char *name, const char *operand, Error *error) {
    for (const ConsoleCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        if (!text_equal_folded(name, command->name)) {
            continue;
        }
        if (*command->operand != '[' && !*operand != !*command->operand) {
            return error_set(error, "usage: %s %s", command->name, command->operand);
        }
        return command->run(console, operand, error);
    }
    return error_set(error, "unknown command \"%s\"; try help", name);
}

static bool run_line(Console *console, char *line, size_t length, Error *error) {
    if (length == COMMAND_SIZE) {
        return error_set(error, "a command has at most %d bytes", COMMAND_SIZE - 1);
    }
    while (length > 0 && strchr(" \t\r", line[length - 1])) {
        length--;
    }
    line[length] = '\0';
    char *name = line + strspn(line, " \t"), *end = name + strcspn(name, " \t");
    char *operand = end + strspn(end, " \t");
    *end = '\0';
    text_make_printable(operand);
    return !*name || run(console, name, operand, error);
}

static void take_letter(Console *console, char letter) {
    Error error;
    if (letter == '\n') {
        if (!run_line(console, console->line, console->length, &error)) {
            log_print(console->log, LOG_WARNING, "%s", error.message);
        }
        console->length = 0;
    } else if (console->length < COMMAND_SIZE) {
        console->line[console->length++] = letter;
    }
}

// Reading its terminal would suspend a program in the background.
static bool has_input(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return (foreground < 0 || foreground == getpgrp()) &&
           poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

static void on_timer(uv_timer_t *timer) {
    Console *console = timer->data;
    if (!has_input()) {
        return;
    }
    char bytes[COMMAND_SIZE];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t i = 0; i < size; i++) {
        take_letter(console, bytes[i]);
    }
    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN)) {
        take_letter(console, '\n');
        uv_timer_stop(timer);
    }
}

Console *console_open(uv_loop_t *loop, Server *server, Bans *bans, const char *saves,
                      const Log *log) {
    Console *console = NEW(Console);
    *console = (Console){
        .server = server, .bans = bans, .saves = saves, .log = log, .timer.data = console};
    uv_timer_init(loop, &console->timer);
    uv_timer_start(&console->timer, on_timer, 0, LOOK_MS);
    return console;
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void console_close(Console *console) {
    if (console) {
        uv_close((uv_handle_t *)&console->timer, on_closed);
    }
}
