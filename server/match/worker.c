// A few reports go round between the threads. The worker gathers news in the one that it holds, and
// sends it off when there is a spare to take its place.
#include "server/match/worker.h"

#include <uv.h>

#include "net/backlog.h"
#include "server/match/filming.h"
#include "shared/base/mailbox.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    REPORT_COUNT = 3,
    INBOX_SIZE = 1024,
    MOST_UTTERANCES = 64, // in a report, give or take one tick's
    TICK_NS = 1000000000 / TICKS_PER_SECOND,
    SHORTEST_REPORT_NS = 5000000,
    CATCH_UP_NS = 250000000, // time lost beyond this is not made up for
    FLAT_OUT_NEWS_TICKS = 3 * TICKS_PER_SECOND,
};

typedef enum LetterKind {
    LETTER_COMMAND,
    LETTER_GIFT,
    LETTER_PING,
    LETTER_RESIGN,
    LETTER_WATCH,
    LETTER_MIND,
    LETTER_PACE,
    LETTER_DRAFT,
    LETTER_HAND_OVER,
} LetterKind;

typedef struct Letter {
    LetterKind kind;
    PlayerId player;
    ThingId *things; // of a command or a gift, which it owns
    union {
        Command command;
        Gift gift;
        Vec2 point;
        Pace pace;
        uint32_t watched;
        bool minded;
    };
} Letter;

struct Worker {
    WorkerDef def;
    uv_thread_t thread;
    bool joined;
    Mailbox *inbox, *reports, *spares;
    Report pool[REPORT_COUNT];
};

// What only the worker's thread touches.
typedef struct Shift {
    Worker *worker;
    Match *match;
    Report *report;
    Pace pace;
    Filming filming;
    uint32_t watched;
    uint64_t tick_ns; // when the last tick was due
    uint64_t report_ns;
} Shift;

static void discard_letter(void *user) {
    Letter *letter = user;
    free(letter->things);
}

static void draft(Shift *shift) {
    draft_destroy(shift->report->draft);
    shift->report->draft = match_draft(shift->match);
}

static void hand_over(Shift *shift) {
    Draft *whole = match_draft(shift->match);
    if (draft_complete(whole, &shift->report->hindrance)) {
        shift->report->handover = whole;
    } else {
        draft_destroy(whole);
    }
}

static void obey(Shift *shift, Letter *letter) {
    World *world = match_world(shift->match);
    switch (letter->kind) {
    case LETTER_COMMAND:
        letter->command.things = letter->things;
        world_command(world, letter->player, &letter->command);
        break;
    case LETTER_GIFT:
        letter->gift.things = letter->things;
        world_give(world, letter->player, &letter->gift);
        break;
    case LETTER_PING:
        world_ping(world, letter->player, letter->point);
        break;
    case LETTER_RESIGN:
        world_resign(world, letter->player);
        break;
    case LETTER_WATCH:
        shift->watched = letter->watched;
        break;
    case LETTER_MIND:
        match_mind(shift->match, letter->player, letter->minded);
        break;
    case LETTER_DRAFT:
        draft(shift);
        break;
    case LETTER_HAND_OVER:
        hand_over(shift);
        break;
    case LETTER_PACE:
        shift->pace = letter->pace;
        break;
    }
    discard_letter(letter);
}

static uint64_t next_due(const Shift *shift) {
    if (shift->worker->def.flat_out) {
        return 0;
    }
    uint32_t speed = shift->pace.paused ? SPEED_NORMAL : shift->pace.speed;
    return shift->tick_ns + (uint64_t)TICK_NS * SPEED_NORMAL / speed;
}

// Obeys letters until the next tick is due; once it is, only as many as the inbox holds. False if
// the worker is to stop.
static bool await_tick(Shift *shift) {
    Mailbox *inbox = shift->worker->inbox;
    bool stopping = false;
    for (int overdue = 0; overdue < INBOX_SIZE;) {
        uint64_t now = uv_hrtime(), due = next_due(shift);
        Letter letter;
        if (mailbox_take(inbox, &letter, due > now ? due - now : 0)) {
            obey(shift, &letter);
            if (shift->report->handover) {
                return false;
            }
            overdue += due <= now;
        } else if (stopping) {
            return false;
        } else if (mailbox_is_closed(inbox)) {
            stopping = true; // after a last look, for what came just before
        } else {
            break;
        }
    }
    uint64_t now = uv_hrtime();
    shift->tick_ns = MAX(next_due(shift), now - MIN(now, CATCH_UP_NS));
    return true;
}

