#include "client/outfit.h"

#include <stdio.h>
#include <string.h>

#include "client/pack_proof.h"
#include "client/render/pack.h"
#include "client/theme_files.h"
#include "shared/base/text.h"

Quality outfit_automatic_quality(const App *app) {
    return !app->options.screenshot && window_draws_in_software() ? QUALITY_LOW : QUALITY_HIGH;
}

static Quality quality_of(const App *app) {
    int32_t quality = app->settings.quality;
    return quality == AUTOMATIC ? outfit_automatic_quality(app) : (Quality)(quality - 1);
}

static bool load_art(App *app, Error *error) {
    if (app->renderer) {
        return renderer_set_art(app->renderer, app->settings.art, error);
    }
    RendererDef def = {
        .content = app->content, .art = app->settings.art, .quality = quality_of(app)};
    app->renderer = renderer_create(&def, error);
    return app->renderer != NULL;
}

// Either all of it changes, or none.
static bool dress(App *app, bool with_art, Error *error) {
    ThemeFiles files;
    bool loaded = theme_files_read(&files, app->content, app->settings.art, error) &&
                  (!with_art || load_art(app, error));
    if (loaded) {
        theme_free(&app->theme);
        app->theme = theme_create(&files, app->content);
        palette_adapt_theme((Palette)app->settings.palette, &app->theme);
        for (GuiFace face = 0; face < GUI_FACE_COUNT; face++) {
            painter_choose_font(app->painter, face, files.faces[face]);
        }
    }
    theme_files_free(&files);
    return loaded;
}

static bool dress_at_start(App *app, Error *error) {
    if (dress(app, true, error)) {
        return true;
    }
    if (app->options.art || strcmp(app->settings.art, PACK_DEFAULT) == 0) {
        return false;
    }
    fprintf(stderr, "warning: %s; the default pack is used\n", error->message);
    text_copy(app->settings.art, sizeof app->settings.art, PACK_DEFAULT);
    return dress(app, true, error);
}

bool outfit_open(App *app, Error *error) {
    app->window = window_create(&app->settings.display, app->options.screenshot != NULL, error);
    app->painter = app->window ? painter_create(app->content, error) : NULL;
    if (!app->painter || !dress_at_start(app, error)) {
        return false;
    }
    app->gui = gui_create(&app->theme, painter_metrics(app->painter));
    if (!app->options.screenshot) {
        app->sound = sound_create(app->content, &app->settings, NULL);
    }
    app->applied = app->settings;
    return true;
}

void outfit_close(App *app) {
    sound_destroy(app->sound);
    gui_destroy(app->gui);
    theme_free(&app->theme);
    renderer_destroy(app->renderer);
    painter_destroy(app->painter);
    window_destroy(app->window);
}

bool outfit_update(App *app, bool *restyled, Error *error) {
    Settings *wanted = &app->settings;
    const Settings *old = &app->applied;
    window_set_display(app->window, &wanted->display);
    if (wanted->quality != old->quality) {
        renderer_set_quality(app->renderer, quality_of(app));
    }
    bool repacked = strcmp(wanted->art, old->art) != 0;
    bool redressed = repacked || wanted->palette != old->palette;
    bool translated = strcmp(wanted->language, old->language) != 0;
    bool applied = true;
    if (redressed && !dress(app, repacked, error)) {
        memcpy(wanted->art, old->art, sizeof wanted->art);
        wanted->palette = old->palette;
        applied = false;
    }
    if (translated && !languages_speak(app->languages, wanted->language, error)) {
        memcpy(wanted->language, old->language, sizeof wanted->language);
        languages_speak(app->languages, wanted->language, &(Error){0});
        applied = false;
    }
    *restyled = redressed || translated;
    app->applied = *wanted;
    return applied;
}

bool outfit_reload(App *app, Error *error) {
    return pack_proof(app->content, app->settings.art, error) &&
           painter_load_shaders(app->painter, app->content, error) && dress(app, true, error);
}

bool outfit_refit(App *app, Error *error) {
    Renderer *old = app->renderer;
    app->renderer = NULL;
    if (!dress_at_start(app, error)) {
        app->renderer = old;
        memcpy(app->settings.art, app->applied.art, sizeof app->settings.art);
        return false;
    }
    renderer_destroy(old);
    Error cause;
    if (!painter_load_shaders(app->painter, app->content, &cause)) {
        fprintf(stderr, "warning: %s; the interface keeps its shaders\n", cause.message);
    }
    sound_destroy(app->sound);
    app->sound = sound_create(app->content, &app->settings, NULL);
    app->applied = app->settings;
    return true;
}
