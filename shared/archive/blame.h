// Why a stored file with sound checksums could not be understood. A later release may write a value
// or an attribute that this one lacks, in the same format, and such a file is not damaged.
#pragma once

#include "shared/archive/stored.h"

// Puts the file's name and that verdict before what `error` holds, and gives false.
bool stored_blame(const char *path, StoredKind kind, Error *error);
