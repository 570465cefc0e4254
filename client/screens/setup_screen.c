// Sets up a skirmish.
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/objective_box.h"
#include "client/screens/recipe_box.h"
#include "client/screens/screens.h"
#include "client/screens/setup_table.h"
#include "client/translate.h"
#include "client/wording.h"

enum {
    WIDTH = 1000,
    PREVIEW_SIDE = 340,
    BESIDES_PREVIEW = 348, // the height of all else, with its margins
    ROW_HEIGHT = 32
};

typedef enum SetupSignal {
    SETUP_MAP = SETUP_TABLE_END,
    SETUP_RECIPE,
    SETUP_OBJECTIVE,
    SETUP_PREVIEW,
    SETUP_START,
} SetupSignal;

typedef struct SetupScreen {
    GuiChoice *map;
    MapPreview preview;
    RecipeBox recipe;
    ObjectiveBox objective;
    GuiLabel *facts, *description, *problem;
    SetupTable table;
    GuiButton *start;
} SetupScreen;

static void build_map(SetupScreen *screen, GuiWidget *parent, const Setup *setup) {
    GuiWidget *group = dialog_group(parent, (GuiLayout){.width = PREVIEW_SIDE}, tr("Map"));
    screen->map = gui_choice(group, (GuiLayout){.height = ROW_HEIGHT}, SETUP_MAP, 0);
    screen->map->widget.name = "map";
    for (uint32_t i = 0; i < setup->maps.count; i++) {
        gui_choice_add(screen->map, wording_listing(&setup->maps.items[i]).text);
    }
    screen->map->chosen = setup->map;
    map_preview_build(&screen->preview, group, PREVIEW_SIDE);
    screen->preview.canvas->signal = SETUP_PREVIEW;
    screen->preview.canvas->solid = true;
    screen->facts = gui_label(group, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    screen->description = gui_paragraph(group, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
    screen->description->widget.layout.height =
        3 * gui_line_height(screen->description->style.font);
}

static void show_players(SetupScreen *screen, const App *app) {
    const Setup *setup = &app->setup;
    setup_table_show(&screen->table, app);
    map_preview_clear_seats(&screen->preview);
    for (uint32_t i = 0; i < setup_row_count(setup); i++) {
        const SetupRow *row = &setup->rows[i];
        if (row->occupant != OCCUPANT_NOBODY) {
            screen->preview.colours[row->start] =
                colour_to_gui(palette_colour((Palette)app->settings.palette, row->colour));
        }
    }
    const char *problem = setup_problem(setup);
    gui_label_set(screen->problem, problem ? problem : "");
    screen->start->widget.disabled = problem != NULL;
}

static void show_map(SetupScreen *screen, App *app) {
    setup_fit_to_map(&app->setup);
    const MapListing *listing = &app->setup.maps.items[app->setup.map];
    recipe_box_show(&screen->recipe, listing->name);
    Error error;
    Map *map = map_load(app->content, listing->name, setup_row_count(&app->setup), &error);
    gui_label_set(screen->description, map ? tr(map->description) : error.message);
    gui_label_set_tone(screen->description, map ? GUI_TONE_TEXT : GUI_TONE_BAD);
    if (!map) {
        image_free(&screen->preview.image);
        gui_label_set(screen->facts, "");
        return;
    }
    map_preview_show(&screen->preview, app->renderer, map);
    gui_label_print(screen->facts, tr("%d × %d m  ·  click your base"), map->width, map->height);
    map_destroy(map);
}

static void open_setup(App *app, void *state) {
    SetupScreen *screen = state;
    setup_prepare(&app->setup, app->content);
    GuiWidget *panel = dialog_open_screen(app, WIDTH, tr("Skirmish"));
    GuiWidget *columns = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 16});
    build_map(screen, columns, &app->setup);

    GuiWidget *right = gui_box(columns, (GuiLayout){.grow = 1, .gap = 4});
    setup_table_build(&screen->table, right);
    GuiWidget *rules = gui_box(right, (GuiLayout){.padding = 10, .gap = 10});
    recipe_box_build(&screen->recipe, rules, GUI_ROW, SETUP_ROWS, SETUP_RECIPE);
    objective_box_build(&screen->objective, rules, SETUP_OBJECTIVE);
    objective_box_show(&screen->objective, app->setup.objective, true);

    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->problem = dialog_problem(footer);
    screen->start = dialog_primary(footer, "start", tr("Start"), SETUP_START);
    show_map(screen, app);
    show_players(screen, app);
}

static void follow_recipe(App *app, void *state, double elapsed) {
    (void)elapsed;
    SetupScreen *screen = state;
    if (recipe_box_read(&screen->recipe)) {
        setup_set_recipe(&app->setup, screen->recipe.known);
        show_map(screen, app);
        show_players(screen, app);
        gui_update(app->gui, app->surface.size, app->now);
    }
}

// In a low window the map gives way, so that Start stays in sight.
static void fit(App *app, void *state, double elapsed) {
    (void)elapsed;
    SetupScreen *screen = state;
    screen->preview.canvas->layout.height =
        MIN(app->surface.size.y - BESIDES_PREVIEW, PREVIEW_SIDE);
}

static void close_setup(App *app, void *state) {
    (void)app;
    map_preview_free(&((SetupScreen *)state)->preview);
}

static void start(App *app) {
    if (!setup_problem(&app->setup)) {
        SessionDef plan = app_default_plan(app, SESSION_ALONE);
        setup_apply(&app->setup, &plan);
        app_start(app, &plan);
    }
}

static void choose_start(const SetupScreen *screen, Setup *setup, const GuiInput *input) {
    int start = map_preview_start_at(&screen->preview, input->pointer);
    if (input->kind == GUI_INPUT_PRESS && start >= 0 && (uint32_t)start < setup_row_count(setup)) {
        setup_choose_start(setup, 0, (uint8_t)start);
    }
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    SetupScreen *screen = state;
    Setup *setup = &app->setup;
    switch (signal->id) {
    case SIGNAL_BACK:
        app_show(app, &MENU_SCREEN);
        return;
    case SETUP_START:
        start(app);
        return;
    case SETUP_MAP:
        setup->map = screen->map->chosen;
        show_map(screen, app);
        break;
    case SETUP_OBJECTIVE:
        setup->objective = objective_box_read(&screen->objective, setup->objective);
        objective_box_show(&screen->objective, app->setup.objective, true);
        break;
    case SETUP_RECIPE:
        recipe_box_signal(&screen->recipe, signal);
        break;
    case SETUP_PREVIEW:
        choose_start(screen, setup, &signal->cause);
        break;
    default:
        setup_table_signal(&screen->table, signal, setup);
    }
    show_players(screen, app);
}

const Screen SKIRMISH_SCREEN = {"skirmish",           sizeof(SetupScreen),    .open = open_setup,
                                .close = close_setup, .begin = follow_recipe, .update = fit,
                                .signal = take_signal};
