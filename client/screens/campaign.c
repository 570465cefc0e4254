#include "client/screens/campaign.h"

#include <stdio.h>
#include <string.h>

bool campaign_is_won(const Settings *settings, const ScenarioListing *mission) {
    for (const char *at = settings->missions_won; *at;) {
        size_t length = strcspn(at, "/");
        if (length == strlen(mission->name) && memcmp(at, mission->name, length) == 0) {
            return true;
        }
        at += length + (at[length] == '/');
    }
    return false;
}

void campaign_prepare(Campaign *campaign, const Content *content, const Settings *settings) {
    if (campaign->missions.count > 0) {
        return;
    }
    *campaign = (Campaign){.missions = scenario_list(content), .level = LEVEL_NORMAL};
    while (campaign->chosen + 1 < campaign->missions.count &&
           campaign_is_won(settings, &campaign->missions.items[campaign->chosen])) {
        campaign->chosen++;
    }
}

void campaign_free(Campaign *campaign) {
    scenario_list_free(&campaign->missions);
}

void campaign_apply(Campaign *campaign, SessionDef *plan) {
    const ScenarioListing *mission = &campaign->missions.items[campaign->chosen];
    snprintf(campaign->scenario, sizeof campaign->scenario, "%s:%s", mission->name,
             level_name(campaign->level));
    plan->match.scenario = campaign->scenario;
    plan->match.map = plan->match.ai = NULL;
    plan->match.team_count = 0;
    plan->match.objective = (Objective){0};
    plan->people = plan->kind == SESSION_HOST ? mission->people : 1;
}

bool campaign_note_win(Campaign *campaign, Settings *settings, const char *title) {
    for (uint32_t i = 0; i < campaign->missions.count; i++) {
        const ScenarioListing *mission = &campaign->missions.items[i];
        if (strcmp(mission->story.title, title) != 0) {
            continue;
        }
        size_t used = strlen(settings->missions_won), room = sizeof settings->missions_won - used;
        if (!campaign_is_won(settings, mission) && strlen(mission->name) + 1 < room) {
            snprintf(settings->missions_won + used, room, "%s%s", used ? "/" : "", mission->name);
        }
        campaign->chosen = MIN(i + 1, campaign->missions.count - 1);
        return true;
    }
    return false;
}
