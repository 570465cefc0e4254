// The missions that the menu offers, and the player's way through them.
#pragma once

#include "ai/personality.h"
#include "client/session/session_def.h"
#include "client/settings.h"
#include "server/scenario/listing.h"

// A zeroed one is ready for campaign_prepare.
typedef struct Campaign {
    ScenarioListingArray missions;
    uint32_t chosen;
    Level level;
    bool hosting;                  // the match that is about to be hosted is the chosen mission
    char scenario[LINE_SIZE + 16]; // for the plan
} Campaign;

// Lists the missions the first time, and chooses the first that has yet to be won.
void campaign_prepare(Campaign *campaign, const Content *content, const Settings *settings);
void campaign_free(Campaign *campaign);

// Has the plan play the chosen mission. It borrows from the campaign, until the next call.
void campaign_apply(Campaign *campaign, SessionDef *plan);

bool campaign_is_won(const Settings *settings, const ScenarioListing *mission);
// Notes in the settings that the mission of that title is won, and chooses the next. False if
// there is no such mission.
bool campaign_note_win(Campaign *campaign, Settings *settings, const char *title);
