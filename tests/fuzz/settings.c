// The files that people edit by hand: the game's settings, a server's config, its password and its
// bans, and the list of known servers. What the game writes back must read the same.
#include "client/settings.h"

#include <unistd.h>

#include "net/trust/bans.h"
#include "net/trust/known_servers.h"
#include "net/trust/password.h"
#include "server/dedicated/settings.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "tests/fuzz/target.h"

enum {
    PART_SETTINGS,
    PART_CONFIG,
    PART_PASSWORD,
    PART_BANS,
    PART_KNOWN_SERVERS,
    PART_KINDS
};

typedef struct Fixture {
    const char *paths[PART_KINDS], *set_aside;
} Fixture;

static void *open_fixture(Scratch *scratch) {
    static const char *const NAMES[PART_KINDS] = {"salient/settings.xml", "server.conf",
                                                  "password.txt", "bans.txt",
                                                  "salient/known_servers.txt"};
    Fixture *fixture = NEW(Fixture);
    for (int i = 0; i < PART_KINDS; i++) {
        fixture->paths[i] = scratch_path(scratch, NAMES[i]);
    }
    fixture->set_aside = scratch_path(scratch, "salient/settings.xml.damaged");
    return fixture;
}

static bool take_settings(const char *path, Error *error) {
    Settings settings, again;
    ByteArray first = {0}, second = {0};
    if (!settings_load(&settings, error)) {
        return false;
    }
    assert_that(settings_save(&settings, error) && file_read(path, 1 << 20, &first, error) &&
                    settings_load(&again, error) && settings_save(&again, error) &&
                    file_read(path, 1 << 20, &second, error),
                "%s", error->message);
    assert_string_equal((char *)first.items, (char *)second.items);
    array_free(&first);
    array_free(&second);
    return true;
}

// The settings are only read: nothing that they name is opened.
static bool take_config(const char *path, Error *error) {
    char option[] = "--config";
    Arguments arguments = arguments_from(3, (char *[]){option, option, (char *)path});
    ServerSettings settings;
    bool taken = server_settings_read(&settings, &arguments, error);
    server_settings_free(&settings);
    return taken;
}

static bool take_password(const char *path, Error *error) {
    char password[PASSWORD_SIZE];
    bool taken = password_read(path, password, error);
    assert_true(!taken || *password);
    return taken;
}

static bool take_bans(const char *path, Error *error) {
    Bans *bans = bans_open(path, NULL, error);
    if (!bans) {
        return false;
    }
    AddressRange range;
    address_range_parse("192.0.2.9", &range);
    Suspect suspect = {"Zoë #1", &(Fingerprint){{7}}, &range.address};
    assert_that(bans_add(bans, &suspect, error), "%s", error->message);
    bans_close(bans);
    bans = bans_open(path, NULL, error);
    assert_that(bans, "%s", error->message);
    assert_true(bans_match(bans, &(Suspect){.name = suspect.name}));
    assert_true(bans_lift(bans, suspect.name, error));
    assert_false(bans_match(bans, &(Suspect){.name = suspect.name}));
    bans_close(bans);
    return true;
}

static bool take_known_servers(const char *path, Error *error) {
    (void)path;
    Fingerprint key, new_key = {{7}};
    if (!known_servers_find("example.org:7654", &key, error)) {
        return false;
    }
    assert_that(known_servers_remember("bücher.example:1", &new_key, error) &&
                    known_servers_find("bücher.example:1", &key, error),
                "%s", error->message);
    assert_true(fingerprint_equal(&key, &new_key));
    return true;
}

static bool take(void *user, Bytes input) {
    static bool (*const READERS[PART_KINDS])(const char *, Error *) = {
        take_settings, take_config, take_password, take_bans, take_known_servers};
    const Fixture *fixture = user;
    Part part;
    Error error = {""};
    if (!part_take(&input, PART_KINDS, &part)) {
        return false;
    }
    unlink(fixture->set_aside);
    part_write(part, fixture->paths[part.kind]);
    return explained(READERS[part.kind](fixture->paths[part.kind], &error), &error);
}

static void sow(void *user, Seeds *seeds) {
    const Fixture *fixture = user;
    Settings settings = settings_defaults();
    Chord chord;
    assert_true(chord_parse("Ctrl+Shift+A", &chord));
    bindings_set(&settings.keys, HOTKEY_BUILD_1, chord);
    assert_true(settings_save(&settings, NULL));
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_SETTINGS, fixture->paths[PART_SETTINGS]);
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_CONFIG,
                   "# a\r\nTitle = 'Friday'\nmap = my.tmx\nplayers=2\nai = balanced, b.lua:hard\n"
                   "teams = 1, 1, 2, 2\nspeed = 1.5 # b\nnewcomers = yes\nuntil = 9\nmod = m\n");
    seeds_begin(seeds);
    seeds_add(seeds, PART_PASSWORD, u"\uFEFF sésame\r\n", sizeof(u" sésame\r\n"));
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_BANS, TEST_SOURCE_DIR "/tests/net/stored/bans_1.txt");
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_KNOWN_SERVERS,
                   TEST_SOURCE_DIR "/tests/net/stored/known_servers_1.txt");
}

const FuzzTarget FUZZ_settings = {"settings", open_fixture, free, sow, take, .msgpack = false};
