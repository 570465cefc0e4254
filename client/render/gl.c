#include "client/render/gl.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"

enum {
    MAX_SHADER_BYTES = 256 << 10,
    MAX_INCLUDES = 16, // for one shader, at any depth
    // Lines are numbered on from a multiple of this in each file, since Mesa forgets the number
    // that #line gives to a file.
    FILE_LINES = 1000000,
};

typedef struct Source {
    const Content *content;
    ByteArray text;
    NameArray includes; // files 1 and on
} Source;

static void add_text(Source *source, const char *text, size_t length) {
    array_append(&source->text, (const uint8_t *)text, length);
}

static void mark_line(Source *source, int number, uint32_t file) {
    char *mark = text_format("#line %u\n", file * FILE_LINES + number);
    add_text(source, mark, strlen(mark));
    free(mark);
}

static bool add_file(Source *source, const char *name, Error *error);

static bool add_line(Source *source, char *line, int number, uint32_t file, Error *error) {
    static const char directive[] = "#include \"";
    if (strncmp(line, directive, sizeof directive - 1) != 0) {
        add_text(source, line, strlen(line));
        add_text(source, "\n", 1);
        return true;
    }
    char *name = line + sizeof directive - 1;
    name[strcspn(name, "\"")] = '\0';
    if (source->includes.count == MAX_INCLUDES) {
        return error_set(error, "shaders/%s: more than %d includes", name, MAX_INCLUDES);
    }
    array_push(&source->includes, text_duplicate(name));
    mark_line(source, 1, source->includes.count);
    if (!add_file(source, name, error)) {
        return false;
    }
    mark_line(source, number + 1, file);
    return true;
}

static bool add_file(Source *source, const char *name, Error *error) {
    char *path = text_format("shaders/%s", name);
    uint32_t file = source->includes.count;
    char *text = encoding_read_content(source->content, path, MAX_SHADER_BYTES, error),
         *rest = text;
    bool ok = text != NULL;
    for (int number = 1; ok && rest; number++) {
        ok = add_line(source, strsep(&rest, "\n"), number, file, error);
    }
    free(text);
    free(path);
    return ok;
}

static bool compile(GLuint program, GLenum kind, const char *defines, const Source *source,
                    Error *error) {
    const char *parts[] = {"#version 330 core\n", defines ? defines : "", "\n#line 1\n",
                           (const char *)source->text.items};
    GLint lengths[] = {-1, -1, -1, (GLint)source->text.count};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, COUNT_OF(parts), parts, lengths);
    glCompileShader(shader);
    GLint ok = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &ok);
    char cause[768] = "";
    glGetShaderInfoLog(shader, sizeof cause, NULL, cause);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return ok || error_set(error, "%s", cause);
}

// Drivers differ, but the second number in what they say is the line's, and a colon follows it.
static bool place_fault(const Source *source, const char *outermost, Error *error) {
    static const char DIGITS[] = "0123456789";
    Error log = error ? *error : (Error){0};
    char *rest = log.message + strcspn(log.message, DIGITS);
    rest += strspn(rest, DIGITS);
    unsigned long line = *rest == ':' || *rest == '(' ? strtoul(rest + 1, &rest, 10) : 0;
    unsigned long file = line / FILE_LINES;
    rest = strchr(rest, ':');
    if (line == 0 || file > source->includes.count || !rest) {
        return error_wrap(error, "shaders/%s", outermost);
    }
    return error_set(error, "shaders/%s:%lu%.*s",
                     file ? source->includes.items[file - 1] : outermost, line % FILE_LINES,
                     (int)strcspn(rest, "\n"), rest);
}

static bool attach(GLuint program, GLenum kind, const Content *content, const char *name,
                   const char *defines, Error *error) {
    char *file = text_format("%s.%s", name, kind == GL_VERTEX_SHADER ? "vert" : "frag");
    Source source = {.content = content};
    bool ok = add_file(&source, file, error) && (compile(program, kind, defines, &source, error) ||
                                                 place_fault(&source, file, error));
    array_free(&source.text);
    names_free(&source.includes);
    free(file);
    return ok;
}

static bool link_program(GLuint program, const char *name, Error *error) {
    glLinkProgram(program);
    GLint ok = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &ok);
    char cause[768] = "";
    glGetProgramInfoLog(program, sizeof cause, NULL, cause);
    return ok || error_set(error, "shaders/%s: %s", name, cause);
}

GLuint gl_program_load(const Content *content, const char *name, const char *defines,
                       Error *error) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, content, name, defines, error) &&
        attach(program, GL_FRAGMENT_SHADER, content, name, defines, error) &&
        link_program(program, name, error)) {
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

static const char *error_name(GLenum code) {
    switch (code) {
    case GL_INVALID_ENUM:
        return "invalid enum";
    case GL_INVALID_VALUE:
        return "invalid value";
    case GL_INVALID_OPERATION:
        return "invalid operation";
    case GL_INVALID_FRAMEBUFFER_OPERATION:
        return "incomplete framebuffer";
    case GL_OUT_OF_MEMORY:
        return "out of memory";
    default:
        return "unknown error";
    }
}

bool gl_check(Error *error) {
    GLenum first = glGetError();
    if (first == GL_NO_ERROR) {
        return true;
    }
    // A driver may keep a flag for each kind of error. One that has lost its context never clears.
    for (int i = 0; i < 8 && glGetError() != GL_NO_ERROR; i++) {
    }
    return error_set(error, "OpenGL: %s (0x%04x)", error_name(first), first);
}

GLuint gl_texture_create(GLenum target, GLint shrinking, GLint wrap) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void gl_texture_fill(const Picture *picture) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture->pixels);
}

GLuint gl_texture_from_picture(const Picture *picture) {
    GLuint texture = gl_texture_create(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE);
    gl_texture_fill(picture);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

Picture gl_read_picture(int32_t width, int32_t height) {
    Picture upside_down = picture_create(width, height), picture = picture_create(width, height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upside_down.pixels);
    for (int32_t y = 0; y < height; y++) {
        memcpy(picture.pixels + y * width, upside_down.pixels + (height - 1 - y) * width,
               width * sizeof(Colour));
    }
    picture_free(&upside_down);
    return picture;
}

const void *gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

void gl_set_layout(const Layout *layout, size_t first) {
    for (GLuint i = 0; i < layout->count; i++) {
        const Attribute *attribute = &layout->attributes[i];
        GLuint location = layout->location + i;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute->size, attribute->type,
                              attribute->type != GL_FLOAT, (GLsizei)layout->stride,
                              gl_offset(first * layout->stride + attribute->offset));
        glVertexAttribDivisor(location, layout->instanced);
    }
}
