#include "tests/ai/lua_fixture.h"
#include "tests/support/test.h"

// Fills `memory` when it is empty, and otherwise checks it.
static const char KEEPER[] =
    "if not memory.text then "
    "  local shared = { 1, 2.0, false, 'four' } "
    "  memory.text, memory.a, memory.b, memory.self = 'a\\0\\255', shared, { shared }, memory "
    "  memory.by_id = { [262144] = math.mininteger, [524289] = math.huge, [true] = 0.1, [-1] = 1 } "
    "  local deep = memory for _ = 1, 1000 do deep.next = {} deep = deep.next end "
    "  math.randomseed(5) memory.due = math.random() math.randomseed(5) "
    "  return "
    "end "
    "assert(memory.text == 'a\\0\\255' and memory.self == memory and memory.b[1] == memory.a) "
    "assert(math.type(memory.a[1]) == 'integer' and math.type(memory.a[2]) == 'float') "
    "assert(#memory.a == 4 and memory.a[3] == false and memory.by_id[true] == 0.1) "
    "assert(memory.by_id[262144] == math.mininteger and memory.by_id[524289] == math.huge) "
    "local depth, deep = 0, memory while deep.next do depth, deep = depth + 1, deep.next end "
    "assert(depth == 1000 and math.random() == memory.due) "
    "error('all is there')";

static ByteArray pack_keeper(void) {
    ByteArray bytes = {0};
    LuaFixture *fixture = lua_fixture_create(KEEPER, 1);
    assert_that(lua_fixture_run(fixture) && sandbox_pack(fixture->sandbox, &bytes, &fixture->error),
                "%s", fixture->error.message);
    lua_fixture_destroy(fixture);
    return bytes;
}

TEST(memory_and_the_generator_move_to_another_state) {
    ByteArray bytes = pack_keeper();
    LuaFixture *fixture = lua_fixture_create(KEEPER, 2);
    assert_true(sandbox_unpack(fixture->sandbox, bytes.items, bytes.count, NULL));
    assert_false(lua_fixture_run(fixture));
    assert_contains(fixture->error.message, "all is there");
    lua_fixture_destroy(fixture);
    array_free(&bytes);
}

static void assert_not_packed(const char *body, const char *message) {
    ByteArray bytes = {0};
    LuaFixture *fixture = lua_fixture_create(body, 1);
    assert_true(lua_fixture_run(fixture));
    assert_false(sandbox_pack(fixture->sandbox, &bytes, &fixture->error));
    assert_contains(fixture->error.message, message);
    lua_fixture_destroy(fixture);
    array_free(&bytes);
}

TEST(what_is_not_plain_data_is_named) {
    assert_not_packed("memory.plans = { { step = print } }", "memory.plans[1].step is a function");
    assert_not_packed("memory.squad = setmetatable({}, {})", "memory.squad has a metatable");
    assert_not_packed("memory[{}] = 1", "has a key that is not");
    assert_not_packed("memory.list = { 1, nil, 3 }", "memory.list[3] comes after a hole");
}

TEST(damaged_bytes_are_refused_and_change_nothing) {
    ByteArray bytes = pack_keeper();
    LuaFixture *fixture = lua_fixture_create("assert(next(memory) == nil)", 1);
    for (uint32_t size = 0; size < bytes.count; size += 1 + size / 8) {
        assert_false(sandbox_unpack(fixture->sandbox, bytes.items, size, &fixture->error));
        assert_contains(fixture->error.message, "damaged");
    }
    const uint8_t huge_array[] = {1, 0, 1, 1, 0xDD, 0x7F, 0xFF, 0xFF, 0xFF};
    assert_false(sandbox_unpack(fixture->sandbox, huge_array, sizeof huge_array, NULL));
    array_push(&bytes, 0);
    assert_false(sandbox_unpack(fixture->sandbox, bytes.items, bytes.count--, NULL));
    assert_true(lua_fixture_run(fixture));

    Random random = {1};
    int refused = 0;
    for (int i = 0; i < 300; i++) {
        uint8_t *byte = &bytes.items[random_between(&random, 0, 250)];
        uint8_t original = *byte;
        *byte = (uint8_t)random_next(&random);
        refused += !sandbox_unpack(fixture->sandbox, bytes.items, bytes.count, NULL);
        *byte = original;
    }
    assert_in_range(refused, 50, 299);
    lua_fixture_destroy(fixture);
    array_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_and_the_generator_move_to_another_state),
        cmocka_unit_test(what_is_not_plain_data_is_named),
        cmocka_unit_test(damaged_bytes_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
