#include "server/match/edition.h"

void edition_free(Edition *edition) {
    script_shelf_destroy(edition->shelf);
    *edition = (Edition){0};
}

void edition_store(Edition edition, ByteArray *out) {
    out->count = 0;
    if (edition.script) {
        Archive archive = archive_writer(out);
        script_shelf_store(edition.shelf, &edition.script, 1, &archive);
        archive_finish(&archive, NULL);
    }
}

bool edition_restore(const ByteArray *bytes, Edition *out, Error *error) {
    *out = (Edition){0};
    if (bytes->count == 0) {
        return true;
    }
    Archive archive = archive_reader(bytes->items, bytes->count);
    out->shelf = script_shelf_restore(&archive, 1);
    const ScriptArray *scripts = script_shelf_personalities(out->shelf);
    out->script = scripts->count > 0 ? scripts->items[0] : NULL;
    archive_require(&archive, out->script, "it has no script");
    return archive_finish(&archive, error) || error_wrap(error, "a reloaded AI");
}
