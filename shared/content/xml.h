// The one XML reader. Asking for an attribute checks its type and range. What is wrong becomes a
// fault, and the call gives a harmless value, so a loader reads straight on and looks at the faults
// once, at the end. Elements remember what they were asked for, so whatever is left is a mistake:
//
//     XmlElement *root = xml_load(content, "art/pack.xml", "pack", &faults);
//     for (XmlElement *model = xml_child(root, "model"); model; model = xml_next(model)) {
//         add_model(xml_text(model, "file"), xml_number_or(model, "scale", 0.01, 100, 1));
//     }
//     xml_report_unread(root);
//     xml_destroy(root);
//     return faults_finish(&faults, error);
//
// A NULL element, as a failed load gives, is taken as empty and adds no further fault. The names
// that are asked for are in small letters, and match any. They and the Faults must outlive the
// document.
#pragma once

#include "shared/content/content.h"
#include "shared/content/faults.h"

typedef struct XmlElement XmlElement;

enum {
    XML_MAX_BYTES = 32 << 20,
    XML_MAX_DEPTH = 32,
    XML_MAX_TAGS = 200000,
    XML_MAX_ATTRIBUTES = 64, // of one element
};

// Both give the root, which must be named `root`; NULL after a fault. `file` is for messages.
XmlElement *xml_parse(const char *file, const void *bytes, size_t size, const char *root,
                      Faults *faults);
XmlElement *xml_load(const Content *content, const char *name, const char *root, Faults *faults);
void xml_destroy(XmlElement *root);

// The first child of that name, and the next element with the same name and parent; or NULL.
XmlElement *xml_child(XmlElement *parent, const char *name);
XmlElement *xml_next(XmlElement *element);
// As xml_child, but a second one is a fault.
XmlElement *xml_only_child(XmlElement *parent, const char *name);
// Every child in turn, whatever its name: the one after `previous`, or the first after NULL.
XmlElement *xml_each_child(XmlElement *parent, XmlElement *previous);
// The same, but it does not count as asking for the child.
XmlElement *xml_peek_child(XmlElement *parent, XmlElement *previous);

const char *xml_name(const XmlElement *element);
const char *xml_file(const XmlElement *element);
// The line of the attribute; of the element if that is NULL or absent.
int xml_line(const XmlElement *element, const char *attribute);
// The text between its tags, trimmed, and the line on which it starts (`line` may be NULL). Never
// NULL.
const char *xml_body(XmlElement *element, int *line);

// Attributes. Each is required, but for those that have a fallback. Text is UTF-8, and lasts as
// long as the document. After a fault they give the fallback, or else "", `low` or 0.
const char *xml_text(XmlElement *element, const char *name);
const char *xml_text_or(XmlElement *element, const char *name, const char *fallback);
// For a name, which may be written in any case: it is put into small letters, for good.
const char *xml_word(XmlElement *element, const char *name);
const char *xml_word_or(XmlElement *element, const char *name, const char *fallback);
int32_t xml_integer(XmlElement *element, const char *name, int32_t low, int32_t high);
int32_t xml_integer_or(XmlElement *element, const char *name, int32_t low, int32_t high,
                       int32_t fallback);
double xml_number(XmlElement *element, const char *name, double low, double high);
double xml_number_or(XmlElement *element, const char *name, double low, double high,
                     double fallback);
bool xml_flag_or(XmlElement *element, const char *name, bool fallback);
// An index into `choices`, which ends with NULL.
int xml_choice(XmlElement *element, const char *name, const char *const *choices);
int xml_choice_or(XmlElement *element, const char *name, const char *const *choices, int fallback);
// "#RRGGBB" or "#RRGGBBAA", as 0xRRGGBBAA.
uint32_t xml_colour_or(XmlElement *element, const char *name, uint32_t fallback);
// Exactly `count` numbers with spaces between, as in "0 1.5 -2". False, leaving `out` as it was,
// if the attribute is absent or at fault.
bool xml_numbers(XmlElement *element, const char *name, double low, double high, float *out,
                 uint32_t count);

// False, with a fault, if the attribute is absent.
bool xml_require(XmlElement *element, const char *name);

// Adds a fault at xml_line, and returns false.
PRINTF_LIKE(3, 4)
bool xml_fault(const XmlElement *element, const char *attribute, const char *format, ...);
// Adds a fault for each attribute, element and text, at any depth, that nothing has asked for.
void xml_report_unread(const XmlElement *element);
// Keeps an element, and all that is in it, out of that report.
void xml_ignore(XmlElement *element);
