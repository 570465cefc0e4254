#include "client/play/play.h"

#include "client/play/picking.h"
#include "shared/base/memory.h"

static const double LONGEST_FRAME = 0.5;

Play *play_create(Session *session, Renderer *renderer, Surface surface) {
    Play *play = NEW(Play);
    play->session = session;
    play->relief = relief_create(session_snapshot(session)->map);
    play->stage = stage_create(renderer, session_snapshot(session)->rules, play->relief);
    play->camera = camera_create(play->relief, surface.width, surface.height);
    play_update(play, surface, session_clock());
    play_look_home(play);
    return play;
}

void play_destroy(Play *play) {
    stage_destroy(play->stage);
    relief_destroy(play->relief);
    motion_free(&play->motion);
    selection_free(&play->selection);
    array_free(&play->things);
    command_list_free(&play->commands);
    free(play);
}

static void drop_useless_tool(Play *play) {
    const ThingType *maker = selection_maker(&play->selection, play->known->rules);
    TypeId placing = play_placing(play);
    if (!play->selection.commandable ||
        (placing != TYPE_NONE && !(maker && rules_can_build(maker, placing)))) {
        play->tool.held = false;
    }
}

static void watch_selection(Play *play) {
    const ThingIdArray *things = &play->selection.things;
    Watch watch = {.count = MIN(things->count, MAX_WATCHED), .debugging = play->debugging};
    for (uint32_t i = 0; i < watch.count; i++) {
        watch.things[i] = things->items[(uint64_t)i * things->count / watch.count];
    }
    session_watch(play->session, &watch);
}

static void report_camera(Play *play) {
    enum {
        STEP = 8 // in metres, so that not every frame of a pan sends a message
    };
    vec2s corners[4];
    camera_footprint(&play->camera, corners);
    const Map *map = play->known->map;
    CellRect area = {map->width, map->height, 0, 0};
    for (int i = 0; i < 4; i++) {
        int32_t x = (int32_t)CLAMP(corners[i].x, 0, (float)map->width) / STEP * STEP;
        int32_t y = (int32_t)CLAMP(corners[i].y, 0, (float)map->height) / STEP * STEP;
        area = (CellRect){MIN(area.left, x), MIN(area.top, y), MAX(area.right, x + STEP),
                          MAX(area.bottom, y + STEP)};
    }
    session_set_camera(play->session, area);
}

static void take_pings(Play *play) {
    const ChatArray *chat = &play->known->chat;
    for (uint32_t i = 0; i < chat->count; i++) {
        const ChatLine *line = &chat->items[i];
        if (line->kind == CHAT_PINGED && line->player != PLAYER_NONE) {
            play->latest = play->pings[line->player] = (Beacon){true, line->point, play->now};
        }
    }
}

void play_update(Play *play, Surface surface, double now) {
    double elapsed = CLAMP(now - play->now, 0, LONGEST_FRAME);
    const Snapshot *known = play->known = session_snapshot(play->session);
    play->now = now;
    play->surface = surface;
    camera_resize(&play->camera, surface.width, surface.height);
    if (known->serial != play->serial) {
        play->serial = known->serial;
        motion_aim(&play->motion, &known->observation, known->taken);
        selection_refresh(&play->selection, known);
        drop_useless_tool(play);
    }
    bool running =
        known->phase == CLIENT_PLAYING && !known->pace.paused && !known->reconnect_seconds;
    double rate = running ? (double)TICKS_PER_SECOND * known->pace.speed / SPEED_NORMAL : 0;
    motion_advance(&play->motion, now, elapsed, rate);

    play->hovered = 0;
    play->glance.probe.placing = TYPE_NONE;
    if (play->pointing) {
        play->glance = *session_glance(play->session, picking_probe(play, play->pointer));
        play->hovered = picking_choose(play, &play->glance, play->pointer);
    }
    take_pings(play);
    watch_selection(play);
    report_camera(play);
}

void play_select(Play *play, const ThingIdArray *things, SelectMode mode) {
    selection_change(&play->selection, play->known, things, mode);
    play->tool.held = false;
}

