// The byte form is the rules written out as one XML document, and compressed. So what a stranger
// sends meets the very checks that a mod does, and an old save names its fields.
#include "shared/content/rules_load.h"

#include "shared/base/text.h"
#include "shared/content/compression.h"
#include "shared/content/rules_xml.h"

enum {
    MAX_FILES = 256,    // of one mod
    MAX_READ = 4 << 20, // by all mods, whose documents are in memory at once
    MAX_DECODED = 8 << 20
};

typedef ARRAY(RulesDocument) RulesDocumentArray;

static XmlElement *load_file(const Content *content, const char *name, size_t *read,
                             Faults *faults) {
    ByteArray bytes = {0};
    Error error;
    XmlElement *root = NULL;
    char *path = content_path(content, name);
    if (!content_read(content, name, MAX_READ, &bytes, &error)) {
        faults_add(faults, NULL, 0, "%s", error.message);
    } else if ((*read += bytes.count) > MAX_READ) {
        faults_add(faults, path, 0,
                   "with this, the rules together are larger than the limit of %d MiB",
                   MAX_READ >> 20);
    } else {
        root = xml_parse(path, bytes.items, bytes.count, "rules", faults);
    }
    free(path);
    array_free(&bytes);
    return root;
}

static void load_layer(const Content *content, uint32_t layer, RulesDocumentArray *documents,
                       size_t *read, Faults *faults) {
    const Content *alone = content_layer(content, layer);
    NameArray files = content_list(alone, "rules", "");
    if (files.count > MAX_FILES) {
        char *folder = content_path(alone, "rules");
        faults_add(faults, folder, 0, "more files than the limit of %d", MAX_FILES);
        free(folder);
        array_push(documents, (RulesDocument){NULL, layer});
    }
    for (uint32_t i = 0; i < MIN(files.count, MAX_FILES) && *read <= MAX_READ; i++) {
        if (text_ends_with_folded(files.items[i], ".xml")) {
            char *name = text_format("rules/%s", files.items[i]);
            array_push(documents, (RulesDocument){load_file(alone, name, read, faults), layer});
            free(name);
        }
    }
    names_free(&files);
}

Rules *rules_reread(const Content *content, const Rules *in_play, Faults *faults) {
    RulesDocumentArray documents = {0};
    size_t read = 0;
    for (uint32_t layer = 0; layer < content_layer_count(content); layer++) {
        load_layer(content, layer, &documents, &read, faults);
    }
    NameArray reflexes = content_list(content, "reflexes", ".lua");
    Rules *rules = rules_from_xml(
        &(RulesSource){documents.items, documents.count, &reflexes, in_play}, faults);
    names_free(&reflexes);
    for (uint32_t i = 0; i < documents.count; i++) {
        xml_destroy(documents.items[i].root);
    }
    array_free(&documents);
    return rules;
}

Rules *rules_read(const Content *content, Faults *faults) {
    return rules_reread(content, NULL, faults);
}

Rules *rules_load(const Content *content, Error *error) {
    Faults faults = {0};
    Rules *rules = rules_read(content, &faults);
    faults_finish(&faults, error);
    return rules;
}

void rules_encode(const Rules *rules, ByteArray *out) {
    ByteArray text = {0};
    rules_to_xml(rules, &text);
    compression_pack(text.items, text.count, out);
    array_free(&text);
}

Rules *rules_decode(const void *bytes, size_t size, Error *error) {
    ByteArray text = {0};
    Rules *rules = NULL;
    if (compression_unpack(COMPRESSION_ZSTD, bytes, size, MAX_DECODED, &text, error)) {
        Faults faults = {0};
        RulesDocument document = {xml_parse("rules", text.items, text.count, "rules", &faults), 0};
        rules = rules_from_xml(&(RulesSource){&document, .count = 1}, &faults);
        xml_destroy(document.root);
        faults_finish(&faults, error);
    } else {
        error_wrap(error, "rules");
    }
    array_free(&text);
    return rules;
}
