#include "net/message.h"

#include <string.h>

#include "net/message_fields.h"

enum {
    FRAME_HEADER_SIZE = 4,
};

static const MessageInfo INFO[] = {
#define MESSAGE_ROW(kind, name, channel, senders, cost) {#name, channel, senders, cost},
    MESSAGES(MESSAGE_ROW)
#undef MESSAGE_ROW
};

const MessageInfo *message_info(MessageKind kind) {
    return &INFO[kind];
}

void message_encode(const Message *message, ByteArray *out) {
    Codec codec = {.out = out};
    codec_write_integer(&codec, message->kind);
    message_code_fields(&codec, (Message *)message); // writing changes no field
}

void message_encode_frame(const Message *message, ByteArray *out) {
    uint32_t start = out->count;
    array_cover(out, start + FRAME_HEADER_SIZE - 1);
    message_encode(message, out);
    uint32_t size = out->count - start - FRAME_HEADER_SIZE;
    for (int i = FRAME_HEADER_SIZE; i-- > 0; size >>= 8) {
        out->items[start + i] = (uint8_t)size;
    }
}

bool message_decode(Bytes bytes, uint8_t ranks, Channel channel, Message *out, Error *error) {
    Codec codec = {.in = bytes};
    memset(out, 0, sizeof *out);
    codec_integer(&codec, out->kind, 0, MESSAGE_KIND_COUNT - 1);
    const MessageInfo *info = message_info(out->kind);
    if (codec.failed) {
        return error_set(error, "a message of no known kind");
    }
    if (!(info->senders & ranks)) {
        return error_set(error, "a \"%s\" message, which %s", info->name,
                         info->senders == FROM_SERVER ? "only a server may send"
                                                      : "this sender may not send");
    }
    if (!(info->channel & channel)) {
        return error_set(error, "a \"%s\" message by the wrong channel", info->name);
    }
    message_code_fields(&codec, out);
    if (codec.failed || codec.in.size > 0) {
        message_free(out);
        return error_set(error, "a malformed \"%s\" message", info->name);
    }
    return true;
}

void message_free(Message *message) {
    if (message->kind == MESSAGE_COMMAND) {
        array_free(&message->command.things);
    } else if (message->kind == MESSAGE_GIFT) {
        array_free(&message->gift.things);
    } else if (message->kind == MESSAGE_CHALK) {
        array_free(&message->chalk.marks);
    }
}

FrameState frame_take(Bytes *stream, size_t limit, Bytes *message) {
    if (stream->size < FRAME_HEADER_SIZE) {
        return FRAME_PARTIAL;
    }
    size_t size = 0;
    for (int i = 0; i < FRAME_HEADER_SIZE; i++) {
        size = size << 8 | stream->data[i];
    }
    if (size > limit) {
        return FRAME_TOO_LONG;
    }
    if (size > stream->size - FRAME_HEADER_SIZE) {
        return FRAME_PARTIAL;
    }
    *message = (Bytes){stream->data + FRAME_HEADER_SIZE, size};
    *stream = (Bytes){message->data + size, stream->size - FRAME_HEADER_SIZE - size};
    return FRAME_WHOLE;
}
