#include <locale.h>

#include <uv.h>

#include "client/language/languages.h"
#include "client/language/phrasebook.h"
#include "client/language/plural.h"
#include "client/translate.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static Content *content_with(const Scratch *mod) {
    Error error;
    Content *content = content_create((const char *[]){mod->folder}, 1, &error);
    assert_that(content, "%s", error.message);
    return content;
}

static void translate_settings(void *out) {
    *(const char **)out = tr("Settings");
}

TEST(french_needs_no_locale_and_a_mod_adds_to_it) {
    Scratch mod = scratch_create();
    scratch_write(&mod, "locale/fr.po",
                  "msgid \"Quit\"\r\nmsgstr \"Filer\"\r\n\r\n"
                  "#, fuzzy\nmsgid \"Settings\"\nmsgstr \"Peut-être\"\n\n"
                  "msgid \"\"\n\"A \\\"long\\\" \"\n\"one\"\nmsgstr \"Un\\n\"\n\"long\"");
    Content *content = content_with(&mod);
    Languages *languages = languages_create(content);
    Error error;
    assert_that(languages_speak(languages, "fr", &error), "%s", error.message);
    assert_string_equal(languages_name(languages, "fr"), "Français");
    const char *french = tr("Settings");
    assert_string_equal(french, "Paramètres");
    assert_string_equal(tr("Quit"), "Filer");
    assert_string_equal(tr("A \"long\" one"), "Un\nlong");
    assert_string_equal(tr("Not in the book"), "Not in the book");
    assert_string_equal(tr(""), "");
    assert_string_equal(tr_count("%u match", "%u matches", 0), "%u partie");
    assert_string_equal(tr_count("%u match", "%u matches", 2), "%u parties");
    assert_string_equal(setlocale(LC_NUMERIC, NULL), "C");

    uv_thread_t thread;
    const char *elsewhere = NULL;
    assert_int_equal(uv_thread_create(&thread, translate_settings, (void *)&elsewhere), 0);
    uv_thread_join(&thread);
    assert_string_equal(elsewhere, "Settings");

    assert_true(languages_speak(languages, ENGLISH, &error));
    assert_string_equal(tr("Settings"), "Settings");
    assert_string_equal(french, "Paramètres");
    assert_false(languages_speak(languages, "tlh", &error));
    languages_destroy(languages);
    content_destroy(content);
    scratch_destroy(&mod);
}

TEST(the_desktop_is_asked_as_gettext_would) {
    static const char *const CASES[][4] = {
        // LANGUAGE, LC_ALL, LANG, and the answer
        {"", "", "fr_CA.UTF-8", "fr"}, {"xx:fr:en", "", "en_GB", "fr"}, {"fr", "C", "fr_FR", "en"},
        {"", "xx_XX", "fr_FR", "en"},  {"", "", "fry_NL", "en"},        {"", "", "", "en"}};
    Scratch mod = scratch_create();
    Content *content = content_with(&mod);
    Languages *languages = languages_create(content);
    unsetenv("LC_MESSAGES");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        setenv("LANGUAGE", CASES[i][0], 1);
        setenv("LC_ALL", CASES[i][1], 1);
        setenv("LANG", CASES[i][2], 1);
        assert_string_equal(languages_of_desktop(languages), CASES[i][3]);
    }
    languages_destroy(languages);
    content_destroy(content);
    scratch_destroy(&mod);
}

TEST(every_broken_entry_gives_one_fault) {
    static const char *const FAULTS[] = {"xx.po:1: a translation must", "xx.po:4: the text has no",
                                         "xx.po:8: expected", "xx.po:13: a translation must"};
    Scratch mod = scratch_create();
    scratch_write(&mod, "locale/xx.po",
                  "msgid \"%d\"\nmsgstr \"%s\"\n\n"
                  "msgid \"Go\n\"on\"\nmsgstr \"Va\"\n\n"
                  "msgit \"Stop\"\nmsgstr \"Halte\"\n\n"
                  "msgid \"Yes\"\nmsgstr \"Oui\"\n"
                  "msgid \"%s\"\nmsgstr \"rien\"");
    Content *content = content_with(&mod);
    Faults faults = {0};
    assert_null(phrasebook_read(content, "xx", &faults));
    assert_int_equal(faults.count, COUNT_OF(FAULTS));
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_contains(faults.lines.items[i], FAULTS[i]);
    }
    faults_free(&faults);
    content_destroy(content);
    scratch_destroy(&mod);
}

