// Where a photographer would point the camera.
#pragma once

#include "client/play/play.h"

// The thickest fighting, or else where armies meet, or else the most that has been built.
Vec2 framing_find(const Snapshot *known);
// For a screenshot. `camera` is x, y, distance and bearing, or all 0 to look there.
void framing_pose(Play *play, const double camera[4]);
