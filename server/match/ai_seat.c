// One Thought goes to and fro between the threads. Whoever holds it may use the view and the
// personality as well.
#include "server/match/ai_seat.h"

#include <uv.h>

#include "net/backlog.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"

typedef struct Thought {
    Observation observation;
    News news;
    CommandList commands;
    Remarks remarks;
} Thought;

struct AiSeat {
    PlayerId player;
    TeamId team;
    View *view;
    Personality *personality;
    Mailbox *questions, *answers;
    uv_thread_t thread;
    bool has_thread;

    Thought thought; // unless it is `away`
    bool away;
    bool defeated, resting;
    Tick next_think, orders_due;
    News news; // since the last think began
};

static void think(void *user) {
    AiSeat *seat = user;
    Thought thought;
    while (mailbox_take(seat->questions, &thought, MAILBOX_FOREVER)) {
        view_apply(seat->view, &thought.observation);
        personality_think(seat->personality, &thought.news, &thought.commands);
        thought.remarks = personality_remarks(seat->personality);
        mailbox_post(seat->answers, &thought, MAILBOX_FOREVER);
    }
}

AiSeat *ai_seat_create(const MatchPlan *plan, PlayerId player, Error *error) {
    AiSeat *seat = NEW(AiSeat);
    seat->player = player;
    seat->team = plan->lobby.seats[player].team;
    seat->view = view_create(&(ViewDef){.rules = plan->rules,
                                        .map = plan->map,
                                        .lineup = lobby_lineup(&plan->lobby),
                                        .team = seat->team,
                                        .player = player});
    MailboxDef def = {.letter_size = sizeof(Thought), .capacity = 1};
    seat->questions = mailbox_create(&def);
    seat->answers = mailbox_create(&def);
    seat->personality = personality_create(
        &(PersonalityDef){
            .choice = plan_personality(plan, player), .view = seat->view, .seed = plan->seed},
        error);
    seat->has_thread = seat->personality && (uv_thread_create(&seat->thread, think, seat) == 0 ||
                                             error_set(error, "cannot start a thread for an AI"));
    if (!seat->has_thread) {
        ai_seat_destroy(seat);
        return NULL;
    }
    return seat;
}

static bool take_back(AiSeat *seat, bool patient) {
    if (!seat->away ||
        !mailbox_take(seat->answers, &seat->thought, patient ? MAILBOX_FOREVER : 0)) {
        return false;
    }
    seat->away = false;
    return true;
}

void ai_seat_destroy(AiSeat *seat) {
    if (!seat) {
        return;
    }
    take_back(seat, true);
    mailbox_close(seat->questions);
    if (seat->has_thread) {
        uv_thread_join(&seat->thread);
    }
    if (seat->personality) {
        personality_destroy(seat->personality);
    }
    view_destroy(seat->view);
    mailbox_destroy(seat->questions);
    mailbox_destroy(seat->answers);
    observation_free(&seat->thought.observation);
    news_free(&seat->thought.news);
    command_list_free(&seat->thought.commands);
    news_free(&seat->news);
    free(seat);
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
    if (!seat->defeated) {
        News spare = thought->news;
        thought->news = seat->news;
        seat->news = spare;
        news_clear(&seat->news);
        seat->next_think = tick + PERSONALITY_PERIOD;
        seat->orders_due = tick + AI_DELAY;
        seat->away = mailbox_post(seat->questions, thought, MAILBOX_FOREVER);
    }
}

Remarks ai_seat_obey(AiSeat *seat, World *world, bool patient) {
    if (world_tick(world) < seat->orders_due || !take_back(seat, patient)) {
        return (Remarks){0};
    }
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

const char *ai_seat_finish(AiSeat *seat) {
    take_back(seat, true);
    return personality_error(seat->personality);
}
