// A mod's zip: our look at its list, and then all that PhysFS lets us list and read of it.
#include "shared/base/text.h"
#include "shared/content/content.h"
#include "tests/fuzz/target.h"
#include "tests/support/process.h"

enum {
    LARGEST_FILE = 1 << 20
};

static void *open_fixture(Scratch *scratch) {
    return text_duplicate(scratch_path(scratch, "mod.zip"));
}

// Gives how many could be read.
static uint32_t read_folder(const Content *mod, const char *folder) {
    NameArray names = content_walk(mod, folder);
    ByteArray bytes = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        Error error = {""};
        count += explained(content_read(mod, names.items[i], LARGEST_FILE, &bytes, &error), &error);
    }
    array_free(&bytes);
    names_free(&names);
    return count;
}

static bool take(void *path, Bytes input) {
    Part part;
    if (!part_take(&input, 1, &part)) {
        return false;
    }
    part_write(part, path);
    Error error = {""};
    Content *content = content_create((const char *[]){path}, 1, &error);
    uint32_t count = 0;
    for (size_t i = 0; explained(content, &error) && CONTENT_FOLDERS[i]; i++) {
        count += read_folder(content_layer(content, 1), CONTENT_FOLDERS[i]);
    }
    content_destroy(content);
    return count > 0;
}

// With and without a folder round the mod, and compression.
static void sow(void *path, Seeds *seeds) {
    static const char *const COMMANDS[] = {"cd \"$1\"/data && zip -qr - reflexes ai >\"$2\"",
                                           "cd \"$1\" && zip -qr0 - data/reflexes >\"$2\""};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *folder = FUZZ_DATA "/..";
        Process zip = process_start(ARGUMENTS("/bin/sh", "-c", COMMANDS[i], "sh", folder, path));
        assert_int_equal(process_finish(&zip, 60), 0);
        process_free(&zip);
        seeds_begin(seeds);
        seeds_add_file(seeds, 0, path);
    }
}

const FuzzTarget FUZZ_zips = {"zips", open_fixture, free, sow, take, .msgpack = false};
