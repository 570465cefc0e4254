// TLS, keys and passwords, over real sockets.
#include <stdio.h>

#include <openssl/ssl.h>
#include <sodium.h>

#include "net/trust/tls.h"
#include "net/trust/vetting.h"
#include "tests/net/trust_tap.h"

#define PASSWORD "open sesame"
#define SECRET_PLAN "attack at dawn"

enum {
    FOREVER_MS = 1000 * 1000
};

// A transport's owner that only takes notes.
typedef struct Ear {
    ByteArray heard;
    bool ended;
} Ear;

static void ear_hear(void *user, Bytes bytes) {
    array_append(&((Ear *)user)->heard, bytes.data, bytes.size);
}

static void ear_end(void *user, const char *cause) {
    (void)cause;
    ((Ear *)user)->ended = true;
}

// Sends the bytes, and gives what came back before the server hung up.
static ByteArray be_dropped(Rig *rig, Transport *transport, Bytes bytes, const char *cause) {
    Ear ear = {0};
    transport_start(transport, (TransportEvents){ear_hear, ear_end, &ear, NULL});
    transport_send(transport, bytes);
    uint32_t lost = rig->server.lost;
    RIG_AWAIT(rig, ear.ended && rig->server.lost > lost);
    transport_close(transport, 0);
    assert_contains(rig->server.cause.message, cause);
    assert_int_equal(rig->server.got[MESSAGE_HELLO], 0);
    return ear.heard;
}

static void assert_refused(const Party *client, Rejection rejection, const char *cause) {
    assert_null(client->peer);
    assert_int_equal(visitor_rejection(client->visitor), rejection);
    assert_contains(client->cause.message, cause);
}

static void say(Party *client, const char *text) {
    Message message = {.kind = MESSAGE_SAY};
    memcpy(message.say, text, strlen(text));
    peer_send(client->peer, &message);
}

TEST(each_end_learns_the_others_key) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Party *ann = rig_call(&rig, (CallDef){.visitor.password = "not asked for"});
    assert_true(party_is_in(ann));
    assert_true(
        fingerprint_equal(&rig.server.peer->transport->key, identity_fingerprint(ann->identity)));
    assert_true(fingerprint_equal(visitor_server_key(ann->visitor),
                                  identity_fingerprint(rig.server.identity)));
    rig_close(&rig);
}

TEST(a_listener_learns_nothing_and_a_meddler_only_cuts_the_line) {
    Rig rig;
    Tap tap;
    rig_open(&rig, PASSWORD, 0);
    tap_open(&tap, &rig, &rig.door.address, &rig.datagram_address);
    Party *ann = rig_call(&rig, (CallDef){.visitor.password = PASSWORD,
                                          .by_stream = &tap.door.address,
                                          .by_datagram = &tap.datagram_address});
    say(ann, SECRET_PLAN);
    RIG_AWAIT(&rig, *rig.server.said && peer_has_datagrams(rig.server.peer));
    assert_string_equal(rig.server.said, SECRET_PLAN);
    peer_send_datagram(
        rig.server.peer,
        &(Message){.kind = MESSAGE_SNAPSHOT,
                   .snapshot.sequence = 1,
                   .snapshot.records = {(const uint8_t *)SECRET_PLAN, sizeof SECRET_PLAN}});
    RIG_AWAIT(&rig, ann->got[MESSAGE_SNAPSHOT]);
    assert_false(tap_saw(&tap, CALLER_NAME) || tap_saw(&tap, SECRET_PLAN) ||
                 tap_saw(&tap, PASSWORD));

    tap.spoils = true;
    say(ann, "retreat");
    RIG_AWAIT(&rig, !rig.server.peer);
    assert_contains(rig.server.cause.message, "damaged or forged");
    assert_int_equal(rig.server.got[MESSAGE_SAY], 1);
    tap_close(&tap);
    rig_close(&rig);
}

