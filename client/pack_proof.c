#include "client/pack_proof.h"

#include "client/hud/signs.h"
#include "client/render/art.h"
#include "client/render/image.h"
#include "client/render/model.h"
#include "client/theme_files.h"

static bool is_absent(const Content *content, const char *name) {
    return !name || !content_exists(content, name);
}

static bool prove_models(const Content *content, const NameArray *names, Error *error) {
    for (uint32_t i = 0; i < names->count; i++) {
        Model model = {0};
        if (!is_absent(content, names->items[i]) &&
            !model_load(&model, content, names->items[i], error)) {
            return false;
        }
        model_free(&model);
    }
    return true;
}

static bool prove_images(const Content *content, char *const *names, uint32_t count, Error *error) {
    for (uint32_t i = 0; i < count; i++) {
        Picture picture = {0};
        if (!is_absent(content, names[i]) && !image_load(&picture, content, names[i], error)) {
            return false;
        }
        picture_free(&picture);
    }
    return true;
}

bool pack_proof(const Content *content, const char *pack, Error *error) {
    ThemeFiles theme = {0};
    NameArray signs = {0};
    Art *art = art_load(content, pack, error);
    bool sound = art && theme_files_read(&theme, content, pack, error) &&
                 signs_list_images(content, pack, &signs, error) &&
                 prove_images(content, art->images.items, art->images.count, error) &&
                 prove_images(content, theme.images, GUI_ORNAMENT_COUNT, error) &&
                 prove_images(content, signs.items, signs.count, error) &&
                 prove_models(content, &art->models, error);
    names_free(&signs);
    theme_files_free(&theme);
    art_destroy(art);
    return sound;
}
