#include "server/scenario/listing.h"

#include <string.h>

#include "server/scenario/scenario.h"
#include "shared/base/text.h"

static void list_one(ScriptShelf *shelf, const char *name, ScenarioListingArray *out) {
    Scenario *scenario = scenario_load(shelf, name, 0, NULL);
    const ScenarioSetup *setup = scenario ? scenario_setup(scenario) : NULL;
    if (setup && *setup->story.title && strlen(name) < LINE_SIZE) {
        array_push(out, (ScenarioListing){.map = text_duplicate(setup->map),
                                          .story = setup->story,
                                          .chapter = setup->chapter,
                                          .people = setup->people,
                                          .has_levels = setup->has_levels});
        text_copy(array_last(out).name, LINE_SIZE, name);
    }
    scenario_destroy(scenario);
}

static int compare_listings(const void *first, const void *second) {
    const ScenarioListing *a = first, *b = second;
    int order = COMPARE(a->chapter ? a->chapter : INT32_MAX, b->chapter ? b->chapter : INT32_MAX);
    return order ? order : strcmp(a->name, b->name);
}

ScenarioListingArray scenario_list(const Content *content) {
    ScenarioListingArray listings = {0};
    ScriptShelf *shelf = script_shelf_create(content, NULL);
    for (uint32_t i = 0; shelf && i < script_shelf_scenarios(shelf)->count; i++) {
        list_one(shelf, script_shelf_scenarios(shelf)->items[i]->name, &listings);
    }
    script_shelf_destroy(shelf);
    array_sort(&listings, compare_listings);
    return listings;
}

void scenario_list_free(ScenarioListingArray *listings) {
    for (uint32_t i = 0; i < listings->count; i++) {
        free(listings->items[i].map);
    }
    array_free(listings);
}
