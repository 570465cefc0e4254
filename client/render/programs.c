#include "client/render/programs.h"

#include "shared/base/text.h"

enum {
    FRAME_BINDING = 0
};

typedef struct Loader {
    Programs *programs;
    const Content *content;
    char *constants;
    Error *error;
    bool ok;
} Loader;

// Whole numbers are printed the same in every locale.
static char *declare_constants(const Art *art) {
    char *text =
        text_format("const vec3 sun = vec3(%d, %d, %d) / 10000.0;\n", (int)(art->sun.x * 10000),
                    (int)(art->sun.y * 10000), (int)(art->sun.z * 10000));
    for (int i = 0; i < PAINT_COUNT; i++) {
        Colour colour = art->palette[i];
        char *longer = text_format("%sconst vec3 %s = vec3(%d, %d, %d) / 255.0;\n", text,
                                   art_paint_name((Paint)i), colour.r, colour.g, colour.b);
        free(text);
        text = longer;
    }
    for (int i = 0; i < STYLE_COUNT; i++) {
        char *longer = text_format("%sconst float %s = %d.0 / 1000.0;\n", text,
                                   art_style_name((Style)i), (int)(1000 * art->style[i]));
        free(text);
        text = longer;
    }
    return text;
}

static GLuint load(Loader *loader, const char *name, const char *variant, const char *other) {
    static const char *const samplers[UNIT_COUNT] = {
        "images", "cover_map", "grain_map", "fog_map", "shadow_map", "picture", "glow_map"};
    if (!loader->ok) {
        return 0;
    }
    char *defines = text_format("%s#define %s\n#define %s", loader->constants, variant, other);
    GLuint program = gl_program_load(loader->content, name, defines, loader->error);
    free(defines);
    loader->ok = program != 0;
    if (program) {
        array_push(&loader->programs->all, program);
        glUseProgram(program);
        GLuint block = glGetUniformBlockIndex(program, "Frame");
        if (block != GL_INVALID_INDEX) {
            glUniformBlockBinding(program, block, FRAME_BINDING);
        }
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
        }
    }
    return program;
}

bool programs_load(Programs *programs, const Content *content, const Art *art, Error *error) {
    static const char *const passes[PASS_COUNT] = {"PLAIN", "CHARTED", "SHADOWED"};
    static const char *const surfaces[SURFACE_COUNT] = {"GROUND", "SHORE", "STONE", "SIDE",
                                                        "BOARD"};
    static const char *const screens[SCREEN_PASSES] = {"CREASES", "SHADE", "GLARING", "BLUR",
                                                       "GRADE"};
    Loader loader = {programs, content, declare_constants(art), error, true};
    GLuint land_depth = load(&loader, "land", "DEPTH", "GROUND");
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        programs->land_depth[surface] = land_depth;
        for (int pass = 0; pass < PASS_COUNT; pass++) {
            // The map's rim looks the same in every pass.
            programs->land[pass][surface] =
                surface >= SURFACE_SIDE && pass > 0
                    ? programs->land[0][surface]
                    : load(&loader, "land", passes[pass], surfaces[surface]);
        }
    }
    for (int pass = 0; pass < SCREEN_PASSES; pass++) {
        programs->screen[pass] = load(&loader, "screen", "PLAIN", screens[pass]);
    }
    programs->model = load(&loader, "model", "PLAIN", "SOLID");
    programs->model_shadowed = load(&loader, "model", "SHADOWED", "SOLID");
    programs->model_depth = load(&loader, "model", "DEPTH", "SOLID");
    programs->flat_shadow = load(&loader, "model", "PLAIN", "FLAT");
    programs->hologram = load(&loader, "model", "PLAIN", "HOLOGRAM");
    programs->portrait = load(&loader, "model", "PLAIN", "PORTRAIT");
    programs->sprite = load(&loader, "quad", "PLAIN", "SPRITE");
    programs->mark = load(&loader, "quad", "PLAIN", "MARK");
    programs->lattice = load(&loader, "lattice", "PLAIN", "LATTICE");
    glGenBuffers(1, &programs->frame);
    free(loader.constants);
    return loader.ok;
}

void programs_free(Programs *programs) {
    glUseProgram(0);
    for (uint32_t i = 0; i < programs->all.count; i++) {
        glDeleteProgram(programs->all.items[i]);
    }
    array_free(&programs->all);
    glDeleteBuffers(1, &programs->frame);
}

void programs_set_frame(const Programs *programs, const Frame *frame) {
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BINDING, programs->frame);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW);
}

void programs_bind_texture(TextureUnit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}