static void gather_news(Shift *shift) {
    const WorkerDef *def = &shift->worker->def;
    const World *world = match_world(shift->match);
    if (def->flat_out && world_tick(world) + FLAT_OUT_NEWS_TICKS < def->plan->until) {
        return;
    }
    const UtteranceArray *said = match_utterances(shift->match);
    if (shift->report->utterances.count < MOST_UTTERANCES) {
        array_append(&shift->report->utterances, said->items, said->count);
    }
    for (TeamId team = 0; team <= (TeamId)TEAM_ALL; team++) {
        if (shift->watched >> team & 1) {
            backlog_add(&shift->report->news[team], world_news(world, team));
        }
    }
}

static void observe(Shift *shift) {
    const World *world = match_world(shift->match);
    for (TeamId team = 0; team <= (TeamId)TEAM_ALL; team++) {
        if (shift->watched >> team & 1) {
            world_observe(world, team, &shift->report->observations[team]);
        }
    }
    const Scenario *scenario = shift->worker->def.plan->scenario;
    for (PlayerId player = 0; scenario && player < MAX_PLAYERS; player++) {
        bulletin_follow(&shift->report->bulletins[player], scenario_bulletin(scenario, player));
    }
    shift->report->tick = world_tick(world);
    shift->report->watched = shift->watched;
    shift->report->profile = *world_profile(world);
}

static void report_if_wanted(Shift *shift) {
    Worker *worker = shift->worker;
    bool hurried = shift->tick_ns - shift->report_ns < SHORTEST_REPORT_NS;
    Report *spare;
    if (!worker->def.flat_out && !hurried && mailbox_take(worker->spares, &spare, 0)) {
        observe(shift);
        mailbox_post(worker->reports, &shift->report, 0);
        shift->report = spare;
        shift->report_ns = shift->tick_ns;
    }
}

static bool play(Shift *shift, Error *error) {
    const WorkerDef *def = &shift->worker->def;
    filming_start(&shift->filming, def->plan, match_world(shift->match), def->replays,
                  def->flat_out);
    shift->tick_ns = uv_hrtime();
    while (!match_is_over(shift->match)) {
        report_if_wanted(shift);
        if (!await_tick(shift)) {
            break;
        }
        bool paused = shift->pace.paused && !def->flat_out;
        if (!paused && !match_is_over(shift->match)) {
            uint64_t start = uv_hrtime();
            if (!match_step(shift->match, error)) {
                return false;
            }
            gather_news(shift);
            filming_step(&shift->filming, match_world(shift->match));
            tick_tally_add(&shift->report->ticks, uv_hrtime() - start);
        }
    }
    return true;
}

static void run(void *user) {
    Worker *worker = user;
    const WorkerDef *def = &worker->def;
    Shift shift = {
        .worker = worker, .report = &worker->pool[0], .pace = def->pace, .watched = def->watched};
    Error error = {""};
    shift.match = match_create(&(MatchDef){.plan = def->plan,
                                           .patient = def->flat_out,
                                           .profiled = def->profiled,
                                           .lines = def->lines},
                               &error);
    bool played = shift.match && play(&shift, &error);
    mailbox_close(worker->inbox);
    if (played && def->drafts_last) {
        draft(&shift);
    }
    if (played) {
        // A decided match has no more secrets.
        shift.watched |= (uint32_t)world_is_over(match_world(shift.match)) << TEAM_ALL;
        observe(&shift);
        shift.report->result = match_finish(shift.match);
    }
    if (shift.match) {
        filming_finish(&shift.filming, match_world(shift.match),
                       played ? &shift.report->result : NULL);
    }
    shift.report->replay = shift.filming.outcome;
    shift.report->last = true;
    shift.report->failed = !played;
    shift.report->error = error;
    mailbox_post(worker->reports, &shift.report, 0);
    match_destroy(shift.match);
}

