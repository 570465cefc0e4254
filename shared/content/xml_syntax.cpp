#include "shared/content/xml_syntax.h"

#include <tinyxml2.h>

namespace {

const char *describe(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
        return "an attribute is repeated, or is not written as name=\"value\"";
    case tinyxml2::XML_ERROR_PARSING_ELEMENT:
        return "a tag is not written as <name attribute=\"value\">";
    case tinyxml2::XML_ERROR_PARSING_TEXT:
        return "there is text outside the root element";
    case tinyxml2::XML_ERROR_EMPTY_DOCUMENT:
        return "the file holds no XML element";
    default:
        return "this is not well-formed XML";
    }
}

void walk(const tinyxml2::XMLNode &parent, const XmlListener &listener, void *user) {
    for (const auto *node = parent.FirstChild(); node; node = node->NextSibling()) {
        if (const auto *text = node->ToText()) {
            (text->CData() ? listener.literal : listener.text)(user, text->Value(),
                                                               text->GetLineNum());
        } else if (const auto *element = node->ToElement()) {
            listener.open(user, element->Name(), element->GetLineNum());
            for (const auto *each = element->FirstAttribute(); each; each = each->Next()) {
                listener.attribute(user, each->Name(), each->Value(), each->GetLineNum());
            }
            walk(*element, listener, user);
            listener.close(user);
        }
    }
}

} // namespace

void xml_syntax_walk(const char *text, const XmlListener *listener, void *user) {
    tinyxml2::XMLDocument document(/*processEntities=*/false);
    if (document.Parse(text) == tinyxml2::XML_SUCCESS) {
        walk(document, *listener, user);
    } else {
        listener->fail(user, describe(document.ErrorID()), document.ErrorLineNum());
    }
}
