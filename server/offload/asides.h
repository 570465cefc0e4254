// Who is told what an AI has to tell.
#pragma once

#include "server/roster.h"

// Takes an "aside" or a "chalk" message. A failure is logged too.
void asides_pass_on(const Roster *roster, const Message *message);
