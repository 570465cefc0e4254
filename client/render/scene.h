// All that one frame shows, as plain data. Places are in metres on the map: the renderer finds
// their heights. A zeroed scene is empty; clear it and fill it again for each frame.
#pragma once

#include <cglm/types-struct.h>

#include "client/render/beam_kind.h"
#include "client/render/chart.h"
#include "client/render/colour.h"
#include "shared/view/observation.h"
#include "shared/view/sight.h"

typedef struct SceneThing {
    ThingId id; // as shots name it
    TypeId type;
    uint16_t flags; // finished, remembered, working, wreck and blip count
    bool selected;  // brightens it, and its icon
    Colour colour;
    vec2s at;
    vec2s velocity; // a second
    Angle heading, aim;
    float built; // from 0 to 1; counts only without THING_FINISHED
    float hurt;  // the part of its hit points that is lost, or of a wreck that is reclaimed
} SceneThing;

// A circle on the ground: a selection, a range, or, filled, a dot.
typedef struct SceneRing {
    vec2s at;
    float radius;
    float width; // of its line in pixels, or 0 to fill it
    Colour colour;
    bool square; // along the map's axes, with `radius` as half its side
} SceneRing;

// A line that follows the ground.
typedef struct SceneLine {
    vec2s from, to;
    float width; // in pixels
    Colour colour;
    bool dashed; // the dashes run from `from` to `to`
} SceneLine;

typedef enum MarkerShape {
    MARKER_DOT,
    MARKER_CIRCLE,
    MARKER_DIAMOND,
    MARKER_CROSS,
} MarkerShape;

// A sign on the ground that keeps its size at any distance.
typedef struct SceneMarker {
    vec2s at;
    float size; // across, in pixels
    Colour colour;
    MarkerShape shape;
} SceneMarker;

// A structure that is being placed, or is planned. The colour's alpha counts.
typedef struct SceneGhost {
    TypeId type;
    vec2s at;
    Colour colour;
} SceneGhost;

// A builder at work on another of the scene's things.
typedef struct SceneBeam {
    ThingId builder, work;
    BeamKind kind;
} SceneBeam;

typedef struct Scene {
    double seconds;       // the game time that is shown
    const SightMask *fog; // what is seen; NULL shows everything
    const Chart *chart;   // territory, or NULL
    Colour team_colours[MAX_TEAMS];
    // Give each piece of news once, in any frame. It plays at its own tick, so it may come early,
    // or late.
    News news;
    ARRAY(SceneThing) things; // all that are known: those out of view are left out cheaply
    ARRAY(SceneRing) rings;
    ARRAY(SceneLine) lines;
    ARRAY(SceneMarker) markers;
    ARRAY(SceneGhost) ghosts;
    ARRAY(SceneBeam) beams;
} Scene;

// Empties the news and the arrays, and keeps their memory.
void scene_clear(Scene *scene);
void scene_free(Scene *scene);
