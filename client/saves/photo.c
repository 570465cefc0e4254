#include "client/saves/photo.h"

#include "client/render/gl.h"
#include "server/save/header.h"

enum {
    SAMPLES = 3 // each way, for a pixel
};

static void add_pixel(ByteArray *out, const Picture *frame, GuiPoint corner, float step) {
    int sums[3] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int column = i % SAMPLES, row = i / SAMPLES;
        int x = (int)(corner.x + step * (float)column), y = (int)(corner.y + step * (float)row);
        Colour colour = frame->pixels[y * frame->width + x];
        sums[0] += colour.r;
        sums[1] += colour.g;
        sums[2] += colour.b;
    }
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        array_push(out, (uint8_t)(sums[i] / (SAMPLES * SAMPLES)));
    }
}

// From the middle of the frame, whatever its shape.
void photo_take(Surface surface, ByteArray *out) {
    if (surface.width <= 0 || surface.height <= 0) {
        return;
    }
    Picture frame = gl_read_picture(surface.width, surface.height);
    float width = (float)frame.width, height = (float)frame.height;
    float size = MIN(width / SAVE_PICTURE_WIDTH, height / SAVE_PICTURE_HEIGHT);
    GuiPoint origin = {(width - size * SAVE_PICTURE_WIDTH) / 2,
                       (height - size * SAVE_PICTURE_HEIGHT) / 2};
    for (int y = 0; y < SAVE_PICTURE_HEIGHT; y++) {
        for (int x = 0; x < SAVE_PICTURE_WIDTH; x++) {
            add_pixel(out, &frame,
                      (GuiPoint){origin.x + size * (float)x, origin.y + size * (float)y},
                      size / SAMPLES);
        }
    }
    picture_free(&frame);
}

// Takes the picture.
static void show(Photo *photo, Picture picture) {
    image_set(&photo->image, &picture);
    photo->shape = (GuiPoint){(float)picture.width, (float)picture.height};
    picture_free(&picture);
}

void photo_develop(Photo *photo, const ByteArray *taken) {
    photo->developed = true;
    if (taken->count == SAVE_PICTURE_SIZE) {
        Picture picture = picture_create(SAVE_PICTURE_WIDTH, SAVE_PICTURE_HEIGHT);
        for (size_t i = 0; i < taken->count / 3; i++) {
            const uint8_t *rgb = &taken->items[3 * i];
            picture.pixels[i] = (Colour){rgb[0], rgb[1], rgb[2], UINT8_MAX};
        }
        show(photo, picture);
    }
}

void photo_load(Photo *photo, const App *app, const char *path) {
    ByteArray taken = {0};
    Map *map = save_read_picture(path, &taken) ? NULL : save_read_map(path);
    photo_develop(photo, &taken);
    if (map) {
        show(photo, renderer_picture_map(app->renderer, map, SAVE_PICTURE_WIDTH));
        map_destroy(map);
    }
    array_free(&taken);
}

void photo_free(Photo *photo) {
    image_free(&photo->image);
    *photo = (Photo){0};
}

// A map is seldom of the frame's shape, so it lies on a dim enlargement of itself.
void photo_draw(const Photo *photo, const GuiTheme *theme, GuiRect rect, GuiDrawList *list) {
    gui_draw_fill(list, rect, 0, theme->well);
    if (photo->image.texture) {
        GuiRect whole = gui_rect_fit(rect, photo->shape.x, photo->shape.y);
        float width = whole.height / rect.height, height = whole.width / rect.width;
        GuiImage middle = {photo->image.texture,
                           {(1 - width) / 2, (1 - height) / 2, width, height}};
        gui_draw_image(list, rect, middle, gui_fade(GUI_WHITE, 0.2F));
        gui_draw_image(list, whole, photo->image, GUI_WHITE);
    }
    gui_draw_outline(list, rect, 0, 1, theme->edge);
}
