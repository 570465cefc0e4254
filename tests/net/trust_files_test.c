// Keys, known servers, passwords and bans as they are kept, and the rules for names.
#include <stdio.h>
#include <sys/stat.h>

#include <openssl/pem.h>
#include <sodium.h>

#include "net/trust/bans.h"
#include "net/trust/known_servers.h"
#include "net/trust/password.h"
#include "shared/base/file.h"
#include "tests/net/trust_rig.h"
#include "tests/support/scratch.h"

#define BYTES(literal) \
    { (const uint8_t *)(literal), sizeof(literal) - 1 }

static Fingerprint key_of(uint8_t byte) {
    Fingerprint key;
    memset(key.bytes, byte, FINGERPRINT_SIZE);
    return key;
}

static const char *install(Scratch *home, const char *sample, const char *name) {
    ByteArray bytes = read_whole(sample);
    const char *path = scratch_write(home, name, (const char *)bytes.items);
    array_free(&bytes);
    return path;
}

static bool file_holds(const char *path, const char *text) {
    ByteArray bytes = read_whole(path);
    bool found = strstr((const char *)bytes.items, text) != NULL;
    array_free(&bytes);
    return found;
}

static void keep_line(void *user, LogLevel level, const char *line) {
    (void)level;
    error_set(user, "%s", line);
}

static void load_key(void *out) {
    Identity *identity = identity_load(NULL, NULL);
    *(Fingerprint *)out = identity ? *identity_fingerprint(identity) : (Fingerprint){0};
    identity_destroy(identity);
}

