// What the game remembers from one run to the next, in settings.xml in the user's config folder.
// A password is never among it.
#pragma once

#include "client/keys.h"
#include "client/palette.h"
#include "client/platform/display.h"
#include "net/finding/advert.h"
#include "net/finding/invite.h"
#include "net/lobby.h"

enum {
    LEAST_PACE = 25, // of scrolling and zooming, in percent
    MOST_PACE = 300,
};

typedef enum Volume {
    VOLUME_MASTER,
    VOLUME_EFFECTS,
    VOLUME_VOICES, // acknowledgements and alerts
    VOLUME_MUSIC,
    VOLUME_INTERFACE,
    VOLUME_COUNT
} Volume;

typedef struct Scrolling {
    int32_t speed, zoom_speed; // in percent
    bool at_edges;
    bool invert_drag, invert_zoom;
} Scrolling;

// Every text is printable UTF-8.
typedef struct Settings {
    // What was last entered in the menus
    char name[NAME_SIZE];
    char address[INVITE_SIZE]; // the last that was joined
    char directory[PLACE_TEXT_SIZE];
    char title[ADVERT_TEXT_SIZE]; // of the last match that was hosted

    char missions_won[1024]; // their names, with a slash between
    char mods[1024];         // likewise, the installed ones that are chosen, in order

    Display display;
    int32_t quality; // AUTOMATIC, or one more than a Quality
    char art[64];    // a pack's name
    bool menu_battle;
    char language[16];             // as in "fr"; empty for the desktop's
    int32_t palette;               // a Palette
    int32_t volumes[VOLUME_COUNT]; // in percent
    Scrolling scrolling;
    bool hosts_ais;       // this computer offers to run AIs in others' matches
    int32_t autosave;     // minutes of game time between them, or 0 for none
    int32_t replay_quota; // megabytes of automatic replays, or 0 to record none
    Bindings keys;

    bool read_only; // the file is a later version's, or could not be set aside
} Settings;

Settings settings_defaults(void);

// With no file, it gives the defaults. So it does when it fails: a damaged file is then renamed,
// and the error says what was wrong, and where it went.
bool settings_load(Settings *settings, Error *error);
bool settings_save(const Settings *settings, Error *error);
