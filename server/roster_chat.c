// Who hears each line of chat, each ping and each announcement.
#include <stdio.h>

#include "server/roster.h"
#include "shared/base/text.h"

static Message chat_message(ChatKind kind, PlayerId player, const char *name) {
    Message message = {.kind = MESSAGE_CHAT, .chat = {.kind = kind, .player = player}};
    text_copy(message.chat.name, NAME_SIZE, name);
    return message;
}

void roster_announce(Roster *roster, ChatKind kind, PlayerId player, const char *name) {
    Message message = chat_message(kind, player, name);
    network_broadcast(roster->network, &message);
}

void roster_announce_passage(Roster *roster, ChatKind kind, const Member *member) {
    Message line = chat_message(kind, member_player(member), member->name);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *hearer = roster->members.items[i];
        if (!roster_is_hushed(roster, member) || !roster_is_kept_in_the_dark(hearer)) {
            peer_send(hearer->peer, &line);
        }
    }
}

void roster_announce_gift(Roster *roster, const Member *giver, const Gift *gift) {
    Message line = chat_message(gift->thing_count ? CHAT_GAVE_THINGS : CHAT_GAVE_MONEY,
                                member_player(giver), giver->name);
    snprintf(line.chat.text, sizeof line.chat.text, "%d", gift->money);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *hearer = roster->members.items[i];
        if (hearer != giver && member_player(hearer) == gift->to &&
            roster_team_of(roster, hearer) == roster_team_of(roster, giver)) {
            peer_send(hearer->peer, &line);
        }
    }
}

void roster_relay(Roster *roster, const Member *member, const Message *message) {
    bool to_all =
        message->kind == MESSAGE_SAY && !roster_is_hushed(roster, member) && !member->sees_all;
    Message line =
        chat_message(to_all ? CHAT_SAID : CHAT_SAID_TO_TEAM, member_player(member), member->name);
    if (message->kind == MESSAGE_MARK) {
        line.chat.kind = CHAT_PINGED;
        line.chat.point = message->mark;
    } else {
        text_copy(line.chat.text, CHAT_SIZE, message->say);
    }
    if (to_all) {
        log_print(roster->log, LOG_INFO, "<%s> %s", member->name, message->say);
    }
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *hearer = roster->members.items[i];
        if (to_all || roster_team_of(roster, hearer) == roster_team_of(roster, member)) {
            peer_send(hearer->peer, &line);
        }
    }
}

void roster_relay_remarks(Roster *roster, PlayerId player, const Remarks *remarks) {
    const Seat *seat = &roster->game->lobby.seats[player];
    Message words = chat_message(CHAT_SAID_TO_TEAM, player, seat->name);
    text_copy(words.chat.text, CHAT_SIZE, remarks->words);
    Message ping = chat_message(CHAT_PINGED, player, seat->name);
    ping.chat.point = remarks->point;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *hearer = roster->members.items[i];
        bool allied = roster_team_of(roster, hearer) == seat->team;
        if (allied && remarks->words[0]) {
            peer_send(hearer->peer, &words);
        }
        if (allied && remarks->pings) {
            peer_send(hearer->peer, &ping);
        }
    }
    if (remarks->resigns) {
        roster_announce(roster, CHAT_RESIGNED, player, seat->name);
    }
}
