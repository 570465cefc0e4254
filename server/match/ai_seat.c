#include "server/match/ai_seat.h"

#include "net/backlog.h"
#include "server/match/mind.h"
#include "shared/base/memory.h"

struct AiSeat {
    PlayerId player;
    TeamId team;
    Mind *mind;
    Thought thought; // the mind's, while it is `away`
    bool away;
    bool recalled; // that thought came from a save, and is decided
    bool defeated, resting;
    Tick next_think, orders_due;
    News news; // since the last think began
};

AiSeat *ai_seat_create(const MatchPlan *plan, const World *world, PlayerId player,
                       const AiLines *lines, const AiRecord *record, Error *error) {
    AiSeat *seat = NEW(AiSeat);
    seat->player = player;
    seat->team = plan->lobby.seats[player].team;
    seat->mind =
        mind_create(plan, world_terrain(world), player, lines, &seat->thought, record, error);
    if (!seat->mind) {
        ai_seat_destroy(seat);
        return NULL;
    }
    if (record) {
        seat->away = seat->recalled = record->away;
        seat->defeated = record->defeated;
        seat->next_think = record->next_think;
        seat->orders_due = record->orders_due;
        array_assign(&seat->news.events, &record->events);
    }
    return seat;
}

void ai_seat_destroy(AiSeat *seat) {
    if (!seat) {
        return;
    }
    mind_destroy(seat->mind);
    observation_free(&seat->thought.observation);
    news_free(&seat->thought.news);
    command_list_free(&seat->thought.commands);
    news_free(&seat->news);
    free(seat);
}

static void swap_news(AiSeat *seat) {
    News spare = seat->thought.news;
    seat->thought.news = seat->news;
    seat->news = spare;
}

void ai_seat_watch(AiSeat *seat, const World *world) {
    if (seat->defeated || seat->resting) {
        return;
    }
    backlog_add(&seat->news, world_news(world, seat->team));
    Tick tick = world_tick(world);
    if (seat->away || tick < seat->next_think) {
        return;
    }
    Thought *thought = &seat->thought;
    world_observe(world, seat->team, &thought->observation);
    seat->defeated = thought->observation.standing.accounts[seat->player].defeated;
    if (seat->defeated) {
        return;
    }
    swap_news(seat);
    seat->away = mind_think(seat->mind);
    if (seat->away) {
        news_clear(&seat->news);
        seat->next_think = tick + PERSONALITY_PERIOD;
        seat->orders_due = tick + AI_DELAY;
    } else {
        swap_news(seat);
    }
}

Remarks ai_seat_obey(AiSeat *seat, World *world, bool patient) {
    if (!seat->away || world_tick(world) < seat->orders_due ||
        !(seat->recalled || mind_collect(seat->mind, patient))) {
        return (Remarks){0};
    }
    seat->away = seat->recalled = false;
    const CommandList *commands = &seat->thought.commands;
    for (uint32_t i = 0; i < commands->commands.count && !seat->resting; i++) {
        Command command = command_list_at(commands, i);
        world_command(world, seat->player, &command);
    }
    return seat->resting ? (Remarks){0} : seat->thought.remarks;
}

void ai_seat_rest(AiSeat *seat, bool resting) {
    seat->resting = resting;
}

bool ai_seat_remember(AiSeat *seat, AiRecord *record, Mailbox *answers) {
    record->present = true;
    record->away = seat->away;
    record->defeated = seat->defeated;
    record->next_think = seat->next_think;
    record->orders_due = seat->orders_due;
    array_assign(&record->events, &seat->news.events);
    return mind_remember(seat->mind, record, answers);
}

const char *ai_seat_finish(AiSeat *seat) {
    return mind_finish(seat->mind);
}
