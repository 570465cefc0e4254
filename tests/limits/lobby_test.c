// What the first player into a dedicated server can make it do.
#include "shared/content/recipe.h"
#include "tests/server/venue.h"

enum {
    CHANGES = 80 // within a client's points, and many seconds of work
};

TEST(a_host_who_asks_for_one_huge_map_after_another_is_told_to_wait) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = parlour_join(parlour, "ann", false, NULL);
    AWAIT(parlour, client_catalogue(ann)->map_count > 0);
    client_edit_lobby(ann, (LobbyEdit){EDIT_MAP, 0, client_catalogue(ann)->map_count - 1U});
    client_edit_lobby(ann, (LobbyEdit){EDIT_MAP_SIZE, 0, MAP_LARGE});
    client_edit_lobby(ann, (LobbyEdit){EDIT_MAP_PLAYERS, 0, 13});
    for (uint32_t seed = 0; seed < CHANGES; seed++) {
        client_edit_lobby(ann, (LobbyEdit){EDIT_MAP_SEED, 0, seed});
    }
    AWAIT(parlour, server_game(venue.server)->map->starts.count == 13);
    ChatLine notice = parlour_await_chat(parlour, ann, CHAT_NOTICE);
    assert_contains(notice.text, "changed too often");
    Recipe recipe = recipe_usual(0, 0);
    assert_true(recipe_from_name(server_game(venue.server)->map->name, &recipe, NULL));
    assert_true(recipe.players == 13 && recipe.seed < CHANGES - 1);
    venue_close(&venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_who_asks_for_one_huge_map_after_another_is_told_to_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
