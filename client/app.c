#include "client/app.h"

#include <stdio.h>
#include <string.h>

#include "client/mods.h"
#include "client/outfit.h"
#include "client/translate.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/replay/replay.h"

static const WindowSize PICTURE_SIZE = {1280, 720};

static void prefer(char *setting, size_t size, const char *given) {
    if (given) {
        text_copy_printable(setting, size, given);
    }
}

static void prefer_look(Settings *settings, const Options *options) {
    if (options->width || options->screenshot) {
        settings->display.size =
            options->width ? (WindowSize){options->width, options->height} : PICTURE_SIZE;
        settings->display.full_screen = false;
    }
    if (options->quality_chosen) {
        settings->quality = (int32_t)options->quality + 1;
    }
    prefer(settings->art, sizeof settings->art, options->art);
}

// What the command line asked of the look was for this run alone.
static Settings settings_to_keep(const App *app) {
    Settings kept = app->settings;
    Settings given = app->filed;
    prefer_look(&given, &app->options);
    if (memcmp(&kept.display.size, &given.display.size, sizeof(WindowSize)) == 0) {
        kept.display.size = app->filed.display.size;
    }
    if (kept.display.full_screen == given.display.full_screen) {
        kept.display.full_screen = app->filed.display.full_screen;
    }
    if (kept.quality == given.quality) {
        kept.quality = app->filed.quality;
    }
    if (strcmp(kept.art, given.art) == 0) {
        memcpy(kept.art, app->filed.art, sizeof kept.art);
    }
    return kept;
}

// The command line outranks the file.
static void settle_settings(App *app) {
    Settings *settings = &app->settings;
    SessionDef *given = &app->options.session;
    app->filed = *settings;
    prefer_look(settings, &app->options);
    prefer(settings->name, sizeof settings->name, given->name);
    prefer(settings->title, sizeof settings->title, given->finding.title);
    prefer(settings->directory, sizeof settings->directory, given->finding.directory);
    prefer(settings->address, sizeof settings->address,
           given->kind == SESSION_JOIN ? given->address : NULL);
    prefer(app->host_password, sizeof app->host_password, given->password);
    if (!name_is_valid(settings->name)) {
        const char *user = getenv("USER");
        prefer(settings->name, NAME_SIZE, user && name_is_valid(user) ? user : tr("Player"));
    }
    given->name = settings->name;
    if (given->finding.internet) {
        given->finding.directory = settings->directory;
    }
    app->finding = given->finding;
    app->port = given->port;
}

static void adopt_content(App *app, Content *content, NameArray mods) {
    MatchOptions *match = &app->options.session.match;
    app->mods = mods;
    match->mod_count = (uint8_t)mods.count;
    for (uint32_t i = 0; i < mods.count; i++) {
        match->mods[i] = mods.items[i];
    }
    app->options.session.content = app->content = content;
    languages_destroy(app->languages);
    app->languages = languages_create(content);
    Error error;
    if (!languages_speak(app->languages, app->settings.language, &error)) {
        fprintf(stderr, "warning: %s; the game is in English\n", error.message);
    }
}

// Mods on the command line take the place of those that the settings name.
static bool load_content(App *app, bool recalls_mods, Error *error) {
    const MatchOptions *match = &app->options.session.match;
    if (!settings_load(&app->settings, &app->settings_fault)) {
        fprintf(stderr, "salient: the settings are damaged: %s\n", app->settings_fault.message);
    }
    for (uint32_t i = 0; i < match->mod_count; i++) {
        array_push(&app->mods, text_duplicate(match->mods[i]));
    }
    if (recalls_mods && !mods_recall(&app->settings, &app->mods, error)) {
        return false;
    }
    Content *content = content_create((const char *const *)app->mods.items, app->mods.count, error);
    if (content) {
        adopt_content(app, content, app->mods);
        settle_settings(app);
    }
    return content != NULL;
}

