#include "client/play/charting.h"

#include "client/platform/painter.h"

enum {
    LONGEST_GAP = 3 // in link ranges; a longer one would only clutter the map
};

static const Colour SHADE = {20, 16, 12, 130};

const Prospect *charting_prospect(const Play *play) {
    TypeId placing = play_placing(play);
    bool sited = placing != TYPE_NONE && play->glance.probe.placing == placing &&
                 play->glance.refusal == REFUSAL_NONE;
    return sited ? &play->glance.prospect : NULL;
}

// With a dark edge, to show on any ground.
static void add_line(Scene *scene, SceneLine line, float unit) {
    SceneLine edge = line;
    edge.width += 2 * unit;
    edge.colour = SHADE;
    array_push(&scene->lines, edge);
    array_push(&scene->lines, line);
}

static void add_gap(Scene *scene, Vec2 from, Vec2 to, Colour colour, float unit) {
    add_line(scene,
             (SceneLine){.from = metres_of(from),
                         .to = metres_of(to),
                         .width = 3.5F * unit,
                         .colour = colour,
                         .dashed = true},
             unit);
}

// Those of one island mostly share a gap.
static bool is_first_with_its_gap(const Chart *chart, const ChartCut *cut) {
    const ChartCut *first = chart->cuts.items;
    while (!vec2_equal(first->to, cut->to)) {
        first++;
    }
    return first == cut;
}

static void add_cuts(const Chart *chart, Colour colour, float unit, Scene *scene) {
    for (uint32_t i = 0; i < chart->cuts.count; i++) {
        const ChartCut *cut = &chart->cuts.items[i];
        if (!vec2_equal(cut->from, cut->to) && is_first_with_its_gap(chart, cut) &&
            vec2_within(cut->from, cut->to, LONGEST_GAP * chart->link_range)) {
            add_gap(scene, cut->from, cut->to, colour, unit);
        }
    }
}

static void add_prospect(const Play *play, const Prospect *prospect, Colour bad, Scene *scene) {
    const Colour good = {255, 255, 255, 240}, dead = {190, 190, 190, 170};
    float unit = play->surface.scale;
    vec2s site = metres_of(play->glance.site);
    for (uint32_t i = 0; i < prospect->link_count; i++) {
        bool live = prospect->links[i].supplied;
        add_line(scene,
                 (SceneLine){.from = metres_of(prospect->links[i].from),
                             .to = metres_of(prospect->links[i].to),
                             .width = 2 * unit,
                             .colour = live ? good : dead,
                             .dashed = !live},
                 unit);
    }
    if (!prospect->supplied && !prospect->homeless) {
        add_gap(scene, prospect->nearest, play->glance.site, bad, unit);
    }
    array_push(&scene->rings,
               (SceneRing){.at = site,
                           .radius = (float)fixed_to_metres(play->known->rules->link_range),
                           .width = 1.2F * unit,
                           .colour = colour_with_alpha(good, 110)});
}

void charting_show(const Snapshot *known, Scene *scene) {
    scene->chart = &known->chart;
    for (int team = 0; team < MAX_TEAMS; team++) {
        scene->team_colours[team] = snapshot_team_colour(known, (TeamId)team);
    }
}

void charting_fill(const Play *play, const GuiTheme *theme, Scene *scene) {
    const Snapshot *known = play->known;
    Colour bad = colour_from_gui(theme->tones[GUI_TONE_BAD]);
    charting_show(known, scene);
    add_cuts(&known->chart, bad, play->surface.scale, scene);
    if (charting_prospect(play)) {
        add_prospect(play, charting_prospect(play), bad, scene);
    }
}
