// The cascade of messages, and what the server does about bad ones.
#include "shared/base/text.h"
#include "tests/net/samples.h"
#include "tests/server/venue.h"

TEST(each_level_of_the_cascade_handles_its_own_messages) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Puppet *puppet = puppet_connect(&venue, "ann");
    peer_send(puppet->peer, &(Message){MESSAGE_SAY, .say = "hello"});
    peer_send(puppet->peer, &(Message){MESSAGE_PING, .ping = 1ULL << 60});
    peer_send(puppet->peer, &(Message){MESSAGE_READY, .ready = true});
    AWAIT(parlour, strcmp(puppet->last[MESSAGE_CHAT].chat.text, "hello") == 0); // the server's
    AWAIT(parlour, puppet->got[MESSAGE_PONG]);                                  // the network's
    AWAIT(parlour, puppet->last[MESSAGE_LOBBY].briefing.lobby.seats[0].ready);  // the game's

    // A level cannot handle what belongs above it, and passes on what belongs below.
    Envelope envelope = {puppet->peer, {FROM_PLAYER, 0}, BY_STREAM, sample_message(MESSAGE_SAY)};
    assert_false(network_handle(puppet->network, &envelope, NULL));
    assert_false(game_handle(&puppet->game, envelope.sender, sample_message(MESSAGE_PING), NULL));
    envelope.message = sample_message(MESSAGE_READY);
    assert_true(network_handle(puppet->network, &envelope, NULL));
    assert_true(puppet->game.lobby.seats[0].ready);
    puppet_destroy(puppet);
    venue_close(&venue);
}

TEST(the_lobby_seats_people_in_order_and_says_why_it_will_not) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, "balanced");
    Client *ann = join_ready(parlour, "ann");
    assert_refused(parlour_join(parlour, "ANN", false, NULL), REJECTION_NAME_TAKEN, "is taken");
    assert_refused(parlour_join(parlour, "a\nb", false, NULL), REJECTION_NAME_INVALID, "visible");
    Client *bob = parlour_join(parlour, "bob", false, NULL);
    assert_refused(parlour_join(parlour, "cy", false, NULL), REJECTION_FULL, "no open seat");
    assert_true(client_player(ann) == 0 && client_player(bob) == 1);
    assert_string_equal(client_map(bob)->name, "crossroads");
    assert_string_equal(client_lobby(bob)->seats[2].name, "balanced");

    parlour_leave(parlour, ann);
    AWAIT(parlour, client_lobby(bob)->seats[0].kind == SEAT_OPEN);
    assert_int_equal(client_player(join_ready(parlour, "cy")), 0);
    AWAIT(parlour, client_lobby(bob)->seats[0].ready);
    assert_int_equal(client_phase(bob), CLIENT_LOBBY);
    client_set_ready(bob, true);
    AWAIT(parlour, client_phase(bob) == CLIENT_PLAYING);
    assert_refused(parlour_join(parlour, "spy", false, NULL), REJECTION_STARTED, "already started");
    venue_close(&venue);
}

TEST(another_version_is_refused_with_both_named) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Puppet *puppet = puppet_connect(&venue, NULL);
    peer_send(puppet->peer, &(Message){MESSAGE_HELLO, .hello.version = 99});
    AWAIT(parlour, !puppet->peer);
    assert_int_equal(puppet->last[MESSAGE_REJECTION].rejection.cause, REJECTION_VERSION);
    assert_contains(puppet->last[MESSAGE_REJECTION].rejection.reason,
                    "version 3, and the client version 99");
    puppet_destroy(puppet);
    venue_close(&venue);
}

TEST(chat_reaches_everybody_as_printable_text) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = join_ready(parlour, "Zoë");
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    client_chat(ann, "100%n\n¡sí!");
    ChatLine line;
    AWAIT(parlour, client_take_chat(eye, &line) && line.kind == CHAT_SAID);
    assert_string_equal(line.name, "Zoë");
    assert_string_equal(line.text, "100%n?¡sí!");
    parlour_leave(parlour, eye);
    AWAIT(parlour, client_take_chat(ann, &line) && line.kind == CHAT_LEFT);
    assert_true(line.player == PLAYER_NONE && strcmp(line.name, "eye") == 0);
    venue_close(&venue);
}

TEST(a_player_has_their_own_view_and_their_own_things) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    Client *ann = join_ready(parlour, "ann"), *bob = join_ready(parlour, "bob");
    AWAIT(parlour, client_view(ann) && client_view(bob) && client_view(eye));
    assert_true(find_thing(eye, "builder", 0) && find_thing(eye, "builder", 1));
    assert_true(find_thing(ann, "builder", 0) && !find_thing(ann, "builder", 1));
    assert_true(view_standing(client_view(ann))->accounts[0].money > 0);
    assert_int_equal(view_standing(client_view(ann))->accounts[1].money, 0);

    ThingId unknown = HANDLE_CAPACITY + 5000;
    client_command(
        ann,
        &(Command){.order = {.kind = ORDER_SELF_DESTRUCT}, .things = &unknown, .thing_count = 1});
    News news = {0};
    AWAIT(parlour, (client_take_news(ann, &news), news.events.count > 0));
    assert_int_equal(news.events.items[0].refusal, REFUSAL_NOT_YOURS);
    news_free(&news);
    client_resign(bob);
    AWAIT(parlour, client_result(eye) && client_result(ann) && client_result(bob));
    assert_true(client_result(bob)->winner == 0 && view_standing(client_view(eye))->over);
    assert_string_equal(client_result(eye)->players[1].name, "bob");
    venue_close(&venue);
}