TEST(a_man_in_the_middle_is_stopped_by_a_password_or_a_fingerprint) {
    Rig rig;
    Tap tap;
    rig_open(&rig, NULL, 0);
    tap_open(&tap, &rig, &rig.door.address, &rig.datagram_address);
    Identity *mallory = identity_generate(NULL);
    tap.identity = mallory;
    CallDef call = {.by_stream = &tap.door.address};
    assert_true(party_is_in(rig_call(&rig, call))); // with neither, he gets through
    assert_true(tap_saw(&tap, CALLER_NAME));
    tap.stream.count = 0;

    call.visitor.expected = *identity_fingerprint(rig.server.identity);
    assert_refused(rig_call(&rig, call), REJECTION_KEY_WRONG, "wrong key");
    assert_int_equal(tap.stream.count, 0);

    guard_set_password(rig.guard, PASSWORD);
    call.visitor = (VisitorDef){.password = PASSWORD};
    assert_refused(rig_call(&rig, call), REJECTION_PASSWORD_WRONG, "password is wrong");
    assert_false(tap_saw(&tap, CALLER_NAME) || tap_saw(&tap, PASSWORD));

    // Even the server's own key does not let him carry a proof from one channel to another.
    tap.identity = rig.server.identity;
    rig.disguise = "192.0.2.1";
    assert_refused(rig_call(&rig, call), REJECTION_PASSWORD_WRONG, "password is wrong");
    assert_int_equal(rig.server.got[MESSAGE_HELLO], 1);
    tap_close(&tap);
    identity_destroy(mallory);
    rig_close(&rig);
}

// A server that gives its notes whatever it is told.
typedef struct Impostor {
    Door door;
    Identity *identity;
    Transport *transport;
    Note notes[2];
    uint32_t told;
} Impostor;

static void impostor_reply(void *user, Bytes bytes) {
    (void)bytes;
    Impostor *impostor = user;
    assert_in_range(impostor->told, 0, 1);
    transport_send(impostor->transport,
                   (Bytes){(const uint8_t *)&impostor->notes[impostor->told++], sizeof(Note)});
}

static void impostor_ignore(void *user, const char *cause) {
    (void)user;
    (void)cause;
}

static void impostor_accept(void *user, Transport *line) {
    Impostor *impostor = user;
    impostor->transport = tls_accept(line, impostor->identity);
    transport_start(impostor->transport,
                    (TransportEvents){impostor_reply, impostor_ignore, impostor, NULL});
}

static void assert_not_fooled(Note first, Rejection rejection, const char *cause) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Impostor impostor = {.door = {.accepted = impostor_accept, .user = &impostor},
                         .identity = rig.server.identity,
                         .notes = {first, {.kind = NOTE_ENTER, .version = PROTOCOL_VERSION}}};
    door_open(&impostor.door, &rig.loop);
    assert_refused(rig_call(&rig, (CallDef){.visitor.password = PASSWORD,
                                            .by_stream = &impostor.door.address}),
                   rejection, cause);
    transport_close(impostor.transport, 0);
    listener_close(impostor.door.listener);
    rig_close(&rig);
}

TEST(a_server_that_asks_for_the_password_must_know_it_too) {
    Note challenge = {.kind = NOTE_CHALLENGE, .version = PROTOCOL_VERSION};
    assert_not_fooled(challenge, REJECTION_NONE, "makes no sense");
    assert_int_equal(crypto_scalarmult_ristretto255_base(challenge.share, (uint8_t[PROOF_SIZE]){7}),
                     0);
    assert_not_fooled(challenge, REJECTION_KEY_WRONG, "does not know the password");
}