TEST(those_who_race_to_make_the_key_all_get_the_same_private_one) {
    Scratch home = home_create();
    uv_thread_t threads[8];
    Fingerprint keys[COUNT_OF(threads)], later;
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        assert_int_equal(uv_thread_create(&threads[i], load_key, &keys[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        uv_thread_join(&threads[i]);
        load_key(&later);
        assert_true(fingerprint_is_set(&later) && fingerprint_equal(&keys[i], &later));
    }
    struct stat status;
    assert_int_equal(stat(scratch_path(&home, "salient/key.pem"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(status.st_nlink, 1);
    scratch_destroy(&home);
}

TEST(a_stored_key_is_pkcs8_and_keeps_its_fingerprint) {
    // RFC 8410's encodings, round a new key.
    uint8_t private[48] = "\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";
    uint8_t public[44] = "\x30\x2a\x30\x05\x06\x03\x2b\x65\x70\x03\x21\x00";
    uint8_t pair[crypto_sign_SECRETKEYBYTES];
    assert_true(sodium_init() >= 0);
    crypto_sign_keypair(public + 12, pair);
    crypto_sign_ed25519_sk_to_seed(private + 16, pair);
    Fingerprint expected, key;
    crypto_hash_sha256(expected.bytes, public, sizeof public);

    Scratch home = home_create();
    const char *path = scratch_path(&home, "salient/key.pem");
    FILE *file = fopen(path, "w");
    assert_that(file, "cannot write %s", path);
    PEM_write(file, PEM_STRING_PKCS8INF, "", private, sizeof private);
    fclose(file);
    chmod(path, 0644);
    load_key(&key);
    assert_true(fingerprint_equal(&key, &expected));
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    scratch_destroy(&home);
}

TEST(a_damaged_key_is_named_and_left_alone) {
    Scratch home = home_create();
    const char *damaged[] = {"", "not a key\n", "\xff\xfe\xfd"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        const char *path = scratch_write(&home, "salient/key.pem", damaged[i]);
        Error error;
        assert_null(identity_load(NULL, &error));
        assert_contains(error.message, path);
        assert_contains(error.message, "damaged");
        assert_true(file_holds(path, damaged[i]) && !file_holds(path, "BEGIN"));
    }
    scratch_destroy(&home);
}

TEST(with_nowhere_to_keep_it_the_key_is_temporary) {
    Scratch home = home_create();
    scratch_write(&home, "salient", "a file, where the folder should be");
    Error warning = {0};
    Identity *identity = identity_load(&(Log){.write = keep_line, .user = &warning}, NULL);
    assert_non_null(identity);
    assert_contains(warning.message, "temporary key");
    Fingerprint key;
    assert_true(known_servers_find("example.org:7654", &key, NULL));
    identity_destroy(identity);
    scratch_destroy(&home);
}

static void assert_known(const char *address, uint8_t byte) {
    Fingerprint key;
    Error error;
    assert_that(known_servers_find(address, &key, &error), "%s", error.message);
    assert_memory_equal(key.bytes, key_of(byte).bytes, FINGERPRINT_SIZE);
}

TEST(known_servers_of_format_1_are_read_and_added_to) {
    Scratch home = home_create();
    const char *path = install(&home, TEST_SOURCE_DIR "/tests/net/stored/known_servers_1.txt",
                               "salient/known_servers.txt");
    Fingerprint key = key_of(0x55);
    assert_known("new:1", 0);
    assert_true(known_servers_remember("new:1", &key, NULL));
    assert_known("new:1", 0x55);
    assert_known("Example.ORG:7654", 0x33);
    assert_known("[2001:db8::1]:7654", 0x22);

    const Bytes edited[] = {BYTES("# no line end"), BYTES("\xff\xfe#\0\r\0\n\0"), BYTES("")};
    for (size_t i = 0; i < COUNT_OF(edited); i++) {
        assert_true(file_write(path, edited[i].data, edited[i].size, NULL));
        assert_true(known_servers_remember("new:1", &key, NULL));
        assert_known("new:1", 0x55);
    }
    Error error;
    scratch_write(&home, "salient/known_servers.txt", "\n1234 example.org:7654\n");
    assert_false(known_servers_find("example.org:7654", &key, &error));
    assert_contains(error.message, "known_servers.txt:2: ");
    scratch_destroy(&home);
}

TEST(a_password_file_is_read_however_it_was_saved) {
    const struct {
        Bytes file;
        const char *password, *cause;
    } cases[] = {
        {BYTES("p\xC3\xA4 #1"), "p\xC3\xA4 #1", NULL},
        {BYTES("\xEF\xBB\xBFp\xC3\xA4 #1\r\n"), "p\xC3\xA4 #1", NULL},
        {BYTES("\n  pw\t\xC2\xA0\r\r\n\x1A"), "pw", NULL},
        {BYTES("\xFF\xFEp\0\xE4\0\r\0\n\0"), "p\xC3\xA4", NULL},
        {BYTES("\0p\0w\0\n"), "pw", NULL},
        {BYTES("# for Friday\n#pw\n#\n"), "#pw", NULL},
        {BYTES("# -*- coding: latin-1 -*-\r\np\xE4\x80\r\n"), "pä€", NULL},
        {BYTES("# secret\n"), NULL, "is a comment"},
        {BYTES(""), NULL, "no password"},
        {BYTES("\xEF\xBB\xBF \r\n"), NULL, "no password"},
        {BYTES("secret\nsecret\n"), NULL, ":2: a password file holds only one line"},
        {BYTES("secret\xE4\n"), NULL, "save the file as UTF-8"},
    };
    Scratch home = scratch_create();
    const char *path = scratch_path(&home, "password");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char password[PASSWORD_SIZE];
        Error error;
        assert_true(file_write(path, cases[i].file.data, cases[i].file.size, NULL));
        assert_int_equal(password_read(path, password, &error), cases[i].password != NULL);
        if (cases[i].password) {
            assert_string_equal(password, cases[i].password);
        } else {
            assert_contains(error.message, cases[i].cause);
            assert_null(strstr(error.message, "secret"));
        }
    }
    scratch_destroy(&home);
}

static bool bans_address(Bans *bans, const char *text) {
    struct sockaddr_storage address = address_from(text);
    return bans_match(bans, &(Suspect){.address = &address});
}

TEST(bans_of_format_1_hold_and_are_lifted_by_person) {
    Scratch home = home_create();
    const char *path =
        install(&home, TEST_SOURCE_DIR "/tests/net/stored/bans_1.txt", "salient/bans.txt");
    Bans *bans = bans_open(NULL, NULL, NULL);
    Fingerprint banned = key_of(0x44), other = key_of(0x45);
    assert_true(bans_match(bans, &(Suspect){.name = "MALCONTENT"}));
    assert_true(bans_match(bans, &(Suspect){.name = "ann", .key = &banned}));
    assert_false(bans_match(bans, &(Suspect){"Mal", &other, &(struct sockaddr_storage){0}}));
    assert_true(bans_address(bans, "[::ffff:192.0.2.7]:99") &&
                bans_address(bans, "198.51.100.255") && bans_address(bans, "2001:db8:1:2:3::4"));
    assert_false(bans_address(bans, "192.0.2.8") || bans_address(bans, "198.51.100.127") ||
                 bans_address(bans, "2001:db8:1:3::") || bans_address(bans, "c000:207::"));

    assert_true(bans_lift(bans, "mal content", NULL));
    assert_false(bans_lift(bans, "mal content", NULL));
    assert_false(bans_match(bans, &(Suspect){.key = &banned}) || bans_address(bans, "192.0.2.7"));
    assert_true(bans_address(bans, "198.51.100.255") && file_holds(path, "# Who may not join."));
    bans_close(bans);
    scratch_destroy(&home);
}

TEST(a_ban_lasts_and_the_list_may_be_edited_meanwhile) {
    Scratch home = home_create();
    const char *path = scratch_path(&home, "list");
    Error warning = {0}, error;
    Log log = {.write = keep_line, .user = &warning};
    Bans *bans = bans_open(path, &log, NULL), *later = bans_open(path, &log, NULL);
    Fingerprint key = key_of(0x66);
    struct sockaddr_storage address = address_from("::ffff:203.0.113.5");
    assert_true(bans_add(bans, &(Suspect){"# also key", &key, &address}, NULL));
    assert_true(bans_match(later, &(Suspect){.name = "# also key"}) &&
                bans_match(later, &(Suspect){.key = &key}));
    assert_true(file_holds(path, "also address 203.0.113.5\n"));

    scratch_write(&home, "list", "\xEF\xBB\xBF# mine\r\nadress 192.0.2.1\r\n  Name\t\xC3\x89ve ");
    assert_true(bans_match(bans, &(Suspect){.name = "\xC3\xA9ve"}));
    assert_contains(warning.message, "list:2: \"adress\"");
    assert_false(bans_match(bans, &(Suspect){.key = &key}));
    assert_true(bans_add(bans, &(Suspect){.name = "mal"}, NULL));
    assert_true(file_holds(path, "# mine\nadress 192.0.2.1\nName\t\xC3\x89ve\nname mal\n"));
    assert_null(bans_open(path, &log, &error));
    assert_contains(error.message, "list:2: ");
    bans_close(bans);
    bans_close(later);
    scratch_destroy(&home);
}

TEST(a_ban_may_be_written_as_settings_are) {
    Scratch home = home_create();
    Error error;
    Bans *bans = bans_open(
        scratch_write(
            &home, "list",
            "name = mal # rude\nname \"c #1\" # why\nname c#\naddress 192.0.2.1:7654\t# him\n"
            "; old\nNAME=eve\nName: tom\nalso\u00A0name\u00A0ted\u00A0b\n"),
        NULL, &error);
    assert_that(bans, "%s", error.message);
    const char *names[] = {"mal", "c #1", "c#", "eve", "tom", "ted b"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(bans_match(bans, &(Suspect){.name = names[i]}));
    }
    assert_false(bans_match(bans, &(Suspect){.name = "c"}));
    assert_true(bans_address(bans, "192.0.2.1"));
    bans_close(bans);
    scratch_destroy(&home);
}

TEST(a_list_that_names_its_encoding_survives_being_added_to) {
    Scratch home = home_create();
    const char *path = scratch_write(&home, "list", "# coding: latin-1\r\nname Ren\xE9\r\n");
    Bans *bans = bans_open(path, NULL, NULL);
    assert_true(bans_add(bans, &(Suspect){.name = "Юля"}, NULL));
    bans_close(bans);
    bans = bans_open(path, NULL, NULL);
    assert_true(bans_match(bans, &(Suspect){.name = "René"}));
    assert_true(bans_match(bans, &(Suspect){.name = "Юля"}));
    bans_close(bans);
    scratch_destroy(&home);
}

TEST(a_ban_that_cannot_be_kept_still_holds) {
    Scratch home = home_create();
    const char *path = scratch_write(&home, "file", "");
    char below[sizeof home.folder + 16];
    snprintf(below, sizeof below, "%s/bans", path);
    Bans *bans = bans_open(below, NULL, NULL);
    Error error;
    assert_false(bans_add(bans, &(Suspect){.name = "mal"}, &error));
    assert_contains(error.message, "cannot write");
    assert_true(bans_match(bans, &(Suspect){.name = "mal"}));
    assert_true(bans_lift(bans, "mal", NULL));
    assert_false(bans_match(bans, &(Suspect){.name = "mal"}));
    bans_close(bans);
    scratch_destroy(&home);
}

TEST(a_name_may_be_in_any_script_but_must_be_seen) {
    const char *valid[] = {
        "x",        "Ann O'Neil",   "%s\"\\",       "Zoe\u0308", "Дмитрий", "山田\u3000太郎",
        "김민준",   "محمد",         "علی\u200Cرضا", "क्\u200Dष",  "น้ำ",      "❤\uFE0F",
        "👩\u200D🚀", "1\uFE0F\u20E3"};
    const char *invalid[] = {"",
                             " ",
                             " ann",
                             "ann ",
                             "a  b",
                             "a\nb",
                             "a\x7F",
                             "a\xC2\x85",
                             "a\xFF",
                             "a\u200Bb",
                             "ann\u200D",
                             "a\u200Cnn",
                             "ann\uFE0F",
                             "\uFEFFann",
                             "a\u00ADb",
                             "a\u00A0b",
                             "a\u2028b",
                             "a\u200Fb",
                             "\u3164",
                             "\u2800",
                             "a\U000E0041",
                             "\uE000",
                             "\u0301",
                             "a\u0301\u0301\u0301\u0301\u0301",
                             "123456789012345678901234567890123456789012345678"};
    for (size_t i = 0; i < COUNT_OF(valid); i++) {
        assert_that(name_is_valid(valid[i]), "\"%s\" is refused", valid[i]);
    }
    for (size_t i = 0; i < COUNT_OF(invalid); i++) {
        assert_that(!name_is_valid(invalid[i]), "name %zu is allowed", i);
    }
}

TEST(names_that_look_alike_are_one_name) {
    const char *alike[][2] = {{"ann", "ANN"},    {"ann", "\u0430nn"},      {"Zoë", "zoe\u0308"},
                              {"ann", "ａｎｎ"}, {"Bill", "BiII"},         {"Straße", "STRASSE"},
                              {"Иван", "иван"},  {"BOB", "\u0412O\u0412"}, {"ann lee", "annlee"},
                              {"❤", "❤\uFE0F"}};
    const char *unlike[][2] = {{"ann", "anna"}, {"bot1", "bot2"}, {"Zoe", "Zoë"},  {"山田", "山口"},
                               {"Ali", "All"},  {"ann", ""},      {"\xFF", "\xFE"}};
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        assert_that(name_is_like(alike[i][0], alike[i][1]), "%s is unlike %s", alike[i][0],
                    alike[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(unlike); i++) {
        assert_that(!name_is_like(unlike[i][0], unlike[i][1]), "%s is like %s", unlike[i][0],
                    unlike[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(those_who_race_to_make_the_key_all_get_the_same_private_one),
        cmocka_unit_test(a_stored_key_is_pkcs8_and_keeps_its_fingerprint),
        cmocka_unit_test(a_damaged_key_is_named_and_left_alone),
        cmocka_unit_test(with_nowhere_to_keep_it_the_key_is_temporary),
        cmocka_unit_test(known_servers_of_format_1_are_read_and_added_to),
        cmocka_unit_test(a_password_file_is_read_however_it_was_saved),
        cmocka_unit_test(bans_of_format_1_hold_and_are_lifted_by_person),
        cmocka_unit_test(a_ban_lasts_and_the_list_may_be_edited_meanwhile),
        cmocka_unit_test(a_ban_may_be_written_as_settings_are),
        cmocka_unit_test(a_list_that_names_its_encoding_survives_being_added_to),
        cmocka_unit_test(a_ban_that_cannot_be_kept_still_holds),
        cmocka_unit_test(a_name_may_be_in_any_script_but_must_be_seen),
        cmocka_unit_test(names_that_look_alike_are_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
