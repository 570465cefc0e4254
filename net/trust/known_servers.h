// The key that each server had when the user last joined it, kept in a text file.
#pragma once

#include "net/trust/fingerprint.h"
#include "shared/base/error.h"

// An address is any printable text, in either case. The key is left unset if the server is new, or
// there is no user folder. False if the file is damaged.
bool known_servers_find(const char *address, Fingerprint *key, Error *error);
bool known_servers_remember(const char *address, const Fingerprint *key, Error *error);