TEST(other_versions_are_named_before_any_password) {
    char cause[96];
    snprintf(cause, sizeof cause, "server speaks protocol version 99, and the client version %d",
             PROTOCOL_VERSION);
    assert_not_fooled((Note){.kind = NOTE_OTHER_VERSION, .version = 99}, REJECTION_VERSION, cause);

    Rig rig;
    rig_open(&rig, PASSWORD, 0);
    Note knock = {.kind = NOTE_KNOCK, .version = 99};
    ByteArray reply =
        be_dropped(&rig, tls_connect(rig_dial(&rig, &rig.door.address), rig.server.identity),
                   (Bytes){(const uint8_t *)&knock, sizeof knock}, "client version 99");
    assert_int_equal(reply.count, sizeof(Note));
    assert_memory_equal(reply.items, ((uint8_t[]){NOTE_OTHER_VERSION, PROTOCOL_VERSION}), 2);
    array_free(&reply);
    rig_close(&rig);
}

TEST(there_is_no_way_round_the_handshake) {
    Rig rig;
    rig_open(&rig, PASSWORD, 0);
    const struct sockaddr_storage *address = &rig.door.address;
    ByteArray bytes = {0};
    while (bytes.count < sizeof(Note)) {
        message_encode_frame(&(Message){.kind = MESSAGE_HELLO, .hello.version = PROTOCOL_VERSION},
                             &bytes);
    }
    ByteArray reply =
        be_dropped(&rig, rig_dial(&rig, address), packet_bytes(&bytes), "not Salient's protocol");
    array_free(&reply);

    Identity *identity = identity_generate(NULL);
    Note notes[] = {{.kind = NOTE_ANSWER, .version = PROTOCOL_VERSION},
                    {.kind = NOTE_ENTER, .version = PROTOCOL_VERSION}};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        reply =
            be_dropped(&rig, tls_connect(rig_dial(&rig, address), identity),
                       (Bytes){(const uint8_t *)&notes[i], sizeof(Note)}, "not Salient's protocol");
        assert_int_equal(reply.count, 0);
    }
    SSL_CTX_set_min_proto_version(identity_context(identity), TLS1_2_VERSION);
    SSL_CTX_set_max_proto_version(identity_context(identity), TLS1_2_VERSION);
    be_dropped(&rig, tls_connect(rig_dial(&rig, address), identity), packet_bytes(&bytes),
               "unsupported protocol");
    identity_destroy(identity);
    array_free(&bytes);
    rig_close(&rig);
}

static int show_no_certificate(SSL *ssl, void *user) {
    (void)user;
    SSL_certs_clear(ssl);
    return 1;
}

TEST(a_client_must_show_a_key) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    Identity *identity = identity_generate(NULL);
    SSL_CTX_set_cert_cb(identity_context(identity), show_no_certificate, NULL);
    assert_false(party_is_in(rig_call(&rig, (CallDef){.visitor.identity = identity})));
    RIG_AWAIT(&rig, rig.server.lost);
    assert_contains(rig.server.cause.message, "certificate");
    identity_destroy(identity);
    rig_close(&rig);
}

TEST(a_missing_password_is_not_a_wrong_one_and_spelling_does_not_matter) {
    Rig rig;
    rig_open(&rig, "caf\xC3\xA9 au lait", FOREVER_MS);
    assert_refused(rig_call(&rig, (CallDef){0}), REJECTION_PASSWORD_NEEDED, "needs a password");
    assert_true(
        party_is_in(rig_call(&rig, (CallDef){.visitor.password = "cafe\xCC\x81 au lait "})));
    assert_refused(rig_call(&rig, (CallDef){.visitor.password = "cafe au lait"}),
                   REJECTION_PASSWORD_WRONG, "password is wrong");
    assert_int_equal(rig.server.got[MESSAGE_HELLO], 1);
    rig_close(&rig);
}

