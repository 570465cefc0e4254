#include "client/hud/journal.h"

#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/gui.h"
#include "shared/base/text.h"

static const double LINE_SECONDS = 10;

GuiFeed *journal_build(GuiWidget *parent) {
    GuiFeed *feed = gui_feed(parent, (GuiLayout){.width = 330, .height = 150});
    feed->widget.name = "journal";
    journal_show_history(feed, false);
    return feed;
}

void journal_show_history(GuiFeed *feed, bool shown) {
    feed->lifetime = shown ? 0 : LINE_SECONDS;
    feed->scrolled = shown ? feed->scrolled : 0;
    feed->widget.solid = shown;
}

GuiTone tone_of_alert(AlertKind kind) {
    switch (kind) {
    case ALERT_READY:
        return GUI_TONE_GOOD;
    case ALERT_WARNING:
    case ALERT_SHORTAGE:
    case ALERT_INTRUSION:
        return GUI_TONE_ACCENT;
    case ALERT_REFUSAL:
    case ALERT_ATTACK:
    case ALERT_LOSS:
    case ALERT_CUT_OFF:
        return GUI_TONE_BAD;
    default:
        return GUI_TONE_TEXT;
    }
}

// The player knows what they have just done themselves, and a ping is an alert.
static bool is_news(const ChatLine *line, const Snapshot *known) {
    bool own = line->player == known->player && line->player != PLAYER_NONE;
    return line->kind != CHAT_PINGED &&
           (!own || (line->kind != CHAT_PAUSED && line->kind != CHAT_RESUMED));
}

void journal_add_chat(GuiFeed *feed, const Snapshot *known) {
    for (uint32_t i = 0; i < known->chat.count; i++) {
        const ChatLine *line = &known->chat.items[i];
        if (!is_news(line, known)) {
            continue;
        }
        char *text = wording_chat(line);
        gui_feed_add(feed,
                     line->player == PLAYER_NONE
                         ? feed->widget.gui->theme->tones[GUI_TONE_MUTED]
                         : colour_to_gui(snapshot_colour(known, line->player)),
                     text);
        free(text);
    }
}

void journal_update(GuiFeed *feed, const Play *play) {
    for (uint32_t i = 0; i < play->cues.fresh.count; i++) {
        const Alert *alert = &play->cues.fresh.items[i].alert;
        if (!alert->text) {
            continue;
        }
        KeyText key = bindings_label(play->keys, HOTKEY_LAST_ALERT);
        char *text = alert->placed && alert->kind != ALERT_LOSS && *key.text
                         ? text_format(tr("%s (%s to look)"), alert->text, key.text)
                         : text_duplicate(alert->text);
        gui_feed_add(feed, feed->widget.gui->theme->tones[tone_of_alert(alert->kind)], text);
        free(text);
    }
    journal_add_chat(feed, play->known);
}
