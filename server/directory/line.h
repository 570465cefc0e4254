// One connection to the directory. It carries memos, until it is spliced to another: from then on
// it carries bytes that the directory does not look at.
#pragma once

#include "net/finding/memo.h"
#include "net/throttle.h"

enum {
    LINE_READ_SIZE = 16 << 10,
    LINE_BACKLOG = 64 << 10, // with this much queued for one end, the other is not read
};

typedef struct Line Line;

// What all lines share. It must outlive them.
typedef struct Exchange {
    void (*heard)(void *owner, const Memo *memo);
    // Called once, from the loop, when the socket is shut. The line goes after it.
    void (*closed)(void *owner);
    char buffer[LINE_READ_SIZE];
} Exchange;

// The owner is told of its closing even if it is gone already, and so is not open.
Line *line_accept(uv_stream_t *listener, Exchange *exchange, void *owner);
const struct sockaddr_storage *line_address(const Line *line);
// False once it is finishing or closing. Notes for such a line are dropped.
bool line_is_open(const Line *line);

// It is refused for that reason, a literal, unless this is called again within the time.
void line_expect(Line *line, uint32_t patience_ms, const char *reason);
// A line that is far behind with its reading is closed instead.
void line_send(Line *line, const Memo *memo);
void line_send_bytes(Line *line, Bytes bytes);
// Each direction has that rate. Both close when either does, or nothing moves for that long.
void line_splice(Line *a, Line *b, Rate rate, uint32_t patience_ms);

// These two give what is queued a few seconds to get through.
void line_finish(Line *line);
void line_refuse(Line *line, const char *reason);
void line_close(Line *line);
