// The health check and metrics of the real salient-server, and the limits of their port.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "net/finding/scope.h"
#include "server/monitor/http.h"
#include "server/monitor/vitals.h"
#include "shared/base/text.h"
#include "tests/server/parlour.h"
#include "tests/support/programs.h"

typedef struct Reply {
    char text[16384];
} Reply;

static int dial(uint16_t port) {
    struct sockaddr_storage address = scope_from_ipv4(INADDR_LOOPBACK, port);
    int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = PATIENCE},
               sizeof(struct timeval));
    assert_int_equal(connect(line, (struct sockaddr *)&address, sizeof address), 0);
    return line;
}

static void say(int line, const char *text) {
    assert_int_equal(send(line, text, strlen(text), MSG_NOSIGNAL), strlen(text));
}

// All that comes until the other end hangs up.
static Reply hear(int line) {
    Reply reply = {""};
    assert_true(recv(line, reply.text, sizeof reply.text - 1, MSG_WAITALL) >= 0);
    close(line);
    return reply;
}

static Reply ask(uint16_t port, const char *request) {
    int line = dial(port);
    say(line, request);
    return hear(line);
}

static Reply scrape(uint16_t port) {
    return ask(port, "GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n");
}

static int64_t metric(Reply reply, const char *name) {
    char *start = text_format("\n%s ", name);
    assert_contains(reply.text, start);
    int64_t value = strtoll(strstr(reply.text, start) + strlen(start), NULL, 10);
    free(start);
    return value;
}

static uint16_t metrics_port(Process *server) {
    static const char START[] = "the metrics are at http://127.0.0.1:";
    process_poll(server);
    assert_contains(process_errors(server), START);
    return (uint16_t)strtol(strstr(process_errors(server), START) + strlen(START), NULL, 10);
}

static void stop(Process *server) {
    kill(server->id, SIGTERM);
    assert_exits(server, 0);
    process_free(server);
}

static void assert_ticks_add_up(Reply reply) {
    int64_t count = metric(reply, "salient_tick_duration_seconds_count");
    assert_int_equal(count / TICKS_PER_SECOND, metric(reply, "salient_game_time_seconds"));
    assert_int_equal(metric(reply, "salient_tick_duration_seconds_bucket{le=\"+Inf\"}"), count);
    assert_in_range(metric(reply, "salient_tick_duration_seconds_bucket{le=\"0.05\"}"), 1, count);
}

TEST(the_metrics_follow_a_match) {
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(
        ARGUMENTS(LOCAL_SERVER, "--metrics-port", "0", "--ai", "balanced", "--speed", "10"),
        address);
    uint16_t port = metrics_port(&server);
    Reply idle = scrape(port);
    assert_int_equal(metric(idle, "salient_playing"), 0);
    assert_int_equal(metric(idle, "salient_open_seats"), 1);
    assert_int_equal(metric(idle, "salient_sent_bytes_total{protocol=\"tcp\"}"), 0);
    assert_true(metric(idle, "process_resident_memory_bytes") > 1 << 20);

    Parlour parlour;
    parlour_open(&parlour);
    Client *eye =
        parlour_join_as(&parlour, (ClientDef){.name = "eye", .observe = true, .address = address});
    Process bot = process_start(ARGUMENTS(TOOL, "bot", "--join", address, "--name", "Annabel"));
    AWAIT(&parlour, client_view(eye) && view_tick(client_view(eye)) > 2 * TICKS_PER_SECOND);
    AWAIT(&parlour, metric(scrape(port), "salient_sent_bytes_total{protocol=\"udp\"}") > 0);
    Reply busy = scrape(port);
    static const char *const ONES[] = {"salient_playing", "salient_players", "salient_spectators",
                                       "salient_ais", "salient_matches_total"};
    for (size_t i = 0; i < COUNT_OF(ONES); i++) {
        assert_int_equal(metric(busy, ONES[i]), 1);
    }
    assert_int_equal(metric(busy, "salient_open_seats"), 0);
    assert_true(metric(busy, "salient_game_time_seconds") >= 2);
    assert_ticks_add_up(busy);
    assert_true(metric(busy, "salient_sent_bytes_total{protocol=\"tcp\"}") > 0);
    assert_true(metric(busy, "salient_received_bytes_total{protocol=\"tcp\"}") > 0);
    assert_true(metric(busy, "salient_received_bytes_total{protocol=\"udp\"}") > 0);
    assert_null(strstr(busy.text, "Annabel"));
    assert_contains(ask(port, "GET /health HTTP/1.0\r\n\r\n").text, " 200 OK");
    parlour_close(&parlour);
    stop(&server);
    process_free(&bot);
}