TEST(a_broken_file_is_refused_by_its_line) {
    static const char *const CASES[][2] = {
        {"\nmsgid \"%d left\"\nmsgstr \"%s restants\"\n", "xx.po:2: a translation must"},
        {"msgid \"Go\"\nmsgstr \"Va % n\"\n", "xx.po:1: a translation must"},
        {"msgid \"%d%%\"\nmsgstr \"%d % d\"\n", "xx.po:1: a translation must"},
        {"msgid \"%u cat\"\nmsgid_plural \"%u cats\"\nmsgstr[0] \"%u\"\nmsgstr[1] \"%s\"",
         "xx.po:1: a translation must"},
        {"msgid \"Go\"\nmsgstr \"Va\\", "xx.po:2: the text has no closing"},
        {"msgid \"Go\"\nmsgstr \"\xE9\"", "xx.po:2: the text here is not valid UTF-8"},
        {"msgid \"Go\"\nmsgstr[7] \"Va\"", "xx.po:2: expected"},
        {"\"Go\"", "xx.po:1: expected"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: plural=(n;\"", "xx.po:1: the rule"},
    };
    Scratch mod = scratch_create();
    Content *content = content_with(&mod);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write(&mod, "locale/xx.po", CASES[i][0]);
        Error error;
        assert_null(phrasebook_load(content, "xx", &error));
        assert_contains(error.message, CASES[i][1]);
    }
    content_destroy(content);
    scratch_destroy(&mod);
}

TEST(a_plural_rule_means_what_it_does_in_c) {
    static const char RUSSIAN[] =
        "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
    unsigned long form;
    for (unsigned long n = 0; n < 300; n++) {
        bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        assert_true(plural_form(RUSSIAN, n, &form));
        assert_int_equal(form, n % 10 == 1 && n % 100 != 11 ? 0 : few ? 1 : 2);
    }
    assert_true(plural_form("n % 0", 1, &form));
    char deep[5000] = "";
    memset(deep, '(', sizeof deep - 1);
    const char *wrong[] = {"", "n >", "n ? 1", "m", "1 1", deep};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(plural_form(wrong[i], 1, &form));
    }
}

// The texts that both files have, as the first translates them: sorted, after the header, each form
// with a NUL after it.
static ByteArray ask_gettext(Scratch *scratch, const char *folder, const char *first,
                             const char *second) {
    static const char SCRIPT[] =
        "cd \"$0\" && msgen salient.pot >\"$1/en\" && msgattrib --translated fr.po >\"$1/fr\" && "
        "cd \"$1\" && msgcomm --sort-output $2 $3 | LC_ALL=C.UTF-8 msgexec 0 >answer";
    Process shell =
        process_start(ARGUMENTS("sh", "-c", SCRIPT, folder, scratch->folder, first, second));
    assert_that(process_finish(&shell, 60) == 0, "%s", process_errors(&shell));
    ByteArray bytes = {0};
    assert_true(file_read(scratch_path(scratch, "answer"), PHRASEBOOK_MAX_BYTES, &bytes, NULL));
    process_free(&shell);
    return bytes;
}

TEST(every_french_text_is_read_as_gettext_reads_it) {
    Scratch scratch = scratch_create();
    Content *content = content_with(&scratch);
    Phrasebook *book = phrasebook_load(content, "fr", NULL);
    char *folder = content_path(content, "locale");
    ByteArray french = ask_gettext(&scratch, folder, "fr", "en");
    ByteArray english = ask_gettext(&scratch, folder, "en", "fr");
    const char *original = (const char *)english.items;
    const char *wanted = (const char *)french.items;
    const char *last = wanted + french.count - 1;
    int count = 0;
    for (; wanted + strlen(wanted) < last; count++) {
        const char *before = original;
        original += strlen(original) + 1;
        wanted += strlen(wanted) + 1;
        const char *counted = phrasebook_find_counted(book, before, original, 2);
        const char *found = counted ? counted : phrasebook_find(book, original);
        assert_that(found && strcmp(found, wanted) == 0, "\"%s\" is read wrongly", original);
    }
    assert_true(count > 500);
    array_free(&french);
    array_free(&english);
    free(folder);
    phrasebook_destroy(book);
    content_destroy(content);
    scratch_destroy(&scratch);
}

TEST(a_text_may_fill_the_file_a_letter_a_line) {
    static const char HEAD[] = "msgid \"Go\"\nmsgstr ";
    static const char LINE[] = "\"a\"\n";
    ARRAY(char) text = {0};
    array_append(&text, HEAD, strlen(HEAD));
    size_t lines = 0;
    for (; text.count + sizeof LINE < PHRASEBOOK_MAX_BYTES; lines++) {
        array_append(&text, LINE, strlen(LINE));
    }
    array_push(&text, '\0');
    Scratch mod = scratch_create();
    scratch_write(&mod, "locale/xx.po", text.items);
    Content *content = content_with(&mod);
    Phrasebook *book = phrasebook_load(content, "xx", NULL);
    assert_int_equal(strlen(phrasebook_find(book, "Go")), lines);
    phrasebook_destroy(book);
    content_destroy(content);
    scratch_destroy(&mod);
    array_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(french_needs_no_locale_and_a_mod_adds_to_it),
        cmocka_unit_test(the_desktop_is_asked_as_gettext_would),
        cmocka_unit_test(every_broken_entry_gives_one_fault),
        cmocka_unit_test(a_broken_file_is_refused_by_its_line),
        cmocka_unit_test(a_plural_rule_means_what_it_does_in_c),
        cmocka_unit_test(every_french_text_is_read_as_gettext_reads_it),
        cmocka_unit_test(a_text_may_fill_the_file_a_letter_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
