// The manual and the editors' definitions list just what a personality is given.
#include "shared/base/text.h"
#include "tests/ai/arena.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static const char NAME_LETTERS[] = "abcdefghijklmnopqrstuvwxyz_";

typedef struct Listing {
    const char *path;
    const char *call, *hook, *order; // what it writes before the name of each
} Listing;

static const Listing LISTINGS[] = {
    {TEST_SOURCE_DIR "/docs/ai.md", "`game.", "| `", "`"},
    {TEST_SOURCE_DIR "/data/ai/definitions/personality.lua", "game.", "---@field ", "---| \""},
};

static bool has_name(const char *text, const char *before, const char *name, size_t length) {
    char *wanted = text_format("%s%.*s", before, (int)length, name);
    const char *found = strstr(text, wanted);
    while (found && strspn(found + strlen(wanted), NAME_LETTERS) > 0) {
        found = strstr(found + 1, wanted);
    }
    free(wanted);
    return found;
}

// Each name that follows `before` in one text follows `other_before` in the other.
static void assert_covered(const char *text, const char *before, const char *other,
                           const char *other_before, const char *fault) {
    int count = 0;
    for (const char *at = strstr(text, before); at; at = strstr(at, before), count++) {
        at += strlen(before);
        size_t length = strspn(at, NAME_LETTERS);
        bool is_field = strncmp(at + length, " boolean", 8) == 0; // such as a type's on_deposit
        assert_that(length == 0 || is_field || has_name(other, other_before, at, length),
                    "%s%.*s: %s", before, (int)length, at, fault);
    }
    assert_true(count >= 8);
}

// A line "game.NAME" for each field of a real `game`.
static char *real_calls(Scratch *scratch) {
    const char *script =
        scratch_write(scratch, "lister.lua",
                      "return { think = function(game) for name in pairs(game) do\n"
                      "print('game.' .. name) end end }");
    Arena *arena = arena_create(&(ArenaDef){"duel", {script, ""}, .seed = 1});
    ByteArray printed = {0};
    personality_set_output(arena->seats[0].personality, NULL, &printed);
    arena_play(arena, 1);
    arena_destroy(arena);
    array_push(&printed, '\0');
    return (char *)printed.items;
}

// A misspelt hook is refused with the list of the real ones.
static char *real_hooks(Scratch *scratch) {
    Content *content = content_create(NULL, 0, NULL);
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    Error error;
    const char *script = scratch_write(scratch, "bad.lua", "return { onMisspelt = print }");
    assert_false(personality_choose(shelf, script, &(PersonalityChoice){0}, &error));
    script_shelf_destroy(shelf);
    content_destroy(content);
    return text_duplicate(strstr(error.message, "one of"));
}

static void check_listing(const Listing *listing, const char *calls, const char *hooks) {
    ByteArray bytes = read_whole(listing->path);
    const char *text = (const char *)bytes.items;
    assert_covered(calls, "game.", text, listing->call, listing->path);
    assert_covered(text, listing->call, calls, "game.", "there is no such call");
    char *hook = text_format("%son_", listing->hook);
    assert_covered(hooks, " on_", text, hook, listing->path);
    assert_covered(text, hook, hooks, " on_", "there is no such hook");
    for (OrderKind kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        const char *name = order_kind_name(kind);
        assert_that(has_name(text, listing->order, name, strlen(name)), "%s lacks the order %s",
                    listing->path, name);
    }
    free(hook);
    array_free(&bytes);
}

TEST(the_manual_and_the_definitions_match_the_game) {
    Scratch scratch = scratch_create();
    char *calls = real_calls(&scratch);
    char *hooks = real_hooks(&scratch);
    for (size_t i = 0; i < COUNT_OF(LISTINGS); i++) {
        check_listing(&LISTINGS[i], calls, hooks);
    }
    free(calls);
    free(hooks);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_and_the_definitions_match_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
