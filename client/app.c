#include "client/app.h"

#include <stdio.h>

#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static void prefer(char *setting, size_t size, const char *given) {
    if (given) {
        text_copy(setting, size, given);
        text_make_printable(setting);
    }
}

// The command line outranks the file.
static void load_settings(App *app) {
    Settings *settings = &app->settings;
    SessionDef *given = &app->options.session;
    if (!settings_load(settings, &app->settings_fault)) {
        fprintf(stderr, "salient: the settings are damaged: %s\n", app->settings_fault.message);
    }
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

static bool load_content(App *app, Error *error) {
    const MatchOptions *match = &app->options.session.match;
    app->content = content_create(match->mods, match->mod_count, error);
    return app->content != NULL;
}

static bool open_display(App *app, Error *error) {
    const Options *options = &app->options;
    app->window = window_create(
        &(WindowDef){options->width, options->height, options->screenshot != NULL}, error);
    app->painter = app->window ? painter_create(app->content, error) : NULL;
    if (!app->painter) {
        return false;
    }
    bool struggling =
        !options->quality_chosen && !options->screenshot && window_draws_in_software();
    RendererDef renderer = {.content = app->content,
                            .art = options->art,
                            .quality = struggling ? QUALITY_LOW : options->quality};
    app->renderer = renderer_create(&renderer, error);
    return app->renderer != NULL;
}

App *app_create(const Options *options, Error *error) {
    App *app = NEW(App);
    app->options = *options;
    const char *result = options->session.match.result;
    if ((result && !result_check_path(result, error)) ||
        (options->screenshot && !result_check_path(options->screenshot, error)) ||
        !load_content(app, error) || !open_display(app, error)) {
        app_destroy(app);
        return NULL;
    }
    app->gui = gui_create(&GUI_DEFAULT_THEME, painter_metrics(app->painter));
    load_settings(app);
    app->options.session.content = app->content;
    return app;
}

void app_destroy(App *app) {
    if (!app) {
        return;
    }
    setup_free(&app->setup);
    backdrop_destroy(app->backdrop);
    gui_destroy(app->gui);
    if (app->renderer) {
        renderer_destroy(app->renderer);
    }
    painter_destroy(app->painter);
    window_destroy(app->window);
    chores_finish(&app->chores);
    if (app->content) {
        content_destroy(app->content);
    }
    free(app);
}

void app_show(App *app, const Screen *screen) {
    app->next = screen;
}

void app_start(App *app, const SessionDef *plan) {
    app->plan = *plan;
    app->starting = true;
}

void app_save_settings(const App *app) {
    Error error;
    if (!settings_save(&app->settings, &error)) {
        fprintf(stderr, "salient: cannot save the settings: %s\n", error.message);
    }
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
    plan.match.scenario = plan.match.result = NULL;
    plan.match.limited = false;
    return plan;
}
