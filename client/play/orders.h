// Gives orders to what is selected, or to its subgroup if the player has picked one.
#pragma once

#include "client/play/play.h"

enum {
    BATCH = 5 // units that Shift queues at once
};

// Does what a verb's button does: takes it up as a tool, switches a setting, or acts at once.
void orders_choose(Play *play, Verb verb, bool queue);
// For a verb that is a setting: a Stance, or whether it is on for all that have it. What has just
// been asked for counts, so that a button answers at once, and in a pause.
uint16_t orders_setting(const Play *play, Verb verb);

// One of selection_maker's products: takes up a structure to place, or queues `count` units in each
// factory. A negative count cancels them.
void orders_choose_product(Play *play, uint32_t index, int count);
void orders_produce(Play *play, TypeId type, int count);

// Carries out a click or a drag. Unless it is queued, that is the end of the tool in hand.
void orders_click(Play *play, Click click);
