#include "tests/soak/patron.h"

#include "tests/soak/mischief.h"
#include "tests/support/test.h"

enum {
    ACT_PERIOD = 2 * TICKS_PER_SECOND,
    RETRY_MS = 1000
};

void patron_change_line(Patron *patron) {
    static const Line LINES[] = {{.delay_ms = 2, .jitter_ms = 2, .loss_percent = 1},
                                 {.delay_ms = 10, .jitter_ms = 8, .loss_percent = 5},
                                 {.delay_ms = 75, .jitter_ms = 5, .loss_percent = 5},
                                 {.delay_ms = 30, .jitter_ms = 25, .loss_percent = 15}};
    patron->line = LINES[random_between(&patron->venture->random, 0, COUNT_OF(LINES) - 1)];
    patron->mended_ms = 0;
    proxy_set_line(patron->proxy, patron->line);
}

void patron_break_line(Patron *patron, Line broken, uint32_t broken_ms) {
    proxy_set_line(patron->proxy, broken);
    patron->mended_ms = uv_now(&patron->venture->loop) + broken_ms;
}

void patron_install(Patron *patron) {
    Venture *venture = patron->venture;
    Error error;
    patron->identity = identity_generate(&error);
    assert_that(patron->identity, "%s", error.message);
    snprintf(patron->name, sizeof patron->name, "guest%u", ++venture->doings.installations);
    patron->proxy =
        proxy_create(&venture->loop, venture->port, (Line){0}, random_next(&venture->random));
    patron->kicked = false;
    patron_change_line(patron);
}

void patron_quit(Patron *patron, uint32_t away_ms) {
    if (patron->personality) {
        const char *failure = personality_error(patron->personality);
        assert_that(!failure, "the personality of %s failed: %s", patron->name, failure);
        personality_destroy(patron->personality);
    }
    if (patron->client) {
        lender_destroy(patron->lender);
        client_destroy(patron->client);
    }
    news_free(&patron->news);
    command_list_free(&patron->commands);
    patron->personality = NULL;
    patron->client = NULL;
    patron->back_ms = uv_now(&patron->venture->loop) + away_ms;
}

void patron_uninstall(Patron *patron) {
    patron_quit(patron, 0);
    Traffic traffic = proxy_downstream(patron->proxy);
    patron->venture->doings.bytes += traffic.stream + traffic.datagrams;
    proxy_destroy(patron->proxy);
    identity_destroy(patron->identity);
}

static void join(Patron *patron) {
    if (patron->kicked) {
        patron_uninstall(patron);
        patron_install(patron);
    }
    Venture *venture = patron->venture;
    ClientDef def = {.loop = &venture->loop,
                     .name = patron->name,
                     .observe = patron->observes,
                     .address = proxy_address(patron->proxy),
                     .identity = patron->identity,
                     .content = venture->content,
                     .always_ready = true};
    patron->lender =
        lender_create(&(LenderDef){.content = venture->content, .willing = true}, &def);
    patron->client = client_create(&def);
}

static void think(Patron *patron) {
    if (!patron->personality) {
        Error error;
        patron->personality = personality_create(
            &(PersonalityDef){.choice = patron->choice, .view = client_view(patron->client)},
            &error);
        assert_that(patron->personality, "%s", error.message);
    }
    personality_think(patron->personality, &patron->news, &patron->commands);
    for (uint32_t i = 0; i < patron->commands.commands.count; i++) {
        Command command = command_list_at(&patron->commands, i);
        client_command(patron->client, &command);
    }
    patron->venture->doings.orders += patron->commands.commands.count;
}

static void act(Patron *patron) {
    Venture *venture = patron->venture;
    PlayerId player = client_player(patron->client);
    news_clear(&patron->news);
    client_take_news(patron->client, &patron->news);
    for (uint32_t i = 0; i < patron->news.events.count; i++) {
        const Event *event = &patron->news.events.items[i];
        venture->doings.refusals += event->kind == EVENT_REFUSED && event->player == player;
    }
    while (client_take_chat(patron->client, &(ChatLine){0})) {
    }
    if (patron->choice.script && player != PLAYER_NONE &&
        !view_standing(client_view(patron->client))->accounts[player].defeated) {
        think(patron);
    }
    mischief_make(patron->client, &venture->random);
    venture->doings.whims++;
}

// A line that breaks while it joins, a seat that was lent, a kick, or a match that has ended.
static void suffer(Patron *patron) {
    Rejection rejection = client_rejection(patron->client);
    bool unlucky = rejection == REJECTION_NONE && !client_view(patron->client);
    bool seatless = rejection == REJECTION_KICKED || rejection == REJECTION_STARTED ||
                    rejection == REJECTION_REPLACED || rejection == REJECTION_SECOND_VIEW;
    assert_that(unlucky || seatless || rejection == REJECTION_MATCH_OVER, "%s: %s", patron->name,
                client_error(patron->client));
    patron->kicked |= seatless;
    patron_quit(patron, RETRY_MS);
}

void patron_step(Patron *patron, bool busy) {
    uint64_t now = uv_now(&patron->venture->loop);
    if (patron->mended_ms && now >= patron->mended_ms) {
        patron_change_line(patron);
    }
    if (!patron->client) {
        if (now >= patron->back_ms) {
            join(patron);
        }
    } else if (client_phase(patron->client) > CLIENT_ENDED) {
        suffer(patron);
    } else if (busy && patron_is_playing(patron) &&
               view_tick(client_view(patron->client)) >= patron->next_act) {
        patron->next_act = view_tick(client_view(patron->client)) + ACT_PERIOD;
        act(patron);
    }
}

bool patron_is_playing(const Patron *patron) {
    return patron->client && client_phase(patron->client) == CLIENT_PLAYING &&
           client_reconnect_seconds(patron->client) == 0;
}
