// When a player's work asks for more than is left before the next income, all of it slows by the
// same share, so that nothing starves because of its place in the action queue.
#include "shared/sim/economy.h"

#include "shared/base/macros.h"
#include "shared/sim/knowledge.h"

enum {
    SHORTAGE_QUIET = 20 * TICKS_PER_SECOND
};

void economy_credit(Player *player, int64_t thousandths) {
    player->money = MIN(player->money + thousandths, (int64_t)MAX_MONEY * MONEY_UNIT);
}

static void add_income(World *world, const Entity *entity) {
    Player *player = &world->players[entity->player];
    int64_t full = (int64_t)entity->type->income * MONEY_UNIT;
    int64_t paid = entity->cut_off ? full * world->def.rules->cut_off_percent / 100 : full;
    player->last_income += paid;
    player->last_lost += full - paid;
    player->cut_off += paid < full;
}

void economy_pay_income(World *world) {
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        Player *player = &world->players[id];
        player->last_income = player->last_lost = player->cut_off = 0;
    }
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        if (world->bodies[slot].mode == BODY_NONE && entity->id && entity->finished) {
            add_income(world, entity);
        }
    }
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        Player *player = &world->players[id];
        economy_credit(player, player->last_income);
        player->last_spent = player->spent;
        player->spent = 0;
    }
}

void economy_set_paces(World *world) {
    int64_t steps_left =
        (INCOME_PERIOD - world->tick % INCOME_PERIOD + WORK_PERIOD - 1) / WORK_PERIOD;
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        Player *player = &world->players[id];
        int64_t needed = player->wanted * steps_left;
        player->wanted = 0;
        player->pace = FULL_PACE;
        if (needed > player->money) {
            player->pace = (int32_t)MAX(player->money * FULL_PACE / needed, 1);
            if (world->tick >= player->short_until) {
                knowledge_tell(world, id, (Event){.kind = EVENT_NO_MONEY, .type = TYPE_NONE});
            }
            player->short_until = world->tick + SHORTAGE_QUIET;
        }
    }
}

// What so much work costs from the start. Steps pay differences of this, which add up exactly.
static int64_t price(const ThingType *made, int64_t work) {
    return (int64_t)((double)work / (double)economy_total_work(made) * made->cost * MONEY_UNIT);
}

Tick economy_clock_in(const World *world, Entity *worker) {
    Tick ticks = worker->working ? MIN(world->tick - worker->worked_at, WORK_PERIOD) : 0;
    worker->working = true;
    worker->worked_at = world->tick;
    return ticks;
}

bool economy_work(World *world, Entity *worker, const ThingType *made, int64_t *work) {
    Player *player = &world->players[worker->player];
    int64_t ticks = economy_clock_in(world, worker);

    int64_t left = economy_total_work(made) - *work;
    int64_t paid = price(made, *work);
    player->wanted += price(made, ticks * FULL_PACE);
    int64_t step = MIN(ticks * player->pace, left);
    int64_t cost = price(made, *work + step) - paid;
    while (cost > player->money) {
        step = (int64_t)((double)step * (double)player->money / (double)(cost + 1));
        cost = price(made, *work + step) - paid;
    }
    player->money -= cost;
    player->spent += cost;
    *work += step;
    return step == left;
}

void economy_refund(Player *player, const ThingType *made, int64_t work) {
    economy_credit(player, price(made, work));
}

bool economy_transfer(Player *from, Player *to, int32_t money) {
    int64_t amount = MIN((int64_t)money * MONEY_UNIT, from->money);
    from->money -= amount;
    economy_credit(to, amount);
    return amount > 0;
}

void economy_set_money(Player *player, int32_t money) {
    player->money = (int64_t)CLAMP(money, 0, MAX_MONEY) * MONEY_UNIT;
}

static int32_t whole(int64_t amount) {
    return (int32_t)MIN(amount / MONEY_UNIT, MAX_MONEY);
}

Account economy_account(const Player *player) {
    return (Account){
        .money = whole(player->money),
        .income = whole(player->last_income),
        .lost_income = whole(player->last_income + player->last_lost) - whole(player->last_income),
        .cut_off = player->cut_off,
        .spending = whole(player->last_spent + MONEY_UNIT / 2),
    };
}
