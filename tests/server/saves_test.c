// Save files: what they carry, what they are called, and what becomes of bad ones and old ones.
#include <stdio.h>
#include <unistd.h>

#include <utime.h>

#include "server/save/folder.h"
#include "server/save/turn.h"
#include "shared/base/file.h"
#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/sim/director.h"
#include "tests/server/bout.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define SAMPLE(name) TEST_SOURCE_DIR "/tests/server/saves/" name ".save"

// Runs the rest under a limit of the shell's. Sanitizers reserve too much memory for one.
#define LIMITED(limit) "sh", "-c", "ulimit $0 && exec \"$@\"", limit
#ifdef __SANITIZE_ADDRESS__
#define IN_LITTLE_MEMORY "env"
#else
#define IN_LITTLE_MEMORY LIMITED("-d 200000")
#endif

// Without the wait for the disk.
static void write_whole(const char *path, const uint8_t *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_that(file, "cannot write %s", path);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

// Gives the hash at the stop, as JSON has it.
static char *run_match(const char *const *arguments) {
    Process match = process_start(arguments);
    assert_exits(&match, 0);
    assert_string_equal(process_errors(&match), "");
    assert_contains(process_output(&match), "\"hash\"");
    const char *hash = strstr(process_output(&match), "\"hash\"");
    char *copy = text_format("%.*s", (int)strcspn(hash, ","), hash);
    process_free(&match);
    return copy;
}

// The jeep wanders by what its reflex remembers, the AI sends it off by what its library says, and
// the scenario adds one more now and then.
static const char *write_mod(Scratch *scratch) {
    scratch_write(scratch, "mod/rules/jeep.xml",
                  "<rules><unit name='jeep' title='Jeep' cost='50' build_time='4' hit_points='100' "
                  "radius='0.8' sight='30' speed='9' acceleration='15' turn_rate='300'>"
                  "<reflex name='wander'/></unit></rules>");
    scratch_write(scratch, "mod/reflexes/wander.lua",
                  "return { on_idle = function(game, memory, unit)\n"
                  "  memory.turns = (memory.turns or 0) + 1\n"
                  "  game.order({ unit.id }, 'move', { x = 100 + memory.turns % 7 * 3, y = "
                  "math.random(90, 99) })\n"
                  "end }");
    scratch_write(scratch, "mod/ai/lib/stride.lua", "return 3");
    scratch_write(scratch, "mod/ai/driver.lua",
                  "return { think = function(game, memory)\n"
                  "  memory.count = (memory.count or 0) + require('stride')\n"
                  "  if memory.count % 7 == 0 then\n"
                  "    game.order(game.units{ side = 'own' }, 'move', { x = 80 + memory.count % "
                  "40, y = 80 })\n"
                  "  end\n"
                  "end }");
    scratch_write(scratch, "mod/scenarios/rally.lua",
                  "return { map = 'duel', players = { { team = 1 }, { team = 2 } },\n"
                  "  on_start = function(game) game.every(3, 'more') end,\n"
                  "  more = function(game, memory)\n"
                  "    memory.made = (memory.made or 0) + 1\n"
                  "    game.spawn { player = 1 + memory.made % 2, type = 'jeep', x = 90 + "
                  "memory.made, y = 90 }\n"
                  "  end }");
    return scratch_path(scratch, "mod");
}

TEST(a_save_needs_neither_its_mod_nor_the_data) {
    Scratch scratch = scratch_create();
    const char *mod = write_mod(&scratch), *path = scratch_path(&scratch, "mon été 夏 %s.save");
#define RALLY TOOL, "match", "--mod", mod, "--scenario", "rally", "--ai", "driver", "--until"
    char *whole = run_match(ARGUMENTS(RALLY, "60"));
    free(run_match(ARGUMENTS(RALLY, "31.15", "--save", path)));
    scratch_write(&scratch, "mod/ai/lib/stride.lua", "return 5");
    char *changed = run_match(ARGUMENTS(RALLY, "60"));
    assert_string_not_equal(changed, whole);

    scratch_write(&scratch, "mod/rules/jeep.xml", "<rules><unit");
    char *resumed = run_match(ARGUMENTS("env", "SALIENT_DATA=/nonexistent", TOOL, "match", "--mod",
                                        mod, "--load", path, "--until", "60"));
    assert_string_equal(resumed, whole);
    SaveHeader header;
    assert_true(save_read_header(path, &header, NULL));
    assert_string_equal(header.title, "mon été 夏 %s");
    free(whole);
    free(changed);
    free(resumed);
    scratch_destroy(&scratch);
}

static void assert_only_file(const char *path, const ByteArray *expected) {
    ByteArray bytes = read_whole(path);
    assert_int_equal(bytes.count, expected->count);
    assert_memory_equal(bytes.items, expected->items, bytes.count);
    array_free(&bytes);
    char *folder = file_beside(path, "");
    Process listing = process_start(ARGUMENTS("ls", "-A", folder));
    assert_exits(&listing, 0);
    assert_int_equal(strlen(process_output(&listing)), strlen(file_name(path)) + 1);
    process_free(&listing);
    free(folder);
}

TEST(a_save_that_fails_says_why_and_leaves_the_last) {
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "saves/good.save");
    ByteArray good = read_whole(SAMPLE("skirmish-1"));
    write_whole(path, good.items, good.count);
    Process full =
        process_start(ARGUMENTS(LIMITED("-f 8"), TOOL, "match", "--until", "1", "--save", path));
    assert_exits(&full, 1);
    assert_contains(process_errors(&full), "good.save: cannot write: File too large");
    process_free(&full);
    assert_only_file(path, &good);

    const char *ai =
        scratch_write(&scratch, "hoarder.lua",
                      "return { think = function(game, memory) memory.plan = print end }");
    Process odd =
        process_start(ARGUMENTS(TOOL, "match", "--ai", ai, "--until", "1", "--save", path));
    assert_exits(&odd, 1);
    assert_contains(process_errors(&odd), "memory.plan is a function");
    process_free(&odd);
    assert_only_file(path, &good);
    array_free(&good);
    scratch_destroy(&scratch);
}

