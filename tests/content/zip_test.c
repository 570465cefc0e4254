// Zips as Info-ZIP makes them, and as it would not.
#include <stdio.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "shared/content/zip_check.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum {
    UNPACKED_AT = 24 // in a record of the list
};

static const char RULES[] = "<rules><unit name='tank' inherits='tank' cost='7'/></rules>";

// Runs zip in the scratch folder, and gives the path of out.zip.
static const char *zip(Scratch *scratch, const char *words) {
    char *line = text_format("cd \"$0\" && rm -f out.zip && zip -q out.zip %s", words);
    Process process = process_start(ARGUMENTS("/bin/sh", "-c", line, scratch->folder));
    assert_int_equal(process_finish(&process, 60), 0);
    process_free(&process);
    free(line);
    return scratch_path(scratch, "out.zip");
}

static int32_t cost_of_tank(const char *mod) {
    Error error;
    Content *content = content_create(&mod, 1, &error);
    Rules *rules = content ? rules_load(content, &error) : NULL;
    assert_that(rules, "%s", error.message);
    int32_t cost = rules_type(rules, rules_find_type(rules, "tank"))->cost;
    rules_destroy(rules);
    content_destroy(content);
    return cost;
}

static void expect_refusal(const char *mod, const char *cause) {
    Error error;
    assert_null(content_create(&mod, 1, &error));
    assert_contains(error.message, "out.zip");
    assert_contains(error.message, cause);
}

static ByteArray read_zip(const char *path) {
    ByteArray bytes = read_whole(path);
    return bytes;
}

// Overwrites bytes that lie `offset` after the last place that holds `mark`.
static void patch(const char *path, const char *mark, size_t offset, const char *with) {
    ByteArray bytes = read_zip(path);
    size_t at = bytes.count - strlen(mark);
    while (memcmp(bytes.items + at, mark, strlen(mark)) != 0) {
        at--;
    }
    for (size_t i = 0; with[i]; i++) {
        bytes.items[at + offset + i] = (uint8_t)with[i];
    }
    assert_true(file_write(path, bytes.items, bytes.count, NULL));
    array_free(&bytes);
}

TEST(a_zip_is_a_mod_with_its_folder_or_without_and_in_any_case) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "rules/a.xml", RULES);
    scratch_write(&scratch, "Мой мод/Rules/A.XML", RULES);
    scratch_write(&scratch, "__MACOSX/._a", "");
    scratch_write(&scratch, "read me.txt", "");
    assert_int_equal(cost_of_tank(zip(&scratch, "-r rules")), 7);
    assert_int_equal(cost_of_tank(zip(&scratch, "-0 -D -r rules")), 7);
    assert_int_equal(cost_of_tank(zip(&scratch, "-r 'Мой мод' __MACOSX 'read me.txt'")), 7);
    scratch_destroy(&scratch);
}

TEST(an_installed_mod_is_found_by_its_name) {
    Scratch scratch = scratch_create();
    setenv("XDG_DATA_HOME", scratch.folder, true);
    scratch_write(&scratch, "rules/a.xml", RULES);
    assert_int_equal(
        rename(zip(&scratch, "-r rules"), scratch_path(&scratch, "salient/mods/bargain.ZIP")), 0);
    assert_int_equal(cost_of_tank("bargain"), 7);
    Error error;
    assert_null(content_create((const char *[]){"bargan"}, 1, &error));
    assert_contains(error.message, "did you mean \"bargain\"?");
    scratch_destroy(&scratch);
}

TEST(a_link_in_a_zip_is_not_followed) {
    Scratch scratch = scratch_create();
    const char *outside = scratch_write(&scratch, "outside.xml", RULES);
    assert_int_equal(symlink(outside, scratch_path(&scratch, "rules/a.xml")), 0);
    const char *mod = zip(&scratch, "-y -r rules");
    Content *content = content_create(&mod, 1, NULL);
    Error error;
    assert_null(rules_load(content, &error));
    assert_contains(error.message, "out.zip/rules/a.xml");
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(what_is_past_a_limit_or_unreadable_is_refused_with_its_cause) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "xx/a.xml", RULES);
    const char *mod = zip(&scratch, "xx/a.xml");
    patch(mod, "xx/a.xml", 0, "..\\");
    expect_refusal(mod, "\"../a.xml\" leads outside the mod");
    patch(mod, "..\\a.xml", 0, "/xx");
    expect_refusal(mod, "leads outside the mod");
    patch(zip(&scratch, "xx/a.xml"), "PK\1\2", UNPACKED_AT, "\1\1\1\x41");
    expect_refusal(mod, "unpacks to more than the limit");
    patch(zip(&scratch, "xx/a.xml"), "PK\5\6", 10, "\x7f\x7f");
    expect_refusal(mod, "more files than the limit");
    patch(zip(&scratch, "xx/a.xml"), "PK\1\2", 10, "\x0e");
    expect_refusal(mod, "zip it again with Deflate");
    expect_refusal(zip(&scratch, "-P secret xx/a.xml"), "encrypted");
    expect_refusal(zip(&scratch, "-fz xx/a.xml"), "Zip64");
    scratch_write(&scratch, "d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/a", "");
    expect_refusal(zip(&scratch, "-r d"), "deeper than the limit");
    assert_int_equal(truncate(zip(&scratch, "xx/a.xml"), 100), 0);
    expect_refusal(mod, "cut short");
    assert_int_equal(truncate(mod, ZIP_MAX_BYTES + 1L), 0);
    expect_refusal(mod, "larger than the limit");
    scratch_destroy(&scratch);
}

TEST(a_damaged_zip_is_read_or_refused) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "rules/a.xml", RULES);
    const char *mod = zip(&scratch, "-r rules");
    ByteArray whole = read_zip(mod), bytes = {0};
    Random random = {9};
    int refused = 0;
    for (int i = 0; i < 200; i++) {
        array_assign(&bytes, &whole);
        bytes.items[random_next(&random) % bytes.count] = (uint8_t)random_next(&random);
        FILE *file = fopen(mod, "wb");
        assert_that(file, "cannot write %s", mod);
        fwrite(bytes.items, 1, bytes.count, file);
        fclose(file);
        Error error = {""};
        Content *content = content_create(&mod, 1, &error);
        bool read = content && content_read(content, "rules/a.xml", 1000, &bytes, &error);
        assert_true(read || *error.message);
        refused += !read;
        content_destroy(content);
    }
    assert_in_range(refused, 10, 190);
    array_free(&whole);
    array_free(&bytes);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zip_is_a_mod_with_its_folder_or_without_and_in_any_case),
        cmocka_unit_test(an_installed_mod_is_found_by_its_name),
        cmocka_unit_test(a_link_in_a_zip_is_not_followed),
        cmocka_unit_test(what_is_past_a_limit_or_unreadable_is_refused_with_its_cause),
        cmocka_unit_test(a_damaged_zip_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
