#include "net/trust/password.h"

#include <stdlib.h>
#include <string.h>

#include "net/trust/text_file.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"

enum {
    FILE_LIMIT = 64 << 10
};

// A password may start with a # too, but seldom with a space after that.
static bool is_comment(const char *line) {
    return line[0] == '#' && strchr(" \t", line[1]);
}

static bool find_password(const char *path, char *text, char password[PASSWORD_SIZE],
                          Error *error) {
    *password = '\0';
    bool commented = false;
    const char *line;
    for (int number = 1; (line = text_file_take_line(&text)); number++) {
        commented |= is_comment(line);
        if (!*line || is_comment(line)) {
            continue;
        }
        if (*password) {
            return error_set(error,
                             "%s:%d: a password file holds only one line, and comments that start "
                             "with # and a space",
                             path, number);
        }
        if (!text_copy(password, PASSWORD_SIZE, line)) {
            return error_set(error, "%s:%d: the password is longer than %d bytes", path, number,
                             PASSWORD_SIZE - 1);
        }
    }
    return *password ||
           error_set(error, "%s: there is no password in the file%s", path,
                     commented ? "; a line that starts with # and a space is a comment" : "");
}

bool password_read(const char *path, char password[PASSWORD_SIZE], Error *error) {
    char *text = encoding_read_file(path, FILE_LIMIT, error);
    bool found = text && find_password(path, text, password, error);
    free(text);
    return found;
}
