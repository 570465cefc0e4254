// The inside of an XmlElement, which xml_parse.c builds and xml.c reads.
#pragma once

#include "shared/content/xml.h"

#define XML_UNBREAKABLE_SPACE "\xC2\xA0"

typedef struct XmlAttribute {
    char *name, *value;
    int line;
    bool read;
} XmlAttribute;

typedef ARRAY(const char *) XmlNameArray;

struct XmlElement {
    char *file; // the root owns it
    Faults *faults;
    char *name;
    int line;
    ARRAY(XmlAttribute) attributes;
    ARRAY(char) body; // has a NUL after it, unless it is empty
    int body_line;
    XmlElement *parent, *first_child, *last_child, *next;

    bool read, body_read;
    XmlNameArray asked_attributes, asked_children;
};
