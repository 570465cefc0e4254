// The file is the list: it is read again for each question, and changed line by line, so that
// people's own lines and comments stay.
#include "net/trust/bans.h"

#include <stdio.h>
#include <string.h>

#include "net/address.h"
#include "net/trust/name.h"
#include "net/trust/text_file.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"
#include "shared/content/user_folder.h"

enum {
    FILE_LIMIT = 1 << 20
};

static const char HEADING[] =
    "# Who may not join. Each line is \"name NAME\", \"key FINGERPRINT\", \"address ADDRESS\" or\n"
    "# \"address ADDRESS/BITS\". What \"also\" lines ban is lifted with the line above them.\n"
    "format 1\n";

typedef enum BanKind {
    BAN_NONE, // a comment, or the like
    BAN_NAME,
    BAN_KEY,
    BAN_ADDRESS,
} BanKind;

typedef struct Ban {
    char *line;
    BanKind kind;
    bool also;
    char name[NAME_SIZE];
    Fingerprint key;
    AddressRange range;
} Ban;

typedef ARRAY(Ban) BanArray;

struct Bans {
    char *path; // NULL if there is no user folder
    const Log *log;
    char *text;      // as it was last read
    BanArray stored; // one for each line of that
    BanArray unsaved;
};

static bool parse_value(const char *kind, const char *value, Ban *ban, Error *error) {
    if (text_equal_folded(kind, "name")) {
        text_copy(ban->name, NAME_SIZE, value);
        ban->kind = name_is_valid(value) ? BAN_NAME : BAN_NONE;
        return ban->kind || error_set(error, NAME_RULE);
    }
    if (text_equal_folded(kind, "key")) {
        ban->kind = fingerprint_parse(value, &ban->key) ? BAN_KEY : BAN_NONE;
        return ban->kind || error_set(error, FINGERPRINT_RULE);
    }
    if (text_equal_folded(kind, "address")) {
        ban->kind = address_range_parse(value, &ban->range) ? BAN_ADDRESS : BAN_NONE;
        return ban->kind || error_set(error, "\"%s\" is not an IP address, or ADDRESS/BITS", value);
    }
    if (text_equal_folded(kind, "format")) {
        return strcmp(value, "1") == 0 || error_set(error, "the list is from a later release");
    }
    return error_set(error, "\"%s\" is not \"name\", \"key\" or \"address\"", kind);
}

// Drops an equals sign before it, quotes round it, and a comment after it, in place.
static char *bare_value(char *value) {
    value = text_file_trim(value + (*value == '='));
    char *closing = *value == '"' ? strrchr(value + 1, '"') : NULL;
    if (closing) {
        *closing = '\0';
        return value + 1;
    }
    for (char *mark = strchr(value, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark == value || mark[-1] == ' ' || mark[-1] == '\t') {
            *mark = '\0';
            break;
        }
    }
    return text_file_trim(value);
}

// A line that makes no sense is kept, and bans nobody.
static bool add_line(BanArray *list, char *line, Error *error) {
    Ban ban = {.line = text_duplicate(line)};
    text_file_break_spaces(line);
    bool comment = !*line || *line == '#' || *line == ';';
    const char *kind = text_file_take_word(&line, ":=");
    ban.also = text_equal_folded(kind, "also");
    kind = ban.also ? text_file_take_word(&line, ":=") : kind;
    bool sound = comment || parse_value(kind, bare_value(line), &ban, error);
    array_push(list, ban);
    return sound;
}

// The error is about the first line that makes no sense.
static bool add_lines(BanArray *list, const char *text, const char *path, Error *error) {
    char *copy = text_duplicate(text), *rest = copy, *line;
    bool sound = true;
    for (int number = 1; (line = text_file_take_line(&rest)); number++) {
        Error cause;
        if (!add_line(list, line, &cause) && sound) {
            text_make_printable(cause.message);
            sound = error_set(error, "%s:%d: %s", path, number, cause.message);
        }
    }
    free(copy);
    return sound;
}

static void clear(BanArray *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        free(list->items[i].line);
    }
    array_free(list);
}

static char *read_file(const Bans *bans, Error *error) {
    return bans->path && file_exists(bans->path) ? encoding_read_file(bans->path, FILE_LIMIT, error)
                                                 : text_duplicate(HEADING);
}

// It takes the text.
static bool adopt(Bans *bans, char *text, Error *error) {
    bool same = bans->text && strcmp(text, bans->text) == 0;
    free(bans->text);
    bans->text = text;
    if (same) {
        return true;
    }
    clear(&bans->stored);
    return add_lines(&bans->stored, text, bans->path, error);
}

// False if the file cannot be read. The list then stays as it was.
static bool refresh(Bans *bans, Error *error) {
    char *text = read_file(bans, error);
    if (text && !adopt(bans, text, error)) {
        log_print(bans->log, LOG_WARNING, "%s; the line is ignored", error->message);
    }
    return text != NULL;
}

Bans *bans_open(const char *path, const Log *log, Error *error) {
    Bans *bans = NEW(Bans);
    bans->path = path ? text_duplicate(path) : user_folder_path(USER_CONFIG, "bans.txt", NULL);
    bans->log = log;
    char *text = read_file(bans, error);
    if (!text || !adopt(bans, text, error)) {
        bans_close(bans);
        return NULL;
    }
    return bans;
}