TEST(a_world_that_would_not_load_is_not_written) {
    Scratch scratch = scratch_create();
    SaveOrder order = {.path = (char *)scratch_path(&scratch, "flawed.save")};
    Bout bout = bout_start(&(MatchOptions){.ai = "balanced,balanced"});
    Draft *draft = match_draft(bout.match);
    draft->play.count /= 2;
    Error error;
    assert_false(draft_write(draft, bout.plan, draft_header(draft, bout.plan, &bout.plan->lobby),
                             &order, &error));
    assert_contains(error.message, "flawed.save: cannot save: it would not load");
    assert_false(file_exists(order.path));
    draft_destroy(draft);
    bout_free(&bout);
    scratch_destroy(&scratch);
}

static void assert_refused(const char *path, const char *cause) {
    char *message = text_format("%s: %s", path, cause);
    assert_fails(ARGUMENTS(IN_LITTLE_MEMORY, TOOL, "match", "--load", path), 1, message);
    free(message);
}

// A copy of a save with sound checksums, and other contents in one chunk.
static void write_altered(const char *path, const char *original, const char *tag,
                          const ByteArray *contents) {
    StoredFile *file = stored_open(original, STORED_SAVE, SAVE_VERSION, NULL);
    ByteArray out = {0}, bytes = {0};
    stored_begin(&out, STORED_SAVE, stored_version(file));
    StoredChunk chunk = {.next = STORED_FIRST_CHUNK};
    while (stored_find(file, chunk.next, &chunk, NULL) == STORED_FOUND) {
        assert_true(stored_read(file, &chunk, chunk.size, &bytes, NULL));
        const ByteArray *chosen = strcmp(chunk.tag, tag) == 0 ? contents : &bytes;
        stored_add(&out, chunk.tag, chosen->items, chosen->count);
    }
    write_whole(path, out.items, out.count);
    array_free(&out);
    array_free(&bytes);
    stored_close(file);
}

