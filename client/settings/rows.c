#include "client/settings/rows.h"

#include "client/outfit.h"
#include "client/render/pack.h"
#include "client/translate.h"
#include "client/wording.h"
#include "shared/base/text.h"

// Takes the text.
static void offer_number(RowOptionArray *options, int32_t number, char *text, const char *detail) {
    array_push(options, (RowOption){text, detail, {.number = number}});
}

static void offer_name(RowOptionArray *options, const char *name, char *text) {
    array_push(options, (RowOption){.text = text});
    text_copy(array_last(options).value.text, sizeof(RowValue), name);
}

static char *automatic(const char *outcome) {
    return text_format(tr("Automatic (%s)"), outcome);
}

static void offer_languages(App *app, RowOptionArray *options) {
    Languages *languages = app->languages;
    offer_name(options, "", automatic(languages_name(languages, languages_of_desktop(languages))));
    const NameArray *codes = languages_list(languages);
    for (uint32_t i = 0; i < codes->count; i++) {
        if (strlen(codes->items[i]) < sizeof app->settings.language) {
            offer_name(options, codes->items[i],
                       text_duplicate(languages_name(languages, codes->items[i])));
        }
    }
}

static void offer_size(RowOptionArray *options, WindowSize size) {
    array_push(options,
               (RowOption){text_format("%d × %d", size.width, size.height), .value.size = size});
}

static void offer_sizes(App *app, RowOptionArray *options) {
    static const WindowSize SIZES[] = {{1024, 600},  {1280, 720},  {1366, 768},  {1600, 900},
                                       {1920, 1080}, {2560, 1440}, {3440, 1440}, {3840, 2160}};
    WindowSize desktop = window_desktop_size(app->window);
    WindowSize present = app->settings.display.size;
    bool listed = present.width == AUTOMATIC;
    array_push(options, (RowOption){text_duplicate(tr("Most of the desktop")), .value.size = {0}});
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        if (SIZES[i].width <= desktop.width && SIZES[i].height <= desktop.height) {
            offer_size(options, SIZES[i]);
            listed |= SIZES[i].width == present.width && SIZES[i].height == present.height;
        }
    }
    if (!listed) {
        offer_size(options, present);
    }
}

static void offer_caps(App *app, RowOptionArray *options) {
    (void)app;
    static const int32_t CAPS[] = {30, 60, 90, 120, 144, 240};
    offer_number(options, 0, text_duplicate(tr("No limit")), NULL);
    for (size_t i = 0; i < COUNT_OF(CAPS); i++) {
        offer_number(options, CAPS[i], text_format(tr("%d a second"), CAPS[i]), NULL);
    }
}

static void offer_autosaves(App *app, RowOptionArray *options) {
    (void)app;
    static const int32_t MINUTES[] = {1, 2, 5, 10, 20};
    offer_number(options, 0, text_duplicate(tr("Never")), NULL);
    for (size_t i = 0; i < COUNT_OF(MINUTES); i++) {
        offer_number(options, MINUTES[i], text_format(tr("Every %d min"), MINUTES[i]), NULL);
    }
}

static void offer_quotas(App *app, RowOptionArray *options) {
    static const int32_t MEGABYTES[] = {50, 100, 250, 500, 1000, 2500, 10000};
    int32_t present = app->settings.replay_quota;
    bool listed = present == 0;
    offer_number(options, 0, text_duplicate(tr("Record none")), NULL);
    for (size_t i = 0; i < COUNT_OF(MEGABYTES); i++) {
        offer_number(options, MEGABYTES[i], text_format(tr("Up to %d MB"), MEGABYTES[i]), NULL);
        listed |= MEGABYTES[i] == present;
    }
    if (!listed) {
        offer_number(options, present, text_format(tr("Up to %d MB"), present), NULL);
    }
}

static void offer_scales(App *app, RowOptionArray *options) {
    (void)app;
    static const int32_t SCALES[] = {75, 100, 125, 150, 175, 200, 250, 300};
    offer_number(options, AUTOMATIC, text_duplicate(tr("To suit the window")), NULL);
    for (size_t i = 0; i < COUNT_OF(SCALES); i++) {
        offer_number(options, SCALES[i], text_format(tr("%d%%"), SCALES[i]), NULL);
    }
}

static void offer_qualities(App *app, RowOptionArray *options) {
    static const char *const QUALITIES[][2] = {
        [QUALITY_LOW] = {TR_LATER("Low"), TR_LATER("Painted shadows, simpler models and fewer "
                                                   "effects. It runs without a graphics card.")},
        [QUALITY_MEDIUM] = {TR_LATER("Medium"), TR_LATER("Sun shadows and smooth edges.")},
        [QUALITY_HIGH] = {TR_LATER("High"),
                          TR_LATER("The sharpest shadows, and every detail at any distance.")},
    };
    offer_number(options, AUTOMATIC, automatic(tr(QUALITIES[outfit_automatic_quality(app)][0])),
                 NULL);
    for (size_t i = 0; i < COUNT_OF(QUALITIES); i++) {
        offer_number(options, (int32_t)i + 1, text_duplicate(tr(QUALITIES[i][0])),
                     tr(QUALITIES[i][1]));
    }
}

static void offer_packs(App *app, RowOptionArray *options) {
    NameArray packs = pack_list(app->content);
    for (uint32_t i = 0; i < packs.count; i++) {
        const char *pack = packs.items[i];
        offer_name(options, pack,
                   text_duplicate(strcmp(pack, PACK_DEFAULT) == 0 ? tr("Standard")
                                                                  : wording_title(pack).text));
    }
    names_free(&packs);
}

