#include "client/session/outlook.h"

#include <string.h>

#include "shared/base/action_queue.h"
#include "shared/base/memory.h"

enum {
    LOOK_PERIOD = 3,
    PLAN_PERIOD = 4,
    SEARCH_BUDGET = 30000, // a step
    MAX_LEGS = 96,
};

typedef enum OutlookAction {
    OUTLOOK_LOOK,
    OUTLOOK_PLAN,   // lists the legs that are wanted
    OUTLOOK_SEARCH, // goes on with them, from the one in data[0]; data[1] says that it has begun
} OutlookAction;

typedef struct Candidate {
    int64_t distance;
    ThingId id;
} Candidate;

struct Outlook {
    View *view;
    ActionQueue *actions;
    Tick now; // counts steps, and not the match's ticks
    Sight *sight;
    SightMask fog;
    Charter *charter;
    Watch watch;
    PathSearch *search;
    ARRAY(PathRequest) requests; // one for each leg of the draft
    Routes draft, routes;
    bool fresh_routes;
    // Scratch
    Vec2Array corners;
    IndexArray slots;
    ARRAY(Candidate) candidates;
};

static const ThingType *type_of(const Outlook *outlook, const Thing *thing) {
    return rules_type(view_def(outlook->view)->rules, thing->type);
}

static void schedule(Outlook *outlook, Tick delay, Action action) {
    action_queue_schedule(outlook->actions, outlook->now + delay, action);
}

Outlook *outlook_create(View *view) {
    Outlook *outlook = NEW(Outlook);
    outlook->view = view;
    outlook->actions = action_queue_create();
    outlook->search = path_search_create();
    outlook->charter = charter_create(view);
    if (view_def(view)->team != TEAM_ALL) {
        outlook->sight = sight_create(view_def(view)->map);
        schedule(outlook, LOOK_PERIOD, (Action){.kind = OUTLOOK_LOOK});
    }
    schedule(outlook, 1, (Action){.kind = OUTLOOK_PLAN});
    outlook_look(outlook);
    view_ground(view); // slow on a large map, so not left to the first click
    return outlook;
}

void outlook_destroy(Outlook *outlook) {
    if (!outlook) {
        return;
    }
    action_queue_destroy(outlook->actions);
    if (outlook->sight) {
        sight_destroy(outlook->sight);
    }
    sight_mask_free(&outlook->fog);
    path_search_destroy(outlook->search);
    charter_destroy(outlook->charter);
    array_free(&outlook->requests);
    routes_free(&outlook->draft);
    routes_free(&outlook->routes);
    array_free(&outlook->corners);
    array_free(&outlook->slots);
    array_free(&outlook->candidates);
    free(outlook);
}

void outlook_watch(Outlook *outlook, const Watch *watch) {
    outlook->watch = *watch;
}

static int compare_candidates(const void *a, const void *b) {
    return COMPARE(((const Candidate *)a)->distance, ((const Candidate *)b)->distance);
}

static void find_near(Outlook *outlook, Sounding *sounding) {
    Probe probe = sounding->probe;
    SpatialQuery query = {.centre = probe.point, .radius = probe.radius, .hint = SPATIAL_NONE};
    spatial_within(view_spatial(outlook->view), &query, &outlook->slots);
    for (uint32_t slot = 0; slot < view_slot_count(outlook->view); slot++) {
        const Thing *thing = view_slot(outlook->view, slot);
        if (thing && thing->flags & THING_WRECK && // which are not in the index
            vec2_within(thing->position, probe.point,
                        probe.radius + type_of(outlook, thing)->radius)) {
            array_push(&outlook->slots, slot);
        }
    }
    outlook->candidates.count = 0;
    for (uint32_t i = 0; i < outlook->slots.count; i++) {
        const Thing *thing = view_slot(outlook->view, outlook->slots.items[i]);
        Fixed to_rim =
            vec2_distance(thing->position, probe.point) - type_of(outlook, thing)->radius;
        array_push(&outlook->candidates, (Candidate){to_rim, thing->id});
    }
    array_sort(&outlook->candidates, compare_candidates);
    sounding->count = MIN(outlook->candidates.count, MAX_FOUND);
    for (uint32_t i = 0; i < sounding->count; i++) {
        sounding->near[i] = outlook->candidates.items[i].id;
    }
}

