#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/tiled_parts.h"

// A map that was painted with the shipped tileset keeps a path to it that is right only on its
// author's machine. So the last resort is the content's file of that name. The caller frees it.
static char *find_in_content(const MapFile *file, const char *link) {
    char *name = content_beside(file->inner ? file->inner : "maps/", link);
    if (!content_exists(file->content, name)) {
        free(name);
        name = text_format("maps/%s", file_name(link));
    }
    return name;
}

// Gives the file's path, which the caller frees, or NULL.
static char *read_linked(const MapFile *file, const char *link, const char *root, ByteArray *bytes,
                         Error *error) {
    char *path = file_beside(file->path, link);
    char *name = file->content ? find_in_content(file, link) : NULL;
    bool read = error_set(error, "cannot find the %s \"%.200s\"", root, link);
    if (!file->in_content && file_exists(path)) {
        read = file_read(path, TILED_MAX_LINKED, bytes, error);
    } else if (name && content_exists(file->content, name)) {
        free(path);
        path = content_path(file->content, name);
        read = content_read(file->content, name, TILED_MAX_LINKED, bytes, error);
    }
    free(name);
    if (!read) {
        free(path);
        return NULL;
    }
    return path;
}

XmlElement *tiled_load_linked(TiledLinks *links, const char *from, XmlElement *element,
                              const char *attribute, const char *root) {
    const char *written = xml_text(element, attribute);
    if (!text_ends_with_folded(written, ".tsx") && !text_ends_with_folded(written, ".tx") &&
        !text_ends_with_folded(written, ".xml")) {
        xml_fault(element, attribute, "the %s \"%.200s\" must be saved as XML (.tsx or .tx)", root,
                  written);
        return NULL;
    }
    if (links->loaded > TILED_MAX_LINKED) {
        return NULL;
    }
    ByteArray bytes = {0};
    Error error;
    char *link = file_beside(from, written);
    char *path = read_linked(links->file, link, root, &bytes, &error);
    links->loaded += bytes.count;
    XmlElement *linked = NULL;
    if (!path) {
        xml_fault(element, attribute, "%s", error.message);
    } else if (links->loaded > TILED_MAX_LINKED) {
        xml_fault(element, attribute, "the tilesets and templates are over the limit of %d bytes",
                  TILED_MAX_LINKED);
    } else {
        linked = xml_parse(path, bytes.items, bytes.count, root, links->faults);
    }
    free(link);
    free(path);
    array_free(&bytes);
    return linked;
}

XmlElement *tiled_property(XmlElement *element, const char *name) {
    XmlElement *property = xml_child(xml_child(element, "properties"), "property");
    while (property && !text_equal_folded(xml_text_or(property, "name", ""), name)) {
        property = xml_next(property);
    }
    return property;
}
