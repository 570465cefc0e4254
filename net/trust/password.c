#include "net/trust/password.h"

#include <stdlib.h>

#include "net/trust/text_file.h"
#include "shared/base/text.h"

enum {
    FILE_LIMIT = 64 << 10
};

static bool find_password(const char *path, char *text, char password[PASSWORD_SIZE],
                          Error *error) {
    *password = '\0';
    const char *line;
    for (int number = 1; (line = text_file_take_line(&text)); number++) {
        if (*line && *password) {
            return error_set(error, "%s:%d: a password file holds only one line", path, number);
        }
        if (*line && !text_copy(password, PASSWORD_SIZE, line)) {
            return error_set(error, "%s:%d: the password is longer than %d bytes", path, number,
                             PASSWORD_SIZE - 1);
        }
    }
    return *password || error_set(error, "%s: there is no password in the file", path);
}

bool password_read(const char *path, char password[PASSWORD_SIZE], Error *error) {
    char *text = text_file_read(path, FILE_LIMIT, error);
    bool found = text && find_password(path, text, password, error);
    free(text);
    return found;
}
