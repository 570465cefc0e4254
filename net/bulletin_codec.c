#include "net/bulletin_codec.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/content/map.h"

void codec_story(Codec *codec, Story *story) {
    codec_printable(codec, story->title, sizeof story->title);
    codec_printable(codec, story->summary, sizeof story->summary);
    codec_text(codec, story->briefing, sizeof story->briefing);
    codec_require(codec, text_is_prose(story->briefing, strlen(story->briefing)));
}

static void code_length(Codec *codec, Fixed *length) {
    codec_integer(codec, *length, 0, MAP_MAX_SIZE * METRE);
}

static void code_place(Codec *codec, Vec2 *point) {
    code_length(codec, &point->x);
    code_length(codec, &point->y);
}

static void code_goal(Codec *codec, Goal *goal) {
    codec_printable(codec, goal->text, sizeof goal->text);
    codec_printable(codec, goal->hint, sizeof goal->hint);
    codec_integer(codec, goal->outcome, 0, OUTCOME_LOST);
    codec_flag(codec, &goal->optional);
    codec_integer(codec, goal->done, 0, INT32_MAX);
    codec_integer(codec, goal->total, 0, INT32_MAX);
    codec_integer(codec, goal->deadline, 0, INT32_MAX);
}

static void code_marker(Codec *codec, Marker *marker) {
    codec_printable(codec, marker->label, sizeof marker->label);
    code_place(codec, &marker->point);
    code_length(codec, &marker->radius);
    codec_flag(codec, &marker->danger);
    codec_flag(codec, &marker->beckons);
}

static void code_dispatch(Codec *codec, Dispatch *dispatch) {
    codec_printable(codec, dispatch->speaker, sizeof dispatch->speaker);
    codec_printable(codec, dispatch->text, sizeof dispatch->text);
    codec_integer(codec, dispatch->number, INT32_MIN, INT32_MAX);
    codec_integer(codec, dispatch->until, 0, INT32_MAX);
    codec_flag(codec, &dispatch->placed);
    code_place(codec, &dispatch->point);
}

void codec_bulletin(Codec *codec, Bulletin *bulletin) {
    codec_integer(codec, bulletin->edition, 0, UINT32_MAX);
    codec_integer(codec, bulletin->goal_count, 0, MAX_GOALS);
    for (uint8_t i = 0; i < bulletin->goal_count; i++) {
        code_goal(codec, &bulletin->goals[i]);
    }
    codec_integer(codec, bulletin->marker_count, 0, MAX_MARKERS);
    for (uint8_t i = 0; i < bulletin->marker_count; i++) {
        code_marker(codec, &bulletin->markers[i]);
    }
    codec_integer(codec, bulletin->dispatched, 0, UINT32_MAX);
    for (uint32_t i = bulletin_first_dispatch(bulletin); i < bulletin->dispatched; i++) {
        code_dispatch(codec, &bulletin->dispatches[i % MAX_DISPATCHES]);
    }
    codec_integer(codec, bulletin->camera.serial, 0, UINT32_MAX);
    codec_integer(codec, bulletin->camera.tick, 0, INT32_MAX);
    code_place(codec, &bulletin->camera.point);
    code_length(codec, &bulletin->camera.span);
    for (size_t i = 0; i < COUNT_OF(bulletin->locked.words); i++) {
        codec_word(codec, &bulletin->locked.words[i]);
    }
}