Sounding outlook_probe(Outlook *outlook, Probe probe) {
    Sounding sounding = {.probe = probe};
    find_near(outlook, &sounding);
    if (probe.placing != TYPE_NONE) {
        const ViewDef *def = view_def(outlook->view);
        Row *row = &sounding.row;
        row_lay_out(row, &(RowDef){def->rules, def->map, view_ground(outlook->view), probe.placing,
                                   probe.dragged ? probe.start : probe.point, probe.point});
        sounding.site = row->sites[row->count - 1];
        sounding.refusal = row->refusals[row->count - 1];
        sounding.prospect = charter_prospect(outlook->charter, row);
    }
    return sounding;
}

void outlook_look(Outlook *outlook) {
    if (!outlook->sight) {
        return;
    }
    for (uint32_t slot = 0; slot < view_slot_count(outlook->view); slot++) {
        const Thing *thing = view_slot(outlook->view, slot);
        if (thing && !thing_is_trace(thing) && !view_is_enemy(outlook->view, thing)) {
            sight_add_thing(outlook->sight, type_of(outlook, thing), thing->flags & THING_FINISHED,
                            thing->position);
        }
    }
    sight_finish(outlook->sight, &outlook->fog);
}

static bool find_goal(const Outlook *outlook, const Order *order, Vec2 *goal) {
    unsigned needs = order_kind_needs(order->kind);
    const Thing *target = needs & NEEDS_TARGET ? view_thing(outlook->view, order->target) : NULL;
    *goal = target ? target->position : order->point;
    return target || needs & NEEDS_POINT;
}

// A factory's rally points are walked by the first kind of unit that it makes. 0 is for what flies
// or shoots, in a straight line.
static Width walker_width(const Outlook *outlook, const ThingType *type) {
    if (type->structure && type->builds.count > 0) {
        type = rules_type(view_def(outlook->view)->rules, type->builds.items[0]);
    }
    return type->structure || type->flies ? 0 : ground_width_for(type->radius);
}

static void plan_legs(Outlook *outlook, const Thing *thing) {
    const Order *orders = view_orders(outlook->view, thing);
    PathRequest request = {.from = thing->position,
                           .width = walker_width(outlook, type_of(outlook, thing))};
    Leg leg = {.thing = thing->id, .leading = true};
    for (uint32_t i = 0; i < thing->order_count && outlook->requests.count < MAX_LEGS; i++) {
        if (find_goal(outlook, &orders[i], &request.to)) {
            leg.kind = orders[i].kind;
            array_push(&outlook->draft.legs, leg);
            array_push(&outlook->requests, request);
            request.from = request.to;
            leg.leading = false;
        }
    }
}

static void plan(Outlook *outlook) {
    Routes *draft = &outlook->draft;
    outlook->requests.count = draft->legs.count = draft->corners.count = 0;
    draft->trace.probes.count = draft->trace.open.count = draft->trace.dead_ends.count = 0;
    for (uint32_t i = 0; i < outlook->watch.count; i++) {
        const Thing *thing = view_thing(outlook->view, outlook->watch.things[i]);
        if (thing) {
            plan_legs(outlook, thing);
        }
    }
}

