#include <locale.h>

#include "tests/ai/lua_fixture.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define TOO_LONG "test.lua:1: ran for more than the limit"
#define TOO_BIG "test.lua:1: used more than the limit of 4 MB"
#define STRING_TOO_LONG "test.lua:1: made a string longer than"

TEST(nothing_reaches_outside) {
    assert_lua_passes("assert(not (io or os or debug or package or dofile or loadfile))");
    assert_lua_passes("assert(not (collectgarbage or warn))");
}

TEST(an_endless_loop_is_stopped_whatever_catches_it) {
    assert_lua_fails("while true do end", TOO_LONG);
    assert_lua_fails("while true do pcall(function() while true do end end) end", TOO_LONG);
    assert_lua_fails("while true do pcall(error) end", TOO_LONG);
    assert_lua_fails("local function f() return f() end f()", TOO_LONG);
}

TEST(handlers_and_finalisers_cannot_hang) {
    assert_lua_fails("xpcall(error, function() while true do end end)", TOO_LONG);
    assert_lua_fails("setmetatable({}, { __gc = true })", "cannot have __gc");
    assert_lua_fails("local spin = function() while true do end end "
                     "local guard <close> = setmetatable({}, { __close = spin }) spin()",
                     TOO_LONG);
    assert_lua_fails("error(setmetatable({}, { __tostring = function() while true do end end }))",
                     "test.lua:1: raised a table value");
}

TEST(protected_calls_work_as_usual) {
    assert_lua_passes("local ok, a, b = pcall(math.modf, 2.5) assert(ok and a == 2 and b == 0.5)");
    assert_lua_passes("local ok, e = pcall(error, 'no', 0) assert(ok == false and e == 'no')");
    assert_lua_passes("local ok, a = xpcall(math.max, error, 1, 7) assert(ok and a == 7)");
    assert_lua_passes("local ok, e = xpcall(error, string.upper, 'no', 0) "
                      "assert(ok == false and e == 'NO')");
}

TEST(there_are_no_coroutines) {
    assert_lua_fails("coroutine.wrap(print)()", "global 'coroutine'");
    assert_lua_fails("require('coroutine').close()", "no module 'coroutine'");
}

TEST(long_work_inside_c_is_refused) {
    assert_lua_fails("string.rep('', 1 << 62)", TOO_LONG);
    assert_lua_fails("string.rep('x', 1 << 40)", STRING_TOO_LONG);
    assert_lua_fails("table.move({}, 1, 1 << 60, 2)", TOO_LONG);
    assert_lua_fails("table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 60)",
                     TOO_LONG);
    assert_lua_fails(
        "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 1)", "__len");
    assert_lua_fails("local t = {} for i = 1, 1e5 do table.insert(t, 1, i) end", TOO_LONG);
    assert_lua_fails("('a'):rep(200):find(('a-'):rep(12) .. 'b')", TOO_LONG);
    assert_lua_fails("('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))", TOO_LONG);
    assert_lua_fails("('a'):rep(200):gsub(('(.*)'):rep(9) .. 'b', '')", TOO_LONG);
    assert_lua_fails("('a'):rep(200):gmatch(('[%]a]*'):rep(9) .. 'b')()", TOO_LONG);
}

TEST(ordinary_patterns_work) {
    assert_lua_passes("local k, v = ('speed = 12.5'):match('^(%w+)%s*=%s*([%d.]+)$') "
                      "assert(k == 'speed' and v == '12.5')");
    assert_lua_passes("local n = 0 for _ in ('word '):rep(3000):gmatch('%S+') do n = n + 1 end "
                      "assert(n == 3000)");
    assert_lua_passes(
        "assert(('a-b'):gsub('[-+*]', ' ') == 'a b' and ('a*'):find('*', 1, true) == 2)");
}

TEST(strings_are_capped) {
    assert_lua_fails("local s = 'x' while true do s = s .. s end", STRING_TOO_LONG);
    assert_lua_fails("local s = ('x'):rep(16000) pcall(function() return s .. s end)",
                     STRING_TOO_LONG);
    assert_lua_fails("local s = ('x'):rep(8000) for _ = 1, 1e5 do local _ = s .. s end", TOO_LONG);
    assert_lua_fails("local a, b = ('x'):rep(1 << 22), ('x'):rep(1 << 22) while a <= b do end",
                     STRING_TOO_LONG);
}

