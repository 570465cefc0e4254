#include "net/finding/invite.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shared/base/text.h"

#define SCHEME "salient://"
#define BLANKS " \t\r\n"

enum {
    PART_PLACES,
    PART_KEY,
    PART_DIRECTORY,
    PART_MATCH,
    PART_COUNT
};

enum {
    MATCH_DIGITS = 16
};

static bool parse_place(const char *text, Place *place, Error *error) {
    return address_split(text, place->host, &place->port, error) &&
           (!strpbrk(place->host, " /,[]") ||
            error_set(error, "\"%s\" is not a host's name or address", place->host));
}

bool place_parse_directory(const char *text, Place *place, Error *error) {
    if (!parse_place(text, place, error)) {
        return false;
    }
    size_t without_port = strlen(place->host) + (text[0] == '[' ? 2 : 0);
    if (strlen(text) == without_port) {
        place->port = DIRECTORY_PORT;
    }
    return true;
}

Place place_of(const struct sockaddr_storage *address) {
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    Place place = {0};
    address_split(text, place.host, &place.port, NULL);
    return place;
}

void place_format(const Place *place, char text[PLACE_TEXT_SIZE]) {
    snprintf(text, PLACE_TEXT_SIZE, strchr(place->host, ':') ? "[%s]:%d" : "%s:%d", place->host,
             place->port);
}

static bool parse_places(char *text, Invite *invite, Error *error) {
    for (char *rest = *text ? text : NULL; rest;) {
        if (invite->place_count == INVITE_MAX_PLACES) {
            return error_set(error, "it has more than %d addresses", INVITE_MAX_PLACES);
        }
        if (!parse_place(strsep(&rest, ","), &invite->places[invite->place_count++], error)) {
            return false;
        }
    }
    return true;
}

static bool parse_relay(const char *directory, const char *match, Invite *invite, Error *error) {
    if (!match || strlen(match) != MATCH_DIGITS ||
        strspn(match, "0123456789abcdefABCDEF") != MATCH_DIGITS) {
        return error_set(error, "it must end in %d hexadecimal digits", MATCH_DIGITS);
    }
    invite->match = strtoull(match, NULL, 16);
    return place_parse_directory(directory, &invite->directory, error);
}

static bool parse_parts(char *text, Invite *invite, Error *error) {
    char *parts[PART_COUNT];
    for (int i = 0; i < PART_COUNT; i++) {
        parts[i] = strsep(&text, "/");
    }
    if (text) {
        return error_set(error, "it has too many parts");
    }
    if (!parts[PART_KEY] || !fingerprint_parse(parts[PART_KEY], &invite->key) ||
        !fingerprint_is_set(&invite->key)) {
        return error_set(error, "its key must be %d hexadecimal digits", 2 * FINGERPRINT_SIZE);
    }
    if (!parse_places(parts[PART_PLACES], invite, error)) {
        return false;
    }
    if (parts[PART_DIRECTORY]) {
        return parse_relay(parts[PART_DIRECTORY], parts[PART_MATCH], invite, error);
    }
    return invite->place_count > 0 || error_set(error, "it has no address");
}

bool invite_parse(const char *text, Invite *invite, Error *error) {
    *invite = (Invite){0};
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1])) {
        length--;
    }
    if (length >= INVITE_SIZE) {
        return error_set(error, "an address or invite is at most %d bytes", INVITE_SIZE - 1);
    }
    char line[INVITE_SIZE] = "";
    memcpy(line, text, length);
    if (strncasecmp(line, SCHEME, strlen(SCHEME)) != 0) {
        return parse_place(line, &invite->places[invite->place_count++], error);
    }
    return parse_parts(line + strlen(SCHEME), invite, error) ||
           error_wrap(error, "the invite is cut short or damaged");
}

void invite_format(const Invite *invite, char text[INVITE_SIZE]) {
    char key[FINGERPRINT_TEXT_SIZE], place[PLACE_TEXT_SIZE];
    fingerprint_format(&invite->key, key);
    place_format(&invite->directory, place);
    char *tail = *invite->directory.host
                     ? text_format("/%s/%s/%016" PRIx64, key, place, invite->match)
                     : text_format("/%s", key);
    size_t length = (size_t)snprintf(text, INVITE_SIZE, SCHEME);
    for (uint8_t i = 0; i < invite->place_count; i++) {
        place_format(&invite->places[i], place);
        if (length + 1 + strlen(place) + strlen(tail) >= INVITE_SIZE) {
            break;
        }
        length += (size_t)snprintf(text + length, INVITE_SIZE - length, i ? ",%s" : "%s", place);
    }
    text_copy(text + length, INVITE_SIZE - length, tail);
    free(tail);
}

void invite_name(const Invite *invite, char text[PLACE_TEXT_SIZE]) {
    if (invite->place_count == 1 && !*invite->directory.host) {
        place_format(&invite->places[0], text);
    } else {
        text_copy(text, PLACE_TEXT_SIZE, "the match");
    }
}

void invite_add(Invite *invite, const struct sockaddr_storage *address) {
    Place place = place_of(address);
    for (uint8_t i = 0; i < invite->place_count; i++) {
        if (invite->places[i].port == place.port &&
            strcmp(invite->places[i].host, place.host) == 0) {
            return;
        }
    }
    if (invite->place_count < INVITE_MAX_PLACES) {
        invite->places[invite->place_count++] = place;
    }
}
