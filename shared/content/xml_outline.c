// tinyxml2 has no limit on memory, takes quadratic time over an element's attributes, reports a
// wrong closing tag at the opening one, stops without a word at a stray one, and refuses a
// <?...?> after a comment. One look at the tags beforehand deals with all of these. It also puts
// names into small letters, and plain spaces for the unbreakable ones that a web page indents with.
#include "shared/content/xml_outline.h"

#include <string.h>

#include "shared/content/spelling.h"
#include "shared/content/xml.h"
#include "shared/content/xml_tree.h"

enum {
    LONGEST_SHOWN = 64
};

typedef struct Tag {
    const char *name;
    int length, line;
} Tag;

typedef struct Outline {
    const char *file;
    Faults *faults;
    char *at;
    int line;
    Tag open[XML_MAX_DEPTH];
    int depth;
} Outline;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void advance(Outline *outline, const char *to, bool blank) {
    for (; outline->at < to; outline->at++) {
        if (*outline->at == '\n') {
            outline->line++;
        } else if (blank) {
            *outline->at = ' ';
        }
    }
}

static bool skip_between(Outline *outline, const char *start, const char *end, bool blank) {
    char *found = outline->at + strlen(start);
    while (*found && !starts_with(found, end)) {
        found++;
    }
    if (!*found) {
        return faults_add(outline->faults, outline->file, outline->line, "%s has no %s to end it",
                          start, end);
    }
    advance(outline, found + strlen(end), blank);
    return true;
}

static bool close_element(Outline *outline, Tag tag) {
    int shown = MIN(tag.length, LONGEST_SHOWN);
    if (outline->depth == 0) {
        return faults_add(outline->faults, outline->file, tag.line, "</%.*s> closes nothing", shown,
                          tag.name);
    }
    Tag open = outline->open[--outline->depth];
    return (open.length == tag.length && memcmp(open.name, tag.name, tag.length) == 0) ||
           faults_add(outline->faults, outline->file, tag.line,
                      "</%.*s> comes while <%.*s> of line %d is still open", shown, tag.name,
                      MIN(open.length, LONGEST_SHOWN), open.name, open.line);
}

// Leaves the outline after the tag's '>'.
static bool skip_attributes(Outline *outline, Tag tag) {
    int attributes = 0;
    char quote = '\0';
    const char *end = tag.name;
    for (; *end && *end != '<' && (quote || *end != '>'); end++) {
        if (*end == quote) {
            quote = '\0';
        } else if (!quote && (*end == '"' || *end == '\'')) {
            quote = *end;
            attributes++;
        }
    }
    if (*end != '>') {
        return faults_add(outline->faults, outline->file, tag.line, "%s",
                          quote ? "a value in this tag lacks a quotation mark, or has < for &lt;"
                                : "this tag has no > to end it");
    }
    advance(outline, end + 1, false);
    return attributes <= XML_MAX_ATTRIBUTES ||
           faults_add(outline->faults, outline->file, tag.line,
                      "more attributes than the limit of %d", XML_MAX_ATTRIBUTES);
}

static void break_space(char *at) {
    if (starts_with(at, XML_UNBREAKABLE_SPACE)) {
        memset(at, ' ', strlen(XML_UNBREAKABLE_SPACE));
    }
}

// But for its values. False if one is in the curly quotes of a word processor.
static bool tidy_tag(char *at) {
    for (char quote = '\0'; *at && *at != '<' && (quote || *at != '>'); at++) {
        if (quote) {
            quote = *at == quote ? '\0' : quote;
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (*at >= 'A' && *at <= 'Z') {
            spelling_fold(at, 1);
        } else if (*at & 0x80) {
            break_space(at);
            if (starts_with(at, "“") || starts_with(at, "”") || starts_with(at, "„") ||
                starts_with(at, "‘")) {
                return false;
            }
        }
    }
    return true;
}

// Between tags, unless there is text too.
static void tidy_indent(char *at, const char *end) {
    if (strspn(at, " \t\n" XML_UNBREAKABLE_SPACE) == (size_t)(end - at)) {
        for (; at < end; at++) {
            if (*at & 0x80) {
                *at = ' ';
            }
        }
    }
}

static bool read_tag(Outline *outline) {
    if (!tidy_tag(outline->at + 1)) {
        return faults_add(outline->faults, outline->file, outline->line,
                          "this tag has a curly quotation mark; write a straight one, \"");
    }
    const char *name = outline->at + 1;
    name += strspn(name, " \t\n\v\f");
    bool closing = *name == '/';
    name += closing;
    Tag tag = {name, (int)strcspn(name, " \t\n/<>"), outline->line};
    if (!skip_attributes(outline, tag)) {
        return false;
    }
    if (closing) {
        return close_element(outline, tag);
    }
    if (outline->depth == XML_MAX_DEPTH) {
        return faults_add(outline->faults, outline->file, tag.line,
                          "elements are nested deeper than the limit of %d", XML_MAX_DEPTH);
    }
    if (outline->at[-2] != '/') {
        outline->open[outline->depth++] = tag;
    }
    return true;
}

static bool read_markup(Outline *outline) {
    static const struct {
        const char *start, *end;
        bool blank;
    } kinds[] = {{"<?", "?>", true},
                 {"<!--", "-->", false},
                 {"<![CDATA[", "]]>", false},
                 {"<!", ">", false}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (starts_with(outline->at, kinds[i].start)) {
            return skip_between(outline, kinds[i].start, kinds[i].end, kinds[i].blank);
        }
    }
    return read_tag(outline);
}

bool xml_outline_check(const char *file, char *text, Faults *faults) {
    Outline outline = {.file = file, .faults = faults, .at = text, .line = 1};
    const char *next = NULL;
    for (int tags = 1; (next = strchr(outline.at, '<')); tags++) {
        tidy_indent(outline.at, next);
        advance(&outline, next, false);
        if (tags > XML_MAX_TAGS) {
            return faults_add(faults, file, outline.line, "more tags than the limit of %d",
                              XML_MAX_TAGS);
        }
        if (!read_markup(&outline)) {
            return false;
        }
    }
    tidy_indent(outline.at, outline.at + strlen(outline.at));
    if (outline.depth > 0) {
        Tag open = outline.open[outline.depth - 1];
        return faults_add(faults, file, open.line, "<%.*s> is never closed",
                          MIN(open.length, LONGEST_SHOWN), open.name);
    }
    return true;
}
