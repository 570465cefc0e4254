#include <stdio.h>

#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/content/xml.h"
#include "tests/content/expect.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static XmlElement *parse(const char *text, Faults *faults) {
    return xml_parse("f", text, strlen(text), "a", faults);
}

TEST(every_encoding_gives_the_same_text) {
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        {BYTES("<a\nt='é'/>")},
        {BYTES("\xEF\xBB\xBF<a\r\nt=' é '/>\r\n")},
        {BYTES("<a\rt='&#233;'/>")},
        {BYTES("<!DOCTYPE a SYSTEM 'a.dtd'><!-- < --><?editor on?>\n<a t='&#xE9;'></a >")},
        {BYTES("<?xml version='1.0' encoding='iso-8859-1'?>\n<a t='\xE9'/>")},
        {BYTES("<?XML version='1.0'\r\n ENCODING = \"Latin-1\"?><a t='\xE9'/>")},
        {BYTES("<A\nT='é'></a>")},
        {BYTES("\u00A0<a\n\u00A0t='\u00A0 é\u00A0'>\n\u00A0\u00A0</a>\u00A0")},
        {BYTES("<?xml version='1.0' encoding='UTF-16'?>\n<a t='é'/>")},
        {BYTES("\xFF\xFE<\0a\0\r\0\n\0t\0=\0'\0\xE9\0'\0/\0>\0")},
        {BYTES("<\0a\0\n\0t\0=\0'\0\xE9\0'\0/\0>\0")},
        {BYTES("\xFE\xFF\0<\0a\0\n\0t\0=\0'\0\xE9\0'\0/\0>")},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Faults faults = {0};
        XmlElement *root = xml_parse("f", files[i].bytes, files[i].size, "a", &faults);
        expect_no_fault(&faults);
        assert_string_equal(xml_text(root, "t"), "é");
        assert_int_equal(xml_line(root, "t"), 2);
        xml_report_unread(root);
        expect_no_fault(&faults);
        xml_destroy(root);
    }
}

