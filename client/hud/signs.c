#include "client/hud/signs.h"

#include <SDL.h>

#include "client/platform/painter.h"
#include "client/render/image.h"
#include "client/render/pack.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/xml.h"

enum {
    CURSOR_SIDE = 40, // in units
    MOST_SIGNS = 1024
};

typedef struct Sign {
    char *name;
    char *file;   // in the content; NULL if the pack has none of that name
    GuiPoint hot; // a cursor's point, from 0 to 1 across it
    GuiImage image;
    SDL_Cursor *cursor;
    int side; // that the cursor was made at, in pixels
} Sign;

typedef ARRAY(Sign) SignArray;

struct Signs {
    const Content *content;
    SignArray icons, cursors;
};

static void read_signs(Signs *signs, const char *pack, XmlElement *root, bool cursors) {
    SignArray *list = cursors ? &signs->cursors : &signs->icons;
    for (XmlElement *element = xml_child(root, cursors ? "cursor" : "icon");
         element && list->count < MOST_SIGNS; element = xml_next(element)) {
        Sign sign = {.name = text_duplicate(xml_word(element, "name")),
                     .file = pack_find(signs->content, pack, xml_text(element, "image"))};
        float hot[2] = {0, 0};
        if (cursors) {
            xml_numbers(element, "point", 0, 1, hot, 2);
        }
        sign.hot = (GuiPoint){hot[0], hot[1]};
        array_push(list, sign);
    }
}

static void read_files(Signs *signs, const char *pack, Faults *faults) {
    const Content *content = signs->content;
    NameArray files = pack_files(content, pack, "signs", ".xml");
    for (uint32_t i = 0; i < files.count; i++) {
        XmlElement *root = xml_load(content, files.items[i], "signs", faults);
        read_signs(signs, pack, root, false);
        read_signs(signs, pack, root, true);
        xml_report_unread(root);
        xml_destroy(root);
    }
    names_free(&files);
}

static bool read_pack(Signs *signs, const char *pack, Error *error) {
    Faults faults = {0};
    read_files(signs, pack, &faults);
    return faults_finish(&faults, error);
}

Signs *signs_create(const Content *content, const char *pack) {
    Signs *signs = NEW(Signs);
    signs->content = content;
    Error error;
    if (!read_pack(signs, pack, &error)) {
        log_print(NULL, LOG_WARNING, "%s", error.message);
    }
    return signs;
}

static void free_signs(SignArray *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        Sign *sign = &list->items[i];
        free(sign->name);
        free(sign->file);
        image_free(&sign->image);
        SDL_FreeCursor(sign->cursor);
    }
    array_free(list);
}

void signs_destroy(Signs *signs) {
    free_signs(&signs->icons);
    free_signs(&signs->cursors);
    free(signs);
}

void signs_check(const Content *content, const char *pack, Faults *faults) {
    Signs signs = {.content = content};
    read_files(&signs, pack, faults);
    free_signs(&signs.icons);
    free_signs(&signs.cursors);
}

static void take_files(SignArray *list, NameArray *out) {
    while (list->count > 0) {
        Sign sign = array_pop(list);
        free(sign.name);
        array_push(out, sign.file);
    }
    array_free(list);
}

bool signs_list_images(const Content *content, const char *pack, NameArray *out, Error *error) {
    Signs signs = {.content = content};
    bool sound = read_pack(&signs, pack, error);
    take_files(&signs.icons, out);
    take_files(&signs.cursors, out);
    return sound;
}

// Of two with one name, the later counts. One that is missing is added, to warn only once.
static Sign *find(SignArray *list, const char *name) {
    for (uint32_t i = list->count; i-- > 0;) {
        if (strcmp(list->items[i].name, name) == 0) {
            return &list->items[i];
        }
    }
    log_print(NULL, LOG_WARNING, "the art pack has no sign named \"%s\"", name);
    array_push(list, (Sign){.name = text_duplicate(name)});
    return &array_last(list);
}

static uint8_t divided(uint8_t channel, uint8_t alpha) {
    return (uint8_t)(alpha ? MIN(channel * 255 / alpha, 255) : 255);
}

// With straight alpha, as the painter and SDL take it.
static bool load(const Signs *signs, const Sign *sign, Picture *picture) {
    Error error;
    if (!sign->file || !image_load(picture, signs->content, sign->file, &error)) {
        if (sign->file) {
            log_print(NULL, LOG_WARNING, "%s", error.message);
        }
        return false;
    }
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        Colour *pixel = &picture->pixels[i];
        *pixel = (Colour){divided(pixel->r, pixel->a), divided(pixel->g, pixel->a),
                          divided(pixel->b, pixel->a), pixel->a};
    }
    return true;
}

GuiImage signs_icon(Signs *signs, const char *name) {
    Sign *sign = find(&signs->icons, name);
    if (!sign->image.texture) {
        Picture picture;
        if (!load(signs, sign, &picture)) {
            picture = image_placeholder();
        }
        image_set(&sign->image, &picture);
        picture_free(&picture);
    }
    return sign->image;
}

// Each pixel is the mean of sixteen samples, so any size comes out smooth.
static Picture resample(const Picture *source, int32_t side) {
    enum {
        SAMPLES = 4
    };
    Picture picture = picture_create(side * SAMPLES, side * SAMPLES);
    for (int32_t y = 0; y < picture.height; y++) {
        const Colour *row = source->pixels + y * source->height / picture.height * source->width;
        for (int32_t x = 0; x < picture.width; x++) {
            picture.pixels[y * picture.width + x] = row[x * source->width / picture.width];
        }
    }
    picture_shrink(&picture, SAMPLES);
    return picture;
}

static SDL_Cursor *make_cursor(const Signs *signs, const Sign *sign, int side) {
    Picture source;
    if (!load(signs, sign, &source)) {
        return NULL;
    }
    Picture picture = resample(&source, side);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels, side, side, 32,
                                                              side * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Cursor *cursor = SDL_CreateColorCursor(surface, (int)(sign->hot.x * (float)(side - 1)),
                                               (int)(sign->hot.y * (float)(side - 1)));
    SDL_FreeSurface(surface);
    picture_free(&picture);
    picture_free(&source);
    return cursor;
}

void signs_show_cursor(Signs *signs, const char *name, float scale) {
    Sign *sign = find(&signs->cursors, name);
    int side = (int)CLAMP(CURSOR_SIDE * scale, CURSOR_SIDE, IMAGE_SIZE);
    if (sign->side != side) {
        SDL_FreeCursor(sign->cursor);
        sign->cursor = make_cursor(signs, sign, side);
        sign->side = side;
    }
    SDL_Cursor *cursor = sign->cursor ? sign->cursor : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor()) {
        SDL_SetCursor(cursor);
    }
}
