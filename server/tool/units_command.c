// salient-tool units: the rules' units and structures as Markdown tables, which the manual shows.
#include <stdio.h>

#include "server/tool/commands.h"
#include "shared/content/rules_load.h"

static double a_second(Fixed per_tick) {
    return fixed_to_metres(per_tick) * TICKS_PER_SECOND;
}

// A bar would end the cell.
static void print_text(const char *text) {
    for (; *text; text++) {
        printf(*text == '|' ? "\\%c" : "%c", *text);
    }
}

static void print_weapon(const Weapon *weapon) {
    static const char *const flights[] = {
        [FLIGHT_STRAIGHT] = "", [FLIGHT_BALLISTIC] = ", lobbed", [FLIGHT_HOMING] = ", homing"};
    static const char *const targets[] = {
        [TARGETS_GROUND] = "", [TARGETS_AIR] = ", air only", [TARGETS_BOTH] = ", air too"};
    printf("%d every %.3g s, ", weapon->damage, tick_to_seconds(weapon->reload));
    if (weapon->min_range > 0) {
        printf("%.3g to ", fixed_to_metres(weapon->min_range));
    }
    printf("%.3g m%s%s%s", fixed_to_metres(weapon->range), flights[weapon->flight],
           weapon->splash > 0 ? ", splash" : "", targets[weapon->targets]);
}

static void print_titles(const Rules *rules, const TypeIdArray *types) {
    for (uint32_t i = 0; i < types->count; i++) {
        fputs(i > 0 ? ", " : "", stdout);
        print_text(rules_type(rules, types->items[i])->title);
    }
}

static void print_row(const Rules *rules, const ThingType *type) {
    fputs("| ", stdout);
    print_text(type->title);
    if (type->prerequisite != TYPE_NONE) {
        fputs(" (needs ", stdout);
        print_text(rules_type(rules, type->prerequisite)->title);
        fputs(")", stdout);
    }
    printf(" | %d | %.3g s | %d | ", type->cost, tick_to_seconds(type->build_time),
           type->hit_points);
    if (!type->structure) {
        printf("%.2g m/s | ", a_second(type->speed));
    }
    printf("%.3g m | ", fixed_to_metres(type->sight));
    if (type->weapon != WEAPON_NONE) {
        print_weapon(rules_weapon_of(rules, type));
    }
    fputs(" | ", stdout);
    print_titles(rules, &type->beats);
    fputs(" | ", stdout);
    print_text(type->description);
    puts(" |");
}

static void print_table(const Rules *rules, bool structures) {
    printf("| %s | Cost | Time | Hit points | %sSight | Weapon | Beats | |\n",
           structures ? "Structure" : "Unit", structures ? "" : "Speed | ");
    printf("|---|--:|--:|--:|%s--:|---|---|---|\n", structures ? "" : "--:|");
    for (TypeId id = 0; id < rules->types.count; id++) {
        if (rules_type(rules, id)->structure == structures) {
            print_row(rules, rules_type(rules, id));
        }
    }
}

int units_command(Arguments *arguments) {
    ARRAY(const char *) mods = {0};
    for (const char *path = NULL; arguments_remain(arguments);) {
        if (arguments_text(arguments, "--mod", &path)) {
            array_push(&mods, path);
        } else {
            arguments_reject(arguments);
        }
    }
    Error error;
    Content *content = arguments->failed ? NULL : content_create(mods.items, mods.count, &error);
    Rules *rules = content ? rules_load(content, &error) : NULL;
    int code = arguments->failed ? EXIT_USAGE
               : rules           ? EXIT_SUCCESS
                                 : program_fail(TOOL_NAME, &error);
    if (rules) {
        print_table(rules, false);
        puts("");
        print_table(rules, true);
    }
    rules_destroy(rules);
    content_destroy(content);
    array_free(&mods);
    return code;
}
