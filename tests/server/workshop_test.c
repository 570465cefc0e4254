// Reloading, the console and chalk, through an embedded server.
#include "server/embedded.h"
#include "shared/base/text.h"
#include "tests/server/parlour.h"
#include "tests/support/scratch.h"

#define SCRIPT(more)                                             \
    "local word = require('word')\n"                             \
    "return { think = function(game, memory)\n"                  \
    "  memory.first, memory.last = memory.first or word, word\n" \
    "  " more "\n"                                               \
    "end }"

enum {
    AI_SEAT = 1
};

typedef struct Desk {
    Scratch scratch;
    Parlour parlour;
    Embedded *embedded;
    Client *client;
    Aside aside;
} Desk;

static void save(Desk *desk, const char *script) {
    scratch_write(&desk->scratch, "mod/ai/mine.lua", script);
}

static void sit_down(Desk *desk, MatchOptions options, bool listen) {
    parlour_open(&desk->parlour);
    Error error;
    desk->embedded = embedded_start(
        &(EmbeddedDef){.options = options, .people = 1, .listen = listen, .bind = "127.0.0.1"},
        &error);
    assert_that(desk->embedded, "%s", error.message);
    desk->client = parlour_join(&desk->parlour, "author", false,
                                embedded_connect(desk->embedded, &desk->parlour.loop));
    client_set_pace(desk->client, (Pace){.speed = 5 * SPEED_NORMAL});
    client_set_ready(desk->client, true);
    AWAIT(&desk->parlour, client_view(desk->client));
}

static void open_desk(Desk *desk, const char *script, bool listen) {
    desk->scratch = scratch_create();
    save(desk, script);
    scratch_write(&desk->scratch, "mod/ai/lib/word.lua", "return 'old'");
    const char *mod = scratch_path(&desk->scratch, "mod");
    sit_down(desk, (MatchOptions){.ai = "mine", .mod_count = 1, .mods = {mod}}, listen);
}

static void close_desk(Desk *desk) {
    assert_true(embedded_stop(desk->embedded, NULL));
    parlour_close(&desk->parlour);
    scratch_destroy(&desk->scratch);
}

static const char *next_aside(Desk *desk, AsideKind kind) {
    AWAIT(&desk->parlour, client_take_aside(desk->client, &desk->aside));
    assert_that(desk->aside.kind == kind && desk->aside.seat == AI_SEAT, "kind %d: %s",
                desk->aside.kind, desk->aside.text);
    return desk->aside.text;
}

static const char *evaluate(Desk *desk, const char *line) {
    client_evaluate(desk->client, AI_SEAT, line);
    return next_aside(desk, ASIDE_VALUE);
}

static void await_value(Desk *desk, const char *line, const char *value) {
    for (uint64_t end = uv_hrtime() + 60000000000U; strcmp(evaluate(desk, line), value) != 0;) {
        assert_that(uv_hrtime() < end, "%s is still %s", line, desk->aside.text);
        uv_sleep(20);
    }
}

TEST(saving_a_library_file_reloads_the_ai_with_its_memory) {
    Desk desk;
    open_desk(&desk, SCRIPT(""), false);
    await_value(&desk, "memory", "{ first = \"old\", last = \"old\" }");
    scratch_write(&desk.scratch, "mod/ai/lib/word.lua", "return 'new'");
    next_aside(&desk, ASIDE_RELOADED);
    await_value(&desk, "memory", "{ first = \"old\", last = \"new\" }");
    close_desk(&desk);
}

TEST(a_save_holds_the_reloaded_scripts_and_so_does_a_save_of_that) {
    Desk desk;
    open_desk(&desk, SCRIPT(""), false);
    scratch_write(&desk.scratch, "mod/ai/lib/word.lua", "return 'new'");
    next_aside(&desk, ASIDE_RELOADED);
    save(&desk, SCRIPT("memory.added = word .. 'er'"));
    next_aside(&desk, ASIDE_RELOADED);
    const char *path = scratch_path(&desk.scratch, "work.save");
    for (int round = 0; round < 2; round++) {
        embedded_save(desk.embedded, (SaveOrder){.path = text_duplicate(path)});
        assert_true(embedded_stop(desk.embedded, NULL));
        parlour_close(&desk.parlour);
        sit_down(&desk, (MatchOptions){.load = path}, false);
        evaluate(&desk, "memory.added, memory.last = nil");
        await_value(&desk, "memory.last ~= nil", "true");
        assert_string_equal(evaluate(&desk, "memory.added"), "\"newer\"");
    }
    close_desk(&desk);
}