TEST(other_files_are_refused_by_name_and_cause) {
    Scratch scratch = scratch_create();
    assert_refused(scratch_path(&scratch, "gone.save"), "cannot read: No such file");
    assert_refused(scratch.folder, "it is not a file");
    assert_refused(scratch_write(&scratch, "empty.save", ""), "it is empty");
    assert_refused(scratch_write(&scratch, "note.save", "Buy milk"), "it is not a Salient save");

    const char *path = scratch_path(&scratch, "другой файл.save");
    ByteArray bytes = {0};
    stored_begin(&bytes, STORED_REPLAY, 1);
    write_whole(path, bytes.items, bytes.count);
    assert_refused(path, "it is a replay, not a save");
    bytes.count = 0;
    stored_begin(&bytes, STORED_SAVE, SAVE_VERSION + 1);
    write_whole(path, bytes.items, bytes.count);
    assert_refused(path, "it is from a newer release");

    array_cover(&bytes, 65 << 20);
    write_altered(path, SAMPLE("skirmish-1"), "PLAY", &bytes);
    assert_refused(path, "a part of it is over the limit");
    static const uint8_t BOAST[] = {0x81, 0xa5, 's',  'e',  'a',  't',
                                    's',  0xdd, 0xff, 0xff, 0xff, 0xff};
    bytes.count = 0;
    array_append(&bytes, BOAST, sizeof BOAST);
    write_altered(path, SAMPLE("skirmish-1"), "MIND", &bytes);
    assert_refused(path, "it is damaged: seats is cut off");
    array_free(&bytes);
    scratch_destroy(&scratch);
}

// Gives whether it was refused. One that is not must play.
static bool try_loading(const char *path) {
    Error error = {""};
    Bout bout = bout_try(&(MatchOptions){.load = path}, &error);
    bool refused = !bout.match;
    if (refused) {
        assert_contains(error.message, path);
    }
    for (int tick = 0; !refused && tick < 10 && match_step(bout.match, &error);) {
        tick++;
    }
    bout_free(&bout);
    return refused;
}

TEST(what_a_newer_release_added_is_not_called_damage) {
    static const char *const CASES[][2] = {{SALIENT_VERSION, "it is damaged: kind is 99"},
                                           {"0.0.100", "it is damaged: kind is 99"},
                                           {"junk", "it is damaged: kind is 99"},
                                           {SALIENT_VERSION ".1", "it is from a newer release"},
                                           {"1000.0-rc", "it is from a newer release, 1000.0-rc"}};
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "novel.save");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ByteArray bytes = {0};
        Archive archive = archive_writer(&bytes);
        archive_text(&archive, "release", (char *)CASES[i][0], 0);
        archive_code_integer(&archive, "kind", 99, 0, 0);
        archive_finish(&archive, NULL);
        write_altered(path, SAMPLE("skirmish-1"), "HEAD", &bytes);
        assert_refused(path, CASES[i][1]);
        array_free(&bytes);
    }
    scratch_destroy(&scratch);
}

TEST(any_changed_bit_or_missing_end_is_noticed) {
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "worn.save");
    ByteArray bytes = read_whole(SAMPLE("mission-1"));
    Random random = {1};
    for (uint32_t i = 0; i < 120; i++) {
        uint32_t at = i < 48 ? i : (uint32_t)(random_next(&random) % bytes.count);
        bytes.items[at] ^= (uint8_t)(1 << i % 8);
        write_whole(path, bytes.items, bytes.count);
        assert_true(try_loading(path));
        assert_false(save_verify(path, &(SaveHeader){0}, NULL));
        bytes.items[at] ^= (uint8_t)(1 << i % 8);
        write_whole(path, bytes.items, at);
        assert_true(try_loading(path));
    }
    array_free(&bytes);
    scratch_destroy(&scratch);
}

// The world has a test of its own, so most changes are aimed at what is round it. SALIENT_DAMAGES
// asks for more tries.
TEST(nonsense_under_sound_checksums_is_refused_or_plays) {
    static const char *const TAGS[] = {"HEAD", "PLAN", "PLAY", "MIND"};
    Scratch scratch = scratch_create();
    const char *path = scratch_path(&scratch, "forged.save");
    StoredFile *file = stored_open(SAMPLE("mission-1"), STORED_SAVE, SAVE_VERSION, NULL);
    int64_t tries = 32, refused = 0;
    const char *more = getenv("SALIENT_DAMAGES");
    assert_true(!more || text_to_integer(more, &tries));
    Random random = {2};
    ByteArray bytes = {0};
    for (int64_t i = 0; i < tries; i++) {
        const char *tag = TAGS[i % COUNT_OF(TAGS)];
        assert_true(stored_read_tagged(file, tag, 1 << 24, &bytes, NULL));
        uint32_t span = i / 4 % 4 ? MIN(bytes.count, 4000) : bytes.count;
        bytes.items[bytes.count - 1 - random_next(&random) % span] =
            (uint8_t)(random_next(&random) % (i % 3 ? 6 : 256));
        write_altered(path, SAMPLE("mission-1"), tag, &bytes);
        refused += try_loading(path);
    }
    assert_true(refused > 0 && refused < tries);
    array_free(&bytes);
    stored_close(file);
    scratch_destroy(&scratch);
}

