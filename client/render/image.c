#include "client/render/image.h"

#include <math.h>
#include <string.h>

#include <SDL_image.h>

// A small PNG file can hold gigabytes of pixels, so its header is asked first.
static bool is_small_enough(SDL_RWops *png) {
    enum {
        SIZE_OFFSET = 16
    };
    SDL_RWseek(png, SIZE_OFFSET, RW_SEEK_SET);
    uint32_t width = SDL_ReadBE32(png);
    uint32_t height = SDL_ReadBE32(png);
    SDL_RWseek(png, 0, RW_SEEK_SET);
    return MAX(width, height) <= IMAGE_MAX_SIDE;
}

// An SVG file is drawn to fit a square of that side.
static SDL_Surface *decode(const ByteArray *bytes, int side, Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(bytes->items, (int)bytes->count);
    SDL_Surface *decoded = NULL;
    bool too_large = false;
    if (stream && IMG_isPNG(stream)) {
        too_large = !is_small_enough(stream);
        decoded = too_large ? NULL : IMG_LoadPNG_RW(stream);
    } else if (stream && IMG_isSVG(stream)) {
        decoded = IMG_LoadSizedSVG_RW(stream, side, side);
    }
    if (stream) {
        SDL_RWclose(stream);
    }
    SDL_Surface *converted =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (too_large) {
        error_set(error, "it has more than %d pixels a side", IMAGE_MAX_SIDE);
    } else if (!converted) {
        error_set(error, "it is not a whole PNG file, or an SVG file with a size");
    }
    return converted;
}

static SDL_Surface *read_surface(const Content *content, const char *name, int side, Error *error) {
    ByteArray bytes = {0};
    SDL_Surface *surface = NULL;
    if (content_read(content, name, IMAGE_MAX_BYTES, &bytes, error)) {
        surface = decode(&bytes, side, error);
        if (!surface) {
            error_wrap(error, "%s", name);
        }
    }
    array_free(&bytes);
    return surface;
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
    SDL_Surface *surface = read_surface(content, name, IMAGE_SIZE, error);
    if (!surface) {
        return false;
    }
    *picture = picture_create(IMAGE_SIZE, IMAGE_SIZE);
    bool ok = fit(surface, picture) || error_set(error, "%s: %s", name, SDL_GetError());
    SDL_FreeSurface(surface);
    if (!ok) {
        picture_free(picture);
    }
    return ok;
}

bool image_load_large(Picture *picture, const Content *content, const char *name, Error *error) {
    SDL_Surface *surface = read_surface(content, name, IMAGE_LARGE_SVG_SIDE, error);
    if (!surface) {
        return false;
    }
    *picture = picture_create(surface->w, surface->h);
    memcpy(picture->pixels, surface->pixels, (size_t)surface->h * surface->w * sizeof(Colour));
    SDL_FreeSurface(surface);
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
