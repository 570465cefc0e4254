// A script's `memory` as bytes, and back.
//
// The bytes are a flat run of msgpack values: the format's version, the generator, and then each
// table, `memory` first, as the number of its entries and their keys and values in order. A value
// that is a table is an extension that holds that table's number. So tables may be shared or form
// cycles, nothing recurses, and no header can make the reader allocate.
#include <string.h>

#include <msgpack.h>

#include "ai/sandbox/internal.h"
#include "shared/base/handle.h"

enum {
    FORMAT_VERSION = 1,
    EXTENSION_TABLE = 0,
    NUMBER_SIZE = 4,
};

// Places on the stack. NUMBERS is by table; the rest are by number.
enum {
    TABLES = 2,
    NUMBERS,
    PARENTS,
    KEYS, // under which each was first found
    WALK,
};

// Of the entry on top of the stack, in table `number`.
static _Noreturn void refuse(lua_State *lua, lua_Integer number, const char *complaint) {
    lua_pop(lua, 1);
    lua_pushliteral(lua, "");
    for (int depth = 0; number > 0 && depth < 16; depth++) {
        const char *format = lua_type(lua, -2) == LUA_TSTRING ? ".%s%s" : "[%s]%s";
        const char *rest = lua_tostring(lua, -1);
        lua_pushfstring(lua, format, base_push_text(lua, -2, NULL), rest);
        lua_replace(lua, -3);
        lua_rawgeti(lua, KEYS, number);
        lua_replace(lua, -4);
        lua_rawgeti(lua, PARENTS, number);
        number = lua_tointeger(lua, -1);
        lua_pop(lua, 2);
    }
    sandbox_fail(lua, "memory%s%s %s", number > 0 ? "..." : "", lua_tostring(lua, -1), complaint);
}

static int append_bytes(void *out, const char *bytes, size_t size) {
    array_append((ByteArray *)out, (const uint8_t *)bytes, size);
    return 0;
}

static bool pack_scalar(lua_State *lua, int index, msgpack_packer *packer) {
    if (lua_isinteger(lua, index)) {
        msgpack_pack_int64(packer, lua_tointeger(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        msgpack_pack_double(packer, lua_tonumber(lua, index));
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        sandbox_charge(lua, (int64_t)lua_rawlen(lua, index));
        msgpack_pack_bin_with_body(packer, lua_tostring(lua, index), lua_rawlen(lua, index));
    } else if (lua_isboolean(lua, index)) {
        (lua_toboolean(lua, index) ? msgpack_pack_true : msgpack_pack_false)(packer);
    } else {
        return false;
    }
    return true;
}

// Gives the table on top of the stack, whose key is below it, a number if it has none yet.
static uint32_t number_table(lua_State *lua, lua_Integer parent) {
    lua_pushvalue(lua, -1);
    lua_rawget(lua, NUMBERS);
    lua_Integer number = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    if (number == 0) {
        number = (lua_Integer)lua_rawlen(lua, TABLES) + 1;
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, TABLES, number);
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, number);
        lua_rawset(lua, NUMBERS);
        lua_pushinteger(lua, parent);
        lua_rawseti(lua, PARENTS, number);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, KEYS, number);
    }
    return (uint32_t)number;
}

