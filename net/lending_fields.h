// For message_fields.c: the fields of the messages that lending.h describes.
#pragma once

#include "net/message.h"

void code_volunteer(Codec *codec, Message *message);
void code_poll(Codec *codec, Message *message);
void code_capacity(Codec *codec, Message *message);
void code_question(Codec *codec, Message *message);
void code_answer(Codec *codec, Message *message);
void code_release(Codec *codec, Message *message);
void code_aside(Codec *codec, Message *message);
void code_chalk(Codec *codec, Message *message);

// A part of the result.
void code_host_log(Codec *codec, HostLog *log, uint8_t seat_count);