TEST(titles_in_any_script_stay_in_their_folder_and_come_back) {
    static const char *const TITLES[] = {
        "Last stand",     "Последний бой", "最後の戦い", "المعركة 🚀",
        "../up/and away", "_quick",        "-rf %n",     "."};
    Scratch scratch = scratch_create();
    Bout bout = bout_load(SAMPLE("mission-1"));
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        SaveOrder order = {.path = save_path(scratch.folder, SAVE_NAMED, TITLES[i])};
        text_copy(order.title, sizeof order.title, TITLES[i]);
        bout_save(&bout, &order);
        save_order_free(&order);
    }
    char *quick = save_path(scratch.folder, SAVE_QUICK, NULL);
    assert_false(file_exists(quick));
    scratch_write(&scratch, "junk.save", "junk");
    const char *left = scratch_write(&scratch, "killed.save.2147483647.part", "half");
    SaveList list = save_list(scratch.folder);
    assert_false(file_exists(left));
    assert_int_equal(list.count, COUNT_OF(TITLES) + 1);
    uint32_t found = 0;
    for (const SaveListing *save = list.items; save < list.items + list.count; save++) {
        for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
            found |= (uint32_t)(strcmp(save->header.title, TITLES[i]) == 0) << i;
        }
        assert_int_equal(!save->fault, !strstr(save->path, "junk"));
        assert_true(save == list.items || save[-1].header.written >= save->header.written);
    }
    assert_int_equal(found, (1U << COUNT_OF(TITLES)) - 1);
    save_list_free(&list);
    free(quick);
    bout_free(&bout);
    scratch_destroy(&scratch);
}

static void autosave_at(Bout *bout, const char *folder, time_t clock) {
    SaveOrder order = {save_path(folder, SAVE_AUTOMATIC, NULL), .kind = SAVE_AUTOMATIC};
    Draft *draft = match_draft(bout->match);
    SaveHeader header = draft_header(draft, bout->plan, &bout->plan->lobby);
    header.written = clock * 1000;
    assert_true(draft_write(draft, bout->plan, header, &order, NULL));
    assert_int_equal(utime(order.path, &(struct utimbuf){clock, clock}), 0);
    draft_destroy(draft);
    save_order_free(&order);
}

static Tick autosaved_tick(const char *folder, uint32_t age) {
    char *path = save_find_autosave(folder, age);
    SaveHeader header = {0};
    assert_true(path && save_read_header(path, &header, NULL));
    free(path);
    return header.tick;
}

TEST(autosaves_take_turns_though_the_clock_runs_backward) {
    Scratch scratch = scratch_create();
    Bout bout = bout_start(&(MatchOptions){.ai = "balanced,balanced"});
    for (Tick tick = 1; tick <= 5; tick++) {
        bout_play(&bout, tick);
        autosave_at(&bout, scratch.folder, 1000000 - tick);
    }
    SaveList list = save_list(scratch.folder);
    assert_int_equal(list.count, AUTOSAVE_COUNT);
    for (uint32_t age = 0; age < AUTOSAVE_COUNT; age++) {
        assert_int_equal(autosaved_tick(scratch.folder, age), 5 - age);
        assert_int_equal(list.items[age].header.tick, 5 - age);
    }
    assert_null(save_find_autosave(scratch.folder, AUTOSAVE_COUNT));

    // A ruined one is replaced before any that is whole.
    write_whole(list.items[0].path, (const uint8_t *)"junk", 4);
    assert_int_equal(autosaved_tick(scratch.folder, 0), 4);
    autosave_at(&bout, scratch.folder, 1);
    assert_int_equal(autosaved_tick(scratch.folder, 0), 5);
    assert_int_equal(autosaved_tick(scratch.folder, AUTOSAVE_COUNT - 1), 3);
    save_list_free(&list);
    bout_free(&bout);
    scratch_destroy(&scratch);
}

