#include "client/play/report.h"

#include <stdio.h>

#include "client/platform/painter.h"
#include "client/play/picking.h"

static void print_orders(const Snapshot *known, const Thing *thing) {
    const Order *orders = observation_orders(&known->observation, thing);
    const char *name = snapshot_type(known, thing)->name;
    if (thing_is_own(known, thing)) {
        printf("orders %s:", name);
        for (uint32_t i = 0; i < thing->order_count; i++) {
            printf(" %s", order_kind_name(orders[i].kind));
        }
        printf("\nstance %s: %d", name, thing_stance(thing));
        for (Verb verb = VERB_FIRST_BUTTON; verb < VERB_COUNT; verb++) {
            if (thing->flags & VERBS[verb].flag) {
                printf(" %s", hotkey_name(VERBS[verb].hotkey));
            }
        }
        putchar('\n');
    }
}

static void print_thing(const Play *play, const Thing *thing) {
    Spot spot;
    vec2s pixel =
        picking_spot(play, thing, &spot) ? play_pixel(play, spot.centre) : (vec2s){{-1, -1}};
    const char *name = thing->flags & THING_WRECK  ? "wreck"
                       : thing->flags & THING_BLIP ? "blip"
                                                   : snapshot_type(play->known, thing)->name;
    printf("thing %.0f %.0f %.1f %.1f %s of %d%s%s%s\n", pixel.x, pixel.y,
           fixed_to_metres(thing->position.x), fixed_to_metres(thing->position.y), name,
           thing->player + 1, thing->flags & THING_FINISHED ? " finished" : "",
           thing->flags & THING_IDLE ? " idle" : "",
           selection_has(&play->selection, thing->id) ? " selected" : "");
}

static void print_marker(const Play *play, const SceneMarker *marker) {
    GuiPoint at;
    if (picking_project(play, marker->at, &at)) {
        printf("marker %.0f %.0f %.1f %.1f %08X\n", play_pixel(play, at).x, play_pixel(play, at).y,
               marker->at.x, marker->at.y, colour_to_gui(marker->colour));
    }
}

void report_print(const Play *play, const Scene *scene) {
    const Snapshot *known = play->known;
    printf("tick %u\nlegs %u\n", known->observation.tick, known->routes.legs.count);
    printf("ghosts %u\nidle builders %u\n", scene->ghosts.count, play->census.idle_builders);
    printf("camera %.1f %.1f %.1f %.2f\n", play->camera.focus.x, play->camera.focus.y,
           play->camera.distance, play->camera.yaw);
    for (uint32_t i = 0; i < scene->rings.count; i++) {
        printf("ring %.0f\n", scene->rings.items[i].radius);
    }
    for (uint32_t i = 0; i < scene->markers.count; i++) {
        print_marker(play, &scene->markers.items[i]);
    }
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        print_thing(play, &known->observation.things.items[i]);
        print_orders(known, &known->observation.things.items[i]);
    }
}
