#include "client/app.h"

#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static void choose_name(App *app) {
    const char *name = app->options.session.name ? app->options.session.name : getenv("USER");
    text_copy(app->name, sizeof app->name, name && name_is_valid(name) ? name : tr("Player"));
    app->options.session.name = app->name;
}

static bool load_content(App *app, Error *error) {
    const MatchOptions *match = &app->options.session.match;
    app->content = content_create(match->mods, match->mod_count, error);
    if (!app->content) {
        return false;
    }
    char *folder = content_path(app->content, "locale");
    wording_begin(folder);
    free(folder);
    return true;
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
    choose_name(app);
    if (options->session.kind == SESSION_JOIN) {
        text_copy(app->address, sizeof app->address, options->session.address);
    }
    app->setup.port = options->session.port;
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

SessionDef app_default_plan(const App *app, SessionKind kind) {
    const SessionDef *given = &app->options.session;
    SessionDef plan = {
        .kind = kind, .name = app->name, .password = given->password, .speed = given->speed};
    plan.address = given->kind == SESSION_JOIN ? NULL : given->address;
    plan.match = given->match;
    plan.match.scenario = plan.match.result = NULL;
    plan.match.limited = false;
    return plan;
}
