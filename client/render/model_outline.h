// Holds a glTF file to the limits before the importer sees it, since that makes room for whatever
// the file says that it has.
#pragma once

#include "shared/base/array.h"
#include "shared/base/error.h"

bool model_outline_check(const ByteArray *bytes, bool binary, Error *error);
