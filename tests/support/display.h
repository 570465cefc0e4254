// An X server with no screen, for a test that opens a window.
#pragma once

#include "tests/support/process.h"

// Starts Xvfb on a free display, and makes it the DISPLAY of this process and its children. Stop it
// with process_free.
Process display_start(int width, int height);