static void pack_value(lua_State *lua, lua_Integer parent, msgpack_packer *packer) {
    if (pack_scalar(lua, -1, packer)) {
        return;
    }
    if (!lua_istable(lua, -1)) {
        refuse(lua, parent, "is a function, which is not plain data");
    }
    if (lua_getmetatable(lua, -1)) {
        lua_pop(lua, 1);
        refuse(lua, parent, "has a metatable, which is not plain data");
    }
    uint32_t number = number_table(lua, parent);
    uint8_t bytes[NUMBER_SIZE];
    for (int i = 0; i < NUMBER_SIZE; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
    msgpack_pack_ext_with_body(packer, bytes, sizeof bytes, EXTENSION_TABLE);
}

static void pack_table(lua_State *lua, lua_Integer number, msgpack_packer *packer) {
    lua_rawgeti(lua, TABLES, number);
    msgpack_pack_uint32(packer, keys_push_walk(lua, -1));
    lua_replace(lua, WALK);
    for (lua_Integer length = 0; keys_step(lua, WALK); lua_pop(lua, 2)) {
        // What `#` gives for a list with a hole depends on the table's history, which is lost here.
        // Ids are larger than any index.
        lua_Integer index = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (index > 0 && index < HANDLE_CAPACITY && index != ++length) {
            refuse(lua, number, "comes after a hole in its list; fill that with false");
        }
        if (!pack_scalar(lua, -2, packer)) {
            refuse(lua, number, "has a key that is not a number, a string or a boolean");
        }
        pack_value(lua, number, packer);
    }
    lua_pop(lua, 1);
}

static int pack_memory(lua_State *lua) {
    msgpack_packer packer;
    msgpack_packer_init(&packer, lua_touserdata(lua, 1), append_bytes);
    msgpack_pack_uint32(&packer, FORMAT_VERSION);
    msgpack_pack_int64(&packer, (int64_t)sandbox_of(lua)->def.random.state);
    while (lua_gettop(lua) < KEYS) {
        lua_newtable(lua);
    }
    lua_pushliteral(lua, "memory");
    sandbox_push(lua, SANDBOX_MEMORY);
    number_table(lua, 0);
    lua_settop(lua, KEYS);
    for (lua_Integer number = 1; number <= (lua_Integer)lua_rawlen(lua, TABLES); number++) {
        pack_table(lua, number, &packer);
    }
    return 0;
}

bool sandbox_pack(Sandbox *sandbox, ByteArray *out, Error *error) {
    out->count = 0;
    return sandbox_run(sandbox, pack_memory, out, error);
}

typedef struct Reader {
    const char *bytes;
    size_t size, offset;
    msgpack_unpacked value;
} Reader;

static void require_intact(lua_State *lua, bool intact) {
    if (!intact) {
        sandbox_fail(lua, "its stored memory is damaged");
    }
}

static bool opens_array_or_map(uint8_t byte) {
    return (byte >= 0x80 && byte <= 0x9F) || (byte >= 0xDC && byte <= 0xDF);
}

static void push_table(lua_State *lua, const msgpack_object_ext *extension) {
    require_intact(lua, extension->type == EXTENSION_TABLE && extension->size == NUMBER_SIZE);
    lua_Integer number = 0;
    for (int i = 0; i < NUMBER_SIZE; i++) {
        number |= (lua_Integer)(uint8_t)extension->ptr[i] << 8 * i;
    }
    if (number == (lua_Integer)lua_rawlen(lua, TABLES) + 1) {
        lua_newtable(lua);
        lua_rawseti(lua, TABLES, number);
    }
    require_intact(lua, lua_rawgeti(lua, TABLES, number) == LUA_TTABLE);
}

static void push_next(lua_State *lua, Reader *reader) {
    sandbox_charge(lua, 1);
    require_intact(lua, reader->offset < reader->size &&
                            !opens_array_or_map((uint8_t)reader->bytes[reader->offset]) &&
                            msgpack_unpack_next(&reader->value, reader->bytes, reader->size,
                                                &reader->offset) == MSGPACK_UNPACK_SUCCESS);
    const msgpack_object *value = &reader->value.data;
    switch (value->type) {
    case MSGPACK_OBJECT_POSITIVE_INTEGER:
    case MSGPACK_OBJECT_NEGATIVE_INTEGER:
        lua_pushinteger(lua, value->via.i64);
        break;
    case MSGPACK_OBJECT_FLOAT64:
        lua_pushnumber(lua, value->via.f64);
        break;
    case MSGPACK_OBJECT_BIN:
        lua_pushlstring(lua, value->via.bin.ptr, value->via.bin.size);
        break;
    case MSGPACK_OBJECT_BOOLEAN:
        lua_pushboolean(lua, value->via.boolean);
        break;
    default:
        require_intact(lua, value->type == MSGPACK_OBJECT_EXT);
        push_table(lua, &value->via.ext);
    }
}

static lua_Integer read_integer(lua_State *lua, Reader *reader) {
    push_next(lua, reader);
    require_intact(lua, lua_isinteger(lua, -1));
    lua_Integer integer = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return integer;
}

static int unpack_memory(lua_State *lua) {
    Reader *reader = lua_touserdata(lua, 1);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_rawseti(lua, TABLES, 1);
    if (read_integer(lua, reader) != FORMAT_VERSION) {
        sandbox_fail(lua, "its stored memory is in a format that this release does not know");
    }
    Random random = {(uint64_t)read_integer(lua, reader)};
    for (lua_Integer number = 1; lua_rawgeti(lua, TABLES, number) == LUA_TTABLE; number++) {
        for (lua_Integer left = read_integer(lua, reader); left > 0; left--) {
            push_next(lua, reader);
            require_intact(lua, !lua_istable(lua, -1));
            push_next(lua, reader);
            lua_rawset(lua, -3);
        }
        lua_pop(lua, 1);
    }
    require_intact(lua, reader->offset == reader->size);
    limits_enforce(lua);
    lua_rawgeti(lua, TABLES, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SANDBOX_MEMORY);
    sandbox_of(lua)->def.random = random;
    return 0;
}

bool sandbox_unpack(Sandbox *sandbox, const uint8_t *bytes, size_t size, Error *error) {
    Reader reader = {.bytes = (const char *)bytes, .size = size};
    msgpack_unpacked_init(&reader.value);
    bool ok = sandbox_run(sandbox, unpack_memory, &reader, error);
    msgpack_unpacked_destroy(&reader.value);
    return ok;
}

bool sandbox_code(Sandbox *sandbox, Archive *archive, const char *name, Error *error) {
    ByteArray bytes = {0};
    bool ok = archive_is_reading(archive) || sandbox_pack(sandbox, &bytes, error);
    archive_bytes(archive, name, &bytes, UINT32_MAX - 1);
    if (archive_is_reading(archive) && !archive->failed) {
        Error cause = {""};
        ok = sandbox_unpack(sandbox, bytes.items, bytes.count, &cause);
        archive_require(archive, ok, "%s", cause.message);
    }
    array_free(&bytes);
    return ok;
}
