// The search runs on a loop and thread of its own, so that a ping is not rounded up to a frame. It
// leaves a copy of its list in a mailbox, ten times in each period.
#include "net/finding/browser.h"

#include <string.h>
#include <strings.h>

#include "net/errand.h"
#include "net/finding/enquiry.h"
#include "net/finding/lan_search.h"
#include "net/finding/scope.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"

enum {
    PERIOD_MS = 1000,
    BEATS_IN_PERIOD = 10,
    DIRECTORY_BEATS = 5 * BEATS_IN_PERIOD,
    SETTLING_BEATS = 5,
    CLOSE_PATIENCE_MS = 20, // a look-up that hangs is left to end by itself
};

struct Browser {
    Errand *errand;
    Findings findings; // the caller's
    Mailbox *lists;    // of Findings
    Mailbox *stop;     // a letter rings the bell; closed before the bell is

    // The rest is the thread's.
    uv_loop_t loop;
    uv_async_t stop_bell;
    uv_timer_t timer;
    uint32_t beats;
    LanSearch *lan;
    Place directory;
    Enquiry *enquiry;
    FindingArray listed, arriving;
    bool directory_settled;
    Error directory_error;
};

static int compare_findings(const void *first, const void *second) {
    const Finding *a = first, *b = second;
    int by_title = strcasecmp(a->advert.title, b->advert.title);
    return a->on_lan != b->on_lan ? COMPARE(b->on_lan, a->on_lan)
           : by_title             ? by_title
                                  : COMPARE(a->id, b->id);
}

static void discard_findings(void *letter) {
    array_free(&((Findings *)letter)->matches);
}

static void publish(Browser *browser) {
    Findings stale, fresh = {.settled = browser->directory_settled &&
                                        (!browser->lan || browser->beats > SETTLING_BEATS),
                             .directory_error = browser->directory_error};
    array_assign(&fresh.matches, &browser->listed);
    if (browser->lan) {
        lan_search_list(browser->lan, &fresh.matches);
    }
    array_sort(&fresh.matches, compare_findings);
    if (mailbox_take(browser->lists, &stale, 0)) {
        discard_findings(&stale);
    }
    mailbox_post(browser->lists, &fresh, 0);
}

static void end_listing(Browser *browser) {
    browser->enquiry = NULL;
    browser->directory_settled = true;
    array_assign(&browser->listed, &browser->arriving);
    browser->arriving.count = 0;
}

static void on_listing_failed(void *user, const char *cause) {
    Browser *browser = user;
    char name[PLACE_TEXT_SIZE];
    place_format(&browser->directory, name);
    error_set(&browser->directory_error, "the directory %s: %s", name, cause);
    browser->arriving.count = 0;
    end_listing(browser);
}

static Finding finding_of(const Browser *browser, const Memo *entry) {
    Invite invite = {.key = entry->key, .directory = browser->directory, .match = entry->match};
    if (entry->reachable) {
        struct sockaddr_storage address = entry->address;
        bool beside_directory = scope_of(&address) == SCOPE_LOOPBACK;
        if (beside_directory) {
            address = *enquiry_address(browser->enquiry);
            address_set_port(&address, address_port(&entry->address));
        }
        invite_add(&invite, &address);
    }
    Finding finding = {
        .advert = entry->advert, .id = entry->match, .relayed = !entry->reachable, .ping_ms = -1};
    invite_format(&invite, finding.invite);
    return finding;
}

static void on_entry(void *user, const Memo *memo) {
    Browser *browser = user;
    if (memo->kind == MEMO_ENTRY && browser->arriving.count < MEMO_MAX_ENTRIES) {
        array_push(&browser->arriving, finding_of(browser, memo));
    } else {
        enquiry_close(browser->enquiry);
        browser->directory_error = (Error){0};
        end_listing(browser);
    }
}

static void on_beat(uv_timer_t *timer) {
    Browser *browser = timer->data;
    if (browser->lan && browser->beats % BEATS_IN_PERIOD == 0) {
        lan_search_ask(browser->lan);
    }
    if (*browser->directory.host && !browser->enquiry && browser->beats % DIRECTORY_BEATS == 0) {
        browser->enquiry = enquiry_start(&(EnquiryDef){.loop = &browser->loop,
                                                       .directory = &browser->directory,
                                                       .first.kind = MEMO_LIST,
                                                       .heard = on_entry,
                                                       .failed = on_listing_failed,
                                                       .user = browser});
    }
    browser->beats++;
    publish(browser);
}

static void ring(void *user) {
    uv_async_send(user);
}

static void on_stop(uv_async_t *bell) {
    Browser *browser = bell->data;
    mailbox_close(browser->stop);
    lan_search_close(browser->lan);
    enquiry_close(browser->enquiry);
    uv_close((uv_handle_t *)&browser->timer, NULL);
    uv_close((uv_handle_t *)bell, NULL);
}

static void run(void *user) {
    Browser *browser = user;
    uv_run(&browser->loop, UV_RUN_DEFAULT);
}

static void release(void *user) {
    Browser *browser = user;
    uv_loop_close(&browser->loop);
    mailbox_destroy(browser->lists);
    mailbox_destroy(browser->stop);
    discard_findings(&browser->findings);
    array_free(&browser->listed);
    array_free(&browser->arriving);
    free(browser);
}

static bool start(Browser *browser, const BrowserDef *def, Error *error) {
    browser->directory_settled = !def->directory || !*def->directory;
    if (!browser->directory_settled &&
        !place_parse_directory(def->directory, &browser->directory, error)) {
        return error_wrap(error, "the directory");
    }
    if (!def->no_lan) {
        browser->lan = lan_search_open(&browser->loop, def->lan_port);
        if (!browser->lan) {
            return error_set(error, "cannot open a socket to look for matches");
        }
    }
    uint32_t period = def->period_ms ? def->period_ms : PERIOD_MS;
    uv_timer_start(&browser->timer, on_beat, 0, MAX(period / BEATS_IN_PERIOD, 1));
    browser->errand = errand_start(run, release, browser);
    return browser->errand || error_set(error, "cannot start a thread to look for matches");
}

Browser *browser_open(const BrowserDef *def, Error *error) {
    Browser *browser = NEW(Browser);
    int status = uv_loop_init(&browser->loop);
    if (status != 0) {
        free(browser);
        error_set(error, "cannot look for matches: %s", uv_strerror(status));
        return NULL;
    }
    uv_timer_init(&browser->loop, &browser->timer);
    uv_async_init(&browser->loop, &browser->stop_bell, on_stop);
    browser->timer.data = browser->stop_bell.data = browser;
    browser->lists = mailbox_create(
        &(MailboxDef){.letter_size = sizeof(Findings), .capacity = 1, .discard = discard_findings});
    browser->stop = mailbox_create(&(MailboxDef){
        .letter_size = sizeof(bool), .capacity = 1, .wake = ring, .user = &browser->stop_bell});
    if (!start(browser, def, error)) {
        on_stop(&browser->stop_bell);
        run(browser);
        release(browser);
        return NULL;
    }
    return browser;
}

void browser_close(Browser *browser) {
    if (browser) {
        mailbox_post(browser->stop, &(bool){true}, 0);
        errand_await(browser->errand, CLOSE_PATIENCE_MS);
        errand_let_go(browser->errand);
    }
}

const Findings *browser_findings(Browser *browser) {
    Findings fresh;
    if (mailbox_take(browser->lists, &fresh, 0)) {
        discard_findings(&browser->findings);
        browser->findings = fresh;
    }
    return &browser->findings;
}
