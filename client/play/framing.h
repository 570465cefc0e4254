// Where a photographer would point the camera.
#pragma once

#include "client/session/snapshot.h"

// The thickest fighting, or else where armies meet, or else the most that has been built.
Vec2 framing_find(const Snapshot *known);
