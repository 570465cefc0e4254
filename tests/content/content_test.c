#include <sys/stat.h>
#include <unistd.h>

#include <uv.h>

#include "shared/base/file.h"
#include "shared/content/content.h"
#include "shared/content/user_folder.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static Content *create(const char *const *mods, uint32_t count) {
    Error error;
    Content *content = content_create(mods, count, &error);
    assert_that(content, "%s", error.message);
    return content;
}

static bool holds(const Content *content, const char *name, const char *text) {
    ByteArray bytes = {0};
    bool same =
        content_read(content, name, 100, &bytes, NULL) && strcmp((char *)bytes.items, text) == 0;
    array_free(&bytes);
    return same;
}

static void expect_refusal(const Content *content, const char *name, const char *cause) {
    ByteArray bytes = {0};
    Error error;
    assert_false(content_read(content, name, 4, &bytes, &error));
    assert_contains(error.message, name);
    assert_contains(error.message, cause);
    array_free(&bytes);
}

TEST(the_last_mod_wins_and_listings_merge) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "мой мод/notes/b.txt", "first");
    scratch_write(&scratch, "мой мод/notes/c.txt", "only");
    scratch_write(&scratch, "two/notes/a.txt", "");
    scratch_write(&scratch, "two/notes/._a.txt", "");
    scratch_write(&scratch, "two/notes/a.txt~", "");
    const char *winner = scratch_write(&scratch, "two/notes/b.txt", "second");
    const char *mods[] = {scratch_path(&scratch, "мой мод"), scratch_path(&scratch, "two/")};
    Content *content = create(mods, 2);

    assert_true(holds(content, "notes/a.txt", ""));
    assert_true(holds(content, "notes/b.txt", "second"));
    assert_true(holds(content, "notes/c.txt", "only"));
    assert_true(holds(content_layer(content, 1), "notes/b.txt", "first"));
    assert_true(content_exists(content, "rules/match.xml"));
    assert_false(content_exists(content_layer(content, 2), "rules/match.xml"));
    char *path = content_path(content, "notes/b.txt");
    assert_string_equal(path, winner);
    free(path);

    NameArray names = content_list(content, "notes", ".txt");
    assert_int_equal(names.count, 3);
    assert_string_equal(names.items[0], "a");
    assert_string_equal(names.items[2], "c");
    names_free(&names);
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(a_mod_cannot_reach_outside_itself) {
    Scratch scratch = scratch_create();
    const char *outside = scratch_write(&scratch, "outside", "no");
    scratch_write(&scratch, "mod/long", "12345");
    assert_int_equal(symlink(outside, scratch_path(&scratch, "mod/link")), 0);
    assert_int_equal(symlink(scratch.folder, scratch_path(&scratch, "mod/up")), 0);
    assert_int_equal(mkfifo(scratch_path(&scratch, "mod/pipe"), S_IRWXU), 0);
    const char *mod = scratch_path(&scratch, "mod");
    Content *content = create(&mod, 1);

    expect_refusal(content, "../outside", "leads outside");
    expect_refusal(content, "link", "symbolic link");
    expect_refusal(content, "up/outside", "symbolic link");
    expect_refusal(content, "pipe", "not a plain file");
    expect_refusal(content, "long", "limit of 4 bytes");
    expect_refusal(content, "absent", "not found");
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(a_bad_folder_is_named) {
    Scratch scratch = scratch_create();
    Error error;
    const char *absent = scratch_path(&scratch, "absent");
    assert_null(content_create(&absent, 1, &error));
    assert_contains(error.message, "absent: no such file");
    const char *file = scratch_write(&scratch, "file", "text");
    assert_null(content_create(&file, 1, &error));
    assert_contains(error.message, "file: not a folder");

    setenv("SALIENT_DATA", scratch.folder, true);
    assert_null(content_create(NULL, 0, &error));
    assert_contains(error.message, "SALIENT_DATA");
    scratch_write(&scratch, "rules/match.xml", "mine");
    Content *content = create(NULL, 0);
    unsetenv("SALIENT_DATA");
    assert_true(holds(content, "rules/match.xml", "mine"));
    content_destroy(content);
    scratch_destroy(&scratch);
}

typedef struct Visitor {
    uv_thread_t thread;
    const char *mod, *text;
    int successes;
} Visitor;

enum {
    VISITS = 100
};

static void visit(void *user) {
    Visitor *visitor = user;
    for (int i = 0; i < VISITS; i++) {
        Content *content = content_create(&visitor->mod, 1, NULL);
        visitor->successes += content && holds(content, "who", visitor->text) &&
                              content_exists(content, "rules/match.xml");
        content_destroy(content);
    }
}

TEST(contents_on_several_threads_keep_apart) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "a/who", "a");
    scratch_write(&scratch, "b/who", "b");
    Visitor visitors[] = {{.text = "a"}, {.text = "b"}, {.text = "a"}};
    for (size_t i = 0; i < COUNT_OF(visitors); i++) {
        visitors[i].mod = scratch_path(&scratch, visitors[i].text);
        assert_int_equal(uv_thread_create(&visitors[i].thread, visit, &visitors[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(visitors); i++) {
        uv_thread_join(&visitors[i].thread);
        assert_int_equal(visitors[i].successes, VISITS);
    }
    scratch_destroy(&scratch);
}

TEST(user_folders_follow_xdg) {
    Scratch scratch = scratch_create();
    setenv("HOME", scratch.folder, true);
    setenv("XDG_CONFIG_HOME", "relative", true);
    setenv("XDG_DATA_HOME", scratch_path(&scratch, "data"), true);
    setenv("XDG_CACHE_HOME", scratch_write(&scratch, "file", ""), true);

    Error error;
    char *save = user_folder_path(USER_DATA, "saves/quick", &error);
    assert_true(file_write(save, "", 0, &error));
    assert_string_equal(save, scratch_path(&scratch, "data/salient/saves/quick"));
    char *settings = user_folder_path(USER_CONFIG, "settings", &error);
    assert_string_equal(settings, scratch_path(&scratch, ".config/salient/settings"));
    assert_null(user_folder_path(USER_CACHE, "any", &error));
    assert_contains(error.message, "cannot make the folder");
    free(save);
    free(settings);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_mod_wins_and_listings_merge),
        cmocka_unit_test(a_mod_cannot_reach_outside_itself),
        cmocka_unit_test(a_bad_folder_is_named),
        cmocka_unit_test(contents_on_several_threads_keep_apart),
        cmocka_unit_test(user_folders_follow_xdg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
