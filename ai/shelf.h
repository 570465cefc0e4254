// The text of scripts, each read once. A shelf is filled by one thread; the scripts on it never
// change, so any thread may run them for as long as it lasts.
#pragma once

#include "shared/archive/archive.h"
#include "shared/content/content.h"
#include "shared/content/faults.h"

enum {
    SCRIPT_MAX_SIZE = 4 << 20,
    SCRIPTS_MAX_SIZE = 16 << 20 // of a shelf's folders together, which a save must have room for
};

typedef struct ScriptShelf ScriptShelf;
typedef struct Script Script;

typedef ARRAY(Script *) ScriptArray;

struct Script {
    char *name;                 // its file's, without the folder and ".lua"
    char *path;                 // for messages: it may lead into a zip
    char *source;               // for script_shelf_load
    char *text;                 // UTF-8, however the file was saved
    const ScriptArray *library; // what it may `require`
};

// Reads the scripts in ai/ and scenarios/ of the game's data, and the library in lib/ of both.
// The content must outlive it.
ScriptShelf *script_shelf_create(const Content *content, Error *error);
// The same, but it does without those that cannot be read, and gives a fault for each.
ScriptShelf *script_shelf_read(const Content *content, Faults *faults);
void script_shelf_destroy(ScriptShelf *shelf);

// In order of name.
const ScriptArray *script_shelf_personalities(const ScriptShelf *shelf);
const ScriptArray *script_shelf_scenarios(const ScriptShelf *shelf);
const ScriptArray *script_shelf_reflexes(const ScriptShelf *shelf);

// A script from anywhere on the disk, or with CONTENT_SCHEME from the content.
const Script *script_shelf_load(ScriptShelf *shelf, const char *source, Error *error);
// The source of a file that a script names. One of the content can name only others of it. The
// caller frees it.
char *script_beside(const Script *script, const char *link);

// NULL if there is none of that name.
const Script *script_find(const ScriptArray *scripts, const char *name);

// Into the open map: those personalities, the reflexes and the library, without their folders.
void script_shelf_store(const ScriptShelf *shelf, const Script *const *personalities,
                        uint32_t count, Archive *archive);
// Never NULL: the archive holds any fault. Its scripts' paths are of no file.
ScriptShelf *script_shelf_restore(Archive *archive, uint32_t most_personalities);
// The same for one script, which joins the shelf's scenarios.
void script_store(const Script *script, Archive *archive);
const Script *script_shelf_restore_scenario(ScriptShelf *shelf, Archive *archive);