// What a sample holds, in terms that no release may change.
typedef struct Sample {
    const char *path, *story;
    Tick tick;
    int32_t money;
    uint32_t things, tanks, building;
    int64_t places;
} Sample;

static void assert_holds(Bout *bout, const Sample *sample) {
    World *world = match_world(bout->match);
    Observation seen = {0};
    world_observe(world, TEAM_ALL, &seen);
    Sample found = {.things = seen.things.count};
    for (const Thing *thing = seen.things.items; thing < seen.things.items + found.things;
         thing++) {
        found.tanks += strcmp(rules_type(bout->plan->rules, thing->type)->name, "tank") == 0;
        found.building +=
            thing->order_count && observation_orders(&seen, thing)->kind == ORDER_BUILD;
        found.places += thing->position.x + 3 * thing->position.y + thing->hit_points;
    }
    observation_free(&seen);
    assert_that(world_tick(world) == sample->tick && director_money(world, 0) == sample->money &&
                    found.things == sample->things && found.tanks == sample->tanks &&
                    found.building == sample->building && found.places == sample->places,
                "%s holds %u, %d, %u, %u, %u, %lld", sample->path, world_tick(world),
                director_money(world, 0), found.things, found.tanks, found.building,
                (long long)found.places);
}

// These files are never made anew. If one fails, see "Later releases" in docs/formats.md.
TEST(saves_of_every_format_version_open_and_play_on) {
    static const Sample SAMPLES[] = {
        {SAMPLE("skirmish-1"), "", 8423, 18, 398, 35, 6, 326124552},
        {SAMPLE("mission-1"), "Harrow Hill", 4002, 216, 78, 22, 0, 64539180},
    };
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        SaveHeader header;
        assert_true(save_read_header(sample->path, &header, NULL));
        Bout bout = bout_load(sample->path);
        assert_holds(&bout, sample);
        assert_string_equal(header.story, sample->story);
        World *world = match_world(bout.match);
        PlayerScore before = world_score(world, 0);
        bout_play(&bout, sample->tick + TICKS_PER_MINUTE);
        Error error;
        assert_that(world_validate(world, &error), "%s", error.message);
        assert_true(bout_finish(&bout).players[0].built > before.built);
    }
}

// Ada hosted it from the game, and Bo joined.
TEST(the_games_own_save_of_format_1_keeps_its_people_picture_and_desk) {
    const char *path = SAMPLE("autosave-1");
    SaveHeader header;
    assert_true(save_verify(path, &header, NULL));
    const Holder *ada = &header.seats[0].holder, *bo = &header.seats[1].holder;
    assert_true(header.kind == SAVE_AUTOMATIC && save_count_people(&header) == 2);
    assert_string_equal(ada->name, "Ada");
    assert_string_equal(bo->name, "Bo");
    assert_true(ada->owner && !bo->owner && fingerprint_is_set(&bo->key));
    assert_int_equal(turn_read(path), 1);
    ByteArray bytes = {0};
    assert_true(save_read_picture(path, &bytes) && save_read_desk(path, &bytes));
    array_free(&bytes);
    Bout bout = bout_load(path);
    bout_play(&bout, header.tick + 10 * TICKS_PER_SECOND);
    assert_int_equal(bout_finish(&bout).ticks, header.tick + 10 * TICKS_PER_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_needs_neither_its_mod_nor_the_data),
        cmocka_unit_test(a_save_that_fails_says_why_and_leaves_the_last),
        cmocka_unit_test(a_world_that_would_not_load_is_not_written),
        cmocka_unit_test(other_files_are_refused_by_name_and_cause),
        cmocka_unit_test(what_a_newer_release_added_is_not_called_damage),
        cmocka_unit_test(any_changed_bit_or_missing_end_is_noticed),
        cmocka_unit_test(nonsense_under_sound_checksums_is_refused_or_plays),
        cmocka_unit_test(titles_in_any_script_stay_in_their_folder_and_come_back),
        cmocka_unit_test(autosaves_take_turns_though_the_clock_runs_backward),
        cmocka_unit_test(saves_of_every_format_version_open_and_play_on),
        cmocka_unit_test(the_games_own_save_of_format_1_keeps_its_people_picture_and_desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
