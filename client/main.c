// salient: the game.
#include <stdio.h>

#include "client/art_check.h"
#include "client/loop.h"
#include "net/trust/password.h"
#include "server/program.h"

static const char NAME[] = "salient";

static int check(const MatchOptions *match) {
    Error error;
    Content *content = content_create(match->mods, match->mod_count, &error);
    if (!content) {
        return program_fail(NAME, &error);
    }
    Faults faults = {0};
    art_check(content, &faults);
    content_destroy(content);
    return program_end(NAME, faults_print(&faults, stderr) ? EXIT_SUCCESS : EXIT_FAILURE);
}

int main(int argc, char **argv) {
    program_begin();
    Arguments arguments = arguments_from(argc, argv);
    if (arguments_include(&arguments, "--help")) {
        options_print_help();
        return program_end(NAME, EXIT_SUCCESS);
    }
    if (arguments_include(&arguments, "--version")) {
        printf("%s %s\n", NAME, SALIENT_VERSION);
        return program_end(NAME, EXIT_SUCCESS);
    }
    Options options = options_read(&arguments);
    if (arguments.failed) {
        return program_fail_usage(NAME, &arguments);
    }
    if (options.check) {
        return check(&options.session.match);
    }
    Error error;
    char password[PASSWORD_SIZE];
    if (options.password_file) {
        if (!password_read(options.password_file, password, &error)) {
            return program_fail(NAME, &error);
        }
        options.session.password = password;
    }
    App *app = app_create(&options, &error);
    bool succeeded = app && loop_run(app, &error);
    app_destroy(app);
    return succeeded ? program_end(NAME, EXIT_SUCCESS) : program_fail(NAME, &error);
}
