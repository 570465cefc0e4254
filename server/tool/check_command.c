// salient-tool check: lists all that is wrong with mods, maps and scripts.
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include <uv.h>

#include "server/tool/checker.h"
#include "server/tool/commands.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/places.h"

static bool choose_subject(const char *path, Subject *subject, Faults *faults) {
    struct stat status;
    bool there = stat(path, &status) == 0;
    *subject = SUBJECT_MOD;
    if (!there) {
        Error error;
        char *installed = file_name(path) == path ? places_find_mod(path, &error) : NULL;
        bool found = installed != NULL;
        free(installed);
        return found ||
               (file_name(path) == path ? faults_add(faults, NULL, 0, "%s", error.message)
                                        : faults_add(faults, path, 0, "no such file or folder"));
    }
    if (S_ISDIR(status.st_mode) || text_ends_with_folded(path, ".zip")) {
        return true;
    }
    *subject = text_ends_with_folded(path, ".lua") ? SUBJECT_SCRIPT : SUBJECT_MAP;
    return *subject == SUBJECT_SCRIPT || text_ends_with_folded(path, ".tmx") ||
           text_ends_with_folded(path, ".map") ||
           faults_add(faults, path, 0, "%s",
                      text_ends_with_folded(path, ".xml")
                          ? "rules are checked together: name the mod's folder, which holds rules/"
                          : "expected a mod's folder or zip, or a .tmx, .map or .lua file");
}

static void note_exit(uv_process_t *process, int64_t status, int signal) {
    *(bool *)process->data = status == 0 && signal == 0;
    if (signal != 0) {
        fprintf(stderr, "the check of art and translations was ended by signal %d\n", signal);
    }
    uv_close((uv_handle_t *)process, NULL);
}

// This program does without the libraries that read art, so that it can serve where there is no
// display. The game beside it does that part, and prints its own faults.
static bool have_game_check(const MatchOptions *options) {
    char self[PATH_MAX] = "";
    uv_exepath(self, &(size_t){sizeof self});
    char *game = file_beside(self, "salient");
    const char *words[2 * MAX_MODS + 3] = {game, "--check"};
    for (uint32_t i = 0; i < options->mod_count; i++) {
        words[2 + 2 * i] = "--mod";
        words[3 + 2 * i] = options->mods[i];
    }
    uv_stdio_container_t streams[] = {
        {.flags = UV_IGNORE}, {.flags = UV_IGNORE}, {UV_INHERIT_FD, .data.fd = fileno(stderr)}};
    uv_process_options_t job = {note_exit, game, (char **)words, .stdio_count = COUNT_OF(streams),
                                .stdio = streams};
    bool sound = true;
    uv_process_t process = {.data = &sound};
    uv_loop_t loop;
    uv_loop_init(&loop);
    if (uv_spawn(&loop, &process, &job) != 0) {
        fprintf(stderr, "note: art and translations are not checked, since that needs %s\n", game);
        uv_close((uv_handle_t *)&process, NULL);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    free(game);
    return sound;
}

static bool check_path(MatchOptions options, const char *path) {
    Faults faults = {0};
    Subject subject;
    bool opened = choose_subject(path, &subject, &faults);
    if (opened && subject == SUBJECT_MOD) {
        options.mods[options.mod_count++] = path;
    }
    opened = opened && checker_run(&options, subject, path, &faults);
    bool sound = faults_print(&faults, stderr);
    return opened && (subject != SUBJECT_MOD || have_game_check(&options)) && sound;
}

int check_command(Arguments *arguments) {
    MatchOptions options = {0};
    ARRAY(const char *) paths = {0};
    for (const char *path = NULL; arguments_remain(arguments);) {
        if (arguments_operand(arguments, &path)) {
            array_push(&paths, path);
        } else if (!arguments_text(arguments, "--mod", &path)) {
            arguments_reject(arguments);
        } else if (options.mod_count + 1 == MAX_MODS) {
            arguments_fail(arguments, "--mod can be given at most %d times", MAX_MODS - 1);
        } else {
            options.mods[options.mod_count++] = path;
        }
    }
    if (paths.count == 0) {
        arguments_fail(arguments, "check needs a mod, a map or a script");
    }
    uint32_t unsound = 0;
    for (uint32_t i = 0; !arguments->failed && i < paths.count; i++) {
        unsound += !check_path(options, paths.items[i]);
    }
    if (!arguments->failed && unsound == 0) {
        puts("No faults.");
    }
    array_free(&paths);
    return arguments->failed ? EXIT_USAGE : unsound > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
