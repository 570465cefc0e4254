#include "client/replays/timeline.h"

#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/canvas.h"
#include "gui/gui.h"
#include "shared/base/text.h"

// From the top: the marks, the losses, and the track.
enum {
    HEIGHT = 46,
    MARK_Y = 7,
    MARK_REACH = 8,
    BARS_HEIGHT = 21,
    TRACK_Y = 39,
    TRACK_HEIGHT = 4,
    KNOB_RADIUS = 6,
    INSET = 9,
    LEAST_NOTCH_GAP = 56,
};

static const float UNPLAYED = 0.45F; // the opacity of what is yet to come

static const Chronicle *chronicle_of(const Timeline *timeline) {
    return &timeline->play->known->playback.chronicle;
}

static GuiRect track_of(const Timeline *timeline) {
    GuiRect rect = timeline->canvas->rect;
    return (GuiRect){rect.x + INSET, rect.y + TRACK_Y - TRACK_HEIGHT / 2.0F,
                     MAX(rect.width - 2 * INSET, 1), TRACK_HEIGHT};
}

static float x_of(const Timeline *timeline, double tick) {
    const Chronicle *chronicle = chronicle_of(timeline);
    GuiRect track = track_of(timeline);
    double part = (tick - chronicle->first) / MAX(chronicle->last - chronicle->first, 1);
    return track.x + track.width * (float)CLAMP(part, 0, 1);
}

static Tick tick_at(const Timeline *timeline, float x) {
    const Chronicle *chronicle = chronicle_of(timeline);
    GuiRect track = track_of(timeline);
    double part = CLAMP((x - track.x) / track.width, 0, 1);
    return chronicle->first + (Tick)lround(part * (chronicle->last - chronicle->first));
}

static GuiPoint place_of_mark(const Timeline *timeline, double tick) {
    return (GuiPoint){x_of(timeline, tick), timeline->canvas->rect.y + MARK_Y};
}

static GuiPoint place_of_battle(const Timeline *timeline, const Clash *clash) {
    return place_of_mark(timeline, clash->peak);
}

static bool is_on(GuiPoint mark, GuiPoint pointer) {
    return gui_rect_contains(gui_rect_around(mark, MARK_REACH), pointer);
}

static const Clash *battle_at(const Timeline *timeline, GuiPoint pointer) {
    const Battles *battles = &chronicle_of(timeline)->battles;
    for (const Clash *clash = battles->clashes; clash < battles->clashes + battles->count;
         clash++) {
        if (is_on(place_of_battle(timeline, clash), pointer)) {
            return clash;
        }
    }
    return NULL;
}

// Heights go by the square root, or one great battle would flatten all the others.
static void paint_losses(const Timeline *timeline, GuiDrawList *list, float played) {
    const Snapshot *known = timeline->play->known;
    const Chronicle *chronicle = chronicle_of(timeline);
    GuiRect track = track_of(timeline);
    float width = track.width / (float)chronicle->bin_count, gap = width > 12  ? 2
                                                                   : width > 3 ? 1
                                                                               : 0;
    for (uint32_t bin = 0; bin < chronicle->bin_count; bin++) {
        float sum = 0, x = track.x + width * (float)bin, y = track.y - 1;
        for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
            sum += chronicle->losses[bin][player];
        }
        for (PlayerId player = 0; sum > 0 && player < known->lobby.seat_count; player++) {
            float height = BARS_HEIGHT * sqrtf(sum / chronicle->heaviest) *
                           chronicle->losses[bin][player] / sum;
            y -= height;
            if (height > 0) {
                gui_draw_fill(list, (GuiRect){x, y, width - gap, height}, 0,
                              gui_fade(colour_to_gui(snapshot_colour(known, player)),
                                       x + width / 2 <= played ? 1 : UNPLAYED));
            }
        }
    }
}