// A route may start and end a little way from where it was asked to, as at a structure's wall.
static void record_leg(Outlook *outlook, uint32_t index, bool found) {
    Routes *draft = &outlook->draft;
    Leg *leg = &draft->legs.items[index];
    PathRequest request = outlook->requests.items[index];
    outlook->corners.count = 0;
    if (found) {
        path_search_route(outlook->search, &outlook->corners);
    }
    leg->first = draft->corners.count;
    array_push(&draft->corners, request.from);
    for (uint32_t i = 1; i + 1 < outlook->corners.count; i++) {
        array_push(&draft->corners, outlook->corners.items[i]);
    }
    array_push(&draft->corners, request.to);
    leg->count = draft->corners.count - leg->first;
    if (index == 0 && request.width > 0 && outlook->watch.debugging) {
        path_search_trace(outlook->search, &draft->trace);
    }
}

// An end that lies in a structure is moved out of it toward the other end, as a unit would come up
// to its near side.
static Vec2 step_outside(Outlook *outlook, Width width, Vec2 point, Vec2 toward) {
    const Ground *ground = view_ground(outlook->view);
    bool in_structure = cell_is_walkable(map_cell_at(view_def(outlook->view)->map, point)) &&
                        ground_is_blocked(ground, fixed_cell(point.x), fixed_cell(point.y));
    Vec2 step = vec2_with_length(vec2_sub(toward, point), METRE);
    Vec2 outside = point;
    for (int i = 0; in_structure && i < RULES_MAX_FOOTPRINT;
         i++, outside = vec2_add(outside, step)) {
        if (ground_can_stand(ground, width, outside)) {
            return outside;
        }
    }
    return point;
}

static void begin_search(Outlook *outlook, PathRequest leg) {
    PathRequest request = {step_outside(outlook, leg.width, leg.from, leg.to),
                           step_outside(outlook, leg.width, leg.to, leg.from), leg.width};
    path_search_begin(outlook->search, view_ground(outlook->view), request);
}

static void search(Outlook *outlook, uint32_t index, bool begun) {
    int32_t budget = SEARCH_BUDGET;
    for (; index < outlook->requests.count; index++, begun = false) {
        if (outlook->requests.items[index].width == 0) {
            record_leg(outlook, index, false);
            continue;
        }
        if (!begun) {
            begin_search(outlook, outlook->requests.items[index]);
        }
        PathStatus status = path_search_step(outlook->search, &budget);
        if (status == PATH_SEARCHING) {
            schedule(outlook, 1, (Action){.kind = OUTLOOK_SEARCH, .data = {index, true}});
            return;
        }
        record_leg(outlook, index, status == PATH_FOUND);
    }
    outlook->fresh_routes = outlook->routes.legs.count > 0 || outlook->draft.legs.count > 0;
    routes_copy(&outlook->routes, &outlook->draft);
    schedule(outlook, index > 0 ? PLAN_PERIOD : 1, (Action){.kind = OUTLOOK_PLAN});
}

bool outlook_step(Outlook *outlook) {
    outlook->now++;
    outlook->fresh_routes = false;
    for (Action action; action_queue_pop_due(outlook->actions, outlook->now, &action);) {
        if (action.kind == OUTLOOK_LOOK) {
            outlook_look(outlook);
            schedule(outlook, LOOK_PERIOD, action);
            continue;
        }
        if (action.kind == OUTLOOK_PLAN) {
            plan(outlook);
        }
        search(outlook, action.data[0], action.data[1]);
    }
    return outlook->fresh_routes;
}

// A snapshot is used again in the next match, whose map may be larger.
static void copy_fog(SightMask *to, const SightMask *from) {
    size_t count = (size_t)from->stride * from->height;
    uint64_t *words = memory_resize(to->words, count, sizeof *words);
    *to = *from;
    to->words = memcpy(words, from->words, count * sizeof *words);
}

void outlook_report(Outlook *outlook, Snapshot *out) {
    if (outlook->sight) {
        copy_fog(&out->fog, &outlook->fog);
    } else {
        sight_mask_free(&out->fog);
    }
    routes_copy(&out->routes, &outlook->routes);
    chart_copy(&out->chart, charter_chart(outlook->charter));
    out->edges.count = 0;
    if (outlook->watch.debugging) {
        spatial_edges(view_spatial(outlook->view), &out->edges);
    }
}
