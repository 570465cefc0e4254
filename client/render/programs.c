#include "client/render/programs.h"

#include "shared/base/text.h"

enum {
    FRAME_BINDING = 0
};

typedef struct Loader {
    const Content *content;
    Error *error;
    bool ok;
} Loader;

static GLuint load(Loader *loader, const char *name, const char *variant, const char *other) {
    static const char *const samplers[UNIT_COUNT] = {"images", "cover_map", "grain_map", "fog_map",
                                                     "shadow_map"};
    if (!loader->ok) {
        return 0;
    }
#define PAINT_MEMBER(paint, member) " vec4 " member ";"
    char *defines = text_format("#define PALETTE %s\n#define %s\n#define %s", PAINTS(PAINT_MEMBER),
                                variant, other);
#undef PAINT_MEMBER
    GLuint program = gl_program_load(loader->content, name, defines, loader->error);
    free(defines);
    loader->ok = program != 0;
    if (program) {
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

bool programs_load(Programs *programs, const Content *content, Error *error) {
    static const char *const passes[PASS_COUNT] = {"PLAIN", "SHADOWED", "DEPTH"};
    static const char *const surfaces[SURFACE_COUNT] = {"GROUND", "STONE", "SIDE"};
    Loader loader = {content, error, true};
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        for (int surface = 0; surface < SURFACE_COUNT; surface++) {
            programs->land[pass][surface] = load(&loader, "land", passes[pass], surfaces[surface]);
        }
        programs->model[pass] = load(&loader, "model", passes[pass], "SOLID");
    }
    programs->hologram = load(&loader, "model", "PLAIN", "HOLOGRAM");
    programs->sprite = load(&loader, "quad", "PLAIN", "SPRITE");
    programs->mark = load(&loader, "quad", "PLAIN", "MARK");
    glGenBuffers(1, &programs->frame);
    return loader.ok;
}

void programs_free(Programs *programs) {
    glUseProgram(0);
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        for (int surface = 0; surface < SURFACE_COUNT; surface++) {
            glDeleteProgram(programs->land[pass][surface]);
        }
        glDeleteProgram(programs->model[pass]);
    }
    glDeleteProgram(programs->hologram);
    glDeleteProgram(programs->sprite);
    glDeleteProgram(programs->mark);
    glDeleteBuffers(1, &programs->frame);
}

Frame programs_frame(const Art *art) {
    Frame frame = {.sun = art->sun};
    for (int i = 0; i < PAINT_COUNT; i++) {
        Colour colour = art->palette[i];
        frame.palette[i] =
            (vec4s){{(float)colour.r / 255, (float)colour.g / 255, (float)colour.b / 255, 1}};
    }
    return frame;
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