// At whole minutes, as close as there is room for.
static void paint_notches(const Timeline *timeline, GuiDrawList *list, GuiColour colour) {
    static const Tick MINUTES[] = {1, 2, 5, 10, 30, 60, 240, 1440};
    const Chronicle *chronicle = chronicle_of(timeline);
    GuiRect track = track_of(timeline);
    double least = (double)(chronicle->last - chronicle->first) * LEAST_NOTCH_GAP / track.width;
    size_t choice = 0;
    while (choice < COUNT_OF(MINUTES) && MINUTES[choice] * TICKS_PER_MINUTE < least) {
        choice++;
    }
    Tick step = choice < COUNT_OF(MINUTES) ? MINUTES[choice] * TICKS_PER_MINUTE : INT32_MAX;
    for (Tick tick = (chronicle->first / step + 1) * step; tick < chronicle->last; tick += step) {
        gui_draw_fill(list, (GuiRect){x_of(timeline, tick), track.y + TRACK_HEIGHT + 1, 1, 3}, 0,
                      colour);
    }
}

static void paint_swords(GuiDrawList *list, GuiPoint at, float size, GuiColour colour) {
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side * size;
        gui_draw_line(list, (GuiPoint){at.x - x, at.y + size}, (GuiPoint){at.x + x, at.y - size},
                      1.5F, colour);
        gui_draw_line(list, (GuiPoint){at.x - x, at.y + size * 0.1F},
                      (GuiPoint){at.x - x * 0.1F, at.y + size}, 1.3F, colour);
    }
}

static void paint_marks(const Timeline *timeline, GuiDrawList *list, const Clash *pointed) {
    const Snapshot *known = timeline->play->known;
    const Chronicle *chronicle = chronicle_of(timeline);
    const GuiTheme *theme = timeline->canvas->gui->theme;
    for (PlayerId player = 0; player < known->lobby.seat_count; player++) {
        if (chronicle->defeats[player]) {
            GuiPoint at = place_of_mark(timeline, chronicle->defeats[player]);
            GuiColour colour = colour_to_gui(snapshot_colour(known, player));
            gui_draw_fill(list, (GuiRect){at.x - 0.5F, at.y - 5, 1, TRACK_Y - MARK_Y + 3}, 0,
                          colour);
            gui_draw_fill(list, (GuiRect){at.x, at.y - 5, 8, 6}, 1, colour);
        }
    }
    for (uint32_t i = 0; i < chronicle->battles.count; i++) {
        const Clash *clash = &chronicle->battles.clashes[i];
        Tick now = known->observation.tick;
        bool lit =
            clash == pointed || (now >= chronicle_cue(chronicle, clash) && now <= clash->last);
        paint_swords(list, place_of_battle(timeline, clash), clash == pointed ? 5.5F : 4.5F,
                     theme->tones[lit ? GUI_TONE_ACCENT : GUI_TONE_TEXT]);
    }
}

static void paint_pointer(const Timeline *timeline, GuiDrawList *list) {
    const GuiWidget *canvas = timeline->canvas;
    const GuiTheme *theme = canvas->gui->theme;
    Tick tick = tick_at(timeline, canvas->gui->pointer.x);
    float x = x_of(timeline, tick);
    GuiTextStyle style = gui_theme_text(theme, GUI_TYPE_SMALL, GUI_TONE_TEXT);
    style.align = GUI_CENTRE;
    Words clock = wording_clock(tick);
    float width = gui_text_width(&list->metrics, style.font, clock.text) + 12;
    GuiRect label = {
        CLAMP(x - width / 2, canvas->rect.x, canvas->rect.x + canvas->rect.width - width),
        canvas->rect.y, width, 18};
    gui_draw_fill(list, (GuiRect){x - 0.5F, label.y, 1, TRACK_Y}, 0, style.colour);
    gui_draw_fill(list, label, theme->radius, theme->control | 0xFF);
    gui_draw_text(list, label, style, clock.text);
}