void bans_close(Bans *bans) {
    if (bans) {
        clear(&bans->stored);
        clear(&bans->unsaved);
        free(bans->text);
        free(bans->path);
        free(bans);
    }
}

static bool has_address(const Suspect *suspect) {
    return suspect->address && suspect->address->ss_family != AF_UNSPEC;
}

static bool covers(const Ban *ban, const Suspect *suspect) {
    switch (ban->kind) {
    case BAN_NAME:
        return suspect->name && name_is_like(ban->name, suspect->name);
    case BAN_KEY:
        return suspect->key && fingerprint_equal(&ban->key, suspect->key);
    case BAN_ADDRESS:
        return has_address(suspect) && address_range_has(&ban->range, suspect->address);
    default:
        return false;
    }
}

static bool any_covers(const Ban *list, uint32_t count, const Suspect *suspect) {
    for (uint32_t i = 0; i < count; i++) {
        if (covers(&list[i], suspect)) {
            return true;
        }
    }
    return false;
}

bool bans_match(Bans *bans, const Suspect *suspect) {
    Error error;
    if (!refresh(bans, &error)) {
        log_print(bans->log, LOG_WARNING, "%s; the bans stay as they were", error.message);
    }
    return any_covers(bans->stored.items, bans->stored.count, suspect) ||
           any_covers(bans->unsaved.items, bans->unsaved.count, suspect);
}

static bool save(Bans *bans, Error *error) {
    ByteArray bytes = {0};
    for (uint32_t i = 0; i < bans->stored.count; i++) {
        const char *line = bans->stored.items[i].line;
        array_append(&bytes, (const uint8_t *)line, strlen(line));
        array_push(&bytes, '\n');
    }
    array_push(&bytes, '\0');
    bool saved = bans->path ? encoding_write_file(bans->path, (const char *)bytes.items, error)
                            : error_set(error, "there is no user folder to keep bans in");
    array_free(&bytes);
    free(bans->text); // so that the file is believed again
    bans->text = NULL;
    return saved;
}

static void add_suspect(BanArray *list, const Suspect *suspect, const AddressRange *range) {
    char key[FINGERPRINT_TEXT_SIZE] = "", address[ADDRESS_TEXT_SIZE] = "";
    if (suspect->key && fingerprint_is_set(suspect->key)) {
        fingerprint_format(suspect->key, key);
    }
    if (range) {
        address_range_format(range, address);
    }
    const char *name = suspect->name && name_is_valid(suspect->name) ? suspect->name : "";
    const char *parts[][2] = {{"name", name}, {"key", key}, {"address", address}};
    uint32_t first = list->count;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (*parts[i][1]) {
            const char *quote = strpbrk(parts[i][1], "#=\"") ? "\"" : "";
            char *line = text_format("%s%s %s%s%s", list->count > first ? "also " : "", parts[i][0],
                                     quote, parts[i][1], quote);
            add_line(list, line, NULL);
            free(line);
        }
    }
}

static bool add(Bans *bans, const Suspect *suspect, const AddressRange *range, Error *error) {
    Error cause;
    if (refresh(bans, &cause)) {
        add_suspect(&bans->stored, suspect, range);
        if (save(bans, &cause)) {
            return true;
        }
    }
    add_suspect(&bans->unsaved, suspect, range);
    return error_set(error, "%s", cause.message);
}

bool bans_add(Bans *bans, const Suspect *suspect, Error *error) {
    if (!has_address(suspect)) {
        return add(bans, suspect, NULL, error);
    }
    AddressRange range = address_range_of(suspect->address);
    return add(bans, suspect, &range, error);
}

bool bans_add_range(Bans *bans, const AddressRange *range, Error *error) {
    return add(bans, &(Suspect){0}, range, error);
}

static bool remove_suspect(BanArray *list, const Suspect *suspect) {
    uint32_t before = list->count;
    for (uint32_t first = 0; first < list->count;) {
        uint32_t size = 1;
        while (first + size < list->count && list->items[first + size].also) {
            size++;
        }
        if (!any_covers(&list->items[first], size, suspect)) {
            first += size;
            continue;
        }
        for (uint32_t i = 0; i < size; i++) {
            free(list->items[first + i].line);
        }
        array_remove_range(list, first, size);
    }
    return list->count < before;
}

bool bans_lift(Bans *bans, const char *text, Error *error) {
    Fingerprint key;
    AddressRange range;
    Suspect suspect = {.name = text,
                       .key = fingerprint_parse(text, &key) ? &key : NULL,
                       .address = address_range_parse(text, &range) ? &range.address : NULL};
    bool was_unsaved = remove_suspect(&bans->unsaved, &suspect);
    Error cause;
    if (!refresh(bans, &cause)) {
        return error_set(error, "%s", cause.message);
    }
    if (remove_suspect(&bans->stored, &suspect)) {
        return save(bans, error);
    }
    return was_unsaved || error_set(error, "no ban has that name, key or address");
}
