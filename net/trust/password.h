// A match's password. It is never sent, and must never be logged.
#pragma once

#include "shared/base/error.h"

enum {
    PASSWORD_SIZE = 256
};

// Reads the file's one line of text, in whatever encoding an editor saved it, without the blanks
// round it or any comments. No message quotes the contents.
bool password_read(const char *path, char password[PASSWORD_SIZE], Error *error);
