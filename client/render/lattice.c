// Links are taut: each runs straight from the foot of one node to the next, whatever lies between.
#include "client/render/lattice.h"

#include <stddef.h>

#include <cglm/struct/vec3.h>

#include "shared/base/memory.h"

// In pixels of a view 720 high.
#define BORDER_WIDTH 2.2F
#define BARE_WIDTH 1.8F
#define GLOW_DEPTH 16.0F
#define DASH 12.0F
#define CLOSEST_LINKS 9.0F // inner ones that are closer together would only be noise

#define DEEPEST_GLOW 6.0F // in metres

enum {
    MOST_DASHES = 64
};

// As lattice.vert takes it.
typedef struct Corner {
    vec3s point;
    float across, reach; // in pixels from the middle of a line: to here, and to its edge
    Colour colour;       // multiplied by its alpha
} Corner;

static const Layout LAYOUT = {
    .stride = sizeof(Corner),
    .count = 3,
    .attributes = {{3, GL_FLOAT, offsetof(Corner, point)},
                   {2, GL_FLOAT, offsetof(Corner, across)},
                   {4, GL_UNSIGNED_BYTE, offsetof(Corner, colour)}},
};

// A node in this frame.
typedef struct Pin {
    vec3s point;
    float pixel; // the metres that one covers there
    bool near;   // something that touches it may be in view
} Pin;

// How one team's territory looks in one state.
typedef struct Ink {
    Colour fill, line;
    float strength;
} Ink;

struct Lattice {
    GLuint vertex_array, buffer;
    ARRAY(Corner) corners;
    ARRAY(Pin) pins;
    IndexArray thing_of; // by handle_index

    // For the length of a frame
    const Drawing *drawing;
    const Chart *chart;
    float scale; // of the view
    Ink inks[MAX_TEAMS][CHART_STATE_COUNT];
};

Lattice *lattice_create(void) {
    Lattice *lattice = NEW(Lattice);
    glGenVertexArrays(1, &lattice->vertex_array);
    glBindVertexArray(lattice->vertex_array);
    glGenBuffers(1, &lattice->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, lattice->buffer);
    gl_set_layout(&LAYOUT, 0);
    glBindVertexArray(0);
    return lattice;
}

void lattice_destroy(Lattice *lattice) {
    glDeleteVertexArrays(1, &lattice->vertex_array);
    glDeleteBuffers(1, &lattice->buffer);
    array_free(&lattice->corners);
    array_free(&lattice->pins);
    array_free(&lattice->thing_of);
    free(lattice);
}

static void mix_inks(Lattice *lattice, const Scene *scene) {
    const Colour white = {255, 255, 255, 255}, ash = {70, 66, 66, 255};
    float flicker = chart_flicker(scene->seconds);
    float paleness = 0.6F - 0.55F * lattice->drawing->charted; // a staff map is pale itself
    for (int team = 0; team < MAX_TEAMS; team++) {
        Colour colour = scene->team_colours[team], light = colour_mix(colour, white, paleness);
        lattice->inks[team][CHART_SUPPLIED] = (Ink){colour, light, 1};
        lattice->inks[team][CHART_CUT_OFF] =
            (Ink){colour_mix(colour, ash, 0.75F), colour_mix(white, ash, lattice->drawing->charted),
                  flicker};
        lattice->inks[team][CHART_HOMELESS] = (Ink){colour, light, 0.45F};
    }
}

// Where the scene has it now, unless it has gone since it was charted.
static vec3s foot_of(const Lattice *lattice, const Scene *scene, const ChartNode *node) {
    const Relief *relief = lattice->drawing->camera->relief;
    uint32_t index = handle_index(node->id);
    uint32_t place = index < lattice->thing_of.count ? lattice->thing_of.items[index] : UINT32_MAX;
    if (place >= scene->things.count || scene->things.items[place].id != node->id) {
        return relief_point(relief, node->position);
    }
    vec2s at = scene->things.items[place].at;
    return (vec3s){{at.x, at.y, relief_height(relief, at.x, at.y)}};
}