TEST(broken_xml_is_reported_at_its_line) {
    static const char *const cases[][2] = {
        {"", "f:1: the file holds no XML element"},
        {"<!-- nothing -->", "f:1: the file holds no <a>"},
        {"<b/>", "f:1: the root element must be <a>, not <b>"},
        {"<a/>\n<a/>", "f:2: <a> is outside the root"},
        {"<a/>\n</a>\n<a/>", "f:2: </a> closes nothing"},
        {"\nhello <a/>", "f:2: there is text outside"},
        {"<a>\n<b>\n\n</a>", "f:4: </a> comes while <b> of line 2 is still open"},
        {"<a>\n<b/>", "f:1: <a> is never closed"},
        {"<a>\n<b t='1/>\n<b t='2'/></a>", "f:2: a value in this tag lacks a quotation mark"},
        {"<a\nt=1/>", "f:2: an attribute"},
        {"<a t='1'\nt='2'/>", "f:2: an attribute is repeated"},
        {"<a t='1'\nT='2'/>", "f:2: an attribute is repeated"},
        {"<a>\n<b t=“1”/></a>", "f:2: this tag has a curly quotation mark"},
        {"<a>\n<!-- oh </a>", "f:2: <!-- has no -->"},
        {"<a>\n\nx\n&nbsp;</a>", "f:4: &nbsp is not an entity"},
        {"<a t='R&D'/>", "f:1: &D is not an entity"},
        {"<a t='&#0;'/>", "is not an entity"},
        {"<a t='&#xD800;'/>", "is not an entity"},
        {"<a>\n\xE9</a>", "f:2: the text here is not valid UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(parse(cases[i][0], &faults));
        expect_one_fault(&faults, cases[i][1]);
    }
    Faults faults = {0};
    assert_null(xml_parse("f", BYTES("<a/>\n\0<b/>"), "a", &faults));
    expect_one_fault(&faults, "f:2: this is not a text file");
}

static void expect_limit(const char *start, const char *repeated, int times, const char *end,
                         const char *fault) {
    ARRAY(char) text = {0};
    array_append(&text, start, strlen(start));
    for (int i = 0; i < times; i++) {
        array_append(&text, repeated, strlen(repeated));
    }
    array_append(&text, end, strlen(end) + 1);
    Faults faults = {0};
    assert_null(parse(text.items, &faults));
    expect_one_fault(&faults, fault);
    array_free(&text);
}

TEST(size_is_limited) {
    expect_limit("<a>", "<b>", XML_MAX_DEPTH, "", "nested deeper");
    expect_limit("<a>", "<b/>", XML_MAX_TAGS, "</a>", "more tags");
    expect_limit("<a", " t=''", XML_MAX_ATTRIBUTES + 1, "/>", "more attributes");
}

TEST(attributes_are_typed) {
    static const char *const sizes[] = {"small", "large", NULL};
    Faults faults = {0};
    XmlElement *root =
        parse("<a xmlns:xsi='x' whole=' -3 ' real='1.5e1' flag='True' size='LARGE'\n"
              "tint='#80c0FF' at='0 1.5\n -2' text='&lt;&#x1F600;\n   &amp;amp;'"
              " word='TITAN' file='My  Map'> one <!-- -->&gt;<![CDATA[&amp;]]>\n</a>",
              &faults);
    assert_int_equal(xml_integer(root, "whole", -3, 3), -3);
    assert_true(xml_number(root, "real", 0, 15) == 15);
    assert_true(xml_number_or(root, "absent", 0, 1, 7) == 7);
    assert_true(xml_flag_or(root, "flag", false));
    assert_int_equal(xml_choice(root, "size", sizes), 1);
    assert_int_equal(xml_colour_or(root, "tint", 0), 0x80C0FFFF);
    float at[3] = {0};
    assert_true(xml_numbers(root, "at", -2, 2, at, 3));
    assert_true(at[0] == 0 && at[1] == 1.5F && at[2] == -2);
    assert_string_equal(xml_text(root, "text"), "<😀 &amp;");
    assert_string_equal(xml_word(root, "word"), "titan");
    assert_string_equal(xml_text(root, "file"), "My  Map");
    assert_string_equal(xml_body(root, NULL), "one >&amp;");
    xml_report_unread(root);
    expect_no_fault(&faults);

    assert_false(xml_numbers(root, "at", -2, 2, at, 2));
    expect_one_fault(&faults, "f:2: at must be 2 numbers, not 3");
    assert_int_equal(xml_choice(root, "flag", sizes), 0);
    expect_one_fault(&faults, "flag must be small or large, not \"True\"");
    assert_true(xml_flag_or(root, "size", true));
    expect_one_fault(&faults, "size must be true or false");
    assert_int_equal(xml_colour_or(root, "size", 5), 5);
    expect_one_fault(&faults, "size must be a colour");
    xml_destroy(root);
}

TEST(a_number_is_never_guessed) {
    static const char *const cases[][2] = {
        {"12abc", "must be a number"}, {"1,5", "no comma"},       {"", "must be a number"},
        {"1.9", "whole number"},       {"4.000", "whole number"}, {"0x10", "must be a number"},
        {"nan", "must be a number"},   {"101", "from 1 to 100"},  {"4294967297", "from 1 to 100"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        char *text = text_format("<a n='%s'/>", cases[i][0]);
        XmlElement *root = parse(text, &faults);
        assert_int_equal(xml_integer_or(root, "n", 1, 100, 50), 50);
        expect_one_fault(&faults, cases[i][1]);
        xml_destroy(root);
        free(text);
    }
}

TEST(what_is_missing_or_left_over_is_reported) {
    Faults faults = {0};
    XmlElement *root = parse(
        "<a hitpoints='1'\n sped='2'>\n<itme x='1'/>\n<one/>\n<one x='1'/>\nnote</a>", &faults);
    xml_integer(root, "hit_points", 0, 1);
    xml_text(root, "name");
    xml_number_or(root, "speed", 0, 1, 0);
    assert_null(xml_child(root, "item"));
    assert_non_null(xml_only_child(root, "one"));
    xml_report_unread(root);
    static const char *const expected[] = {
        "f:1: <a> has no use for hitpoints; did you mean \"hit_points\"?",
        "f:1: <a> needs the attribute name",
        "f:5: there is already a <one>, on line 4",
        "f:2: <a> has no use for sped; did you mean \"speed\"?",
        "f:6: <a> has no use for text; a comment goes between <!-- and -->",
        "f:3: <a> has no use for <itme>; did you mean \"item\"?",
    };
    assert_int_equal(faults.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(faults.lines.items[i], expected[i]);
    }
    Error error;
    assert_false(faults_finish(&faults, &error));
    assert_contains(error.message, "(and 5 more");
    xml_destroy(root);
}

TEST(mangled_text_gives_a_root_or_a_fault) {
    static const char sound[] = "<?xml encoding='latin1'?><a t='&amp;&#65;'><!--c--><b u=\"1\">x"
                                "<![CDATA[y]]></b><c/></a>";
    static const char pieces[] = "<>/!?&;#'\"= \n-[]ab\xE9";
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        char text[sizeof sound];
        memcpy(text, sound, sizeof text);
        for (int changes = random_between(&random, 1, 3); changes > 0; changes--) {
            char piece = pieces[random_between(&random, 0, sizeof pieces - 1)];
            text[random_between(&random, 0, sizeof text - 2)] = piece;
        }
        Faults faults = {0};
        XmlElement *root = parse(text, &faults);
        assert_that((root == NULL) == (faults.count > 0), "%s", text);
        xml_destroy(root);
        faults_free(&faults);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(broken_xml_is_reported_at_its_line),
        cmocka_unit_test(size_is_limited),
        cmocka_unit_test(attributes_are_typed),
        cmocka_unit_test(a_number_is_never_guessed),
        cmocka_unit_test(what_is_missing_or_left_over_is_reported),
        cmocka_unit_test(mangled_text_gives_a_root_or_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
