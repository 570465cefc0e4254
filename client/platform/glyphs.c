// SDL_ttf works in whole pixels, which spaces small text unevenly. So widths are measured once at a
// large size, and a small glyph is drawn several times too large and shrunk, once for each fraction
// of a pixel at which it can start.
#include "client/platform/glyphs.h"

#include <math.h>

#include "client/platform/typefaces.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    MEASURING_SIZE = 1024,
    OVERSAMPLING = 4,
    LARGEST_OVERSAMPLED = 64,
    LARGEST = 500,
    TABLE_BITS = 14,
    TABLE_SIZE = 1 << TABLE_BITS,
    TABLE_LIMIT = TABLE_SIZE * 3 / 4,
    REPLACEMENT = 0xFFFD,
};

typedef struct Entry {
    uint64_t key; // 0 while it is free
    union {
        float advance; // at a size of 1
        Glyph glyph;
    };
} Entry;

struct Glyphs {
    Typefaces *typefaces;
    Entry table[TABLE_SIZE];
    uint32_t entry_count;
    bool full;
    uint8_t *atlas;
    int32_t shelf_x, shelf_y, shelf_height;
    int32_t changed_from; // the first row that has changed, or ATLAS_SIZE
};

Glyphs *glyphs_create(Error *error) {
    Typefaces *typefaces = typefaces_create(error);
    if (!typefaces) {
        return NULL;
    }
    Glyphs *glyphs = NEW(Glyphs);
    glyphs->typefaces = typefaces;
    glyphs->atlas = memory_alloc(ATLAS_SIZE, ATLAS_SIZE);
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs) {
    if (glyphs) {
        typefaces_destroy(glyphs->typefaces);
        free(glyphs->atlas);
        free(glyphs);
    }
}

// A size of 0 names a character's width.
static uint64_t key_of(GuiFace face, uint32_t character, int size, int sampling, int phase) {
    return (uint64_t)size << 40 | (uint64_t)sampling << 36 | (uint64_t)phase << 32 |
           (uint64_t)(face + 1) << 24 | character;
}

// The entry with that key, or the free one where it belongs.
static Entry *find(Glyphs *glyphs, uint64_t key) {
    uint32_t place = (uint32_t)(key * 0x9E3779B97F4A7C15U >> (64 - TABLE_BITS));
    while (glyphs->table[place].key != key && glyphs->table[place].key != 0) {
        place = (place + 1) % TABLE_SIZE;
    }
    return &glyphs->table[place];
}

static void keep(Glyphs *glyphs, Entry *entry, uint64_t key) {
    if (glyphs->entry_count < TABLE_LIMIT) {
        entry->key = key;
        glyphs->entry_count++;
    } else {
        glyphs->full = true;
    }
}

float glyphs_advance(Glyphs *glyphs, GuiFont font, const char **text, const char *end,
                     uint32_t *character) {
    size_t length = text_decode(*text, (size_t)(end - *text), character);
    *character = length ? *character : REPLACEMENT;
    *text += MAX(length, 1);
    uint64_t key = key_of(font.face, *character, 0, 0, 0);
    Entry *entry = find(glyphs, key);
    if (entry->key == 0) {
        int advance = 0;
        TTF_Font *file = typefaces_find(glyphs->typefaces, font.face, *character, MEASURING_SIZE);
        TTF_GlyphMetrics32(file, *character, NULL, NULL, NULL, NULL, &advance);
        entry->advance = (float)advance / MEASURING_SIZE;
        keep(glyphs, entry, key);
    }
    return entry->advance * font.size + font.tracking;
}

static float measure(void *user, GuiFont font, const char *text, size_t length) {
    float width = 0;
    uint32_t character;
    for (const char *end = text + length; text < end;) {
        width += glyphs_advance(user, font, &text, end, &character);
    }
    return width;
}

GuiMetrics glyphs_metrics(Glyphs *glyphs) {
    return (GuiMetrics){measure, glyphs};
}