static void pin_nodes(Lattice *lattice, const Scene *scene) {
    const Camera *camera = lattice->drawing->camera;
    for (uint32_t i = 0; i < scene->things.count; i++) {
        uint32_t index = handle_index(scene->things.items[i].id);
        array_cover(&lattice->thing_of, index);
        lattice->thing_of.items[index] = i;
    }
    float reach = 1.2F * (float)fixed_to_metres(lattice->chart->link_range);
    lattice->pins.count = 0;
    for (uint32_t i = 0; i < lattice->chart->nodes.count; i++) {
        vec3s point = foot_of(lattice, scene, &lattice->chart->nodes.items[i]);
        // A line from behind the eye still needs a width where it comes into view.
        float depth = fmaxf(camera_depth(camera, point), camera->distance / 4);
        array_push(&lattice->pins,
                   (Pin){point, depth / camera->focal_length, camera_sees(camera, point, reach)});
    }
}

static const Ink *ink_of(const Lattice *lattice, uint32_t node) {
    const ChartNode *charted = &lattice->chart->nodes.items[node];
    return &lattice->inks[charted->team][charted->state];
}

static Colour thinned(Colour colour, float opacity) {
    return colour_premultiplied(colour_with_alpha(colour, (uint8_t)(255 * opacity)), 0);
}

static void add_quad(Lattice *lattice, Corner a, Corner b, Corner c, Corner d) {
    const Corner corners[] = {a, b, c, c, b, d};
    array_append(&lattice->corners, corners, COUNT_OF(corners));
}

// Neighbours differ a little in shade, like cut glass. Far off it is denser, as on a map.
static void add_facet(Lattice *lattice, const Facet *facet) {
    const ChartNode *nodes = lattice->chart->nodes.items;
    const uint32_t *corners = facet->corners;
    uint32_t hash =
        (nodes[corners[0]].id + nodes[corners[1]].id + nodes[corners[2]].id) * 0x9E3779B1U;
    float far = lattice->drawing->remoteness;
    float opacity = 0.04F + 0.13F * far + (0.045F + 0.055F * far) * (float)(hash >> 24) / 255;
    const Ink *ink = ink_of(lattice, corners[0]);
    bool cut = nodes[corners[0]].state == CHART_CUT_OFF;
    Colour colour = thinned(ink->fill, (opacity + (cut ? 0.12F : 0)) * ink->strength);
    for (int i = 0; i < 3; i++) {
        array_push(&lattice->corners,
                   (Corner){lattice->pins.items[corners[i]].point, 0, 1, colour});
    }
}

// The third corner of a facet beside a link.
static vec3s apex_of(const Lattice *lattice, const Link *link, uint32_t facet) {
    const uint32_t *corners = lattice->chart->facets.items[facet].corners;
    return lattice->pins.items[corners[0] + corners[1] + corners[2] - link->a - link->b].point;
}

static float height_over(const Lattice *lattice, const Link *link, uint32_t facet) {
    vec3s a = lattice->pins.items[link->a].point, b = lattice->pins.items[link->b].point;
    vec3s along = glms_vec3_normalize(glms_vec3_sub(b, a));
    return glms_vec3_norm(glms_vec3_cross(along, glms_vec3_sub(apex_of(lattice, link, facet), a)));
}

// A band just inside the border, which keeps within the facet there.
static void add_glow(Lattice *lattice, const Link *link) {
    vec3s a = lattice->pins.items[link->a].point, b = lattice->pins.items[link->b].point;
    vec3s apex = apex_of(lattice, link, link->right);
    float height = height_over(lattice, link, link->right);
    float depth = fminf(GLOW_DEPTH * lattice->scale * lattice->drawing->pixel, DEEPEST_GLOW);
    float part = depth / fmaxf(height, depth);
    const Ink *ink = ink_of(lattice, link->a);
    float opacity = 0.3F * ink->strength;
    Colour outer = thinned(ink->fill, opacity);
    Colour inner = thinned(ink->fill, opacity * fmaxf(1 - height / depth, 0));
    add_quad(lattice, (Corner){a, 0, 1, outer}, (Corner){b, 0, 1, outer},
             (Corner){glms_vec3_lerp(a, apex, part), 0, 1, inner},
             (Corner){glms_vec3_lerp(b, apex, part), 0, 1, inner});
}

