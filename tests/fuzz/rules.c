// Rules, as the files of the game and of a mod, and as a server sends them. What loads must reach a
// client unchanged, and be playable.
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/content/compression.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/trial.h"

enum {
    PART_GAME, // these two are files
    PART_MOD,
    PART_SENT,   // before it is compressed
    PART_PACKED, // and after
    PART_KINDS
};

typedef struct Fixture {
    const char *paths[PART_SENT];
    Content *content;
    Map *map;
} Fixture;

static void *open_fixture(Scratch *scratch) {
    Fixture *fixture = NEW(Fixture);
    fixture->map = map_load(NULL, FUZZ_DATA "/maps/duel.tmx", 0, NULL);
    fixture->paths[PART_GAME] = scratch_write(scratch, "data/rules/match.xml", "");
    fixture->paths[PART_MOD] = scratch_path(scratch, "mod/rules/more.xml");
    scratch_write(scratch, "data/reflexes/flinch.lua", "");
    setenv("SALIENT_DATA", scratch_path(scratch, "data"), true);
    fixture->content = content_create((const char *[]){scratch_path(scratch, "mod")}, 1, NULL);
    assert_true(fixture->map && fixture->content);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    content_destroy(fixture->content);
    map_destroy(fixture->map);
    free(fixture);
}

static void check_round_trip(const Rules *rules) {
    ByteArray sent = {0}, again = {0};
    Error error;
    rules_encode(rules, &sent);
    Rules *copy = rules_decode(sent.items, sent.count, &error);
    assert_that(copy, "a client would refuse them: %s", error.message);
    rules_encode(copy, &again);
    assert_that(sent.count == again.count && memcmp(sent.items, again.items, sent.count) == 0,
                "a client would get other rules");
    rules_destroy(copy);
    array_free(&sent);
    array_free(&again);
}

static Rules *read_input(const Fixture *fixture, Bytes input, Error *error) {
    Part part = {.bytes = input};
    part_take(&input, PART_KINDS, &part);
    if (part.kind == PART_PACKED) {
        return rules_decode(part.bytes.data, part.bytes.size, error);
    }
    if (part.kind == PART_SENT) {
        ByteArray packed = {0};
        compression_pack(part.bytes.data, part.bytes.size, &packed);
        Rules *rules = rules_decode(packed.items, packed.count, error);
        array_free(&packed);
        return rules;
    }
    part_write(part, fixture->paths[PART_GAME]);
    unlink(fixture->paths[PART_MOD]);
    if (part_take(&input, PART_KINDS, &part)) {
        part_write(part, fixture->paths[PART_MOD]);
    }
    return rules_load(fixture->content, error);
}

static bool take(void *user, Bytes input) {
    const Fixture *fixture = user;
    Error error = {""};
    Rules *rules = read_input(fixture, input, &error);
    if (!explained(rules, &error)) {
        return false;
    }
    check_round_trip(rules);
    trial_match(rules, fixture->map);
    rules_destroy(rules);
    return true;
}

#define LEAST                                                                                   \
    "<rules xmlns:xsi='x'><structure name='a' title='&#xe9;&#233;' cost='1' build_time='1e0' "  \
    "hit_points='1' sight='1.5' footprint='1'/><!-- a --><?b?><match money='1' link_range='9' " \
    "wreck_percent='1' wreck_time='1' repair_percent='1'><start type='a'/></match></rules>"

static const char HEIRS[] =
    "<rules><weapon name='b' inherits='gun' damage='7'/><unit name='a' inherits='tank' weapon='b'/>"
    "<Structure Name='Headquarters' inherits='headquarters'><builds type='a'/></Structure></rules>";

static void sow(void *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_SENT, FUZZ_DATA "/rules/match.xml");
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_GAME, FUZZ_DATA "/rules/match.xml");
    seeds_add_text(seeds, PART_MOD, HEIRS);
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_GAME, "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n" LEAST);
    seeds_add_text(seeds, PART_MOD, "\xEF\xBB\xBF<!DOCTYPE rules><rules><![CDATA[]]></rules>");
    seeds_begin(seeds);
    seeds_add(seeds, PART_GAME, u"\uFEFF" LEAST, sizeof(u"" LEAST));
    ByteArray packed = {0};
    compression_pack(LEAST, strlen(LEAST), &packed);
    seeds_begin(seeds);
    seeds_add(seeds, PART_PACKED, packed.items, packed.count);
    array_free(&packed);
}

const FuzzTarget FUZZ_rules = {"rules", open_fixture, close_fixture, sow, take, .msgpack = false};
