#include "client/replays/projector.h"

#include <string.h>

#include "net/billing.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/replay/folder.h"
#include "shared/replay/lens.h"
#include "shared/replay/replay.h"

enum {
    RUN_UP = 3 * TICKS_PER_SECOND // before a picture, for its shots and smoke
};

static const double LONGEST_STEP =
    0.25; // a slow machine falls behind, and does not try to catch up
static const double REFRESH_PERIOD = 1;

struct Projector {
    const char *path;
    Replay *replay;
    Playback playback;
    Pace pace;
    Tick until;
    bool failed;
    Error error;

    double position; // in ticks
    double stepped, refreshed;
    bool seeking, changed;

    TeamId team; // that is wanted
    View *view;
    Outlook *outlook;
    Watch watch;
    Observation observation;
    News news;
};

static Tick last_tick(const Projector *projector) {
    return CLAMP(projector->until, projector->playback.chronicle.first,
                 projector->playback.chronicle.last);
}

static bool is_at_end(const Projector *projector) {
    return replay_tick(projector->replay) >= last_tick(projector);
}

static void take_stock(Projector *projector) {
    const ReplaySummary *summary = replay_summary(projector->replay);
    Playback *playback = &projector->playback;
    playback->full = summary->header.full;
    playback->ended = summary->ended;
    if (playback->chronicle.last != summary->ending.tick || playback->chronicle.bin_count == 0) {
        chronicle_compile(&playback->chronicle, replay_marks(projector->replay));
    }
    playback->growing &= !summary->ended;
}

// Whether it is in use is asked first, so that nothing is missed of one that has just stopped.
static void refresh(Projector *projector, double now) {
    if (!projector->playback.ended && now >= projector->refreshed + REFRESH_PERIOD) {
        projector->refreshed = now;
        projector->playback.growing = replay_is_in_use(projector->path);
        projector->failed = !replay_refresh(projector->replay, &projector->error);
        take_stock(projector);
        projector->changed = true;
    }
}

static void close_view(Projector *projector) {
    outlook_destroy(projector->outlook);
    view_destroy(projector->view);
    projector->outlook = NULL;
    projector->view = NULL;
}

static void show_moment(Projector *projector) {
    Replay *replay = projector->replay;
    if (!projector->view) {
        projector->view = view_create(&(ViewDef){replay_rules(replay), replay_map(replay),
                                                 replay_lineup(&replay_summary(replay)->header),
                                                 projector->team, PLAYER_NONE, NULL});
    }
    replay_observe(replay, projector->team, &projector->observation);
    view_apply(projector->view, &projector->observation);
    if (!projector->outlook) {
        projector->outlook = outlook_create(projector->view);
        outlook_watch(projector->outlook, &projector->watch);
    } else {
        outlook_look(projector->outlook);
    }
    projector->changed = true;
}

static void cut(Projector *projector) {
    if (projector->view && view_def(projector->view)->team != projector->team) {
        close_view(projector);
    }
    news_clear(&projector->news);
    projector->seeking = false;
    projector->playback.cuts++;
    projector->failed =
        !replay_seek(projector->replay, (Tick)projector->position, &projector->error);
    projector->position = replay_tick(projector->replay);
    if (!projector->failed) {
        show_moment(projector);
    }
}

static void run_on(Projector *projector, double ticks) {
    projector->position = MIN(projector->position + ticks, last_tick(projector));
    if ((Tick)projector->position > replay_tick(projector->replay)) {
        projector->failed = !replay_advance(projector->replay, (Tick)projector->position,
                                            &projector->news, &projector->error);
        if (!projector->failed) {
            show_moment(projector);
        }
    }
}

Projector *projector_open(const SessionDef *def, Error *error) {
    Replay *replay = replay_open(def->replay, error);
    if (!replay) {
        return NULL;
    }
    Projector *projector = NEW(Projector);
    projector->path = def->replay;
    projector->replay = replay;
    projector->team = replay_summary(replay)->header.viewpoint;
    projector->until = def->match.limited ? def->match.until : UINT32_MAX;
    projector->pace = (Pace){.speed = (uint32_t)lround(def->speed * SPEED_NORMAL)};
    take_stock(projector);
    if (def->flat_out) {
        projector->position = last_tick(projector) - MIN(last_tick(projector), RUN_UP);
    }
    cut(projector);
    if (def->flat_out && !projector->failed) {
        run_on(projector, RUN_UP);
    }
    if (projector->failed) {
        error_set(error, "%s", projector->error.message);
        projector_close(projector);
        return NULL;
    }
    return projector;
}

