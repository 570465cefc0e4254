// The ways of selecting things.
#pragma once

#include "client/play/play.h"

void choose_one(Play *play, ThingId id, SelectMode mode);
void choose_in_box(Play *play, GuiRect box, SelectMode mode);
// All in view of its type and owner.
void choose_alike(Play *play, const Thing *example, SelectMode mode);
// Keeps only the selected things of a type, or drops them.
void choose_within(Play *play, TypeId type, bool drop);

// These look over the whole map. Asked twice in a moment, they also go there.
void choose_army(Play *play, SelectMode mode);
void choose_factories(Play *play, SelectMode mode);
void choose_same_types(Play *play);
// With Ctrl it makes the group, and with Shift too adds to it.
void choose_group(Play *play, uint32_t number, bool shift, bool control);

// Selects the one after the last, and looks at it; or selects them all.
void choose_idle_builder(Play *play, bool all);
// Orders then go to only that type. After the last type comes the whole selection again.
void choose_next_subgroup(Play *play, bool backward);
