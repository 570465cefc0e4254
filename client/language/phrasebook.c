#include "client/language/phrasebook.h"

#include <string.h>

#include "client/language/plural.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"

typedef struct Phrase {
    char *one, *many; // the original; `many` is optional
    char *forms[PHRASEBOOK_MAX_FORMS];
    uint32_t order; // of reading, so that the last with an original wins
} Phrase;

struct Phrasebook {
    ARRAY(Phrase) phrases; // by original, then by order
    char *name, *plural;
};

typedef struct Reader {
    Phrasebook *book;
    Phrase phrase;
    char **open; // the part of it that a quoted line goes on with
    size_t open_length, open_room;
    bool fuzzy;
    int line, first_line;
    bool spoilt; // the entry has a fault, and the rest of it is passed over
    const char *path;
    Faults *faults;
} Reader;

static void spoil(Reader *reader, int line, const char *cause) {
    if (!reader->spoilt) {
        faults_add(reader->faults, reader->path, line, "%s", cause);
    }
    reader->spoilt = true;
}

static void free_phrase(Phrase *phrase) {
    free(phrase->one);
    free(phrase->many);
    for (int i = 0; i < PHRASEBOOK_MAX_FORMS; i++) {
        free(phrase->forms[i]);
    }
    *phrase = (Phrase){0};
}

// Moves to the next conversion of a printf format, and gives its length; 0 if there is none. In
// prose, which is never given to printf, a percent sign may stand before a space or at the end.
static size_t next_conversion(const char **text, bool is_format) {
    for (const char *sign; (sign = strchr(*text, '%'));) {
        *text = sign + 1 + (sign[1] == '%');
        if (sign[1] != '%' && (is_format || (sign[1] && sign[1] != ' '))) {
            size_t length = 1 + strspn(sign + 1, "-+ #0123456789.*$hlzjt");
            *text = sign;
            return length + (sign[length] != '\0');
        }
    }
    return 0;
}

static bool takes_same_arguments(const char *original, const char *translation) {
    const char *probe = original;
    // Any text may be used as a format, but for one that has such a sign.
    bool is_format =
        !strchr(original, '%') || strstr(original, "%%") || next_conversion(&probe, false) > 0;
    for (;;) {
        size_t length = next_conversion(&original, is_format);
        if (length != next_conversion(&translation, is_format) ||
            strncmp(original, translation, length) != 0) {
            return false;
        }
        if (length == 0) {
            return true;
        }
        original += length;
        translation += length;
    }
}

static void take_field(char **out, const char *header, const char *field) {
    const char *value = strstr(header, field);
    if (value) {
        value += strlen(field);
        free(*out);
        *out = text_format("%.*s", (int)strcspn(value, "\n"), value);
        text_make_printable(*out);
    }
}

static void take_header(Reader *reader, const char *header) {
    take_field(&reader->book->name, header, "X-Name: ");
    take_field(&reader->book->plural, header, "plural=");
    unsigned long form;
    if (!plural_form(reader->book->plural, 1, &form)) {
        spoil(reader, reader->first_line, "the rule in Plural-Forms makes no sense");
    }
}

static void finish_phrase(Reader *reader) {
    Phrase *phrase = &reader->phrase;
    bool usable =
        phrase->one && phrase->forms[0] && *phrase->forms[0] && !reader->fuzzy && !reader->spoilt;
    if (usable && !*phrase->one) {
        take_header(reader, phrase->forms[0]);
    } else if (usable) {
        for (int i = 0; i < PHRASEBOOK_MAX_FORMS; i++) {
            const char *form = phrase->forms[i];
            const char *original = i > 0 && phrase->many ? phrase->many : phrase->one;
            if (form && *form && !takes_same_arguments(original, form)) {
                spoil(reader, reader->first_line,
                      "a translation must have the % codes of its original, in order");
            }
        }
        phrase->order = reader->book->phrases.count;
        array_push(&reader->book->phrases, *phrase);
        *phrase = (Phrase){0};
    }
    free_phrase(phrase);
    reader->open = NULL;
    reader->fuzzy = reader->spoilt = false;
}

// The line is spoilt in the process.
static void read_quoted(Reader *reader, char *line) {
    char *start = line + strspn(line, " \t");
    if (!reader->open || *start++ != '"') {
        spoil(reader, reader->line, "expected msgid, msgid_plural or msgstr, and a text in quotes");
        return;
    }
    char *out = start;
    const char *in = start;
    for (; *in && *in != '"'; in++, out++) {
        bool escaped = *in == '\\' && in[1];
        in += escaped;
        *out = *in;
        if (escaped && (*in == 'n' || *in == 't')) {
            *out = *in == 'n' ? '\n' : ' ';
        }
    }
    if (*in != '"') {
        spoil(reader, reader->line, "the text has no closing quote");
        return;
    }
    size_t length = (size_t)(out - start);
    size_t place = reader->open_length;
    reader->open_length = place + length;
    if (place == 0 || reader->open_length >= reader->open_room) {
        reader->open_room = reader->open_length + place + 1; // it doubles
        *reader->open = memory_resize(*reader->open, reader->open_room, 1);
    }
    memcpy(*reader->open + place, start, length);
    (*reader->open)[reader->open_length] = '\0';
}

