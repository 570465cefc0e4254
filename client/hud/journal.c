#include "client/hud/journal.h"

#include "client/platform/painter.h"
#include "client/translate.h"
#include "client/wording.h"
#include "gui/gui.h"
#include "shared/base/text.h"

enum {
    SAME_FIGHT = 60 * METRE,
    FRESH = 10 * TICKS_PER_SECOND // older news is history, as at the end of a flat-out run
};

static const double ALERT_GAP = 4;
static const double SAME_FIGHT_GAP = 15;
static const double SHORTAGE_GAP = 30;

void journal_build(Journal *journal, GuiWidget *parent) {
    journal->feed = gui_feed(parent, (GuiLayout){.width = 330, .height = 190});
    journal->feed->lifetime = 10;
    journal->feed->widget.solid = false;
}

void journal_add(Journal *journal, GuiTone tone, char *text) {
    gui_feed_add(journal->feed, journal->feed->widget.gui->theme->tones[tone], text);
    free(text);
}

static void raise_alert(Journal *journal, Play *play, const Event *event, const char *title) {
    bool same_fight = vec2_within(play->alert.at, event->position, SAME_FIGHT);
    if (!play->alert.lit ||
        play->now > play->alert.time + (same_fight ? SAME_FIGHT_GAP : ALERT_GAP)) {
        play->latest = play->alert = (Beacon){true, event->position, play->now};
        journal_add(journal, GUI_TONE_BAD,
                    text_format(tr("%s under attack (Space to look)"), title));
    }
}

static void note_own(Journal *journal, Play *play, const Event *event) {
    const ThingType *type =
        event->type == TYPE_NONE ? NULL : rules_type(play->known->rules, event->type);
    if (event->kind == EVENT_REFUSED) {
        journal_add(journal, GUI_TONE_BAD, text_duplicate(wording_refusal(event->refusal)));
    } else if (event->kind == EVENT_NO_MONEY && play->now >= journal->next_shortage) {
        journal->next_shortage = play->now + SHORTAGE_GAP;
        journal_add(journal, GUI_TONE_ACCENT,
                    text_duplicate(tr("Out of money: all work slows down")));
    } else if (!type || type->barrier) {
        return;
    } else if (event->kind == EVENT_FINISHED) {
        journal_add(journal, GUI_TONE_GOOD, text_format(tr("%s ready"), tr(type->title)));
    } else if (event->kind == EVENT_DESTROYED && (type->structure || type->builds.count > 0)) {
        journal_add(journal, GUI_TONE_BAD, text_format(tr("%s lost"), tr(type->title)));
    } else if (event->kind == EVENT_ATTACKED) {
        raise_alert(journal, play, event, tr(type->title));
    }
}

// The player knows what they have just done themselves.
static bool is_news(const ChatLine *line, const Snapshot *known) {
    bool own = line->player == known->player && line->player != PLAYER_NONE;
    return !own ||
           (line->kind != CHAT_PINGED && line->kind != CHAT_PAUSED && line->kind != CHAT_RESUMED);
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

void journal_update(Journal *journal, Play *play) {
    const Snapshot *known = play->known;
    for (uint32_t i = 0; i < known->news.events.count; i++) {
        const Event *event = &known->news.events.items[i];
        if (event->player == PLAYER_NONE || event->tick + FRESH < known->observation.tick) {
            continue;
        }
        if (event->kind == EVENT_DEFEATED) {
            journal_add(journal, GUI_TONE_ACCENT,
                        text_format(tr("%s is defeated"),
                                    wording_seat(&known->lobby.seats[event->player]).text));
        } else if (event->player == known->player) {
            note_own(journal, play, event);
        }
    }
    journal_add_chat(journal->feed, known);
}
