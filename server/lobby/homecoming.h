// Who gets which seat in the lobby of a saved match. Anybody may take an empty one, but it is only
// lent: its holder gets it back, whenever they come.
#pragma once

#include "server/roster.h"

// The best seat that they can have, or PLAYER_NONE. Somebody may be in it.
PlayerId homecoming_seat(const Roster *roster, const Transport *transport, const char *name);
// Moves whoever is in that seat to an open one. Gives them if there is none, and else NULL.
Member *homecoming_clear_seat(Roster *roster, PlayerId player);
// Whether the name is that of a holder who has another key.
bool homecoming_keeps_name(const Roster *roster, const Transport *transport, const char *name);
// The holder of that seat, if they are away and could come back during the match; or NULL.
const Holder *homecoming_absentee(const Roster *roster, PlayerId player);
