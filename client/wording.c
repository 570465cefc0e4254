#include "client/wording.h"

#include <stdio.h>
#include <string.h>

#include "client/translate.h"
#include "net/finding/invite.h"
#include "shared/base/text.h"
#include "shared/content/recipe.h"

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
    case REFUSAL_FORBIDDEN:
        return tr("That is not available here");
    case REFUSAL_LOCKED:
        return tr("Another structure must be built first");
    default:
        return tr("That order cannot be carried out");
    }
}

const char *wording_rejection(Rejection rejection) {
    switch (rejection) {
    case REJECTION_VERSION:
        return tr("The server runs another version of the game. One of you must update.");
    case REJECTION_FULL:
        return tr("Every seat is taken.");
    case REJECTION_STARTED:
        return tr("The match has already started, and has no seat for you.");
    case REJECTION_NAME_TAKEN:
        return tr("Somebody there already has your name. Choose another.");
    case REJECTION_NAME_INVALID:
        return tr("The server does not accept your name. Choose another.");
    case REJECTION_PASSWORD_NEEDED:
        return tr("This match needs a password. Ask its host.");
    case REJECTION_PASSWORD_WRONG:
        return tr("That password is wrong. Try again.");
    case REJECTION_KEY_CHANGED:
        return tr("This is not the server that you last met at this address. Its host may have "
                  "installed the game again, or somebody may be posing as it. Trust it only if "
                  "this key is the one in the host's invite.");
    case REJECTION_KEY_WRONG:
        return tr("The server there is not the one that made the invite. Ask for a new invite.");
    case REJECTION_NO_SPECTATORS:
        return tr("There is no room for a spectator, or the host allows none.");
    case REJECTION_SECOND_VIEW:
        return tr("This computer has already played or watched in this match, and the host allows "
                  "each only one view of it.");
    case REJECTION_KICKED:
        return tr("The host has removed you.");
    case REJECTION_BANNED:
        return tr("The host has banned you.");
    case REJECTION_REPLACED:
        return tr("You have joined again from another window.");
    case REJECTION_MATCH_OVER:
        return tr("The match ended while you were away.");
    case REJECTION_RESTARTED:
        return tr("The server has gone back to a save. Join again, and your seat is waiting.");
    case REJECTION_CLOSED:
        return tr("The host has closed the server.");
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
    text_copy_printable(words.text, sizeof words.text, name);
    for (char *letter = words.text; *letter; letter++) {
        if (*letter == '_') {
            *letter = ' ';
        }
    }
    if (*words.text >= 'a' && *words.text <= 'z') {
        *words.text += 'A' - 'a';
    }
    Words translated;
    text_copy(translated.text, sizeof translated.text, tr(words.text));
    return translated;
}

Words wording_map(const char *name) {
    Recipe recipe = recipe_usual(0, 0);
    if (!recipe_from_name(name, &recipe, NULL)) {
        return wording_title(name);
    }
    Words words;
    // TRANSLATORS: the number is its seed
    snprintf(words.text, sizeof words.text,
             strchr(name, ':') ? tr("Random map %u") : tr("Random map"), recipe.seed);
    return words;
}

Words wording_listing(const MapListing *listing) {
    if (recipe_is_meant(listing->name)) {
        return wording_map(RECIPE_NAME);
    }
    Words words;
    snprintf(words.text, sizeof words.text,
             tr_count("%.80s  ·  %u player", "%.80s  ·  %u players", listing->players),
             wording_title(listing->name).text, listing->players);
    return words;
}

Words wording_ai(const char *personality) {
    Words words;
    // TRANSLATORS: the name of a computer player
    snprintf(words.text, sizeof words.text, tr("%.60s (AI)"), wording_title(personality).text);
    return words;
}

Words wording_seat(const Seat *seat) {
    if (seat->kind == SEAT_AI) {
        return wording_ai(seat->name);
    }
    Words words;
    if (seat->kind == SEAT_OPEN && *seat->kept) {
        char *text = text_format(tr("Kept for %s"), seat->kept);
        text_copy(words.text, sizeof words.text, text);
        free(text);
        return words;
    }
    text_copy(words.text, sizeof words.text,
              seat->kind == SEAT_OPEN     ? tr("Open seat")
              : seat->kind == SEAT_CLOSED ? tr("Closed")
                                          : seat->name);
    return words;
}

const char *wording_level(int level) {
    static const char *const LEVELS[AI_LEVELS] = {TR_LATER("Easy"), TR_LATER("Normal"),
                                                  TR_LATER("Hard")};
    return tr(LEVELS[level]);
}

Words wording_host(const Lobby *lobby, const Seat *seat) {
    Words words;
    if (seat->hosted) {
        // TRANSLATORS: whose computer runs an AI
        snprintf(words.text, sizeof words.text, tr("Run by %s"), lobby->seats[seat->host].name);
    } else {
        text_copy(words.text, sizeof words.text, tr("Run by the server"));
    }
    return words;
}

Words wording_ping(uint32_t milliseconds) {
    Words words;
    snprintf(words.text, sizeof words.text, tr("%u ms"), milliseconds);
    return words;
}

Words wording_progress(Progress progress) {
    Words words;
    snprintf(words.text, sizeof words.text, tr("Downloading the map and rules: %u of %u kB"),
             (progress.done + 999) / 1000, (progress.total + 999) / 1000);
    return words;
}

Words wording_place(const char *address) {
    Invite invite;
    char place[PLACE_TEXT_SIZE] = "";
    if (invite_parse(address, &invite, NULL)) {
        place_format(invite.place_count ? &invite.places[0] : &invite.directory, place);
    }
    Words words;
    text_copy_printable(words.text, sizeof words.text, place);
    return words;
}

Words wording_team(TeamId team) {
    Words words;
    snprintf(words.text, sizeof words.text, tr("Team %d"), team + 1);
    return words;
}

char *wording_chat(const ChatLine *line) {
    switch (line->kind) {
    case CHAT_JOINED:
        return text_format(tr("%s has joined"), line->name);
    case CHAT_LEFT:
        return text_format(tr("%s has left"), line->name);
    case CHAT_SAID_TO_TEAM:
        return text_format(line->player == PLAYER_NONE ? tr("%s (to spectators): %s")
                                                       : tr("%s (to the team): %s"),
                           line->name, line->text);
    case CHAT_PINGED:
        return text_format(tr("%s pings the map"), line->name);
    case CHAT_DROPPED:
        return text_format(tr("%s has lost the connection"), line->name);
    case CHAT_RETURNED:
        return text_format(tr("%s is back"), line->name);
    case CHAT_MINDED:
        return text_format(tr("An AI plays for %s"), line->name);
    case CHAT_KICKED:
        return text_format(tr("%s was kicked"), line->name);
    case CHAT_BANNED:
        return text_format(tr("%s was banned"), line->name);
    case CHAT_HOSTS:
        return text_format(tr("%s runs this lobby"), line->name);
    case CHAT_PAUSED:
        return text_format(tr("%s has paused the match"), line->name);
    case CHAT_RESUMED:
        return *line->name ? text_format(tr("%s has ended the pause"), line->name)
                           : text_duplicate(tr("The pause is over"));
    case CHAT_RESIGNED:
        return text_format(tr("%s has surrendered"), line->name);
    case CHAT_GAVE_THINGS:
        return text_format(tr("%s gives you units"), line->name);
    case CHAT_GAVE_MONEY:
        // TRANSLATORS: a player's name, and an amount
        return text_format(tr("%s gives you %s in money"), line->name, line->text);
    case CHAT_NOTICE:
        return text_format(tr("Server: %s"), tr(line->text));
    default:
        // TRANSLATORS: a player's name, and what they said
        return text_format(tr("%s: %s"), line->name, line->text);
    }
}
