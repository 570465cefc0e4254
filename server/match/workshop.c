#include "server/match/workshop.h"

#include <string.h>

#include <uv.h>

#include "ai/remote/script_hash.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/watch.h"

enum {
    TRIAL_THINKS = 10
};

typedef struct Cast {
    Personality *personality;
    Edition edition; // that it was made from
} Cast;

struct Workshop {
    const AiLines *lines;
    const Content *content;
    PersonalityDef def;
    PlayerId seat;
    Personality **personality;
    Edition *edition; // of that one

    uint64_t looked_ns;
    uint64_t stamp_seen, stamp_read; // of the files
    Cast trusted;                    // what an edit replaced, while that is on trial
    uint32_t trial_thinks;

    ByteArray memory, printed, value;
    CommandList typed_orders;
    bool has_drawn;
};

static uint64_t stamp_files(const Workshop *workshop) {
    if (!workshop->content) {
        return 0;
    }
    uint64_t stamp = watch_stamp_file(0, workshop->def.choice.script->path);
    NameArray modules = content_list(workshop->content, "ai/lib", ".lua");
    for (uint32_t i = 0; i < modules.count; i++) {
        char *name = text_format("ai/lib/%s.lua", modules.items[i]);
        char *path = content_path(workshop->content, name);
        stamp = watch_stamp_file(stamp, path);
        free(path);
        free(name);
    }
    names_free(&modules);
    return stamp;
}

static void discard(Cast *cast) {
    personality_destroy(cast->personality);
    edition_free(&cast->edition);
    cast->personality = NULL;
}

// Gives the one that it replaces.
static Cast install(Workshop *workshop, Cast cast) {
    Cast old = {*workshop->personality, *workshop->edition};
    *workshop->personality = cast.personality;
    *workshop->edition = cast.edition;
    personality_set_output(cast.personality, stdout, &workshop->printed);
    return old;
}

// The files may have changed since the scripts that it starts with were read.
static bool is_stale(const Workshop *workshop) {
    const Script *first = workshop->def.choice.script;
    const Script *running = workshop->edition->script ? workshop->edition->script : first;
    ScriptShelf *shelf = script_shelf_create(workshop->content, NULL);
    const Script *now = shelf ? script_shelf_load(shelf, first->source, NULL) : NULL;
    ScriptHash old_hash = script_hash(running), new_hash = script_hash(now ? now : running);
    script_shelf_destroy(shelf);
    return memcmp(&old_hash, &new_hash, sizeof old_hash) != 0;
}

Workshop *workshop_create(const AiLines *lines, const Content *content, const PersonalityDef *def,
                          Personality **personality, Edition *edition) {
    Workshop *workshop = NEW(Workshop);
    *workshop = (Workshop){.lines = lines,
                           .content = content,
                           .def = *def,
                           .seat = view_def(def->view)->player,
                           .personality = personality,
                           .edition = edition};
    workshop->stamp_seen = stamp_files(workshop);
    workshop->stamp_read = content && is_stale(workshop) ? 0 : workshop->stamp_seen;
    install(workshop, (Cast){*personality, *edition});
    return workshop;
}

void workshop_destroy(Workshop *workshop) {
    if (!workshop) {
        return;
    }
    discard(&workshop->trusted);
    array_free(&workshop->memory);
    array_free(&workshop->printed);
    array_free(&workshop->value);
    command_list_free(&workshop->typed_orders);
    free(workshop);
}

static void tell(const Workshop *workshop, AsideKind kind, const char *text) {
    ai_lines_tell(workshop->lines, workshop->seat, kind, text);
}

static bool hand_memory_to(const Workshop *workshop, Personality *heir, Error *error) {
    return personality_unpack(heir, workshop->memory.items, workshop->memory.count, error);
}

