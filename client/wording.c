#include "client/wording.h"

#include <locale.h>
#include <stdio.h>

#include "client/translate.h"
#include "shared/base/text.h"

void wording_begin(const char *folder) {
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    bindtextdomain(TEXT_DOMAIN, folder);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
}

const char *wording_refusal(Refusal refusal) {
    switch (refusal) {
    case REFUSAL_NOT_YOURS:
        return tr("That is not yours to command");
    case REFUSAL_UNABLE:
        return tr("Nothing that is selected can do that");
    case REFUSAL_NO_TARGET:
        return tr("The target is gone");
    case REFUSAL_BLOCKED:
        return tr("Something is in the way");
    case REFUSAL_NEEDS_DEPOSIT:
        return tr("It must stand on a free deposit");
    case REFUSAL_UNREACHABLE:
        return tr("There is no way there");
    case REFUSAL_QUEUE_FULL:
        return tr("The queue of orders is full");
    case REFUSAL_LIMIT:
        return tr("Your team has reached its limit of units and structures");
    default:
        return tr("That order cannot be carried out");
    }
}

const char *wording_rejection(Rejection rejection) {
    switch (rejection) {
    case REJECTION_VERSION:
        return tr("The server runs another version of the game.");
    case REJECTION_FULL:
        return tr("Every seat is taken.");
    case REJECTION_STARTED:
        return tr("The match has already started.");
    case REJECTION_NAME_TAKEN:
        return tr("Somebody there already has your name. Choose another.");
    case REJECTION_NAME_INVALID:
        return tr("The server does not accept your name. Choose another.");
    default:
        return tr("The server turned you away.");
    }
}

Words wording_clock(Tick tick) {
    Words words;
    uint32_t seconds = tick / TICKS_PER_SECOND;
    if (seconds < 3600) {
        snprintf(words.text, sizeof words.text, "%u:%02u", seconds / 60, seconds % 60);
    } else {
        snprintf(words.text, sizeof words.text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    }
    return words;
}

Words wording_title(const char *name) {
    Words words;
    text_copy(words.text, sizeof words.text, name);
    text_make_printable(words.text);
    for (char *letter = words.text; *letter; letter++) {
        if (*letter == '_') {
            *letter = ' ';
        }
    }
    if (*words.text >= 'a' && *words.text <= 'z') {
        *words.text += 'A' - 'a';
    }
    return words;
}

Words wording_seat(const Seat *seat) {
    Words words;
    if (seat->kind == SEAT_AI) {
        // TRANSLATORS: the name of a computer player
        snprintf(words.text, sizeof words.text, tr("%.60s (AI)"), wording_title(seat->name).text);
    } else {
        text_copy(words.text, sizeof words.text,
                  seat->kind == SEAT_OPEN ? tr("Open seat") : seat->name);
    }
    return words;
}

Words wording_team(TeamId team) {
    Words words;
    snprintf(words.text, sizeof words.text, tr("Team %d"), team + 1);
    return words;
}

static char *add_line(char *text, char *line) {
    char *joined = text_format("%s\n%s", text, line);
    free(text);
    free(line);
    return joined;
}

char *wording_type(const Rules *rules, const ThingType *type) {
    char *text = add_line(text_duplicate(tr(type->description)),
                          text_format(tr("Cost %d  ·  %.0f s  ·  Health %d"), type->cost,
                                      tick_to_seconds(type->build_time), type->hit_points));
    const Weapon *weapon = rules_weapon_of(rules, type);
    if (weapon) {
        text = add_line(text, text_format(tr("Damage %.0f a second  ·  Range %.0f m"),
                                          weapon->damage / tick_to_seconds(weapon->reload),
                                          fixed_to_metres(weapon->range)));
    }
    if (type->speed > 0) {
        text = add_line(text, text_format(tr("Speed %.1f m/s"),
                                          fixed_to_metres(type->speed) * TICKS_PER_SECOND));
    }
    if (type->income > 0) {
        text = add_line(text, text_format(tr("Income %.1f a second"),
                                          type->income / tick_to_seconds(INCOME_PERIOD)));
    }
    return text;
}

char *wording_chat(const ChatLine *line) {
    switch (line->kind) {
    case CHAT_JOINED:
        return text_format(tr("%s has joined"), line->name);
    case CHAT_LEFT:
        return text_format(tr("%s has left"), line->name);
    default:
        // TRANSLATORS: a player's name, and what they said
        return text_format(tr("%s: %s"), line->name, line->text);
    }
}