void play_select_within(Play *play, TypeId type, bool drop) {
    play->things.count = 0;
    for (uint32_t i = 0; i < play->selection.things.count; i++) {
        ThingId id = play->selection.things.items[i];
        if (observation_find(&play->known->observation, id)->type == type) {
            array_push(&play->things, id);
        }
    }
    play_select(play, &play->things, drop ? SELECT_TOGGLE : SELECT_ONLY);
}

void play_look_at(Play *play, Vec2 position) {
    play->zoom_left = 0;
    camera_look_at(&play->camera, metres_of(position).x, metres_of(position).y);
}

void play_look_home(Play *play) {
    const Snapshot *known = play->known;
    const Thing *home = NULL;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        bool own = known->player == PLAYER_NONE || thing->player == known->player;
        if (own && (!home || (snapshot_type(known, thing)->headquarters &&
                              !snapshot_type(known, home)->headquarters))) {
            home = thing;
        }
    }
    camera_turn(&play->camera, -play->camera.yaw);
    if (home) {
        play_look_at(play, home->position);
    }
}

static void send_command(Play *play, const Command *command) {
    if (play->known->reconnect_seconds) {
        return; // it would be lost, so it must not seem taken
    }
    session_command(play->session, command);
    const Order *order = &command->order;
    const Thing *target = observation_find(&play->known->observation, order->target);
    if (target || order_kind_needs(order->kind) & NEEDS_POINT) {
        play->receipt =
            (Receipt){metres_of(target ? target->position : order->point), order->kind, play->now};
    } else {
        play->receipt =
            (Receipt){motion_pose(&play->motion, command->things[0]).at, order->kind, play->now};
    }
}

void play_order(Play *play, Order order, bool queue) {
    const ThingIdArray *things = &play->selection.things;
    if (play->selection.commandable) {
        send_command(play, &(Command){.order = order,
                                      .queue = queue,
                                      .things = things->items,
                                      .thing_count = things->count});
    }
}

void play_click(Play *play, Click click) {
    intent_commands(play->known, &play->selection, click, &play->commands);
    for (uint32_t i = 0; i < play->commands.commands.count; i++) {
        Command command = command_list_at(&play->commands, i);
        send_command(play, &command);
    }
}

void play_choose_order(Play *play, OrderKind kind) {
    play->tool = (Tool){.held = play->selection.commandable && kind != ORDER_STOP, .kind = kind};
    if (kind == ORDER_STOP) {
        play_order(play, (Order){.kind = ORDER_STOP}, false);
    }
}

void play_choose_product(Play *play, uint32_t index, int count) {
    const ThingType *maker = selection_maker(&play->selection, play->known->rules);
    if (!maker || index >= maker->builds.count) {
        return;
    }
    TypeId type = maker->builds.items[index];
    if (maker->structure) {
        Order order = {count > 0 ? ORDER_PRODUCE : ORDER_CANCEL, .type = type,
                       .count = (uint16_t)abs(count)};
        play_order(play, order, true);
    } else {
        play->tool = (Tool){.held = count > 0, .kind = ORDER_BUILD, .type = type};
    }
}

// False when the click is of no use to the tool.
static bool order_of_tool(Play *play, Click click, Order *out) {
    const Thing *target = observation_find(&play->known->observation, click.target);
    bool hostile = target && snapshot_is_enemy(play->known, target->player);
    if (play->tool.kind == ORDER_BUILD) {
        const Sounding *sounding =
            session_probe(play->session, (Probe){click.point, 0, play->tool.type});
        if (!sounding || sounding->refusal != REFUSAL_NONE) {
            return false;
        }
        *out = (Order){.kind = ORDER_BUILD, .point = sounding->site, .type = play->tool.type};
    } else if (play->tool.kind == ORDER_GUARD) {
        *out = (Order){.kind = ORDER_GUARD, .target = click.target};
        return target && !hostile;
    } else {
        *out = hostile ? (Order){.kind = ORDER_ATTACK, .target = click.target}
                       : (Order){.kind = ORDER_ATTACK_MOVE, .point = click.point};
    }
    return true;
}

void play_use_tool(Play *play, Click click) {
    Order order;
    if (order_of_tool(play, click, &order)) {
        play_order(play, order, click.queue);
        play->tool.held = play->tool.used = click.queue;
    }
}
