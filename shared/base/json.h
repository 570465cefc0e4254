// For those who write JSON.
#pragma once

#include "shared/base/array.h"

// Appends any bytes as a JSON string, quotes and all.
void json_put_string(ByteArray *out, const char *text);