static void offer_palettes(App *app, RowOptionArray *options) {
    (void)app;
    offer_number(options, PALETTE_STANDARD, text_duplicate(tr("Standard")), NULL);
    offer_number(options, PALETTE_RED_GREEN, text_duplicate(tr("Red-green colour blindness")),
                 tr("For protanopia and deuteranopia."));
    offer_number(options, PALETTE_BLUE_YELLOW, text_duplicate(tr("Blue-yellow colour blindness")),
                 tr("For tritanopia."));
}

#define FIELD(field) .offset = offsetof(Settings, field), .size = sizeof(((Settings *)NULL)->field)

const SettingsRow SETTINGS_ROWS[] = {
    {PAGE_GENERAL, ROW_CHOICE, "language", TR_LATER("Language"), NULL, FIELD(language),
     .offer = offer_languages, .holds_text = true},
    {PAGE_GENERAL, ROW_CHOICE, "scale", TR_LATER("Interface scale"),
     TR_LATER("The size of text and panels, as far as the window has room."), FIELD(display.scale),
     .offer = offer_scales},
    {PAGE_GENERAL, ROW_CHOICE, "palette", TR_LATER("Players' colours"),
     TR_LATER("Only you see the difference."), FIELD(palette), .offer = offer_palettes},
    {PAGE_GENERAL, ROW_CHOICE, "autosave", TR_LATER("Autosave"),
     TR_LATER("Also when you leave a match. The last three are kept."), FIELD(autosave),
     .offer = offer_autosaves},
    {PAGE_GENERAL, ROW_CHOICE, "replay quota", TR_LATER("Replays"),
     TR_LATER("Every match is recorded. The oldest make room, unless you have kept them."),
     FIELD(replay_quota), .offer = offer_quotas},
    {PAGE_GENERAL, ROW_FLAG, "host ais", TR_LATER("Run AIs for others"),
     TR_LATER("In a match that you join, this computer may take some of the AIs' thinking off the "
              "host."),
     FIELD(hosts_ais)},

    {PAGE_DISPLAY, ROW_FLAG, "full screen", TR_LATER("Full screen"),
     TR_LATER("At the desktop's resolution."), FIELD(display.full_screen)},
    {PAGE_DISPLAY, ROW_CHOICE, "size", TR_LATER("Window size"), NULL, FIELD(display.size),
     .offer = offer_sizes},
    {PAGE_DISPLAY, ROW_FLAG, "vsync", TR_LATER("Vertical sync"),
     TR_LATER("Waits for the monitor, so that the picture does not tear."), FIELD(display.vsync)},
    {PAGE_DISPLAY, ROW_CHOICE, "frame cap", TR_LATER("Frame limit"),
     TR_LATER("A lower limit keeps a laptop cool and quiet."), FIELD(display.frame_cap),
     .offer = offer_caps},

    {PAGE_GRAPHICS, ROW_CHOICE, "quality", TR_LATER("Quality"),
     TR_LATER("Shadows, smooth edges, detail and effects."), FIELD(quality),
     .offer = offer_qualities},
    {PAGE_GRAPHICS, ROW_CHOICE, "art", TR_LATER("Art pack"),
     TR_LATER("The land, the models and the look of the interface."), FIELD(art),
     .offer = offer_packs, .holds_text = true},
    {PAGE_GRAPHICS, ROW_FLAG, "battle", TR_LATER("Battle behind the menu"),
     TR_LATER("Two AIs fight while you choose."), FIELD(menu_battle)},

    {PAGE_SOUND, ROW_PERCENT, "master volume", TR_LATER("Master volume"), NULL,
     FIELD(volumes[VOLUME_MASTER]), 0, 100},
    {PAGE_SOUND, ROW_PERCENT, "effects volume", TR_LATER("Effects"),
     TR_LATER("Weapons, explosions and building."), FIELD(volumes[VOLUME_EFFECTS]), 0, 100},
    {PAGE_SOUND, ROW_PERCENT, "voices volume", TR_LATER("Alerts and replies"),
     TR_LATER("Warnings, and units that answer an order."), FIELD(volumes[VOLUME_VOICES]), 0, 100},
    {PAGE_SOUND, ROW_PERCENT, "music volume", TR_LATER("Music"), NULL, FIELD(volumes[VOLUME_MUSIC]),
     0, 100},
    {PAGE_SOUND, ROW_PERCENT, "interface volume", TR_LATER("Interface"), NULL,
     FIELD(volumes[VOLUME_INTERFACE]), 0, 100},

    {PAGE_CAMERA, ROW_PERCENT, "scroll speed", TR_LATER("Scrolling speed"),
     TR_LATER("With the keys, and at the edges."), FIELD(scrolling.speed), LEAST_PACE, MOST_PACE},
    {PAGE_CAMERA, ROW_PERCENT, "zoom speed", TR_LATER("Zooming speed"), NULL,
     FIELD(scrolling.zoom_speed), LEAST_PACE, MOST_PACE},
    {PAGE_CAMERA, ROW_FLAG, "edges", TR_LATER("Scroll at the edges"),
     TR_LATER("When the pointer touches the edge of the window."), FIELD(scrolling.at_edges)},
    {PAGE_CAMERA, ROW_FLAG, "invert drag", TR_LATER("Invert dragging"),
     TR_LATER("The middle button moves the camera, and not the ground."),
     FIELD(scrolling.invert_drag)},
    {PAGE_CAMERA, ROW_FLAG, "invert zoom", TR_LATER("Invert the wheel"),
     TR_LATER("Rolling it away from you zooms out."), FIELD(scrolling.invert_zoom)},
    {.name = NULL},
};
