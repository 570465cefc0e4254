#include "net/lending_fields.h"

void code_volunteer(Codec *codec, Message *message) {
    Volunteer *volunteer = &message->volunteer;
    codec_flag(codec, &volunteer->willing);
    codec_integer(codec, volunteer->script_count, 0, MAX_LISTED_AIS);
    for (uint8_t i = 0; i < volunteer->script_count; i++) {
        codec_exactly(codec, volunteer->scripts[i].bytes, DIGEST_SIZE);
    }
}

void code_poll(Codec *codec, Message *message) {
    codec_word(codec, &message->poll.number);
}

void code_capacity(Codec *codec, Message *message) {
    code_poll(codec, message);
    codec_integer(codec, message->poll.capacity.frame_rate, 0, UINT16_MAX);
    codec_integer(codec, message->poll.capacity.spare, 0, UINT16_MAX);
    codec_integer(codec, message->poll.capacity.trial_us, 0, UINT32_MAX);
}

void code_question(Codec *codec, Message *message) {
    Question *question = &message->question;
    codec_integer(codec, question->seat, 0, MAX_PLAYERS - 1);
    codec_integer(codec, question->lease, 1, UINT32_MAX);
    codec_flag(codec, &question->opening);
    if (question->opening) {
        codec_exactly(codec, question->script.bytes, DIGEST_SIZE);
        codec_integer(codec, question->level, 0, AI_LEVELS - 1);
        codec_word(codec, &question->seed);
        codec_bytes(codec, &question->memory);
        codec_require(codec, question->memory.size <= ANSWER_MOST_MEMORY);
    }
    codec_bytes(codec, &question->frames);
}

void code_answer(Codec *codec, Message *message) {
    Answer *answer = &message->answer;
    codec_integer(codec, answer->seat, 0, MAX_PLAYERS - 1);
    codec_integer(codec, answer->lease, 1, UINT32_MAX);
    codec_flag(codec, &answer->gave_up);
    codec_text(codec, answer->failure, ASIDE_SIZE);
    codec_bytes(codec, &answer->orders);
    codec_bytes(codec, &answer->memory);
    codec_require(codec, answer->orders.size <= ANSWER_MOST_ORDERS &&
                             answer->memory.size <= ANSWER_MOST_MEMORY);
}

void code_release(Codec *codec, Message *message) {
    codec_integer(codec, message->release, 0, MAX_PLAYERS - 1);
}

void code_aside(Codec *codec, Message *message) {
    codec_integer(codec, message->aside.seat, 0, MAX_PLAYERS - 1);
    codec_integer(codec, message->aside.kind, 0, ASIDE_KIND_COUNT - 1);
    codec_text(codec, message->aside.text, ASIDE_SIZE);
}

static void code_chalk_mark(Codec *codec, ChalkMark *mark) {
    static const int32_t FARTHEST = INT32_MAX / 4; // so that sums of them fit
    codec_integer(codec, mark->shape, 0, CHALK_SHAPE_COUNT - 1);
    codec_integer(codec, mark->at.x, -FARTHEST, FARTHEST);
    codec_integer(codec, mark->at.y, -FARTHEST, FARTHEST);
    codec_integer(codec, mark->to.x, -FARTHEST, FARTHEST);
    codec_integer(codec, mark->to.y, -FARTHEST, FARTHEST);
    codec_integer(codec, mark->radius, 0, FARTHEST);
    codec_printable(codec, mark->text, CHALK_TEXT_SIZE);
    codec_integer(codec, mark->colour, 0, CHALK_OWN_COLOUR);
}

void code_chalk(Codec *codec, Message *message) {
    Chalk *marks = &message->chalk.marks;
    codec_integer(codec, message->chalk.seat, 0, MAX_PLAYERS - 1);
    codec_length(codec, marks, MAX_CHALK_MARKS);
    for (uint32_t i = 0; i < marks->count; i++) {
        code_chalk_mark(codec, &marks->items[i]);
    }
}

static void code_seat_hosts(Codec *codec, HostLog *log, PlayerId seat) {
    codec_integer(codec, log->counts[seat], 0, MAX_HOSTS_LISTED);
    for (uint8_t i = 0; i < log->counts[seat]; i++) {
        codec_integer(codec, log->hosts[seat][i], 0, log->name_count - 1);
    }
}

void code_host_log(Codec *codec, HostLog *log, uint8_t seat_count) {
    codec_integer(codec, log->name_count, 0, MAX_HOST_NAMES);
    for (uint8_t i = 0; i < log->name_count; i++) {
        codec_printable(codec, log->names[i], NAME_SIZE);
    }
    for (PlayerId seat = 0; seat < seat_count; seat++) {
        code_seat_hosts(codec, log, seat);
    }
}