static bool open_app(App *app, const Options *options, bool recalls_mods, Error *error) {
    app->options = *options;
    const char *result = options->session.match.result;
    const char *record = options->session.match.record, *replay = options->session.replay;
    return (!result || file_check_writable(result, error)) &&
           (!record || file_check_writable(record, error)) &&
           (!replay || replay_read_summary(replay, &(ReplaySummary){0}, error)) &&
           (!options->screenshot || file_check_writable(options->screenshot, error)) &&
           load_content(app, recalls_mods, error) && outfit_open(app, error);
}

// A chosen mod that has gone bad must not keep the player from the menu where it is unchosen.
App *app_create(const Options *options, Error *error) {
    bool recalls_mods = options->session.match.mod_count == 0;
    App *app = NEW(App);
    Error cause;
    bool opened = open_app(app, options, recalls_mods, &cause);
    if (!opened && recalls_mods && *app->settings.mods) {
        app_destroy(app);
        app = NEW(App);
        app->mods_fault = cause;
        opened = open_app(app, options, false, &cause);
    }
    if (!opened) {
        error_set(error, "%s", cause.message);
        app_destroy(app);
        return NULL;
    }
    if (*app->mods_fault.message) {
        fprintf(stderr, "warning: %s; the game starts without mods\n", app->mods_fault.message);
    }
    return app;
}

// All that was listed from the content, or that runs on it.
static void leave_content(App *app) {
    backdrop_destroy(app->backdrop, &app->chores);
    chores_finish(&app->chores);
    setup_free(&app->setup);
    campaign_free(&app->campaign);
    app->backdrop = NULL;
    app->backdrop_broken = false;
    app->setup = (Setup){0};
    app->campaign = (Campaign){0};
}

bool app_use_mods(App *app, NameArray paths, Error *error) {
    Content *content = content_create((const char *const *)paths.items, paths.count, error);
    Content *old_content = app->content;
    NameArray old_paths = app->mods;
    bool used = content != NULL;
    if (used) {
        leave_content(app);
        adopt_content(app, content, paths);
        used = outfit_refit(app, error);
    }
    if (!used && content) {
        adopt_content(app, old_content, old_paths);
    }
    content_destroy(used ? old_content : content);
    names_free(used ? &old_paths : &paths);
    return used;
}

void app_destroy(App *app) {
    if (!app) {
        return;
    }
    setup_free(&app->setup);
    campaign_free(&app->campaign);
    settings_sheet_close(app->sheet);
    backdrop_destroy(app->backdrop, &app->chores);
    outfit_close(app);
    chores_finish(&app->chores);
    languages_destroy(app->languages);
    if (app->content) {
        content_destroy(app->content);
    }
    names_free(&app->mods);
    free(app);
}

void app_show(App *app, const Screen *screen) {
    app->next = screen;
}

void app_start(App *app, const SessionDef *plan) {
    app->plan = *plan;
    app->starting = true;
}

void app_open_settings(App *app) {
    if (!app->sheet) {
        app->sheet = settings_sheet_open(app);
    }
}

Gui *app_front_gui(const App *app) {
    return app->sheet ? settings_sheet_gui(app->sheet) : app->gui;
}

bool app_save_settings(const App *app) {
    Settings kept = settings_to_keep(app);
    Error error;
    bool saved = settings_save(&kept, &error);
    if (!saved) {
        fprintf(stderr, "salient: cannot save the settings: %s\n", error.message);
    }
    return saved;
}

SessionDef app_default_plan(const App *app, SessionKind kind) {
    const SessionDef *given = &app->options.session;
    SessionDef plan = {.kind = kind,
                       .name = app->settings.name,
                       .content = app->content,
                       .password = given->password,
                       .speed = given->speed};
    plan.address = given->kind == SESSION_JOIN ? NULL : given->address;
    plan.match = given->match;
    plan.match.scenario = plan.match.result = plan.match.load = plan.match.save = NULL;
    plan.match.record = NULL;
    plan.match.limited = false;
    return plan;
}
