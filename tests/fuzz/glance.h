// Works out from a view all that the game does: fog, routes, territory and what is under the
// pointer.
#pragma once

#include "shared/view/view.h"

void glance_at(View *view);
