// salient-tool find: the join screen's list, as lines of text.
#include <stdio.h>

#include "net/finding/browser.h"
#include "net/message.h"
#include "server/tool/commands.h"

enum {
    POLL_MS = 20
};

static void print_finding(const Finding *finding) {
    const Advert *advert = &finding->advert;
    printf("%s\t%s\t%d/%d\t", advert->title, advert->map, advert->players, advert->seats);
    if (finding->on_lan) {
        printf("%d ms", finding->ping_ms);
    } else {
        fputs(finding->relayed ? "relayed" : "direct", stdout);
    }
    printf("\t%s%s%s\t%s\n", advert->started ? "playing" : "lobby", advert->locked ? ",locked" : "",
           advert->protocol == PROTOCOL_VERSION ? "" : ",other-version", finding->invite);
}

int find_command(Arguments *arguments) {
    BrowserDef def = {0};
    while (arguments_remain(arguments)) {
        if (!arguments_text(arguments, "--directory", &def.directory)) {
            arguments_reject(arguments);
        }
    }
    Error error;
    if (def.directory && !place_parse_directory(def.directory, &(Place){0}, &error)) {
        arguments_fail(arguments, "--directory: %s", error.message);
    }
    if (arguments->failed) {
        return EXIT_USAGE;
    }
    def.no_lan = def.directory != NULL;
    Browser *browser = browser_open(&def, &error);
    if (!browser) {
        return program_fail(TOOL_NAME, &error);
    }
    const Findings *findings = browser_findings(browser);
    for (; !findings->settled; findings = browser_findings(browser)) {
        uv_sleep(POLL_MS);
    }
    for (uint32_t i = 0; i < findings->matches.count; i++) {
        print_finding(&findings->matches.items[i]);
    }
    error = findings->directory_error;
    if (findings->matches.count == 0 && !*error.message) {
        fputs("No match was found.\n", stderr);
    }
    browser_close(browser);
    return *error.message ? program_fail(TOOL_NAME, &error) : EXIT_SUCCESS;
}
