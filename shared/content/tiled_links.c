#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/tiled_parts.h"

static XmlElement *load_from_disk(const char *path, const char *root, Faults *faults) {
    ByteArray bytes = {0};
    Error error;
    XmlElement *element = NULL;
    if (file_read(path, XML_MAX_BYTES, &bytes, &error)) {
        element = xml_parse(path, bytes.items, bytes.count, root, faults);
    } else {
        faults_add(faults, NULL, 0, "%s", error.message);
    }
    array_free(&bytes);
    return element;
}

// A map that was painted with the shipped tileset keeps a path to it that is right only on its
// author's machine. So the last resort is the content's file of that name.
XmlElement *tiled_load_linked(const MapFile *file, XmlElement *element, const char *attribute,
                              const char *root, Faults *faults) {
    const char *link = xml_text(element, attribute);
    if (!text_ends_with_folded(link, ".tsx") && !text_ends_with_folded(link, ".tx") &&
        !text_ends_with_folded(link, ".xml")) {
        xml_fault(element, attribute, "the %s \"%.200s\" must be saved as XML (.tsx or .tx)", root,
                  link);
        return NULL;
    }
    char *on_disk = file_beside(file->path, link);
    char *beside = content_beside(file->inner ? file->inner : "maps/", link);
    char *by_name = text_format("maps/%s", file_name(link));
    XmlElement *linked = NULL;
    if (!file->in_content && file_exists(on_disk)) {
        linked = load_from_disk(on_disk, root, faults);
    } else if (file->content && content_exists(file->content, beside)) {
        linked = xml_load(file->content, beside, root, faults);
    } else if (file->content && content_exists(file->content, by_name)) {
        linked = xml_load(file->content, by_name, root, faults);
    } else {
        xml_fault(element, attribute, "cannot find the %s \"%.200s\"", root, link);
    }
    free(on_disk);
    free(beside);
    free(by_name);
    return linked;
}

XmlElement *tiled_property(XmlElement *element, const char *name) {
    XmlElement *property = xml_child(xml_child(element, "properties"), "property");
    while (property && !text_equal_folded(xml_text_or(property, "name", ""), name)) {
        property = xml_next(property);
    }
    return property;
}