static bool read_cast(Workshop *workshop, Cast *out, Error *error) {
    PersonalityDef def = workshop->def;
    ScriptShelf *shelf = script_shelf_create(workshop->content, error);
    def.choice.script = shelf ? script_shelf_load(shelf, def.choice.script->source, error) : NULL;
    out->edition = (Edition){shelf, def.choice.script};
    out->personality = def.choice.script ? personality_create(&def, error) : NULL;
    return out->personality && personality_pack(*workshop->personality, &workshop->memory, error) &&
           hand_memory_to(workshop, out->personality, error);
}

static bool reload(Workshop *workshop) {
    Cast cast = {0};
    Error error;
    bool read = read_cast(workshop, &cast, &error);
    if (read) {
        cast = install(workshop, cast);
        workshop->trial_thinks = 0;
    }
    if (read && !workshop->trusted.personality) {
        workshop->trusted = cast;
    } else {
        discard(&cast);
    }
    tell(workshop, read ? ASIDE_RELOADED : ASIDE_NOT_RELOADED, read ? "" : error.message);
    return read;
}

// Files are read once they have stayed the same for two looks, so as not to catch one half saved.
bool workshop_watch(Workshop *workshop) {
    if (uv_hrtime() - workshop->looked_ns < WORKSHOP_PERIOD_NS) {
        return false;
    }
    workshop->looked_ns = uv_hrtime();
    uint64_t before = workshop->stamp_seen;
    workshop->stamp_seen = stamp_files(workshop);
    if (workshop->stamp_seen != before || workshop->stamp_seen == workshop->stamp_read) {
        return false;
    }
    workshop->stamp_read = workshop->stamp_seen;
    return reload(workshop);
}

static void show_output(Workshop *workshop) {
    if (workshop->printed.count > 0) {
        array_push(&workshop->printed, 0);
        tell(workshop, ASIDE_PRINTED, (const char *)workshop->printed.items);
        workshop->printed.count = 0;
    }
    const Chalk *chalk = personality_chalk(*workshop->personality);
    if (chalk->count > 0 || workshop->has_drawn) {
        AiNote note = {.kind = AI_NOTE_MESSAGE, .seat = workshop->seat};
        message_encode(&(Message){.kind = MESSAGE_CHALK, .chalk = {workshop->seat, *chalk}},
                       &note.bytes);
        ai_lines_note(workshop->lines, note);
    }
    workshop->has_drawn = chalk->count > 0;
}

static void put_typed_orders_first(Workshop *workshop, CommandList *out) {
    CommandList all = workshop->typed_orders;
    for (uint32_t i = 0; i < out->commands.count; i++) {
        Command command = command_list_at(out, i);
        command_list_push(&all, &command);
    }
    workshop->typed_orders = *out;
    command_list_clear(&workshop->typed_orders);
    *out = all;
}

// The trusted one carries on from the memory as it was before the think that failed.
static void take_edit_back(Workshop *workshop, const char *cause) {
    tell(workshop, ASIDE_NOT_RELOADED, cause);
    hand_memory_to(workshop, workshop->trusted.personality, NULL);
    workshop->trusted = install(workshop, workshop->trusted);
    discard(&workshop->trusted);
}

bool workshop_think(Workshop *workshop, const News *news, CommandList *out) {
    Personality *personality = *workshop->personality;
    if (workshop->trusted.personality &&
        (workshop->trial_thinks++ == TRIAL_THINKS ||
         !personality_pack(personality, &workshop->memory, NULL))) {
        discard(&workshop->trusted);
    }
    bool ok = personality_think(personality, news, out);
    show_output(workshop);
    if (!ok && workshop->trusted.personality) {
        take_edit_back(workshop, personality_last_error(personality));
        ok = personality_think(*workshop->personality, news, out);
    }
    put_typed_orders_first(workshop, out);
    return ok;
}

void workshop_evaluate(Workshop *workshop, const char *line) {
    Error error;
    bool ok = personality_evaluate(*workshop->personality, line, &workshop->typed_orders,
                                   &workshop->value, &error);
    show_output(workshop);
    tell(workshop, ok ? ASIDE_VALUE : ASIDE_MISTAKE,
         ok ? (const char *)workshop->value.items : error.message);
}