void projector_close(Projector *projector) {
    if (projector) {
        close_view(projector);
        replay_close(projector->replay);
        observation_free(&projector->observation);
        news_free(&projector->news);
        free(projector);
    }
}

void projector_seek(Projector *projector, Tick tick) {
    projector->position = MIN(tick, last_tick(projector));
    projector->seeking = true;
    projector->playback.seeks++;
}

void projector_set_team(Projector *projector, TeamId team) {
    const Lineup lineup = replay_lineup(&replay_summary(projector->replay)->header);
    if (projector->playback.full && team != projector->team &&
        (team == TEAM_ALL || memchr(lineup.teams, team, lineup.player_count))) {
        projector->team = team;
        projector->seeking = true;
    }
}

void projector_set_pace(Projector *projector, Pace pace) {
    projector->pace = pace;
    projector->changed = true;
}

bool projector_step(Projector *projector, double now) {
    double elapsed = projector->stepped > 0 ? MIN(now - projector->stepped, LONGEST_STEP) : 0;
    projector->stepped = now;
    if (projector->failed) {
        return false;
    }
    refresh(projector, now);
    if (!projector->failed && projector->seeking) {
        cut(projector);
    } else if (!projector->failed && !projector->pace.paused) {
        run_on(projector, elapsed * TICKS_PER_SECOND * projector->pace.speed / SPEED_NORMAL);
    }
    return projector->failed || outlook_step(projector->outlook) || projector->changed;
}

static void report_result(const Replay *replay, MatchResult *out) {
    const ReplaySummary *summary = replay_summary(replay);
    const ReplayEnding *ending = &summary->ending;
    out->decided = ending->decided;
    out->winner = ending->winner;
    out->ticks = ending->tick;
    out->player_count = summary->header.seat_count;
    for (PlayerId player = 0; player < out->player_count; player++) {
        out->players[player].team = summary->header.seats[player].team;
        out->players[player].built = (uint32_t)ending->built[player];
        out->players[player].lost = (uint32_t)ending->lost[player];
    }
    out->history = *replay_history(replay);
}

static void report_moment(Projector *projector, Snapshot *out) {
    const ViewDef *def = view_def(projector->view);
    out->team = def->team;
    out->bulletin = *replay_bulletin(projector->replay);
    view_snapshot(projector->view, &out->observation);
    outlook_report(projector->outlook, out);
    if (projector->playback.full && def->team != TEAM_ALL) {
        lens_filter_news(&projector->news, &out->fog, &def->lineup, def->team);
    }
    news_append(&out->news, &projector->news);
    news_clear(&projector->news);
}

void projector_report(Projector *projector, Snapshot *out) {
    const ReplayHeader *header = &replay_summary(projector->replay)->header;
    if (projector->seeking && !projector->failed) {
        cut(projector);
    }
    bool stopped = is_at_end(projector) && (!projector->playback.growing ||
                                            replay_tick(projector->replay) >= projector->until);
    if (out->playback.cuts != projector->playback.cuts) {
        news_clear(&out->news); // of another time, in a snapshot that was never read
    }
    projector->changed = false;
    out->phase = projector->failed                           ? CLIENT_FAILED
                 : stopped && projector->until != UINT32_MAX ? CLIENT_ENDED
                                                             : CLIENT_PLAYING;
    out->error = projector->error;
    out->rules = replay_rules(projector->replay);
    out->map = replay_map(projector->replay);
    out->lobby = billing_lobby(header);
    text_copy(out->story.title, sizeof out->story.title, header->story);
    text_copy(out->story.summary, sizeof out->story.summary, header->summary);
    out->player = PLAYER_NONE;
    out->pace = (Pace){projector->pace.paused || stopped, projector->pace.speed, PLAYER_NONE, 0};
    out->playback = projector->playback;
    out->started = !projector->failed;
    if (out->started) {
        report_result(projector->replay, &out->result);
        report_moment(projector, out);
    }
}

void projector_watch(Projector *projector, const Watch *watch) {
    projector->watch = *watch;
    projector->changed = true;
    if (projector->outlook) {
        outlook_watch(projector->outlook, watch);
    }
}

Sounding projector_probe(Projector *projector, Probe probe) {
    return projector->outlook ? outlook_probe(projector->outlook, probe)
                              : (Sounding){.probe = probe};
}
