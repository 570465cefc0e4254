#include "shared/replay/chunks.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"

enum {
    WORD_SIZE = 64
};

// A word that a later release has added is taken as the first.
static uint32_t code_word(Archive *archive, const char *name, uint32_t value,
                          const char *const *words, uint32_t count) {
    char word[WORD_SIZE];
    text_copy(word, sizeof word, words[value]);
    archive_text(archive, name, word, sizeof word);
    for (value = count - 1; value > 0 && strcmp(word, words[value]) != 0;) {
        value--;
    }
    return value;
}

// The field is left out for `none`.
static void code_team(Archive *archive, const char *name, TeamId *team, TeamId none) {
    if (archive_has(archive, name, *team != none)) {
        archive_integer(archive, name, *team, 0, MAX_TEAMS - 1);
    } else {
        *team = none;
    }
}

static void code_seat(Archive *archive, ReplaySeat *seat) {
    static const char *const KINDS[REPLAY_SEAT_KIND_COUNT] = {
        [REPLAY_SEAT_IDLE] = "idle", [REPLAY_SEAT_PERSON] = "person", [REPLAY_SEAT_AI] = "ai"};
    static const char *const LEVELS[] = {"easy", "normal", "hard"};
    archive_enter(archive, NULL);
    seat->kind = code_word(archive, "kind", seat->kind, KINDS, COUNT_OF(KINDS));
    archive_printable(archive, "name", seat->name, sizeof seat->name);
    archive_integer(archive, "team", seat->team, 0, MAX_TEAMS - 1);
    archive_integer(archive, "colour", seat->colour, 0, MAX_PLAYERS - 1);
    seat->level = (uint8_t)code_word(archive, "level", seat->level, LEVELS, COUNT_OF(LEVELS));
    archive_leave(archive);
}

static bool has_team(const ReplayHeader *header, TeamId team) {
    Lineup lineup = replay_lineup(header);
    return memchr(lineup.teams, team, lineup.player_count) != NULL;
}

void chunk_code_header(Archive *archive, ReplayHeader *header) {
    const int64_t year_10000 = 253402300800000;
    char release[WORD_SIZE] = SALIENT_VERSION;
    archive_printable(archive, "release", release, sizeof release);
    archive_integer(archive, "began", header->began, 0, year_10000);
    archive_printable(archive, "map", header->map, sizeof header->map);
    archive_printable(archive, "story", header->story, sizeof header->story);
    if (archive_has(archive, "summary", *header->summary)) {
        archive_printable(archive, "summary", header->summary, sizeof header->summary);
    }
    archive_integer(archive, "full", header->full, 0, 1);
    code_team(archive, "viewpoint", &header->viewpoint, TEAM_ALL);
    header->seat_count =
        (uint8_t)archive_enter_list(archive, "seats", header->seat_count, MAX_PLAYERS);
    archive_require(archive, header->seat_count > 0, "there is none");
    for (PlayerId player = 0; player < header->seat_count; player++) {
        code_seat(archive, &header->seats[player]);
    }
    archive_leave(archive);
    archive_require(archive,
                    header->viewpoint == TEAM_ALL ||
                        (!header->full && has_team(header, header->viewpoint)),
                    "its viewpoint does not fit the match");
}

// A figure for each player.
static void code_figures(Archive *archive, const char *name, int32_t *figures, uint8_t count) {
    archive_enter_list(archive, name, count, count);
    for (PlayerId player = 0; player < count; player++) {
        archive_integer(archive, NULL, figures[player], 0, INT32_MAX);
    }
    archive_leave(archive);
}

void chunk_code_mark(Archive *archive, ReplayMark *mark, uint8_t player_count) {
    archive_integer(archive, "first", mark->first, 0, INT32_MAX);
    archive_integer(archive, "last", mark->last, mark->first, INT32_MAX);
    archive_integer(archive, "defeated", mark->defeated, 0, (1 << player_count) - 1);
    if (archive_has(archive, "losses", replay_mark_losses(mark) > 0)) {
        code_figures(archive, "losses", mark->losses, player_count);
        mark->place = vec2_cell_centre(
            (int32_t)archive_code_integer(archive, "x", fixed_cell(mark->place.x), 0, MAP_MAX_SIZE),
            (int32_t)archive_code_integer(archive, "y", fixed_cell(mark->place.y), 0,
                                          MAP_MAX_SIZE));
    }
}

void chunk_code_history(Archive *archive, History *history, uint8_t player_count) {
    history->count = archive_enter_list(archive, "samples", history->count, HISTORY_SAMPLES);
    for (uint32_t i = 0; i < history->count; i++) {
        HistorySample *sample = &history->samples[i];
        archive_enter(archive, NULL);
        archive_integer(archive, "tick", sample->tick, i > 0 ? sample[-1].tick + 1 : 0, INT32_MAX);
        code_figures(archive, "income", sample->values[MEASURE_INCOME], player_count);
        code_figures(archive, "army", sample->values[MEASURE_ARMY], player_count);
        code_figures(archive, "territory", sample->values[MEASURE_TERRITORY], player_count);
        archive_leave(archive);
    }
    archive_leave(archive);
}

void chunk_code_ending(Archive *archive, ReplayEnding *ending, uint8_t player_count) {
    archive_integer(archive, "tick", ending->tick, 0, INT32_MAX);
    archive_integer(archive, "decided", ending->decided, 0, 1);
    code_team(archive, "winner", &ending->winner, TEAM_NONE);
    ending->scored = archive_has(archive, "built", ending->scored);
    if (ending->scored) {
        code_figures(archive, "built", ending->built, player_count);
        code_figures(archive, "lost", ending->lost, player_count);
    }
}

void chunk_write_plan(Archive *archive, const Rules *rules, const Map *map) {
    ByteArray bytes = {0};
    rules_encode(rules, &bytes);
    archive_bytes(archive, "rules", &bytes, 0);
    bytes.count = 0;
    map_encode(map, &bytes);
    archive_bytes(archive, "map", &bytes, 0);
    array_free(&bytes);
    archive_enter_list(archive, "order_kinds", ORDER_KIND_COUNT, ORDER_KIND_COUNT);
    for (OrderKind kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        char name[WORD_SIZE];
        text_copy(name, sizeof name, order_kind_name(kind));
        archive_text(archive, NULL, name, sizeof name);
    }
    archive_leave(archive);
}

static void read_order_kinds(Archive *archive, OrderKind *out) {
    uint32_t count = archive_enter_list(archive, "order_kinds", 0, MOST_STORED_ORDER_KINDS);
    for (uint32_t i = 0; i < MOST_STORED_ORDER_KINDS; i++) {
        char name[WORD_SIZE] = "";
        if (i < count) {
            archive_text(archive, NULL, name, sizeof name);
        }
        if (!order_kind_from_name(name, &out[i])) {
            out[i] = ORDER_KIND_COUNT;
        }
    }
    archive_leave(archive);
}

void chunk_read_plan(Archive *archive, Glossary *out) {
    Error error = {""};
    Token rules = archive_take(archive, "rules", TOKEN_BYTES);
    Token map = archive_take(archive, "map", TOKEN_BYTES);
    out->rules = archive->failed ? NULL : rules_decode(rules.bytes, (size_t)rules.integer, &error);
    out->map = out->rules ? map_decode(map.bytes, (size_t)map.integer, &error) : NULL;
    archive_require(archive, out->map, "%s", error.message);
    read_order_kinds(archive, out->order_kinds);
}
