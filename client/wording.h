// The game's codes and figures, in the player's words.
#pragma once

#include "net/client.h"

typedef struct Words {
    char text[128];
} Words;

const char *wording_refusal(Refusal refusal);
const char *wording_rejection(Rejection rejection);
// As 4:07, or 1:02:03.
Words wording_clock(Tick tick);
// A file's name as a title, translated if it can be: "big_pass" gives "Big pass".
Words wording_title(const char *name);
Words wording_map(const char *name);
// With how many can play on it.
Words wording_listing(const MapListing *listing);
// What a player is called. An AI's name is made a title.
Words wording_seat(const Seat *seat);
Words wording_ai(const char *personality);
// Whose computer runs the AI in that seat.
Words wording_host(const Lobby *lobby, const Seat *seat);
const char *wording_level(int level);
Words wording_ping(uint32_t milliseconds);
Words wording_progress(Progress progress);
// An address as it is, or the first that an invite has.
Words wording_place(const char *address);
Words wording_team(TeamId team);
// The caller frees it.
char *wording_chat(const ChatLine *line);
