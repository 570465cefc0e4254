#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"
#include "shared/content/xml_outline.h"
#include "shared/content/xml_syntax.h"
#include "shared/content/xml_tree.h"

static const char SPACES[] = " \t\n";

typedef struct Builder {
    XmlElement top; // its children are the roots
    XmlElement *open;
} Builder;

static size_t write_utf8(uint32_t character, char *out) {
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(size == 1 ? character : (0xFF00U >> size) | character);
    return size;
}

// The character that `&NAME;` stands for, or 0. `length` is that of the name.
static uint32_t read_entity(const char *name, size_t length) {
    static const struct {
        const char *name;
        char character;
    } named[] = {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (strlen(named[i].name) == length && memcmp(named[i].name, name, length) == 0) {
            return (uint32_t)named[i].character;
        }
    }
    if (name[0] != '#') {
        return 0;
    }
    bool hexadecimal = name[1] == 'x';
    const char *digits = name + 1 + hexadecimal;
    if (digits + strspn(digits, hexadecimal ? "0123456789abcdefABCDEF" : "0123456789") !=
        name + length) {
        return 0;
    }
    unsigned long code = strtoul(digits, NULL, hexadecimal ? 16 : 10);
    return code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : (uint32_t)code;
}

// No entity is shorter than its character, so the copy has room. The caller frees it.
static char *expand_entities(const Builder *builder, const char *text, int line) {
    char *expanded = memory_alloc(strlen(text) + 1, 1);
    for (char *to = expanded; *text; text++) {
        if (*text != '&') {
            line += *text == '\n';
            *to++ = *text;
            continue;
        }
        size_t length = strcspn(text + 1, "; \t\n&");
        uint32_t character = text[1 + length] == ';' ? read_entity(text + 1, length) : 0;
        if (character == 0) {
            faults_add(builder->top.faults, builder->top.file, line,
                       "&%.*s is not an entity of XML; write the character itself, or &amp; for &",
                       (int)MIN(length, 16), text + 1);
            break;
        }
        to += write_utf8(character, to);
        text += length + 1;
    }
    return expanded;
}

static void on_open(void *user, const char *name, int line) {
    Builder *builder = user;
    XmlElement *parent = builder->open;
    XmlElement *element = NEW(XmlElement);
    *element = (XmlElement){.file = parent->file,
                            .faults = parent->faults,
                            .name = text_duplicate(name),
                            .line = line,
                            .parent = parent};
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
    parent->last_child = element;
    builder->open = element;
}

// In place. Gives the new length.
static size_t trim(char *text) {
    const size_t wide = strlen(XML_UNBREAKABLE_SPACE);
    const char *start = text, *end = text + strlen(text);
    for (size_t step = 1; step > 0 && start < end; start += step) {
        step = strchr(SPACES, *start) ? 1 : strncmp(start, XML_UNBREAKABLE_SPACE, wide) ? 0 : wide;
    }
    for (size_t step = 1; step > 0 && start < end; end -= step) {
        bool unbreakable = end >= start + wide && !strncmp(end - wide, XML_UNBREAKABLE_SPACE, wide);
        step = unbreakable ? wide : strchr(SPACES, end[-1]) != NULL;
    }
    size_t length = (size_t)(end - start);
    memmove(text, start, length);
    text[length] = '\0';
    return length;
}

static void on_close(void *user) {
    Builder *builder = user;
    XmlElement *element = builder->open;
    if (element->body.count > 0) {
        element->body.count = (uint32_t)trim(element->body.items);
    }
    builder->open = element->parent;
}

// A value may be wrapped over lines: a break, with the indent after it, counts as one space. Other
// spaces stay as they are, since a file's name may have them.
static void tidy_spaces(char *value) {
    trim(value);
    char *to = value;
    for (const char *from = value; *from;) {
        size_t gap = strspn(from, SPACES), plain = gap ? strspn(from, " ") : 1;
        if (plain < gap) {
            *to++ = ' ';
            from += gap;
        } else {
            memmove(to, from, plain);
            to += plain;
            from += plain;
        }
    }
    *to = '\0';
}