TEST(a_miss_holds_up_newcomers_from_its_address_and_nobody_else) {
    Rig rig;
    rig_open(&rig, PASSWORD, FOREVER_MS);
    CallDef right = {.visitor.password = PASSWORD};
    rig.disguise = "2001:db8::1";
    Party *regular = rig_call(&rig, right);
    assert_false(party_is_in(rig_call(&rig, (CallDef){.visitor.password = "a guess"})));
    rig.disguise = "2001:db8::2";
    Party *waiting = rig_begin_call(&rig, right);
    RIG_AWAIT(&rig, waiting->peer->transport->stage == TRANSPORT_QUEUING);

    assert_true(party_is_in(rig_call(
        &rig, (CallDef){.visitor = {.password = PASSWORD, .identity = regular->identity}})));
    rig.disguise = "2001:db8:0:1::1";
    assert_true(party_is_in(rig_call(&rig, right)));
    assert_int_equal(waiting->peer->transport->stage, TRANSPORT_QUEUING);
    guard_set_password(rig.guard, NULL);
    RIG_AWAIT(&rig, !waiting->peer);
    rig_close(&rig);
}

TEST(guesses_made_at_once_are_judged_one_by_one_and_a_party_still_gets_in) {
    enum {
        PENALTY_MS = 300,
        GUESSES = 3
    };
    Rig rig;
    rig_open(&rig, PASSWORD, PENALTY_MS);
    uint64_t start_ms = uv_now(&rig.loop);
    for (int i = 0; i < GUESSES; i++) {
        rig_begin_call(&rig, (CallDef){.visitor.password = "a guess"});
    }

    Party *ann = rig_begin_call(&rig, (CallDef){.visitor.password = PASSWORD});
    Party *bob = rig_begin_call(&rig, (CallDef){.visitor.password = PASSWORD});
    RIG_AWAIT(&rig, rig.server.lost == GUESSES);
    assert_true(uv_now(&rig.loop) - start_ms >= (uint64_t)(GUESSES - 1) * PENALTY_MS);
    RIG_AWAIT(&rig, party_is_in(ann) && party_is_in(bob));
    rig_close(&rig);
}

TEST(a_changed_key_is_refused_until_it_is_accepted) {
    Rig rig;
    rig_open(&rig, NULL, 0);
    CallDef call = {.visitor.address = "example.org:7654"};
    assert_true(party_is_in(rig_call(&rig, call)));
    assert_true(party_is_in(rig_call(&rig, call)));

    Identity *other = identity_generate(NULL);
    guard_destroy(rig.guard);
    rig.guard = guard_create(&(GuardDef){.loop = &rig.loop, .identity = other});
    rig_call(&rig, call); // a refusal must not be what teaches it the new key
    Party *wary = rig_call(&rig, call);
    assert_refused(wary, REJECTION_KEY_CHANGED, "has changed");
    assert_true(party_is_in(rig_call(&rig, (CallDef){.visitor.address = "example.org:7655"})));

    CallDef accepting = call;
    accepting.visitor.expected = *visitor_server_key(wary->visitor);
    assert_true(party_is_in(rig_call(&rig, accepting)));
    assert_true(party_is_in(rig_call(&rig, call)));
    rig_close(&rig);
    identity_destroy(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_end_learns_the_others_key),
        cmocka_unit_test(a_listener_learns_nothing_and_a_meddler_only_cuts_the_line),
        cmocka_unit_test(a_man_in_the_middle_is_stopped_by_a_password_or_a_fingerprint),
        cmocka_unit_test(a_server_that_asks_for_the_password_must_know_it_too),
        cmocka_unit_test(other_versions_are_named_before_any_password),
        cmocka_unit_test(there_is_no_way_round_the_handshake),
        cmocka_unit_test(a_client_must_show_a_key),
        cmocka_unit_test(a_missing_password_is_not_a_wrong_one_and_spelling_does_not_matter),
        cmocka_unit_test(a_miss_holds_up_newcomers_from_its_address_and_nobody_else),
        cmocka_unit_test(guesses_made_at_once_are_judged_one_by_one_and_a_party_still_gets_in),
        cmocka_unit_test(a_changed_key_is_refused_until_it_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