static void paint(void *user, const GuiWidget *canvas, GuiDrawList *list) {
    const Timeline *timeline = user;
    const Gui *gui = canvas->gui;
    GuiColour accent = gui->theme->tones[GUI_TONE_ACCENT];
    GuiColour faint = gui_fade(gui->theme->tones[GUI_TONE_MUTED], UNPLAYED);
    bool pointing = gui->hovered == canvas || gui->holder == canvas;
    const Clash *pointed =
        pointing && !timeline->scrubbing ? battle_at(timeline, gui->pointer) : NULL;
    GuiRect track = track_of(timeline);
    float played = x_of(timeline, session_replay_tick(timeline->play->session));
    paint_losses(timeline, list, played);
    paint_notches(timeline, list, faint);
    gui_draw_fill(list, track, TRACK_HEIGHT / 2.0F, faint);
    track.width = played - track.x;
    gui_draw_fill(list, track, TRACK_HEIGHT / 2.0F, accent);
    paint_marks(timeline, list, pointed);
    if (pointing && !pointed) {
        paint_pointer(timeline, list);
    }
    GuiPoint knob = {played, canvas->rect.y + TRACK_Y};
    gui_draw_disc(list, knob, KNOB_RADIUS + 1, gui->theme->panel);
    gui_draw_disc(list, knob, KNOB_RADIUS, accent);
}

void timeline_build(Timeline *timeline, GuiWidget *parent, Play *play, int signal) {
    *timeline =
        (Timeline){play, gui_canvas(parent, (GuiLayout){.height = HEIGHT}, paint, timeline), false};
    timeline->canvas->name = "timeline";
    timeline->canvas->signal = signal;
    timeline->canvas->solid = true;
}

static void describe_battle(const Timeline *timeline, const Clash *clash) {
    const Lobby *lobby = &timeline->play->known->lobby;
    Words names[MAX_PLAYERS];
    char *costs[MAX_PLAYERS];
    GuiFact facts[MAX_PLAYERS];
    uint32_t count = 0;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (clash->losses[player] > 0) {
            names[count] = wording_seat(&lobby->seats[player]);
            costs[count] = text_format("%.0f", (double)clash->losses[player]);
            facts[count] = (GuiFact){names[count].text, costs[count], GUI_TONE_BAD};
            count++;
        }
    }
    char *title = text_format(tr("Battle at %s"), wording_clock(clash->peak).text);
    gui_widget_set_tip(timeline->canvas, title, tr("The cost of what each lost. Click to watch."));
    gui_widget_set_facts(timeline->canvas, facts, count);
    free(title);
    while (count > 0) {
        free(costs[--count]);
    }
}

// The caller frees it. NULL if there is none there.
static char *defeat_at(const Timeline *timeline, GuiPoint pointer) {
    const Lobby *lobby = &timeline->play->known->lobby;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        Tick tick = chronicle_of(timeline)->defeats[player];
        if (tick && is_on(place_of_mark(timeline, tick), pointer)) {
            return text_format(tr("%s is defeated"), wording_seat(&lobby->seats[player]).text);
        }
    }
    return NULL;
}

void timeline_update(Timeline *timeline) {
    GuiPoint pointer = timeline->canvas->gui->pointer;
    const Clash *clash = battle_at(timeline, pointer);
    if (clash) {
        describe_battle(timeline, clash);
        return;
    }
    char *defeat = defeat_at(timeline, pointer);
    gui_widget_set_tip(timeline->canvas, NULL, defeat);
    gui_widget_set_facts(timeline->canvas, NULL, 0);
    free(defeat);
}

void timeline_show_battle(Play *play, const Clash *clash) {
    session_seek(play->session, chronicle_cue(&play->known->playback.chronicle, clash));
    play_look_at(play, clash->place);
}

void timeline_use(Timeline *timeline, const GuiInput *cause) {
    if (cause->kind == GUI_INPUT_PRESS) {
        const Clash *clash = battle_at(timeline, cause->pointer);
        timeline->scrubbing = !clash;
        if (clash) {
            timeline_show_battle(timeline->play, clash);
        }
    }
    if (cause->kind == GUI_INPUT_RELEASE) {
        timeline->scrubbing = false;
    } else if (timeline->scrubbing) {
        session_seek(timeline->play->session, tick_at(timeline, cause->pointer.x));
    }
}
