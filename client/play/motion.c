// The picture runs on a clock of its own, a little behind the newest observation. When one comes,
// each thing sets off from where it is shown, to arrive where it was observed as the clock reaches
// that tick. So nothing ever jumps: a correction or a lost tick only bends a track. If the
// next is overdue, things coast on for a moment, and the clock learns to stay further behind.
#include "client/play/motion.h"

#include "shared/base/macros.h"

static const double LEAST_DELAY = 1.3;
static const double MOST_MARGIN = 6;
static const double MOST_OVERRUN = 3;
static const double MARGIN_DECAY = 0.1; // of itself, each second
static const double PULL = 2;           // of the clock's error, each second
static const double LOST_SECONDS = 1;   // further behind than this, the clock leaps

void motion_free(Motion *motion) {
    array_free(&motion->tracks);
}

static Angle turn_part(Angle from, Angle to, float part) {
    return (Angle)(from + (int32_t)((float)angle_between(from, to) * part));
}

static Pose pose_along(const Motion *motion, const Track *track) {
    float part = motion->part;
    vec2s from = track->from.at;
    vec2s to = track->to.at;
    vec2s at = {{from.x + (to.x - from.x) * part + track->velocity.x * motion->overrun,
                 from.y + (to.y - from.y) * part + track->velocity.y * motion->overrun}};
    return (Pose){at, turn_part(track->from.heading, track->to.heading, part),
                  turn_part(track->from.aim, track->to.aim, part)};
}

Pose motion_pose(const Motion *motion, ThingId id) {
    return pose_along(motion, &motion->tracks.items[handle_index(id)]);
}

void motion_aim(Motion *motion, const Observation *observation, double heard) {
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        array_cover(&motion->tracks, handle_index(thing->id));
        Track *track = &motion->tracks.items[handle_index(thing->id)];
        Pose pose = {metres_of(thing->position), thing->heading, thing->aim};
        Pose shown = track->id == thing->id ? pose_along(motion, track) : pose;
        *track = (Track){thing->id, shown, pose, metres_of(thing->velocity)};
    }
    if (!motion->begun) {
        motion->clock = observation->tick;
    }
    if (!motion->begun || observation->tick > motion->end) {
        motion->heard = heard;
    }
    motion->begun = true;
    motion->start = motion->clock;
    motion->end = observation->tick;
    motion->part = motion->overrun = 0;
}

void motion_advance(Motion *motion, double now, double elapsed, double rate) {
    if (rate == 0) {
        motion->heard = now; // or the whole pause would count as ticks to catch up with
    }
    double speed = MAX(rate / TICKS_PER_SECOND, 1);
    double delay = (LEAST_DELAY + motion->margin) * speed;
    double clock = motion->clock + elapsed * rate;
    double wanted = rate > 0 ? motion->end + (now - motion->heard) * rate - delay : motion->end + 1;
    bool lost = motion->end - clock > delay + LOST_SECONDS * TICKS_PER_SECOND * speed;
    clock += (wanted - clock) * (lost ? 1 : MIN(elapsed * PULL, 1));

    double starved = rate > 0 ? CLAMP(clock - motion->end, 0, 0.25) : 0;
    motion->margin =
        MIN(motion->margin * MAX(1 - elapsed * MARGIN_DECAY, 0) + starved, MOST_MARGIN);
    double overrun = rate > 0 ? CLAMP(clock - motion->end, 0, MOST_OVERRUN) : 0;
    motion->clock = MAX(motion->clock, MIN(clock, motion->end + overrun));
    motion->overrun = (float)MAX(motion->clock - motion->end, 0);
    double span = motion->end - motion->start;
    motion->part = span > 0 ? (float)MIN((motion->clock - motion->start) / span, 1) : 1;
}

void motion_settle(Motion *motion) {
    motion->clock = motion->end;
    motion->part = 1;
    motion->overrun = 0;
}
