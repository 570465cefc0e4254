#include "shared/content/xml.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/content/spelling.h"
#include "shared/content/xml_tree.h"

static void remember(XmlNameArray *asked, const char *name) {
    for (uint32_t i = 0; i < asked->count; i++) {
        if (strcmp(asked->items[i], name) == 0) {
            return;
        }
    }
    array_push(asked, name);
}

static XmlElement *take(XmlElement *element) {
    if (element) {
        element->read = true;
    }
    return element;
}

static XmlElement *take_named(XmlElement *from, const char *name) {
    while (from && strcmp(from->name, name) != 0) {
        from = from->next;
    }
    return take(from);
}

XmlElement *xml_child(XmlElement *parent, const char *name) {
    if (!parent) {
        return NULL;
    }
    remember(&parent->asked_children, name);
    return take_named(parent->first_child, name);
}

XmlElement *xml_next(XmlElement *element) {
    return element ? take_named(element->next, element->name) : NULL;
}

XmlElement *xml_only_child(XmlElement *parent, const char *name) {
    XmlElement *first = xml_child(parent, name);
    for (XmlElement *extra = xml_next(first); extra; extra = xml_next(extra)) {
        xml_fault(extra, NULL, "there is already a <%s>, on line %d", name, first->line);
        xml_ignore(extra);
    }
    return first;
}

XmlElement *xml_peek_child(XmlElement *parent, XmlElement *previous) {
    return previous ? previous->next : parent ? parent->first_child : NULL;
}

XmlElement *xml_each_child(XmlElement *parent, XmlElement *previous) {
    return take(xml_peek_child(parent, previous));
}

const char *xml_name(const XmlElement *element) {
    return element ? element->name : "";
}

const char *xml_file(const XmlElement *element) {
    return element ? element->file : "";
}

static XmlAttribute *find_attribute(const XmlElement *element, const char *name) {
    for (uint32_t i = 0; element && name && i < element->attributes.count; i++) {
        if (strcmp(element->attributes.items[i].name, name) == 0) {
            return &element->attributes.items[i];
        }
    }
    return NULL;
}

int xml_line(const XmlElement *element, const char *attribute) {
    const XmlAttribute *found = find_attribute(element, attribute);
    return found ? found->line : element ? element->line : 0;
}

const char *xml_body(XmlElement *element, int *line) {
    bool present = element && element->body.count > 0;
    if (line) {
        *line = present ? element->body_line : xml_line(element, NULL);
    }
    if (!present) {
        return "";
    }
    element->body_read = true;
    return element->body.items;
}

bool xml_fault(const XmlElement *element, const char *attribute, const char *format, ...) {
    if (element) {
        va_list arguments;
        va_start(arguments, format);
        faults_add_list(element->faults, element->file, xml_line(element, attribute), format,
                        arguments);
        va_end(arguments);
    }
    return false;
}

const char *xml_text_or(XmlElement *element, const char *name, const char *fallback) {
    if (element) {
        remember(&element->asked_attributes, name);
    }
    XmlAttribute *attribute = find_attribute(element, name);
    if (!attribute) {
        return fallback;
    }
    attribute->read = true;
    return attribute->value;
}

bool xml_require(XmlElement *element, const char *name) {
    if (!element || xml_text_or(element, name, NULL)) {
        return element != NULL;
    }
    // A mistyped name is one fault, not a missing attribute and an unknown one.
    for (uint32_t i = 0; i < element->attributes.count; i++) {
        XmlAttribute *attribute = &element->attributes.items[i];
        Spelling spelling = {.typed = attribute->name};
        spelling_offer(&spelling, name);
        if (!attribute->read && spelling.hint[0]) {
            attribute->read = true;
            return xml_fault(element, attribute->name, "<%s> has no use for %s%s", element->name,
                             attribute->name, spelling.hint);
        }
    }
    return xml_fault(element, NULL, "<%s> needs the attribute %s", element->name, name);
}

const char *xml_text(XmlElement *element, const char *name) {
    xml_require(element, name);
    return xml_text_or(element, name, "");
}

const char *xml_word_or(XmlElement *element, const char *name, const char *fallback) {
    XmlAttribute *attribute = find_attribute(element, name);
    if (attribute) {
        spelling_fold(attribute->value, strlen(attribute->value));
    }
    return xml_text_or(element, name, fallback);
}

const char *xml_word(XmlElement *element, const char *name) {
    xml_require(element, name);
    return xml_word_or(element, name, "");
}

// NULL text is no fault, and no number.
static bool parse_number(const XmlElement *element, const char *name, const char *text, double low,
                         double high, double *out) {
    if (!text) {
        return false;
    }
    if (!text_to_number(text, out)) {
        return xml_fault(element, name, "%s must be a number, not \"%.64s\"%s", name, text,
                         strchr(text, ',') ? "; write 1.5 or 1500, with no comma" : "");
    }
    return (*out >= low && *out <= high) ||
           xml_fault(element, name, "%s must be from %.10g to %.10g, not %.64s", name, low, high,
                     text);
}

double xml_number_or(XmlElement *element, const char *name, double low, double high,
                     double fallback) {
    double value = 0;
    return parse_number(element, name, xml_text_or(element, name, NULL), low, high, &value)
               ? value
               : fallback;
}