TEST(movement_goes_by_udp_while_it_can) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 1, "balanced");
    Client *ann = join_ready(parlour, "ann");
    AWAIT(parlour, client_view(ann) && client_uses_datagrams(ann));
    parlour_move_builder(parlour, ann);
    datagram_socket_listen(gate_datagrams(venue.gate), NULL, NULL); // as a firewall would
    AWAIT(parlour, !client_uses_datagrams(ann));
    parlour_move_builder(parlour, ann);
    venue_close(&venue);
}

TEST(a_bad_packet_drops_its_sender_and_nobody_else) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = join_ready(parlour, "ann");
    for (MessageKind kind = 0; kind < MESSAGE_KIND_COUNT; kind++) {
        if (message_info(kind)->senders == FROM_SERVER) {
            Puppet *puppet = puppet_connect(&venue, "mal");
            peer_send(puppet->peer, sample_message(kind));
            assert_thrown_out(&venue, puppet, "only a server may send");
        }
    }
    Puppet *puppet = puppet_connect(&venue, NULL);
    transport_send(puppet->peer->transport, (Bytes){(const uint8_t *)"\xff\xff\xff\xff", 4});
    assert_thrown_out(&venue, puppet, "not Salient's protocol");
    puppet = puppet_connect(&venue, "mal");
    peer_send(puppet->peer, sample_message(MESSAGE_COMMAND));
    assert_thrown_out(&venue, puppet, "before the start");

    puppet = puppet_connect(&venue, "mal");
    puppet_get_ready(puppet);
    AWAIT(parlour, client_view(ann));
    peer_send(puppet->peer, sample_message(MESSAGE_COMMAND)); // nonsense, but well formed
    AWAIT(parlour, puppet->got[MESSAGE_SNAPSHOT]);
    transport_send(puppet->peer->transport,
                   (Bytes){(const uint8_t[]){0, 0, 0, 2, MESSAGE_COMMAND, 0xdd}, 6});
    assert_thrown_out(&venue, puppet, "a malformed \"command\"");
    parlour_move_builder(parlour, ann);
    venue_close(&venue);
}

TEST(a_stray_datagram_drops_nobody) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Client *ann = join_ready(parlour, "ann");
    Puppet *puppet = puppet_connect(&venue, "mal");

    int status;
    DatagramSocket *socket =
        datagram_socket_connect(&parlour->loop, gate_address(venue.gate), &status);
    datagram_socket_send(socket, NULL,
                         (Bytes){(const uint8_t[DATAGRAM_MAX_SIZE]){0}, DATAGRAM_MAX_SIZE});
    Lane *lane = lane_create(socket, &puppet->peer->transport->seal_keys, true);
    lane_send(lane, sample_message(MESSAGE_RECEIPT));
    lane_send(lane, sample_message(MESSAGE_SNAPSHOT));
    lane_destroy(lane);
    assert_thrown_out(&venue, puppet, "a \"snapshot\" message");
    join_ready(parlour, "bob");
    AWAIT(parlour, client_phase(ann) == CLIENT_PLAYING);
    datagram_socket_close(socket);
    venue_close(&venue);
}

TEST(idle_connections_cannot_keep_a_player_out) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, NULL);
    Puppet *idlers[NETWORK_MAX_STRANGERS];
    for (size_t i = 0; i < COUNT_OF(idlers); i++) {
        idlers[i] = puppet_connect(&venue, NULL);
    }
    join_ready(parlour, "ann");
    AWAIT(parlour, !idlers[0]->peer);
    assert_non_null(idlers[COUNT_OF(idlers) - 1]->peer);
    for (size_t i = 0; i < COUNT_OF(idlers); i++) {
        puppet_destroy(idlers[i]);
    }
    venue_close(&venue);
}

TEST(the_match_goes_on_without_a_leaver_and_ends_with_the_last) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 2, "balanced,balanced");
    Client *ann = join_ready(parlour, "ann"), *bob = join_ready(parlour, "bob");
    AWAIT(parlour, client_view(ann) && client_view(bob));
    parlour_leave(parlour, bob);
    AWAIT(parlour, view_standing(client_view(ann))->accounts[1].defeated);
    assert_true(client_lobby(ann)->seats[1].presence == PRESENCE_OUT);
    parlour_move_builder(parlour, ann);
    parlour_leave(parlour, ann);
    AWAIT(parlour, venue.finished);
    assert_false(venue.result.decided);
    venue_close(&venue);
}

TEST(anybody_may_come_late_to_watch_ais) {
    Venue venue;
    Parlour *parlour = venue_open(&venue, 0, "balanced,balanced");
    Client *eye = parlour_join(parlour, "eye", true, NULL);
    AWAIT(parlour, client_view(eye));
    assert_true(find_thing(eye, "headquarters", 0) && find_thing(eye, "headquarters", 1));
    venue_close(&venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_of_the_cascade_handles_its_own_messages),
        cmocka_unit_test(the_lobby_seats_people_in_order_and_says_why_it_will_not),
        cmocka_unit_test(another_version_is_refused_with_both_named),
        cmocka_unit_test(chat_reaches_everybody_as_printable_text),
        cmocka_unit_test(a_player_has_their_own_view_and_their_own_things),
        cmocka_unit_test(movement_goes_by_udp_while_it_can),
        cmocka_unit_test(a_bad_packet_drops_its_sender_and_nobody_else),
        cmocka_unit_test(a_stray_datagram_drops_nobody),
        cmocka_unit_test(idle_connections_cannot_keep_a_player_out),
        cmocka_unit_test(the_match_goes_on_without_a_leaver_and_ends_with_the_last),
        cmocka_unit_test(anybody_may_come_late_to_watch_ais),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
