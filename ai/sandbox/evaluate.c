// A line typed at a console, and its values written out as Lua for a person to read.
#include <ctype.h>
#include <string.h>

#include "ai/sandbox/internal.h"

#define CHUNK_NAME "=console"
#define PRELUDE "local game, memory, script = ...; "

enum {
    DEEPEST = 3,       // tables within tables
    MOST_ENTRIES = 40, // of one table
    LONGEST_STRING = 200,
    LINE_WIDTH = 88, // a table that fits goes on one line
};

typedef struct Writer {
    const char *line;
    ByteArray *out;
    const void *open[DEEPEST]; // the tables that are being written
    int depth;
} Writer;

static void put(Writer *writer, const char *text) {
    array_append(writer->out, (const uint8_t *)text, strlen(text));
}

static void put_new_line(Writer *writer) {
    put(writer, "\n");
    for (int i = 0; i < writer->depth; i++) {
        put(writer, "  ");
    }
}

static void put_string(Writer *writer, const char *text, size_t size) {
    put(writer, "\"");
    for (size_t i = 0; i < MIN(size, LONGEST_STRING); i++) {
        char piece[8];
        bool quoted = text[i] == '"' || text[i] == '\\';
        snprintf(piece, sizeof piece,
                 (uint8_t)text[i] < ' ' ? "\\%03d"
                 : quoted               ? "\\%c"
                                        : "%c",
                 (uint8_t)text[i]);
        put(writer, text[i] == '\n' ? "\\n" : piece);
    }
    put(writer, size > LONGEST_STRING ? "\"..." : "\"");
}

static bool is_name(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        return false;
    }
    const char *text = lua_tostring(lua, index);
    size_t length = 0;
    while (isalpha((uint8_t)text[length]) || text[length] == '_' ||
           (length > 0 && isdigit((uint8_t)text[length]))) {
        length++;
    }
    return length > 0 && length == lua_rawlen(lua, index) && length <= LONGEST_STRING;
}

// Puts what was written from `start` on one line, if it fits there.
static void fold(Writer *writer, uint32_t start) {
    ByteArray *out = writer->out, flat = {0};
    for (uint32_t i = start; i < out->count; i++) {
        array_push(&flat, out->items[i] == '\n' ? ' ' : out->items[i]);
        for (bool broken = out->items[i] == '\n'; broken && out->items[i + 1] == ' ';) {
            i++;
        }
    }
    if (flat.count + 2 * (uint32_t)writer->depth <= LINE_WIDTH) {
        out->count = start;
        array_append(out, flat.items, flat.count);
    }
    array_free(&flat);
}

static bool is_open(const Writer *writer, const void *table) {
    for (int i = 0; i < writer->depth; i++) {
        if (writer->open[i] == table) {
            return true;
        }
    }
    return false;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST
static void put_value(lua_State *lua, Writer *writer, int index);

// The key and the value are on top of the stack. The next place in a list needs no key.
static void put_entry(lua_State *lua, Writer *writer, lua_Integer place) {
    int key = lua_gettop(lua) - 1;
    put_new_line(writer);
    if (is_name(lua, key)) {
        put(writer, lua_tostring(lua, key));
        put(writer, " = ");
    } else if (!lua_isinteger(lua, key) || lua_tointeger(lua, key) != place) {
        put(writer, "[");
        put_value(lua, writer, key);
        put(writer, "] = ");
    }
    put_value(lua, writer, key + 1);
}

static void put_table(lua_State *lua, Writer *writer, int table) {
    luaL_checkstack(lua, LUA_MINSTACK, "writing a table");
    uint32_t start = writer->out->count, count = keys_push_walk(lua, table), shown = 0;
    int walk = lua_gettop(lua);
    if (count == 0 || writer->depth == DEEPEST) {
        put(writer, count ? "{...}" : "{}");
        lua_pop(lua, 1);
        return;
    }
    writer->open[writer->depth++] = lua_topointer(lua, table);
    put(writer, "{");
    while (shown < MOST_ENTRIES && writer->out->count < SANDBOX_MOST_TEXT && keys_step(lua, walk)) {
        put_entry(lua, writer, ++shown);
        put(writer, shown < count ? "," : "");
        lua_pop(lua, 2);
    }
    if (shown < count) {
        put_new_line(writer);
        put(writer, lua_pushfstring(lua, "... %d more", (int)(count - shown)));
    }
    writer->depth--;
    put_new_line(writer);
    put(writer, "}");
    fold(writer, start);
    lua_settop(lua, walk - 1);
}

static void put_value(lua_State *lua, Writer *writer, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        put_string(writer, lua_tostring(lua, index), lua_rawlen(lua, index));
    } else if (lua_isfunction(lua, index)) {
        put(writer, "function");
    } else if (!lua_istable(lua, index)) {
        put(writer, base_push_text(lua, index, NULL));
        lua_pop(lua, 1);
    } else if (is_open(writer, lua_topointer(lua, index))) {
        put(writer, "<cycle>");
    } else {
        put_table(lua, writer, index);
    }
}
// NOLINTEND(misc-no-recursion)

static bool compile_as(lua_State *lua, const char *format, const char *line) {
    const char *text = lua_pushfstring(lua, format, line);
    return source_compile(lua, text, strlen(text), CHUNK_NAME);
}

static int evaluate(lua_State *lua) {
    Writer *writer = lua_touserdata(lua, 1);
    if (!compile_as(lua, PRELUDE "return %s", writer->line) &&
        !compile_as(lua, PRELUDE "%s", writer->line)) {
        return lua_error(lua);
    }
    int first = lua_gettop(lua);
    sandbox_push(lua, SANDBOX_GAME);
    sandbox_push(lua, SANDBOX_MEMORY);
    sandbox_push(lua, SANDBOX_SCRIPT);
    lua_call(lua, 3, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, "too many results");
    for (int i = first; i <= lua_gettop(lua) && writer->out->count < SANDBOX_MOST_TEXT; i++) {
        put(writer, i > first ? ", " : "");
        put_value(lua, writer, i);
    }
    return 0;
}

bool sandbox_evaluate(Sandbox *sandbox, const char *line, ByteArray *out, Error *error) {
    out->count = 0;
    bool ok = sandbox_run(sandbox, evaluate, &(Writer){.line = line, .out = out}, error);
    array_push(out, 0);
    out->count--;
    return ok;
}
