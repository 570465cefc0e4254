#include "shared/replay/notice.h"

#include <assert.h>

#include "shared/content/map.h"

static void code_length(Archive *archive, const char *name, Fixed *length) {
    static_assert(METRE == 1024, "replays are stored in this unit, and would have to be converted");
    archive_integer(archive, name, *length, 0, MAP_MAX_SIZE * METRE);
}

static void code_goal(Archive *archive, Goal *goal) {
    archive_enter(archive, NULL);
    archive_printable(archive, "text", goal->text, sizeof goal->text);
    archive_printable(archive, "hint", goal->hint, sizeof goal->hint);
    bool won = archive_code_integer(archive, "won", goal->outcome == OUTCOME_WON, 0, 1);
    bool lost = archive_code_integer(archive, "lost", goal->outcome == OUTCOME_LOST, 0, 1);
    goal->outcome = won ? OUTCOME_WON : lost ? OUTCOME_LOST : OUTCOME_UNDER_WAY;
    archive_integer(archive, "optional", goal->optional, 0, 1);
    archive_integer(archive, "done", goal->done, 0, INT32_MAX);
    archive_integer(archive, "total", goal->total, 0, INT32_MAX);
    archive_integer(archive, "deadline", goal->deadline, 0, INT32_MAX);
    archive_leave(archive);
}

static void code_marker(Archive *archive, Marker *marker) {
    archive_enter(archive, NULL);
    archive_printable(archive, "label", marker->label, sizeof marker->label);
    code_length(archive, "x", &marker->point.x);
    code_length(archive, "y", &marker->point.y);
    code_length(archive, "radius", &marker->radius);
    archive_integer(archive, "danger", marker->danger, 0, 1);
    archive_leave(archive);
}

static void code_dispatch(Archive *archive, Dispatch *dispatch) {
    archive_enter(archive, NULL);
    archive_printable(archive, "speaker", dispatch->speaker, sizeof dispatch->speaker);
    archive_printable(archive, "text", dispatch->text, sizeof dispatch->text);
    archive_integer(archive, "number", dispatch->number, INT32_MIN, INT32_MAX);
    archive_integer(archive, "until", dispatch->until, 0, INT32_MAX);
    archive_leave(archive);
}

static void code_dispatches(Archive *archive, Bulletin *bulletin) {
    archive_integer(archive, "sent", bulletin->dispatched, 0, UINT32_MAX);
    uint32_t first = bulletin_first_dispatch(bulletin);
    archive_enter_list(archive, "messages", bulletin->dispatched - first, MAX_DISPATCHES);
    for (uint32_t number = first; number < bulletin->dispatched; number++) {
        code_dispatch(archive, &bulletin->dispatches[number % MAX_DISPATCHES]);
    }
    archive_leave(archive);
}

void notice_code(Archive *archive, Notice *notice) {
    Bulletin *bulletin = &notice->bulletin;
    archive_enter(archive, NULL);
    archive_integer(archive, "tick", notice->tick, 0, INT32_MAX);
    bulletin->goal_count =
        (uint8_t)archive_enter_list(archive, "goals", bulletin->goal_count, MAX_GOALS);
    for (uint8_t i = 0; i < bulletin->goal_count; i++) {
        code_goal(archive, &bulletin->goals[i]);
    }
    archive_leave(archive);
    bulletin->marker_count =
        (uint8_t)archive_enter_list(archive, "markers", bulletin->marker_count, MAX_MARKERS);
    for (uint8_t i = 0; i < bulletin->marker_count; i++) {
        code_marker(archive, &bulletin->markers[i]);
    }
    archive_leave(archive);
    code_dispatches(archive, bulletin);
    archive_leave(archive);
}
