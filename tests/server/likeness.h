// Compares a view with the truth.
#pragma once

#include "shared/view/view.h"

// In every field of every thing, their orders and the standing.
void assert_view_equals(const View *view, const Observation *truth);
