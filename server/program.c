#include "server/program.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

void program_begin(void) {
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
}

int program_fail(const char *name, const Error *error) {
    fprintf(stderr, "%s: %s\n", name, error->message);
    return EXIT_FAILURE;
}

int program_fail_usage(const char *name, const Arguments *arguments) {
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", name, arguments->error.message, name);
    return EXIT_USAGE;
}

int program_end(const char *name, int code) {
    if (code == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
        return program_fail(name, &(Error){"standard output could not be written"});
    }
    return code;
}
