// Who may not join. The list is a text file that people may edit, even while a server runs: each
// call sees what it holds at that time. For one thread.
#pragma once

#include <uv.h>

#include "net/address.h"
#include "net/trust/fingerprint.h"
#include "shared/base/error.h"
#include "shared/base/log.h"

typedef struct Bans Bans;

// A ban on somebody covers each part that is given, and any one of them is enough to match.
typedef struct Suspect {
    const char *name;                       // or NULL
    const Fingerprint *key;                 // or NULL, or unset
    const struct sockaddr_storage *address; // or NULL, or zeroed; the port is ignored
} Suspect;

// A NULL path is the user's own list. The file need not exist. A line that makes no sense is an
// error here; later it is a warning in the log, which must outlive the list, and the rest holds.
Bans *bans_open(const char *path, const Log *log, Error *error);
// NULL is allowed.
void bans_close(Bans *bans);

bool bans_match(Bans *bans, const Suspect *suspect);
// False if the file cannot be written. The ban then holds until the list is closed.
bool bans_add(Bans *bans, const Suspect *suspect, Error *error);
bool bans_add_range(Bans *bans, const AddressRange *range, Error *error);
// Lifts every ban that has this name, key or address. False if there is none, or on failure.
bool bans_lift(Bans *bans, const char *text, Error *error);
