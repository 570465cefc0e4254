// Money: it comes in every INCOME_PERIOD, and goes out as work is done.
#pragma once

#include "shared/sim/state.h"

enum {
    MONEY_UNIT = 1000, // the world counts in thousandths
    FULL_PACE = 1024,  // also the work of one tick at that pace
    MAX_MONEY = 1000000000,
};

// The recurring ACTION_INCOME and ACTION_BUDGET.
void economy_pay_income(World *world);
void economy_set_paces(World *world);

static inline int64_t economy_total_work(const ThingType *type) {
    return (int64_t)type->build_time * FULL_PACE;
}

// Sets it working, and gives how long it has worked since its last step.
Tick economy_clock_in(const World *world, Entity *worker);
// Adds what a worker has done since its last step to `work`, as far as its owner can pay. True once
// the work is complete.
bool economy_work(World *world, Entity *worker, const ThingType *made, int64_t *work);
void economy_credit(Player *player, int64_t thousandths);
void economy_refund(Player *player, const ThingType *made, int64_t work);

// Moves up to `money`. False if that is nothing.
bool economy_transfer(Player *from, Player *to, int32_t money);
void economy_set_money(Player *player, int32_t money);
Account economy_account(const Player *player);
