// Sets up a skirmish.
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/recipe_box.h"
#include "client/screens/screens.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/canvas.h"
#include "gui/choice.h"

enum {
    PREVIEW_SIDE = 300,
    ROW_HEIGHT = 34
};

typedef enum SetupSignal {
    SETUP_MAP = 1,
    SETUP_RECIPE,
    SETUP_OCCUPANT,
    SETUP_LEVEL,
    SETUP_TEAM,
    SETUP_START,
} SetupSignal;

typedef struct RowWidgets {
    GuiWidget *row;
    GuiPicture *swatch;
    GuiChoice *occupant, *level, *team;
} RowWidgets;

typedef struct SetupScreen {
    GuiChoice *map;
    MapPreview preview;
    RecipeBox recipe;
    GuiLabel *facts, *description, *problem;
    RowWidgets rows[SETUP_ROWS];
    GuiButton *start;
} SetupScreen;

// Only the first row can hold a person, so the others' lists leave that out.
static bool offers_person(uint32_t row) {
    return row == 0;
}

static void build_occupant(RowWidgets *widgets, const Setup *setup, uint32_t row) {
    GuiChoice *choice = widgets->occupant = gui_choice(
        widgets->row, (GuiLayout){.height = ROW_HEIGHT, .grow = 1}, SETUP_OCCUPANT, (int)row);
    gui_choice_add(choice, row == 0 ? tr("Nobody (you watch)") : tr("Nobody"));
    if (offers_person(row)) {
        gui_choice_add(choice, tr("You"));
    }
    for (uint32_t i = 0; i < setup->personalities.count; i++) {
        gui_choice_add(choice, wording_ai(setup->personalities.items[i]).text);
    }
    uint32_t occupant = setup->rows[row].occupant;
    choice->chosen = occupant - (occupant >= OCCUPANT_AI && !offers_person(row));
}

static void build_row(RowWidgets *widgets, GuiWidget *parent, const Setup *setup, uint32_t row) {
    widgets->row = gui_box(parent, (GuiLayout){.flow = GUI_ROW, .gap = 8});
    widgets->swatch = gui_picture(widgets->row, (GuiLayout){.width = 6}, 0);
    build_occupant(widgets, setup, row);
    GuiLayout narrow = {.width = 112, .height = ROW_HEIGHT};
    widgets->level = gui_choice(widgets->row, narrow, SETUP_LEVEL, (int)row);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        gui_choice_add(widgets->level, wording_level(level));
    }
    widgets->level->chosen = setup->rows[row].level;
    widgets->team = gui_choice(widgets->row, narrow, SETUP_TEAM, (int)row);
    for (int team = 0; team < SETUP_ROWS; team++) {
        gui_choice_add(widgets->team, wording_team((TeamId)team).text);
    }
    widgets->team->chosen = setup->rows[row].team;
}

