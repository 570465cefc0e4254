// What a player does at random: some of it sensible, some of it impossible.
#pragma once

#include "net/client.h"
#include "shared/base/random.h"

// One order, or now and then a gift, a ping, a word or a move of the camera.
void mischief_make(Client *client, Random *random);
