#include "client/lobby/invite_bar.h"

#include <string.h>

#include "client/lobby/signals.h"
#include "client/platform/window.h"
#include "client/session/worker.h"
#include "client/translate.h"
#include "gui/box.h"
#include "shared/base/text.h"

static const double COPIED_SECONDS = 2;

static const struct {
    GuiTone tone;
    const char *words; // not yet translated
} REACHES[] = {
    [REACH_MACHINE] = {GUI_TONE_ACCENT, TR_LATER("Only this computer can join")},
    [REACH_LAN] = {GUI_TONE_GOOD, TR_LATER("Players on your network can join")},
    [REACH_CHECKING] = {GUI_TONE_MUTED,
                        TR_LATER("Finding out whether the internet can reach you…")},
    [REACH_DIRECT] = {GUI_TONE_GOOD, TR_LATER("You can be reached from the internet")},
    [REACH_LIKELY] = {GUI_TONE_GOOD, TR_LATER("Your port seems open to the internet")},
    [REACH_RELAYED] = {GUI_TONE_ACCENT, TR_LATER("You can be reached, through the directory")},
    [REACH_NONE] = {GUI_TONE_BAD, TR_LATER("You cannot be reached from the internet")},
};

void invite_bar_build(InviteBar *bar, GuiWidget *row) {
    GuiWidget *words = gui_box(row, (GuiLayout){.grow = 1, .y = GUI_CENTRE});
    bar->reach = gui_label(words, GUI_TYPE_STRONG, GUI_TONE_TEXT, "");
    bar->advice = gui_label(words, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    bar->reach->style.align = bar->advice->style.align = GUI_END;
    GuiWidget *well = gui_well(row, (GuiLayout){.width = 220, .y = GUI_CENTRE, .padding = 9});
    bar->invite = gui_label(well, GUI_TYPE_SMALL, GUI_TONE_MUTED, "");
    bar->copy = gui_button(
        row, &(GuiButtonDef){"copy", "", LOBBY_COPY, .layout = {.width = 156, .y = GUI_CENTRE}});
}

static void advise(GuiLabel *label, const ReachReport *report) {
    if (report->reach != REACH_NONE && report->reach != REACH_RELAYED) {
        gui_label_set(label, *report->directory_error.message ? tr("The directory does not answer.")
                             : report->reach == REACH_LAN     ? tr("It shows in their Join screen.")
                                                              : "");
    } else if (report->mapping == MAPPING_DOUBLE_NAT && report->reach == REACH_NONE) {
        gui_label_set(label,
                      tr("Your router is behind another. Use a directory, or let a friend host."));
    } else if (report->mapping == MAPPING_NO_ROUTER || report->mapping == MAPPING_REFUSED) {
        gui_label_print(label, tr("On your router, forward port %d for TCP and UDP."),
                        report->port);
    } else {
        gui_label_print(label, tr("Something on the way blocks port %d."), report->port);
    }
}

void invite_bar_update(InviteBar *bar, const ReachReport *report) {
    gui_label_set(bar->reach, tr(REACHES[report->reach].words));
    gui_label_set_tone(bar->reach, REACHES[report->reach].tone);
    advise(bar->advice, report);
    bar->advice->widget.hidden = !*bar->advice->text;
    char *details = reach_explain(report);
    gui_widget_set_tip(bar->reach->widget.parent, NULL, details);
    free(details);
    gui_label_set(bar->invite, report->invite);
    bar->copy->widget.disabled = !*report->invite;
    bool fresh = *bar->copied && session_clock() < bar->copied_at + COPIED_SECONDS;
    gui_button_set(bar->copy, fresh && strcmp(bar->copied, report->invite) == 0
                                  ? tr("Copied")
                                  : tr("Copy invite"));
}

void invite_bar_copy(InviteBar *bar) {
    if (window_copy_text(bar->invite->text)) {
        text_copy(bar->copied, sizeof bar->copied, bar->invite->text);
        bar->copied_at = session_clock();
    }
}