TEST(each_kind_of_request_gets_its_answer) {
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(LOCAL_SERVER, "--metrics-port", "0"), address);
    uint16_t port = metrics_port(&server);
    char *endless = text_format("GET /%0*d", HTTP_MOST_REQUEST_BYTES, 0);
    const char *cases[][2] = {
        {"GET /health HTTP/1.1\r\n\r\n", "\r\n\r\nok\n"},
        {"GET /health?x=%s HTTP/1.1\r\n\r\nGET /metrics", "\r\n\r\nok\n"},
        {"GET http://localhost/health HTTP/1.1\r\n\r\n", " 200 "},
        {"GET http://localhost HTTP/1.1\r\n\r\n", " 400 "},
        {"GET / HTTP/1.1\r\n\r\n", " 404 "},
        {"GET /health/../../etc/passwd HTTP/1.1\r\n\r\n", " 404 "},
        {"POST /health HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", " 405 "},
        {"\x16\x03\x01 hello", " 400 "},
        {endless, " 431 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(ask(port, cases[i][0]).text, cases[i][1]);
    }
    Reply head = ask(port, "HEAD /health HTTP/1.1\r\n\r\n");
    assert_contains(head.text, "Content-Length: 3\r\n");
    assert_string_equal(strstr(head.text, "\r\n\r\n"), "\r\n\r\n");

    int halting = dial(port);
    say(halting, "GET /hea");
    scrape(port);
    say(halting, "lth HTTP/1.1\r\n\r\n");
    assert_contains(hear(halting).text, "\r\n\r\nok\n");
    free(endless);
    stop(&server);
}

TEST(idle_connections_keep_neither_a_check_out_nor_the_server_up) {
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(LOCAL_SERVER, "--metrics-port", "0"), address);
    uint16_t port = metrics_port(&server);
    int idle[HTTP_MOST_CALLERS];
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        idle[i] = dial(port);
    }
    assert_contains(scrape(port).text, " 200 OK");
    assert_string_equal(hear(idle[0]).text, "");
    stop(&server);
    for (size_t i = 1; i < COUNT_OF(idle); i++) {
        close(idle[i]);
    }
}

TEST(a_request_that_never_ends_is_timed_out) {
    uv_loop_t loop;
    uv_loop_init(&loop);
    Http *http = http_open(
        &(HttpDef){.loop = &loop, .host = "127.0.0.1", .content_type = "a/b", .patience_ms = 20},
        NULL);
    int line = dial(address_port(http_address(http)));
    say(line, "GET /health HTTP/1.1\r\n");
    for (int turns = 0; turns < 1000 && recv(line, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) < 0;) {
        turns += uv_run(&loop, UV_RUN_ONCE) != 0;
    }
    http_close(http);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
    assert_contains(hear(line).text, " 408 ");
}

TEST(a_stuck_match_is_not_healthy) {
    Reply reply = {""};
    FILE *out = fmemopen(reply.text, sizeof reply.text, "w");
    assert_true(vitals_print_health(&(Vitals){.work.silent_ms = VITALS_STALL_MS - 1}, out));
    assert_false(vitals_print_health(&(Vitals){.work.silent_ms = VITALS_STALL_MS}, out));
    fclose(out);
    assert_string_equal(reply.text, "ok\nthe match has been stuck for 30 s\n");
}

TEST(a_tick_counts_toward_every_bound_that_it_keeps) {
    TickTally one = {0}, all = {0};
    tick_tally_add(&one, TICK_TALLY_BOUNDS_NS[1]);
    tick_tally_add(&all, TICK_TALLY_BOUNDS_NS[TICK_TALLY_BOUNDS - 1] + 1);
    tick_tally_merge(&all, &one);
    assert_int_equal(all.count, 2);
    assert_int_equal(all.total_ns, 250250001);
    for (int i = 0; i < TICK_TALLY_BOUNDS; i++) {
        assert_int_equal(all.within[i], i > 0);
    }
}

TEST(the_port_is_opened_only_when_and_where_it_is_asked_for) {
    char address[ADDRESS_TEXT_SIZE];
    Process server = start_server(ARGUMENTS(LOCAL_SERVER), address);
    process_poll(&server);
    assert_null(strstr(process_errors(&server), "metrics"));
    const char *taken = strchr(address, ':') + 1;
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--metrics-port", taken), 1, "cannot serve the metrics");
    assert_fails(ARGUMENTS(LOCAL_SERVER, "--metrics-bind", "127.0.0.2"), 2, "--metrics-port");
    stop(&server);

    server = start_server(
        ARGUMENTS(LOCAL_SERVER, "--metrics-port", "0", "--metrics-bind", "127.0.0.2"), address);
    process_poll(&server);
    assert_contains(process_errors(&server), "http://127.0.0.2:");
    stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_metrics_follow_a_match),
        cmocka_unit_test(each_kind_of_request_gets_its_answer),
        cmocka_unit_test(idle_connections_keep_neither_a_check_out_nor_the_server_up),
        cmocka_unit_test(a_request_that_never_ends_is_timed_out),
        cmocka_unit_test(a_stuck_match_is_not_healthy),
        cmocka_unit_test(a_tick_counts_toward_every_bound_that_it_keeps),
        cmocka_unit_test(the_port_is_opened_only_when_and_where_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
