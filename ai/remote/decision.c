#include "ai/remote/decision.h"

#include "net/message.h"

enum {
    MOST_COMMANDS = 4096 // more than a script can give
};

static void code_remarks(Codec *codec, Remarks *remarks) {
    codec_flag(codec, &remarks->resigns);
    codec_flag(codec, &remarks->pings);
    codec_integer(codec, remarks->point.x, INT32_MIN, INT32_MAX);
    codec_integer(codec, remarks->point.y, INT32_MIN, INT32_MAX);
    codec_text(codec, remarks->words, sizeof remarks->words);
}

void decision_write(const CommandList *commands, Remarks remarks, ByteArray *out) {
    out->count = 0;
    code_remarks(&(Codec){.out = out}, &remarks);
    Message message = {.kind = MESSAGE_COMMAND};
    for (uint32_t i = 0; i < commands->commands.count; i++) {
        Command command = command_list_at(commands, i);
        message.command.order = command.order;
        message.command.queue = command.queue;
        message.command.line = command.line;
        message.command.things.items = (ThingId *)command.things; // only to be read
        message.command.things.count = command.thing_count;
        message_encode_frame(&message, out);
    }
}

static bool read_command(Bytes bytes, CommandList *commands) {
    Message message;
    if (!message_decode(bytes, FROM_PLAYER, BY_STREAM, &message, NULL)) {
        return false;
    }
    bool wanted = message.kind == MESSAGE_COMMAND && commands->commands.count < MOST_COMMANDS;
    if (wanted) {
        command_list_push(commands, &(Command){.order = message.command.order,
                                               .queue = message.command.queue,
                                               .line = message.command.line,
                                               .things = message.command.things.items,
                                               .thing_count = message.command.things.count});
    }
    message_free(&message);
    return wanted;
}

bool decision_read(Bytes bytes, const Map *map, CommandList *commands, Remarks *remarks) {
    Codec codec = {.in = bytes};
    command_list_clear(commands);
    code_remarks(&codec, remarks);
    remarks_tidy(remarks, map);
    bool ok = !codec.failed;
    for (Bytes frame; ok && codec.in.size > 0;) {
        ok = frame_take(&codec.in, ANSWER_MOST_ORDERS, &frame) == FRAME_WHOLE &&
             read_command(frame, commands);
    }
    return ok;
}
