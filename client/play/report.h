// What --inspect prints of a match, for scripts that drive the window.
#pragma once

#include "client/play/play.h"

void report_print(const Play *play, const Scene *scene);
