#include "client/hud/portraits.h"

#include "client/platform/painter.h"

enum {
    PORTRAIT_SIZE = 192
};

void portraits_free(Portraits *portraits) {
    for (uint32_t i = 0; i < portraits->images.count; i++) {
        image_free(&portraits->images.items[i]);
    }
    array_free(&portraits->images);
}

GuiImage portraits_get(Portraits *portraits, const Snapshot *known, TypeId type, PlayerId player) {
    uint32_t index = (uint32_t)type * COLOUR_COUNT + known->lobby.seats[player].colour;
    array_cover(&portraits->images, index);
    GuiImage *image = &portraits->images.items[index];
    if (!image->texture) {
        Picture picture =
            stage_portrait(portraits->stage, type, snapshot_colour(known, player), PORTRAIT_SIZE);
        image_set(image, &picture);
        picture_free(&picture);
    }
    return *image;
}