static void assert_runs_out_of_time(const char *body) {
    char name[] = "test.lua";
    Script script = {name, name, name, (char *)body, &(ScriptArray){0}};
    SandboxLimits limits = {
        .steps = 500000000, .memory = 64 << 20, .string = 4 << 20, .milliseconds = 50};
    Error error;
    assert_null(sandbox_create(&(SandboxDef){.script = &script, .limits = limits}, &error));
    assert_contains(error.message, TOO_LONG " of 50 ms");
}

// Each would take hours to use up its steps.
TEST(slow_instructions_are_stopped_by_the_clock) {
    assert_runs_out_of_time("local a, b = ('x'):rep(1 << 20), ('x'):rep(1 << 20) "
                            "while true do pcall(function() while a <= b do end end) end");
    assert_runs_out_of_time("local function f(...) while true do type(...) end end "
                            "f(table.unpack({}, 1, 100000))");
    assert_runs_out_of_time("local t = {} for i = 1, 1e5 do t[-i] = i end "
                            "for i = 1, 1e5 do t[-i] = nil end while true do next(t) end");
    assert_runs_out_of_time("local t, s = {}, ('x'):rep(1 << 20) "
                            "for i = 1, 1e5 do t[i] = s end while true do table.sort(t) end");
}

TEST(running_out_of_memory_sticks) {
    assert_lua_fails("local t = {} for i = 1, 1e6 do t[i] = {} end", TOO_BIG);
    assert_lua_fails("pcall(function() local t = {} for i = 1, 1e6 do t[i] = {} end end)", TOO_BIG);
    assert_lua_fails("local s, t = ('x'):rep(16000), {} for i = 1, 1000 do t[i] = s end "
                     "pcall(table.concat, t)",
                     TOO_BIG);
    assert_lua_passes("for _ = 1, 2e5 do local _ = {} end");
}

TEST(each_run_has_a_fresh_budget) {
    LuaFixture *fixture = lua_fixture_create(
        "memory.runs = (memory.runs or 0) + 1 for _ = 1, memory.runs == 1 and 1e9 or 1e6 do end",
        1);
    assert_false(lua_fixture_run(fixture));
    for (int run = 0; run < 5; run++) {
        assert_true(lua_fixture_run(fixture));
    }
    lua_fixture_destroy(fixture);
}

TEST(bytecode_goes_neither_in_nor_out) {
    assert_lua_passes("assert(string.dump == nil and ('').dump == nil)");
    assert_lua_passes("local f, e = load('\\27Lua', 'x', 'b') assert(not f and e:find('binary'))");
    assert_lua_passes("assert(load('return x + 1', 'x', 't', { x = 2 })() == 3)");
}

TEST(keys_come_in_order) {
    assert_lua_passes(
        "local old, new = {}, function() end "
        "local t = { [new] = 10, [old] = 9, [true] = 8, b = 7, ab = 6, a = 5, [1 << 40] = 4, "
        "            [2.5] = 3, 2, [-1] = 1 } "
        "local seen = 0 for _, v in pairs(t) do seen = seen + 1 assert(v == seen) end "
        "for k, v in next, t do seen = seen + 1 assert(v == seen - 10) t[k] = nil end "
        "assert(seen == 20 and next(t) == nil)");
    assert_lua_passes("local t = { a = 1, b = 2, c = 3 } assert(next(t, 'b') == 'c') "
                      "for k in pairs(t) do assert(k ~= 'b') t.b = nil end");
    assert_lua_passes("local t, n = {}, 0 for i = 1, 5000 do t['k' .. i] = i end "
                      "for _ in next, t do n = n + 1 end assert(n == 5000)");
}

TEST(sorting_is_stable) {
    assert_lua_passes("for size = 0, 70 do local t = {} "
                      "  for i = 1, size do t[i] = { key = math.random(4), place = i } end "
                      "  table.sort(t, function(a, b) return a.key < b.key end) assert(#t == size) "
                      "  for i = 2, size do local a, b = t[i - 1], t[i] "
                      "    assert(a.key < b.key or a.key == b.key and a.place < b.place) end end");
    assert_lua_passes("local t = { 3, 1, 2 } table.sort(t) assert(table.concat(t) == '123')");
}

static void run_and_pack(const char *body, uint64_t seed, ByteArray *out) {
    LuaFixture *fixture = lua_fixture_create(body, seed);
    assert_that(lua_fixture_run(fixture) && sandbox_pack(fixture->sandbox, out, &fixture->error),
                "%s", fixture->error.message);
    lua_fixture_destroy(fixture);
}

