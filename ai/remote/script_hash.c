#include "ai/remote/script_hash.h"

#include <string.h>

// With its NUL, so that no two lists of texts run together alike.
static void append(ByteArray *bytes, const char *text) {
    array_append(bytes, (const uint8_t *)text, strlen(text) + 1);
}

ScriptHash script_hash(const Script *script) {
    ByteArray bytes = {0};
    append(&bytes, script->text);
    for (uint32_t i = 0; i < script->library->count; i++) {
        append(&bytes, script->library->items[i]->name);
        append(&bytes, script->library->items[i]->text);
    }
    Label label = label_of(&bytes);
    array_free(&bytes);
    ScriptHash hash;
    memcpy(hash.bytes, label.digest, sizeof hash.bytes);
    return hash;
}

int script_hash_find(const Volunteer *volunteer, const ScriptHash *hash) {
    for (int i = 0; i < volunteer->script_count; i++) {
        if (memcmp(&volunteer->scripts[i], hash, sizeof *hash) == 0) {
            return i;
        }
    }
    return -1;
}