static bool take_word(char **line, const char *word) {
    bool found = strncmp(*line, word, strlen(word)) == 0;
    *line += found ? strlen(word) : 0;
    return found;
}

static void read_line(Reader *reader, char *line) {
    Phrase *phrase = &reader->phrase;
    bool remark = *line == '#' || line[strspn(line, " \t\r")] == '\0';
    if ((phrase->one || reader->spoilt) &&
        (remark || strncmp(line, "msgid ", strlen("msgid ")) == 0)) {
        finish_phrase(reader);
    }
    if (remark || reader->spoilt) {
        // An obsolete entry takes its flags with it.
        reader->fuzzy = line[0] == '#' && line[1] == ',' ? strstr(line, "fuzzy") != NULL
                                                         : reader->fuzzy && !take_word(&line, "#~");
        return;
    }
    reader->open_length = strncmp(line, "msg", strlen("msg")) == 0 ? 0 : reader->open_length;
    if (take_word(&line, "msgid_plural")) {
        reader->open = &phrase->many;
    } else if (take_word(&line, "msgid")) {
        reader->open = &phrase->one;
        reader->first_line = reader->line;
    } else if (take_word(&line, "msgstr[")) {
        bool known = *line >= '0' && *line < '0' + PHRASEBOOK_MAX_FORMS && line[1] == ']';
        reader->open = known ? &phrase->forms[*line - '0'] : NULL;
        line += known ? 2 : 0;
    } else if (take_word(&line, "msgstr")) {
        reader->open = &phrase->forms[0];
    }
    read_quoted(reader, line);
}

static void read_file(Phrasebook *book, const Content *layer, const char *name, Faults *faults) {
    Error error;
    char *text = encoding_read_content(layer, name, PHRASEBOOK_MAX_BYTES, &error);
    if (!text) {
        faults_add(faults, NULL, 0, "%s", error.message);
    }
    char *path = content_path(layer, name);
    Reader reader = {.book = book, .path = path, .faults = faults};
    for (char *rest = text; rest;) {
        reader.line++;
        read_line(&reader, strsep(&rest, "\n"));
    }
    finish_phrase(&reader);
    free(path);
    free(text);
}

static int compare_phrases(const void *first, const void *second) {
    const Phrase *a = first;
    const Phrase *b = second;
    int order = strcmp(a->one, b->one);
    return order ? order : COMPARE(a->order, b->order);
}

Phrasebook *phrasebook_read(const Content *content, const char *code, Faults *faults) {
    Phrasebook *book = NEW(Phrasebook);
    book->name = text_duplicate(code);
    book->plural = text_duplicate("n != 1");
    uint32_t before = faults->count;
    char *name = text_format("locale/%s.po", code);
    if (!content_exists(content, name)) {
        faults_add(faults, NULL, 0, "there is no %s", name);
    }
    for (uint32_t i = 0; i < content_layer_count(content); i++) {
        if (content_exists(content_layer(content, i), name)) {
            read_file(book, content_layer(content, i), name, faults);
        }
    }
    free(name);
    if (faults->count > before) {
        phrasebook_destroy(book);
        return NULL;
    }
    array_sort(&book->phrases, compare_phrases);
    return book;
}

Phrasebook *phrasebook_load(const Content *content, const char *code, Error *error) {
    Faults faults = {0};
    Phrasebook *book = phrasebook_read(content, code, &faults);
    faults_finish(&faults, error);
    return book;
}

void phrasebook_destroy(Phrasebook *book) {
    for (uint32_t i = 0; i < book->phrases.count; i++) {
        free_phrase(&book->phrases.items[i]);
    }
    array_free(&book->phrases);
    free(book->name);
    free(book->plural);
    free(book);
}

const char *phrasebook_name(const Phrasebook *book) {
    return book->name;
}

static const Phrase *find(const Phrasebook *book, const char *text) {
    uint32_t past = 0; // how many come before it, or are it
    for (uint32_t high = book->phrases.count; past < high;) {
        uint32_t middle = (past + high) / 2;
        if (strcmp(book->phrases.items[middle].one, text) <= 0) {
            past = middle + 1;
        } else {
            high = middle;
        }
    }
    const Phrase *phrase = past ? &book->phrases.items[past - 1] : NULL;
    return phrase && strcmp(phrase->one, text) == 0 ? phrase : NULL;
}

const char *phrasebook_find(const Phrasebook *book, const char *text) {
    const Phrase *phrase = find(book, text);
    return phrase ? phrase->forms[0] : NULL;
}

const char *phrasebook_find_counted(const Phrasebook *book, const char *one, const char *many,
                                    unsigned long count) {
    const Phrase *phrase = find(book, one);
    unsigned long form = 0;
    bool found = phrase && phrase->many && strcmp(phrase->many, many) == 0 &&
                 plural_form(book->plural, count, &form) && form < PHRASEBOOK_MAX_FORMS &&
                 phrase->forms[form] && *phrase->forms[form];
    return found ? phrase->forms[form] : NULL;
}