double xml_number(XmlElement *element, const char *name, double low, double high) {
    xml_require(element, name);
    return xml_number_or(element, name, low, high, low);
}

int32_t xml_integer_or(XmlElement *element, const char *name, int32_t low, int32_t high,
                       int32_t fallback) {
    const char *text = xml_text_or(element, name, NULL);
    double value = 0;
    if (!parse_number(element, name, text, low, high, &value)) {
        return fallback;
    }
    // Not even "4.000", by which much of Europe means four thousand.
    int64_t whole = 0;
    if (!text_to_integer(text, &whole)) {
        xml_fault(element, name, "%s must be a whole number, in digits alone, not %.64s", name,
                  text);
        return fallback;
    }
    return (int32_t)whole;
}

int32_t xml_integer(XmlElement *element, const char *name, int32_t low, int32_t high) {
    xml_require(element, name);
    return xml_integer_or(element, name, low, high, low);
}

static int find_choice(const char *text, const char *const *choices) {
    for (int i = 0; choices[i]; i++) {
        if (text_equal_folded(text, choices[i])) {
            return i;
        }
    }
    return -1;
}

bool xml_flag_or(XmlElement *element, const char *name, bool fallback) {
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", NULL};
    const char *text = xml_text_or(element, name, NULL);
    int word = text ? find_choice(text, words) : -1;
    if (text && word < 0) {
        xml_fault(element, name, "%s must be true or false, not \"%.64s\"", name, text);
    }
    return word < 0 ? fallback : word % 2 == 1;
}

int xml_choice_or(XmlElement *element, const char *name, const char *const *choices, int fallback) {
    const char *text = xml_text_or(element, name, NULL);
    int choice = text ? find_choice(text, choices) : -1;
    if (text && choice < 0) {
        char list[512] = "";
        for (int i = 0; choices[i]; i++) {
            const char *between = i == 0 ? "" : choices[i + 1] ? ", " : " or ";
            size_t used = strlen(list);
            snprintf(list + used, sizeof list - used, "%s%s", between, choices[i]);
        }
        xml_fault(element, name, "%s must be %s, not \"%.64s\"", name, list, text);
    }
    return choice < 0 ? fallback : choice;
}

int xml_choice(XmlElement *element, const char *name, const char *const *choices) {
    xml_require(element, name);
    return xml_choice_or(element, name, choices, 0);
}

uint32_t xml_colour_or(XmlElement *element, const char *name, uint32_t fallback) {
    const char *text = xml_text_or(element, name, NULL);
    if (!text) {
        return fallback;
    }
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[1 + digits]) {
        xml_fault(element, name, "%s must be a colour such as #80c0ff, not \"%.64s\"", name, text);
        return fallback;
    }
    uint32_t bits = (uint32_t)strtoul(text + 1, NULL, 16);
    return digits == 6 ? bits << 8 | 0xFF : bits;
}

bool xml_numbers(XmlElement *element, const char *name, double low, double high, float *out,
                 uint32_t count) {
    const char *text = xml_text_or(element, name, NULL);
    if (!text) {
        return false;
    }
    ARRAY(float) numbers = {0};
    char *words = text_duplicate(text);
    char *rest = NULL;
    bool valid = true;
    for (char *word = strtok_r(words, " ", &rest); valid && word;
         word = strtok_r(NULL, " ", &rest)) {
        double value = 0;
        valid = parse_number(element, name, word, low, high, &value);
        array_push(&numbers, valid ? (float)value : 0);
    }
    valid = valid &&
            (numbers.count == count ||
             xml_fault(element, name, "%s must be %u numbers, not %u", name, count, numbers.count));
    for (uint32_t i = 0; valid && i < numbers.count; i++) {
        out[i] = numbers.items[i];
    }
    free(words);
    array_free(&numbers);
    return valid;
}

void xml_ignore(XmlElement *element) {
    if (!element) {
        return;
    }
    element->read = element->body_read = true;
    for (uint32_t i = 0; i < element->attributes.count; i++) {
        element->attributes.items[i].read = true;
    }
    for (XmlElement *child = element->first_child; child; child = child->next) {
        xml_ignore(child);
    }
}

static Spelling nearest_asked(const char *typed, const XmlNameArray *asked) {
    Spelling spelling = {.typed = typed};
    for (uint32_t i = 0; i < asked->count; i++) {
        spelling_offer(&spelling, asked->items[i]);
    }
    return spelling;
}

void xml_report_unread(const XmlElement *element) {
    if (!element) {
        return;
    }
    for (uint32_t i = 0; i < element->attributes.count; i++) {
        const XmlAttribute *attribute = &element->attributes.items[i];
        if (!attribute->read) {
            Spelling spelling = nearest_asked(attribute->name, &element->asked_attributes);
            xml_fault(element, attribute->name, "<%s> has no use for %.64s%s", element->name,
                      attribute->name, spelling.hint);
        }
    }
    if (element->body.count > 0 && !element->body_read) {
        faults_add(element->faults, element->file, element->body_line,
                   "<%s> has no use for text; a comment goes between <!-- and -->", element->name);
    }
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        if (child->read) {
            xml_report_unread(child);
        } else {
            Spelling spelling = nearest_asked(child->name, &element->asked_children);
            xml_fault(child, NULL, "<%s> has no use for <%.64s>%s", element->name, child->name,
                      spelling.hint);
        }
    }
}