static void build_map(SetupScreen *screen, GuiWidget *parent, const Setup *setup) {
    GuiWidget *group = dialog_group(parent, (GuiLayout){.width = PREVIEW_SIDE}, tr("Map"));
    screen->map = gui_choice(group, (GuiLayout){.height = ROW_HEIGHT}, SETUP_MAP, 0);
    screen->map->widget.name = "map";
    for (uint32_t i = 0; i < setup->maps.count; i++) {
        const MapListing *map = &setup->maps.items[i];
        gui_choice_add(screen->map,
                       wording_map(recipe_is_meant(map->name) ? RECIPE_NAME : map->name).text);
    }
    screen->map->chosen = setup->map;
    map_preview_build(&screen->preview, group, PREVIEW_SIDE);
    screen->facts = gui_label(group, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    recipe_box_build(&screen->recipe, group, GUI_COLUMN, SETUP_ROWS, SETUP_RECIPE);
    screen->description = gui_paragraph(group, GUI_TYPE_SMALL, GUI_TONE_TEXT, "");
}

static void show_rows(SetupScreen *screen, const Setup *setup) {
    map_preview_clear_seats(&screen->preview);
    for (uint32_t i = 0; i < SETUP_ROWS; i++) {
        RowWidgets *widgets = &screen->rows[i];
        PlayerId seat = setup_seat_of(setup, i);
        widgets->row->hidden = i >= setup_row_count(setup);
        widgets->swatch->colour = seat == PLAYER_NONE ? widgets->row->gui->theme->control
                                                      : colour_to_gui(colour_of_player(seat));
        widgets->level->widget.hidden = setup->rows[i].occupant < OCCUPANT_AI;
        widgets->team->widget.disabled = seat == PLAYER_NONE;
        if (seat != PLAYER_NONE) {
            screen->preview.colours[seat] = widgets->swatch->colour;
        }
    }
    const char *problem = setup_problem(setup);
    gui_label_set(screen->problem, problem ? problem : "");
    screen->start->widget.disabled = problem != NULL;
}

static void show_map(SetupScreen *screen, const App *app) {
    const MapListing *listing = &app->setup.maps.items[app->setup.map];
    recipe_box_show(&screen->recipe, listing->name);
    gui_label_set(screen->description, "");
    Error error;
    Map *map = map_load(app->content, listing->name, setup_row_count(&app->setup), &error);
    if (!map) {
        image_free(&screen->preview.image);
        gui_label_set(screen->facts, error.message);
        return;
    }
    map_preview_show(&screen->preview, app->renderer, map);
    gui_label_print(screen->facts, tr("%d × %d m  ·  up to %u players"), map->width, map->height,
                    listing->players);
    if (screen->recipe.widget->hidden && *map->description) {
        gui_label_set(screen->description, tr(map->description));
    }
    map_destroy(map);
}

static void open_setup(App *app, void *state) {
    SetupScreen *screen = state;
    setup_prepare(&app->setup, app->content);
    GuiWidget *panel = dialog_open_screen(app, 860, tr("Skirmish"));
    GuiWidget *columns = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 26});
    build_map(screen, columns, &app->setup);

    GuiWidget *right = gui_box(columns, (GuiLayout){.grow = 1, .gap = 14});
    GuiWidget *players = dialog_group(right, (GuiLayout){.grow = 1}, tr("Players"));
    for (uint32_t i = 0; i < SETUP_ROWS; i++) {
        build_row(&screen->rows[i], players, &app->setup, i);
    }
    gui_paragraph(dialog_group(right, (GuiLayout){0}, tr("Objective")), GUI_TYPE_BODY,
                  GUI_TONE_TEXT,
                  tr("Conquest: destroy every enemy unit and structure, walls aside."));

    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    screen->problem = dialog_problem(footer);
    screen->start = dialog_primary(footer, "start", tr("Start"), SETUP_START);
    show_map(screen, app);
    show_rows(screen, &app->setup);
}

static void follow_recipe(App *app, void *state, double elapsed) {
    (void)elapsed;
    SetupScreen *screen = state;
    if (recipe_box_read(&screen->recipe)) {
        setup_set_recipe(&app->setup, screen->recipe.known);
        show_map(screen, app);
        show_rows(screen, &app->setup);
        gui_update(app->gui, app->surface.size, app->now);
    }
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

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    SetupScreen *screen = state;
    Setup *setup = &app->setup;
    SetupRow *row = &setup->rows[signal->index];
    const RowWidgets *widgets = &screen->rows[signal->index];
    uint32_t chosen = widgets->occupant->chosen;
    switch (signal->id) {
    case SETUP_MAP:
        setup->map = screen->map->chosen;
        show_map(screen, app);
        break;
    case SETUP_RECIPE:
        recipe_box_signal(&screen->recipe, signal);
        break;
    case SETUP_OCCUPANT:
        row->occupant = chosen + (chosen > 0 && !offers_person((uint32_t)signal->index));
        break;
    case SETUP_LEVEL:
        row->level = (Level)widgets->level->chosen;
        break;
    case SETUP_TEAM:
        row->team = (TeamId)widgets->team->chosen;
        break;
    case SETUP_START:
        start(app);
        return;
    default:
        app_show(app, &MENU_SCREEN);
    }
    show_rows(screen, setup);
}

const Screen SKIRMISH_SCREEN = {
    "skirmish",           sizeof(SetupScreen),    .open = open_setup,
    .close = close_setup, .begin = follow_recipe, .signal = take_signal};
