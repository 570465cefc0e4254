#include "client/render/image.h"

#include <math.h>

#include <SDL_image.h>

static SDL_Surface *decode(const ByteArray *bytes) {
    SDL_RWops *stream = SDL_RWFromConstMem(bytes->items, (int)bytes->count);
    if (!stream) {
        return NULL;
    }
    SDL_Surface *decoded = NULL;
    if (IMG_isPNG(stream)) {
        decoded = IMG_LoadPNG_RW(stream);
    } else if (IMG_isSVG(stream)) {
        decoded = IMG_LoadSizedSVG_RW(stream, IMAGE_SIZE, IMAGE_SIZE);
    }
    SDL_RWclose(stream);
    SDL_Surface *converted =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(decoded);
    return converted;
}

static void premultiply(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        Colour *row = (Colour *)((uint8_t *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            row[x] = colour_premultiplied(row[x], 0);
        }
    }
}

static bool fit(SDL_Surface *source, Picture *picture) {
    premultiply(source);
    SDL_Surface *target =
        SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, IMAGE_SIZE, IMAGE_SIZE, 32,
                                           IMAGE_SIZE * sizeof(Colour), SDL_PIXELFORMAT_RGBA32);
    bool ok = target && SDL_SoftStretchLinear(source, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    return ok;
}

bool image_load(Picture *picture, const Content *content, const char *name, Error *error) {
    ByteArray bytes = {0};
    if (!content_read(content, name, IMAGE_MAX_BYTES, &bytes, error)) {
        array_free(&bytes);
        return false;
    }
    SDL_Surface *surface = decode(&bytes);
    array_free(&bytes);
    *picture = picture_create(IMAGE_SIZE, IMAGE_SIZE);
    bool ok = surface && fit(surface, picture);
    SDL_FreeSurface(surface);
    if (!ok) {
        picture_free(picture);
        return error_set(error, "%s: it is not a whole PNG file, or an SVG file with a size", name);
    }
    return true;
}

Picture image_placeholder(void) {
    Picture picture = picture_create(IMAGE_SIZE, IMAGE_SIZE);
    float middle = (IMAGE_SIZE - 1) / 2.0F;
    for (int32_t y = 0; y < IMAGE_SIZE; y++) {
        for (int32_t x = 0; x < IMAGE_SIZE; x++) {
            if (hypotf((float)x - middle, (float)y - middle) < 0.9F * middle) {
                picture.pixels[y * IMAGE_SIZE + x] = (Colour){255, 255, 255, 255};
            }
        }
    }
    return picture;
}