static void on_attribute(void *user, const char *name, const char *value, int line) {
    Builder *builder = user;
    bool for_editors = strncmp(name, "xmlns", 5) == 0 || strncmp(name, "xsi:", 4) == 0;
    XmlAttribute attribute = {text_duplicate(name), expand_entities(builder, value, line), line,
                              for_editors};
    tidy_spaces(attribute.value);
    array_push(&builder->open->attributes, attribute);
}

static void on_literal(void *user, const char *text, int line) {
    XmlElement *element = ((Builder *)user)->open;
    if (element->body.count == 0) {
        text += strspn(text, SPACES);
        element->body_line = line;
    }
    array_append(&element->body, text, strlen(text) + 1);
    element->body.count--;
}

static void on_text(void *user, const char *text, int line) {
    // The line is that of the first character that is not a space.
    int first_line = line;
    for (size_t i = strspn(text, SPACES); i-- > 0;) {
        first_line -= text[i] == '\n';
    }
    char *expanded = expand_entities(user, text, first_line);
    on_literal(user, expanded, line);
    free(expanded);
}

static void on_fail(void *user, const char *cause, int line) {
    const XmlElement *top = &((Builder *)user)->top;
    faults_add(top->faults, top->file, MAX(line, 1), "%s", cause);
}

// With all that follow it.
static void destroy_elements(XmlElement *element) {
    while (element) {
        destroy_elements(element->first_child);
        for (uint32_t i = 0; i < element->attributes.count; i++) {
            free(element->attributes.items[i].name);
            free(element->attributes.items[i].value);
        }
        array_free(&element->attributes);
        array_free(&element->body);
        array_free(&element->asked_attributes);
        array_free(&element->asked_children);
        free(element->name);
        XmlElement *next = element->next;
        free(element);
        element = next;
    }
}

static bool check_root(const XmlElement *top, const char *name) {
    const XmlElement *root = top->first_child;
    if (top->body.count > 0) {
        return faults_add(top->faults, top->file, top->body_line,
                          "there is text outside the root element");
    }
    if (!root) {
        return faults_add(top->faults, top->file, 1, "the file holds no <%s>", name);
    }
    if (strcmp(root->name, name) != 0) {
        return xml_fault(root, NULL, "the root element must be <%s>, not <%.64s>", name,
                         root->name);
    }
    return !root->next ||
           xml_fault(root->next, NULL, "<%.64s> is outside the root element", root->next->name);
}

static XmlElement *build(const char *file, const char *text, const char *root_name,
                         Faults *faults) {
    static const XmlListener listener = {on_open,    on_attribute, on_text,
                                         on_literal, on_close,     on_fail};
    Builder builder = {.top = {.file = text_duplicate(file), .faults = faults}};
    builder.open = &builder.top;
    uint32_t faults_before = faults->count;
    xml_syntax_walk(text, &listener, &builder);

    XmlElement *root = builder.top.first_child;
    bool sound = faults->count == faults_before && check_root(&builder.top, root_name);
    array_free(&builder.top.body);
    if (!sound || !root) {
        destroy_elements(root);
        free(builder.top.file);
        return NULL;
    }
    root->parent = NULL;
    return root;
}

XmlElement *xml_parse(const char *file, const void *bytes, size_t size, const char *root,
                      Faults *faults) {
    if (size > XML_MAX_BYTES) {
        faults_add(faults, file, 0, "larger than the limit of %d bytes", XML_MAX_BYTES);
        return NULL;
    }
    char *text = encoding_to_utf8(file, bytes, size, faults);
    XmlElement *element =
        text && xml_outline_check(file, text, faults) ? build(file, text, root, faults) : NULL;
    free(text);
    return element;
}

XmlElement *xml_load(const Content *content, const char *name, const char *root, Faults *faults) {
    ByteArray bytes = {0};
    Error error;
    XmlElement *element = NULL;
    if (content_read(content, name, XML_MAX_BYTES, &bytes, &error)) {
        char *path = content_path(content, name);
        element = xml_parse(path, bytes.items, bytes.count, root, faults);
        free(path);
    } else {
        faults_add(faults, NULL, 0, "%s", error.message);
    }
    array_free(&bytes);
    return element;
}

void xml_destroy(XmlElement *root) {
    if (root) {
        free(root->file);
        destroy_elements(root);
    }
}
