// Chooses a mission, and briefs the player.
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/screens.h"
#include "client/story_words.h"
#include "client/wording.h"
#include "gui/choice.h"
#include "shared/base/text.h"

enum {
    LIST_WIDTH = 230,
    PREVIEW_SIDE = 220,
    HEIGHT = 350,
};

typedef enum MissionsSignal {
    MISSIONS_CHOOSE = 1,
    MISSIONS_LEVEL,
    MISSIONS_HOST,
    MISSIONS_START,
} MissionsSignal;

typedef struct MissionsScreen {
    GuiWidget *list, *pane;
    GuiLabel *title, *summary, *briefing, *facts;
    MapPreview preview;
    GuiChoice *level;
    GuiButton *host;
} MissionsScreen;

static void build_list(MissionsScreen *screen, GuiWidget *parent, const App *app) {
    screen->list = gui_pane(
        parent, (GuiLayout){.width = LIST_WIDTH, .height = HEIGHT, .padding = 10, .gap = 4});
    for (uint32_t i = 0; i < app->campaign.missions.count; i++) {
        const ScenarioListing *mission = &app->campaign.missions.items[i];
        char *text = text_format("%s%s", story_translate(mission->story.title),
                                 campaign_is_won(&app->settings, mission) ? "  ✓" : "");
        gui_button(screen->list, &(GuiButtonDef){mission->name, text, MISSIONS_CHOOSE, (int)i,
                                                 GUI_BUTTON_TAB, .layout.height = 42});
        free(text);
    }
}

static void build_briefing(MissionsScreen *screen, GuiWidget *parent) {
    screen->pane =
        gui_pane(parent, (GuiLayout){.height = HEIGHT, .grow = 1, .padding = 10, .gap = 8});
    screen->title = gui_label(screen->pane, GUI_TYPE_HEADING, GUI_TONE_TEXT, "");
    screen->summary = gui_paragraph(screen->pane, GUI_TYPE_STRONG, GUI_TONE_ACCENT, "");
    screen->briefing = gui_paragraph(screen->pane, GUI_TYPE_BODY, GUI_TONE_TEXT, "");

    GuiWidget *side = gui_box(parent, (GuiLayout){.width = PREVIEW_SIDE, .gap = 8});
    map_preview_build(&screen->preview, side, PREVIEW_SIDE);
    screen->facts = gui_label(side, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    screen->level = gui_choice(dialog_group(side, (GuiLayout){0}, tr("Difficulty")), (GuiLayout){0},
                               MISSIONS_LEVEL, 0);
    screen->level->widget.name = "level";
    for (int level = 0; level < LEVEL_COUNT; level++) {
        gui_choice_add(screen->level, wording_level(level));
    }
}

static void show_map(MissionsScreen *screen, const App *app, const ScenarioListing *mission) {
    Error error;
    Map *map = map_load(app->content, mission->map, 0, &error);
    if (!map) {
        image_free(&screen->preview.image);
        gui_label_set(screen->facts, error.message);
        return;
    }
    map_preview_show(&screen->preview, app->renderer, map);
    gui_label_print(screen->facts,
                    tr_count("%u player", "Alone, or %u players together", mission->people),
                    mission->people);
    map_destroy(map);
}

static void show_mission(MissionsScreen *screen, const App *app) {
    const Campaign *campaign = &app->campaign;
    const ScenarioListing *mission = &campaign->missions.items[campaign->chosen];
    for (uint32_t i = 0; i < screen->list->children.count; i++) {
        ((GuiButton *)screen->list->children.items[i])->chosen = i == campaign->chosen;
    }
    gui_label_set(screen->title, story_translate(mission->story.title));
    gui_label_set(screen->summary, story_translate(mission->story.summary));
    gui_label_set(screen->briefing, story_translate(mission->story.briefing));
    screen->pane->scroll = 0;
    screen->level->chosen = campaign->level;
    screen->level->widget.parent->hidden = !mission->has_levels;
    screen->host->widget.hidden = mission->people < 2;
    show_map(screen, app, mission);
}

static void open_missions(App *app, void *state) {
    MissionsScreen *screen = state;
    campaign_prepare(&app->campaign, app->content, &app->settings);
    GuiWidget *panel = dialog_open_screen(app, 1060, tr("Missions"));
    if (app->campaign.missions.count == 0) {
        gui_label(panel, GUI_TYPE_BODY, GUI_TONE_BAD, tr("No mission can be loaded."));
        dialog_footer(panel, tr("Back"));
        return;
    }
    GuiWidget *columns = gui_box(panel, (GuiLayout){.flow = GUI_ROW, .gap = 14});
    build_list(screen, columns, app);
    build_briefing(screen, columns);
    GuiWidget *footer = dialog_footer(panel, tr("Back"));
    gui_spacer(footer);
    screen->host = gui_button(
        footer, &(GuiButtonDef){"host", tr("Host for friends"), MISSIONS_HOST, .index = 0});
    dialog_primary(footer, "start", tr("Start"), MISSIONS_START);
    show_mission(screen, app);
}

static void close_missions(App *app, void *state) {
    (void)app;
    map_preview_free(&((MissionsScreen *)state)->preview);
}

static void start(App *app) {
    SessionDef plan = app_default_plan(app, SESSION_ALONE);
    campaign_apply(&app->campaign, &plan);
    app_start(app, &plan);
}

static void take_signal(App *app, void *state, const GuiSignal *signal) {
    MissionsScreen *screen = state;
    switch (signal->id) {
    case MISSIONS_CHOOSE:
        app->campaign.chosen = (uint32_t)signal->index;
        show_mission(screen, app);
        break;
    case MISSIONS_LEVEL:
        app->campaign.level = (Level)screen->level->chosen;
        break;
    case MISSIONS_HOST:
        app->campaign.hosting = true;
        app_show(app, &HOST_SCREEN);
        break;
    case MISSIONS_START:
        start(app);
        break;
    default:
        app_show(app, &MENU_SCREEN);
    }
}

const Screen MISSIONS_SCREEN = {"missions", sizeof(MissionsScreen), .open = open_missions,
                                .close = close_missions, .signal = take_signal};

// The same, at the first mission.
static void open_tutorial(App *app, void *state) {
    campaign_prepare(&app->campaign, app->content, &app->settings);
    app->campaign.chosen = 0;
    open_missions(app, state);
}

const Screen TUTORIAL_SCREEN = {"missions", sizeof(MissionsScreen), .open = open_tutorial,
                                .close = close_missions, .signal = take_signal};
