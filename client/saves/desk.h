// What a player had set up for themselves, which a save gives back: the camera, its bookmarks and
// the control groups.
#pragma once

#include "client/play/play.h"

// Appends to `out`.
void desk_pack(Play *play, ByteArray *out);
// Anything at all may be in the bytes. They are passed over if they were of another seat.
void desk_unpack(Play *play, const ByteArray *bytes);