TEST(a_seed_decides_everything) {
    const char *body = "memory[1] = ('%s %s %s'):format({}, print, tostring(function() end)) "
                       "for i = 2, 50 do memory[i] = math.random() + math.random(-5, 5) end";
    ByteArray runs[3] = {0};
    run_and_pack(body, 7, &runs[0]);
    run_and_pack(body, 7, &runs[1]);
    run_and_pack(body, 8, &runs[2]);
    assert_int_equal(runs[0].count, runs[1].count);
    assert_memory_equal(runs[0].items, runs[1].items, runs[0].count);
    size_t half = MIN(runs[0].count, runs[2].count) / 2;
    assert_memory_not_equal(runs[0].items + half, runs[2].items + half, half);
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        array_free(&runs[i]);
    }
    assert_lua_passes("assert(tostring({}):find('^table: %d%d?%d?$'))");
    assert_lua_fails("('%p'):format({})", "differs from run to run");
    assert_lua_fails("setmetatable({}, { __mode = 'k' })", "cannot have __mode");
}

TEST(powers_are_ours_and_bind_as_usual) {
    assert_lua_passes("assert(2^10 == 1024 and -2^2 == -4 and 2^3^2 == 512 and 2^-1 == 0.5)");
    assert_lua_passes("assert((3^2 + 4^2)^0.5 == 5 and 2 * 3^(1 + 1^5) == 18 and '2'^'3' == 8)");
    assert_lua_passes(
        "assert(#'^' + #\"\\\"^\" + #[=[]]^]=] == 6) --[[ ' ]] assert(4^2 == 16) -- '");
    assert_lua_passes("for x = 2, 99 do assert(x^1.7 == math.exp(math.log(x) * 1.7)) end");
    assert_lua_fails("return {} ^ 2", "test.lua:1: attempt to perform arithmetic on a table");
}

static void assert_does_not_load(const char *text, const char *cause) {
    char name[] = "a.lua";
    Script script = {name, name, .text = (char *)text, .library = &(ScriptArray){0}};
    SandboxLimits limits = {.steps = 100000, .memory = 1 << 20, .string = 1 << 10};
    Error error;
    assert_null(sandbox_create(&(SandboxDef){.script = &script, .limits = limits}, &error));
    assert_contains(error.message, cause);
}

TEST(slips_of_the_keyboard_are_named) {
    assert_does_not_load("error('ran')\nmemory.share = 1,5", "a.lua:2: Lua reads 1,5 as several");
    assert_does_not_load("local t = { a = 1, b = -0,25 }", "Lua reads 0,25 as several");
    assert_does_not_load("local t = { f = function() if t then end end, b = 1,5 }", "reads 1,5");
    assert_does_not_load("print(“hello”)", "a.lua:1: “ can only be inside a comment or straight");
    assert_does_not_load("local x = 12abc", "malformed number");
    assert_lua_passes("for i = 1,5 do local a, b = 1,5 memory.a, memory.b = 1,5 end -- x = 1,5 “\n"
                      "local t = { 1,5, [0] = 1,5, n = 1, 5, s = 'x = 1,5“', t == 1,5,\n"
                      "\u00A0f\u00A0= function() local a, b = 1,5 end } assert(#'\u00A0' == 2)");
}

TEST(maths_has_its_usual_values) {
    assert_lua_passes("assert(math.sin(0) == 0 and math.cos(0) == 1 and math.exp(0) == 1) "
                      "assert(math.log(1000, 10) == 3 and math.log(8, 2) == 3) "
                      "assert(math.atan(0, -1) == math.pi and math.acos(0) == math.pi / 2) "
                      "assert(math.abs(math.tan(1) - 1.5574077246549023) < 1e-15) "
                      "assert(math.abs(math.asin(0.5) - math.pi / 6) < 1e-15)");
}

TEST(the_locale_does_not_show) {
    Scratch scratch = scratch_create();
    Process compiler = process_start(ARGUMENTS("/usr/bin/localedef", "-i", "de_DE", "-f",
                                               "ISO-8859-1", scratch_path(&scratch, "de_DE")));
    assert_int_equal(process_finish(&compiler, 120), 0);
    process_free(&compiler);
    setenv("LOCPATH", scratch.folder, true);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    unsetenv("LOCPATH");

    assert_lua_passes("assert(tostring(1.5) == '1.5' and ('%.1f'):format(1.5) == '1.5') "
                      "assert(tonumber('1,5') == nil and 'B' < 'a')");
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_ALL, "C");
    scratch_destroy(&scratch);
}

