// The shipped rules and a shipped map, saved again as editors and people do, give the same bytes.
#include <locale.h>

#include <iconv.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"
#include "tests/content/expect.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

#define FOLDER "мой  мод"

typedef struct Habit {
    const char *encoding, *start;
    const char *line_end, *space; // for each there is
    bool capitals;                // for all but the texts that players read
} Habit;

static const char *const FILES[] = {"rules/match.xml", "rules/structures.xml",
                                    "rules/units.xml", "rules/weapons.xml",
                                    "maps/duel.tmx",   "maps/terrain.tsx"};

static bool starts_prose(const char *at) {
    return strncmp(at, " title=", strlen(" title=")) == 0 ||
           strncmp(at, " description=", strlen(" description=")) == 0 ||
           strncmp(at, "\"description\" value=", strlen("\"description\" value=")) == 0;
}

static ByteArray retype(const char *text, Habit habit) {
    ByteArray typed = {0};
    array_append(&typed, (const uint8_t *)habit.start, strlen(habit.start));
    const char *kept = text;
    bool indent = false;
    for (const char *at = strstr(text, "?>") + 2; *at; at++) {
        kept = starts_prose(at) ? strchr(strchr(at, '=') + 2, '"') : kept;
        indent = *at == '\n' || (indent && *at == ' ');
        const char *other = *at == '\n' ? habit.line_end : indent ? habit.space : NULL;
        if (other) {
            array_append(&typed, (const uint8_t *)other, strlen(other));
        } else {
            bool raised = habit.capitals && at > kept && *at >= 'a' && *at <= 'z';
            array_push(&typed, (uint8_t)(raised ? *at - 'a' + 'A' : *at));
        }
    }
    return typed;
}

static void save_again(Scratch *scratch, const char *name, Habit habit) {
    char *source = text_format(TEST_SOURCE_DIR "/data/%s", name);
    char *copy = text_format(FOLDER "/%s", name);
    ByteArray clean = {0}, saved = {0};
    assert_true(file_read(source, 1 << 20, &clean, NULL));
    ByteArray typed = retype((const char *)clean.items, habit);
    size_t left = typed.count, room = 4 * left + 4;
    array_reserve(&saved, room);
    char *from = (char *)typed.items, *to = (char *)saved.items;
    iconv_t converter = iconv_open(habit.encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    assert_true(file_write(scratch_path(scratch, copy), saved.items,
                           (size_t)(to - (char *)saved.items), NULL));
    array_free(&clean);
    array_free(&typed);
    array_free(&saved);
    free(source);
    free(copy);
}

static ByteArray load(void) {
    Error error;
    Content *content = content_create(NULL, 0, &error);
    Rules *rules = content ? rules_load(content, &error) : NULL;
    Map *map = rules ? map_load(content, "duel", 2, &error) : NULL;
    assert_that(map, "%s", error.message);
    ByteArray bytes = {0};
    rules_encode(rules, &bytes);
    map_encode(map, &bytes);
    map_destroy(map);
    rules_destroy(rules);
    content_destroy(content);
    return bytes;
}

static void expect_same(const ByteArray *clean, Habit habit) {
    Scratch scratch = scratch_create();
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        save_again(&scratch, FILES[i], habit);
    }
    Content *shipped = content_create(NULL, 0, NULL);
    NameArray reflexes = content_walk(shipped, "reflexes"); // the rules ask only that they exist
    for (uint32_t i = 0; i < reflexes.count; i++) {
        char *name = text_format(FOLDER "/%s", reflexes.items[i]);
        scratch_write(&scratch, name, "");
        free(name);
    }
    names_free(&reflexes);
    content_destroy(shipped);
    setenv("SALIENT_DATA", scratch_path(&scratch, FOLDER), true);
    ByteArray bytes = load();
    unsetenv("SALIENT_DATA");
    assert_int_equal(bytes.count, clean->count);
    assert_memory_equal(bytes.items, clean->items, clean->count);
    array_free(&bytes);
    scratch_destroy(&scratch);
}

TEST(no_habit_changes_them) {
    static const Habit HABITS[] = {
        {"UTF-8", "\uFEFF", "\r\n", " ", false},
        {"UTF-16LE", "\uFEFF", "\r\n", "\t", false},
        {"UTF-16BE", "<!-- é -->", "\r", " ", false},
        {"ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?><!-- é -->", " \n", " ", false},
        {"UTF-8", "\n ", "\n\n", "\u00A0", true},
    };
    ByteArray clean = load();
    for (size_t i = 0; i < COUNT_OF(HABITS); i++) {
        expect_same(&clean, HABITS[i]);
    }
    array_free(&clean);
}

// It has the decimal comma of German and French, and its capital I is not that of i.
TEST(nor_does_a_turkish_locale) {
    Scratch scratch = scratch_create();
    Process compiler = process_start(ARGUMENTS("/usr/bin/localedef", "-i", "tr_TR", "-f",
                                               "ISO-8859-9", scratch_path(&scratch, "tr_TR")));
    assert_int_equal(process_finish(&compiler, 120), 0);
    process_free(&compiler);
    ByteArray clean = load();
    setenv("LOCPATH", scratch.folder, true);
    assert_non_null(setlocale(LC_ALL, "tr_TR"));
    expect_same(&clean,
                (Habit){"ISO-8859-1", "<?XML ENCODING='LATIN1'?><!-- é -->", "\n", " ", true});
    setlocale(LC_ALL, "C");
    array_free(&clean);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_habit_changes_them),
        cmocka_unit_test(nor_does_a_turkish_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
