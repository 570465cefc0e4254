// Hands Assimp one file from memory, and nothing else. Its own reader of memory opens whatever
// path on the disk the file names.
#pragma once

#include <assimp/scene.h>

#include "shared/base/array.h"

// `name` tells the format by its ending. As aiImportFile, otherwise.
const struct aiScene *model_file_import(const char *name, const ByteArray *bytes, unsigned steps);