static void add_line(Lattice *lattice, Pin from, Pin to, float width, Colour colour) {
    float reach = (width * lattice->scale + 1) / 2;
    vec3s side = glms_vec3_cross(glms_vec3_sub(to.point, from.point),
                                 glms_vec3_sub(from.point, lattice->drawing->camera->eye));
    side = glms_vec3_scale_as(side, reach);
    add_quad(lattice,
             (Corner){glms_vec3_muladds(side, -from.pixel, from.point), -reach, reach, colour},
             (Corner){glms_vec3_muladds(side, from.pixel, from.point), reach, reach, colour},
             (Corner){glms_vec3_muladds(side, -to.pixel, to.point), -reach, reach, colour},
             (Corner){glms_vec3_muladds(side, to.pixel, to.point), reach, reach, colour});
}

static Pin pin_between(Pin from, Pin to, float part) {
    return (Pin){glms_vec3_lerp(from.point, to.point, part), glm_lerp(from.pixel, to.pixel, part),
                 true};
}

// In pixels of a view 720 high, as if it lay at the focus.
static float length_of(const Lattice *lattice, Pin from, Pin to) {
    return glms_vec3_distance(from.point, to.point) / (lattice->drawing->pixel * lattice->scale);
}

static void add_inner_link(Lattice *lattice, const Link *link) {
    Pin from = lattice->pins.items[link->a], to = lattice->pins.items[link->b];
    float room = height_over(lattice, link, link->right) + height_over(lattice, link, link->left);
    float shown =
        fminf(room / (2 * CLOSEST_LINKS * lattice->drawing->pixel * lattice->scale) - 1, 1);
    const Ink *ink = ink_of(lattice, link->a);
    if (shown > 0) {
        add_line(lattice, from, to, 1.2F, thinned(ink->line, 0.42F * shown * ink->strength));
    }
}

// It is broken where supply is cut, so that a still picture shows that too.
static void add_outer_link(Lattice *lattice, const Link *link) {
    Pin from = lattice->pins.items[link->a], to = lattice->pins.items[link->b];
    const Ink *ink = ink_of(lattice, link->a);
    float width = link->kind == LINK_BORDER ? BORDER_WIDTH : BARE_WIDTH;
    Colour colour = thinned(ink->line, 0.95F * ink->strength);
    if (lattice->chart->nodes.items[link->a].state != CHART_CUT_OFF) {
        add_line(lattice, from, to, width + 2.5F, thinned(ink->fill, 0.7F * ink->strength));
        add_line(lattice, from, to, width - 0.6F, colour);
        return;
    }
    int dashes = CLAMP((int)(length_of(lattice, from, to) / DASH), 1, MOST_DASHES);
    for (int i = 0; i < dashes; i++) {
        add_line(lattice, pin_between(from, to, ((float)i + 0.2F) / (float)dashes),
                 pin_between(from, to, ((float)i + 0.8F) / (float)dashes), width, colour);
    }
}

// `kinds` has a bit for each LinkKind.
static void add_links(Lattice *lattice, unsigned kinds, void (*add)(Lattice *, const Link *)) {
    for (uint32_t i = 0; i < lattice->chart->links.count; i++) {
        const Link *link = &lattice->chart->links.items[i];
        if (kinds >> link->kind & 1 && lattice->pins.items[link->a].near) {
            add(lattice, link);
        }
    }
}

void lattice_prepare(Lattice *lattice, const Drawing *drawing, const Scene *scene) {
    lattice->corners.count = 0;
    if (!scene->chart) {
        return;
    }
    lattice->drawing = drawing;
    lattice->chart = scene->chart;
    lattice->scale = fmaxf(drawing->camera->height / 720, 1);
    mix_inks(lattice, scene);
    pin_nodes(lattice, scene);
    // A software renderer that is short of time draws only the lines.
    for (uint32_t i = 0; !drawing->coarse && i < scene->chart->facets.count; i++) {
        const Facet *facet = &scene->chart->facets.items[i];
        if (lattice->pins.items[facet->corners[0]].near) {
            add_facet(lattice, facet);
        }
    }
    add_links(lattice, 1U << LINK_BORDER, add_glow);
    add_links(lattice, 1U << LINK_INNER, add_inner_link);
    add_links(lattice, 1U << LINK_BORDER | 1U << LINK_BARE, add_outer_link);
}

void lattice_draw(const Lattice *lattice, GLuint program, StageStats *stats) {
    uint32_t count = lattice->corners.count;
    if (count == 0) {
        return;
    }
    glUseProgram(program);
    glBindVertexArray(lattice->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, lattice->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * sizeof(Corner), lattice->corners.items, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
    stats_count(stats, count / 3);
}