TEST(a_broken_edit_keeps_the_old_script_and_says_why) {
    Desk desk;
    open_desk(&desk, SCRIPT(""), false);
    save(&desk, SCRIPT("if then"));
    assert_contains(next_aside(&desk, ASIDE_NOT_RELOADED), "mine.lua:4: unexpected symbol");
    save(&desk, "return { think = print,\n on_atacked_by = function() end }");
    assert_contains(next_aside(&desk, ASIDE_NOT_RELOADED), "mine.lua:2: 'on_atacked_by'");
    save(&desk, SCRIPT("memory.first = 'spoilt' error('late')"));
    next_aside(&desk, ASIDE_RELOADED);
    assert_contains(next_aside(&desk, ASIDE_NOT_RELOADED), "mine.lua:4: late");
    evaluate(&desk, "memory.last = nil");
    await_value(&desk, "memory", "{ first = \"old\", last = \"old\" }");
    close_desk(&desk);
}

TEST(a_script_that_has_stopped_can_be_mended) {
    Desk desk;
    open_desk(&desk, SCRIPT("memory.tries = (memory.tries or 0) + 1 error('always')"), false);
    assert_contains(next_aside(&desk, ASIDE_FAILED), "mine.lua:4: always\nstack traceback:");
    await_value(&desk, "memory.tries", "10");
    save(&desk, SCRIPT("memory.tries = 0"));
    next_aside(&desk, ASIDE_RELOADED);
    await_value(&desk, "memory.tries", "0");
    close_desk(&desk);
}

TEST(the_console_prints_draws_and_gives_orders) {
    Desk desk;
    open_desk(&desk, SCRIPT(""), false);
    await_value(&desk, "memory.last", "\"old\"");
    client_evaluate(desk.client, AI_SEAT, "print('hello', 2) nothing()");
    assert_string_equal(next_aside(&desk, ASIDE_PRINTED), "hello\t2\n");
    assert_contains(next_aside(&desk, ASIDE_MISTAKE), "console:1: attempt to call");

    evaluate(&desk,
             "game.draw_text({ x = 1, y = 2 }, 'a\\tb', { colour = 0xABCDEF, seconds = 3600 })");
    evaluate(&desk, "for _ = 1, 999 do game.draw_circle({ x = 0, y = 0 }, 5, { seconds = 3 }) end");
    const Chalk *chalk = client_chalk(desk.client, AI_SEAT);
    assert_true(chalk->count <= MAX_CHALK_MARKS);
    AWAIT(&desk.parlour, chalk->count == 1);
    assert_true(chalk->items[0].at.y == 2 * METRE && chalk->items[0].colour == 0xABCDEF);
    assert_string_equal(chalk->items[0].text, "a?b");

    evaluate(&desk, "id = game.units{ player = 2, type = 'builder' }[1]");
    evaluate(&desk, "game.order({ id }, 'self_destruct')");
    await_value(&desk, "game.unit(id)", "nil");
    close_desk(&desk);
}

TEST(a_match_that_others_can_join_has_none_of_this) {
    Desk desk;
    open_desk(&desk, SCRIPT("game.draw_line({ x = 0, y = 0 }, { x = 9, y = 9 })"), true);
    client_evaluate(desk.client, AI_SEAT, "memory");
    save(&desk, SCRIPT(""));
    AWAIT(&desk.parlour, view_tick(client_view(desk.client)) > 5 * TICKS_PER_SECOND);
    assert_false(client_take_aside(desk.client, &desk.aside));
    assert_int_equal(client_chalk(desk.client, AI_SEAT)->count, 0);
    close_desk(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_a_library_file_reloads_the_ai_with_its_memory),
        cmocka_unit_test(a_save_holds_the_reloaded_scripts_and_so_does_a_save_of_that),
        cmocka_unit_test(a_broken_edit_keeps_the_old_script_and_says_why),
        cmocka_unit_test(a_script_that_has_stopped_can_be_mended),
        cmocka_unit_test(the_console_prints_draws_and_gives_orders),
        cmocka_unit_test(a_match_that_others_can_join_has_none_of_this),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
