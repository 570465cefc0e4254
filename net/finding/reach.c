#include "net/finding/reach.h"

#include <stdlib.h>

#include "shared/base/text.h"

static const char *const VERDICTS[] = {
    [REACH_MACHINE] = "Only this machine can join.",
    [REACH_LAN] = "Players on your network can join.",
    [REACH_CHECKING] = "Checking the way in from the internet.",
    [REACH_DIRECT] = "Players can reach you directly: the directory got through.",
    [REACH_LIKELY] = "The port seems open to the internet, but no directory has tried it.",
    [REACH_RELAYED] = "Players on the internet can join through the relay, with more delay.",
    [REACH_NONE] = "Players on the internet cannot reach you.",
};

static const char *const OBSTACLES[] = {
    [MAPPING_NOT_ASKED] = "The port is closed, and the router was not asked to open it.",
    [MAPPING_PENDING] = "The router has yet to answer.",
    [MAPPING_DONE] = "The router opened the port, but a firewall seems to block it.",
    [MAPPING_NEEDLESS] = "A firewall seems to block the port.",
    [MAPPING_NO_ROUTER] = "No router answered UPnP or NAT-PMP.",
    [MAPPING_REFUSED] = "The router refused to open the port.",
    [MAPPING_DOUBLE_NAT] = "Your router is behind another, perhaps your provider's.",
};

static char *explain_obstacle(const ReachReport *report) {
    if (report->reach != REACH_RELAYED && report->reach != REACH_NONE) {
        return text_duplicate("");
    }
    bool needs_directory = report->reach == REACH_NONE && !*report->directory_error.message;
    return text_format(" %s To be reached directly, let port %d through, for TCP and UDP.%s",
                       OBSTACLES[report->mapping], report->port,
                       needs_directory ? " Or use a directory that relays." : "");
}

char *reach_explain(const ReachReport *report) {
    const char *fault = report->directory_error.message;
    char *obstacle = explain_obstacle(report);
    char *text =
        *fault ? text_format("%s%s Still trying %s.", VERDICTS[report->reach], obstacle, fault)
               : text_format("%s%s", VERDICTS[report->reach], obstacle);
    free(obstacle);
    return text;
}
