#include "client/hud/radio.h"

#include <cglm/struct/vec3.h>

#include "client/story_words.h"
#include "gui/box.h"

enum {
    STALE_MOVE = 3 * TICKS_PER_SECOND,
    SIDE = 318, // clear of the panels in the corners
    NARROWEST = 300,
    WIDEST = 620,
};

static const double GLIDE_SECONDS = 1.2;

void radio_build(Radio *radio, GuiWidget *parent) {
    radio->column = gui_box(parent, (GuiLayout){.x = GUI_CENTRE, .y = GUI_START, .gap = 4});
    radio->headroom = gui_box(radio->column, (GuiLayout){0});
    for (RadioLine *line = radio->lines; line < radio->lines + RADIO_LINES; line++) {
        line->panel = gui_panel(radio->column, (GuiLayout){.padding = 10, .gap = 2});
        line->panel->solid = false; // a battle may be going on behind it
        line->speaker = gui_label(line->panel, GUI_TYPE_CAPTION, GUI_TONE_ACCENT, "");
        bool newest = line == &radio->lines[0];
        line->text = gui_paragraph(line->panel, newest ? GUI_TYPE_BODY : GUI_TYPE_SMALL,
                                   newest ? GUI_TONE_TEXT : GUI_TONE_MUTED, "");
    }
}

// A pause brings back the last ones, for whoever was too busy to read them.
static void show_line(RadioLine *line, const Dispatch *dispatch, bool newest, const Play *play) {
    const Snapshot *known = play->known;
    line->panel->hidden =
        !dispatch || (dispatch->until <= known->observation.tick && !known->pace.paused);
    if (!line->panel->hidden) {
        char *text = story_fill(dispatch->text, dispatch->number, play->keys);
        gui_label_set(line->text, text);
        free(text);
        gui_label_set(line->speaker, story_translate(dispatch->speaker));
        line->speaker->widget.hidden = !*dispatch->speaker || !newest;
    }
}

static void take_dispatches(Radio *radio, Play *play) {
    const Bulletin *bulletin = &play->known->bulletin;
    for (uint32_t i = MAX(radio->heard, bulletin_first_dispatch(bulletin));
         i < bulletin->dispatched; i++) {
        const Dispatch *dispatch = &bulletin->dispatches[i % MAX_DISPATCHES];
        if (dispatch->until > play->known->observation.tick) {
            play_alert(play,
                       (Alert){ALERT_MESSAGE, .placed = dispatch->placed, .at = dispatch->point});
        }
    }
    radio->heard = bulletin->dispatched;
    for (uint32_t i = 0; i < RADIO_LINES; i++) {
        uint32_t age = i + 1;
        bool exists = age <= bulletin->dispatched;
        show_line(&radio->lines[i],
                  exists ? &bulletin->dispatches[(bulletin->dispatched - age) % MAX_DISPATCHES]
                         : NULL,
                  i == 0, play);
    }
}

static void take_move(Radio *radio, const Play *play) {
    const CameraMove *move = &play->known->bulletin.camera;
    const Camera *camera = &play->camera;
    bool opening = move->tick == 0 && play->known->observation.tick < STALE_MOVE;
    bool fresh = play->known->observation.tick < move->tick + STALE_MOVE;
    if (move->serial != radio->moves && fresh) {
        float span = (float)fixed_to_metres(move->span);
        radio->glide = (Glide){
            .left = opening ? 1e-9 : GLIDE_SECONDS,
            .goal = {{(float)fixed_to_metres(move->point.x), (float)fixed_to_metres(move->point.y),
                      move->span ? span * camera->focal_length / camera->width : camera->distance}},
            .last = {{camera->focus.x, camera->focus.y}}};
    }
    radio->moves = move->serial;
}

// It starts fast and slows down, and gives way as soon as the player moves the view.
static void glide_on(Glide *glide, Camera *camera, double elapsed) {
    if (glide->left <= 0 || glide->last.x != camera->focus.x || glide->last.y != camera->focus.y) {
        glide->left = 0;
        return;
    }
    double kept = MAX(glide->left - elapsed, 0) / glide->left;
    vec3s now = {{camera->focus.x, camera->focus.y, camera->distance}};
    now = glms_vec3_lerp(glide->goal, now, (float)(kept * kept * kept));
    camera_set_distance(camera, now.z);
    camera_look_at(camera, now.x, now.y);
    glide->last = (vec2s){{camera->focus.x, camera->focus.y}};
    glide->left -= elapsed;
}

void radio_update(Radio *radio, Play *play, double elapsed) {
    radio->column->layout.width = CLAMP(play->surface.size.x - 2 * SIDE, NARROWEST, WIDEST);
    take_dispatches(radio, play);
    take_move(radio, play);
    glide_on(&radio->glide, &play->camera, elapsed);
}