static bool find_room(Glyphs *glyphs, Glyph *glyph) {
    if (glyphs->shelf_x + glyph->width > ATLAS_SIZE) {
        glyphs->shelf_y += glyphs->shelf_height;
        glyphs->shelf_x = glyphs->shelf_height = 0;
    }
    if (glyphs->shelf_y + glyph->height > ATLAS_SIZE) {
        glyphs->full = true;
        return false;
    }
    glyph->atlas_x = (uint16_t)glyphs->shelf_x;
    glyph->atlas_y = (uint16_t)glyphs->shelf_y;
    glyphs->shelf_x += glyph->width;
    glyphs->shelf_height = MAX(glyphs->shelf_height, glyph->height);
    glyphs->changed_from = MIN(glyphs->changed_from, glyphs->shelf_y);
    return true;
}

static uint8_t coverage(const SDL_Surface *surface, int left, int top, int sampling) {
    int sum = 0;
    for (int y = MAX(top, 0); y < MIN(top + sampling, surface->h); y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + y * surface->pitch;
        for (int x = MAX(left, 0); x < MIN(left + sampling, surface->w); x++) {
            sum += row[x];
        }
    }
    return (uint8_t)(sum / (sampling * sampling));
}

static int divide_down(int value, int divisor) {
    return (int)floorf((float)value / (float)divisor);
}

static Glyph draw(Glyphs *glyphs, TTF_Font *font, uint32_t character, int sampling, int phase) {
    int left, right, bottom, top;
    if (TTF_GlyphMetrics32(font, character, &left, &right, &bottom, &top, NULL) != 0 ||
        left >= right) {
        return (Glyph){0};
    }
    Glyph glyph = {.left = (int16_t)divide_down(left + phase, sampling),
                   .top = (int16_t)divide_down(-top, sampling)};
    glyph.width = (uint16_t)(divide_down(right + phase, sampling) + 1 - glyph.left);
    glyph.height = (uint16_t)(divide_down(-bottom, sampling) + 1 - glyph.top);
    // A shaded glyph's palette runs from the background to the foreground: an index is a coverage.
    SDL_Surface *surface = TTF_RenderGlyph32_Shaded(
        font, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface || glyph.width > ATLAS_SIZE || !find_room(glyphs, &glyph)) {
        SDL_FreeSurface(surface);
        return (Glyph){0};
    }
    int pen = MAX(-left, 0) - phase;
    int baseline = MAX(TTF_FontAscent(font), top);
    for (int y = 0; y < glyph.height; y++) {
        uint8_t *row = glyphs->atlas + (glyph.atlas_y + y) * ATLAS_SIZE + glyph.atlas_x;
        for (int x = 0; x < glyph.width; x++) {
            row[x] = coverage(surface, pen + (glyph.left + x) * sampling,
                              baseline + (glyph.top + y) * sampling, sampling);
        }
    }
    SDL_FreeSurface(surface);
    return glyph;
}

Glyph glyphs_get(Glyphs *glyphs, GuiFace face, uint32_t character, float pixels, float x) {
    int sampling = pixels <= LARGEST_OVERSAMPLED ? OVERSAMPLING : 1;
    int size = (int)lroundf(CLAMP(pixels, 1, LARGEST) * (float)sampling);
    int phase = (int)((x - floorf(x)) * (float)sampling);
    uint64_t key = key_of(face, character, size, sampling, phase);
    Entry *entry = find(glyphs, key);
    if (entry->key == 0) {
        TTF_Font *font = typefaces_find(glyphs->typefaces, face, character, size);
        entry->glyph = draw(glyphs, font, character, sampling, phase);
        keep(glyphs, entry, key);
    }
    return entry->glyph;
}

void glyphs_begin_frame(Glyphs *glyphs) {
    if (glyphs->full) {
        *glyphs = (Glyphs){.typefaces = glyphs->typefaces, .atlas = glyphs->atlas};
    }
}

void glyphs_choose_font(Glyphs *glyphs, GuiFace face, const char *pattern) {
    glyphs->full |= typefaces_choose(glyphs->typefaces, face, pattern);
    glyphs_begin_frame(glyphs);
}

AtlasRows glyphs_take_changes(Glyphs *glyphs) {
    int32_t first = glyphs->changed_from;
    int32_t count = MAX(glyphs->shelf_y + glyphs->shelf_height - first, 0);
    glyphs->changed_from = ATLAS_SIZE;
    return (AtlasRows){glyphs->atlas + first * ATLAS_SIZE, first, count};
}