TEST(an_error_has_its_file_line_and_traceback) {
    const char *body = "local function inner(t)\n return t.x.y\n end\n inner({})";
    assert_lua_fails(body, "test.lua:2: attempt to index a nil value (field 'x')");
    assert_lua_fails(body, "test.lua:4: in function");
    assert_lua_fails("\n\nerror('bare', 0)", "test.lua:3: bare");
    assert_lua_fails("local function f() return 1 + f() end f()", "test.lua:1: ");
}

TEST(require_reaches_only_the_library) {
    assert_lua_passes("assert(require('counter') == require('counter') and loads == 1)");
    assert_lua_fails("require('../balanced')", "no module '../balanced'");
    assert_lua_fails("require('circle')", "circle.lua:1: module 'circle' requires itself");
}

static void assert_evaluates(LuaFixture *fixture, const char *line, const char *expected) {
    ByteArray value = {0};
    Error error;
    assert_that(sandbox_evaluate(fixture->sandbox, line, &value, &error), "%s", error.message);
    assert_string_equal(value.items, expected);
    array_free(&value);
}

TEST(a_console_shows_values_as_lua) {
    LuaFixture *fixture = lua_fixture_create("", 1);
    assert_evaluates(fixture, "1 + 1, nil, 'a\\n\"', script.run", "2, nil, \"a\\n\\\"\", function");
    assert_evaluates(fixture, "memory.a = { 5, 6, x = {}, ['y z'] = true } kept = 3", "");
    assert_evaluates(fixture, "memory.a, kept", "{ 5, 6, x = {}, [\"y z\"] = true }, 3");
    assert_evaluates(fixture, "local t = { { { { 1 } } } } t.t = t return t",
                     "{ { { {...} } }, t = <cycle> }");
    assert_evaluates(fixture, "{ { 1 }, ('x'):rep(80) }",
                     "{\n  { 1 },\n  \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\"\n}");
    lua_fixture_destroy(fixture);
}

TEST(a_console_keeps_to_the_limits) {
    LuaFixture *fixture = lua_fixture_create("", 1);
    ByteArray value = {0};
    Error error;
    assert_false(sandbox_evaluate(fixture->sandbox, "while true do end", &value, &error));
    assert_contains(error.message, "console:1: ran for more than");
    assert_false(sandbox_evaluate(fixture->sandbox, "1 +", &value, &error));
    assert_contains(error.message, "console:1:");
    assert_true(sandbox_evaluate(fixture->sandbox,
                                 "local t = ('x'):rep(999) for _ = 1, 3 do local u = {} "
                                 "for i = 1, 99 do u[i] = t end t = u end return t",
                                 &value, &error));
    assert_in_range(value.count, SANDBOX_MOST_TEXT, 2 * SANDBOX_MOST_TEXT);
    assert_contains((char *)value.items, "... 59 more");
    array_free(&value);
    lua_fixture_destroy(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_reaches_outside),
        cmocka_unit_test(an_endless_loop_is_stopped_whatever_catches_it),
        cmocka_unit_test(handlers_and_finalisers_cannot_hang),
        cmocka_unit_test(protected_calls_work_as_usual),
        cmocka_unit_test(there_are_no_coroutines),
        cmocka_unit_test(long_work_inside_c_is_refused),
        cmocka_unit_test(ordinary_patterns_work),
        cmocka_unit_test(strings_are_capped),
        cmocka_unit_test(slow_instructions_are_stopped_by_the_clock),
        cmocka_unit_test(running_out_of_memory_sticks),
        cmocka_unit_test(each_run_has_a_fresh_budget),
        cmocka_unit_test(bytecode_goes_neither_in_nor_out),
        cmocka_unit_test(keys_come_in_order),
        cmocka_unit_test(sorting_is_stable),
        cmocka_unit_test(a_seed_decides_everything),
        cmocka_unit_test(powers_are_ours_and_bind_as_usual),
        cmocka_unit_test(slips_of_the_keyboard_are_named),
        cmocka_unit_test(maths_has_its_usual_values),
        cmocka_unit_test(the_locale_does_not_show),
        cmocka_unit_test(an_error_has_its_file_line_and_traceback),
        cmocka_unit_test(require_reaches_only_the_library),
        cmocka_unit_test(a_console_shows_values_as_lua),
        cmocka_unit_test(a_console_keeps_to_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