static void release(Worker *worker) {
    mailbox_destroy(worker->inbox);
    mailbox_destroy(worker->reports);
    mailbox_destroy(worker->spares);
    for (Report *report = worker->pool; report < worker->pool + REPORT_COUNT; report++) {
        for (TeamId team = 0; team <= (TeamId)TEAM_ALL; team++) {
            observation_free(&report->observations[team]);
            news_free(&report->news[team]);
        }
        array_free(&report->utterances);
        draft_destroy(report->draft);
        draft_destroy(report->handover);
    }
    free((char *)worker->def.replays.file);
    free(worker);
}

Worker *worker_start(const WorkerDef *def, Error *error) {
    Worker *worker = NEW(Worker);
    worker->def = *def;
    worker->def.replays.file = def->replays.file ? text_duplicate(def->replays.file) : NULL;
    worker->inbox = mailbox_create(&(MailboxDef){
        .letter_size = sizeof(Letter), .capacity = INBOX_SIZE, .discard = discard_letter});
    worker->reports = mailbox_create(&(MailboxDef){.letter_size = sizeof(Report *),
                                                   .capacity = REPORT_COUNT,
                                                   .wake = def->wake,
                                                   .user = def->user});
    worker->spares =
        mailbox_create(&(MailboxDef){.letter_size = sizeof(Report *), .capacity = REPORT_COUNT});
    for (int i = 1; i < REPORT_COUNT; i++) {
        worker_give_back(worker, &worker->pool[i]);
    }
    if (uv_thread_create(&worker->thread, run, worker) != 0) {
        release(worker);
        error_set(error, "cannot start a thread for the match");
        return NULL;
    }
    return worker;
}

void worker_join(Worker *worker) {
    worker_stop(worker);
    if (!worker->joined) {
        uv_thread_join(&worker->thread);
    }
    worker->joined = true;
}

void worker_destroy(Worker *worker) {
    if (worker) {
        worker_join(worker);
        release(worker);
    }
}

// The worker empties its inbox before each tick, so a full one holds us up for one tick at most.
static void post(Worker *worker, Letter letter) {
    if (!mailbox_post(worker->inbox, &letter, MAILBOX_FOREVER)) {
        discard_letter(&letter);
    }
}

static ThingId *copy_things(const ThingId *things, uint32_t count) {
    return count ? memory_copy(things, count * sizeof(ThingId)) : NULL;
}

void worker_command(Worker *worker, PlayerId player, const Command *command) {
    post(worker, (Letter){LETTER_COMMAND, player,
                          copy_things(command->things, command->thing_count), .command = *command});
}

void worker_give(Worker *worker, PlayerId player, const Gift *gift) {
    post(worker, (Letter){LETTER_GIFT, player, copy_things(gift->things, gift->thing_count),
                          .gift = *gift});
}

void worker_watch(Worker *worker, uint32_t watched) {
    post(worker, (Letter){.kind = LETTER_WATCH, .watched = watched});
}

void worker_mind(Worker *worker, PlayerId player, bool minded) {
    post(worker, (Letter){.kind = LETTER_MIND, .player = player, .minded = minded});
}

void worker_ping(Worker *worker, PlayerId player, Vec2 point) {
    post(worker, (Letter){.kind = LETTER_PING, .player = player, .point = point});
}

void worker_resign(Worker *worker, PlayerId player) {
    post(worker, (Letter){.kind = LETTER_RESIGN, .player = player});
}

void worker_set_pace(Worker *worker, Pace pace) {
    post(worker, (Letter){.kind = LETTER_PACE, .pace = pace});
}

void worker_draft(Worker *worker) {
    post(worker, (Letter){.kind = LETTER_DRAFT});
}

void worker_hand_over(Worker *worker) {
    post(worker, (Letter){.kind = LETTER_HAND_OVER});
}

void worker_stop(Worker *worker) {
    mailbox_close(worker->inbox);
}

Report *worker_take_report(Worker *worker) {
    Report *report;
    return mailbox_take(worker->reports, &report, 0) ? report : NULL;
}

void worker_give_back(Worker *worker, Report *report) {
    for (TeamId team = 0; team <= (TeamId)TEAM_ALL; team++) {
        news_clear(&report->news[team]);
    }
    report->utterances.count = 0;
    report->ticks = (TickTally){0};
    *report->hindrance.message = '\0';
    mailbox_post(worker->spares, &report, 0);
}
