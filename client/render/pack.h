// Where an art pack's files are. A pack is the folder art/NAME of the content, laid over the
// default pack, which provides whatever it lacks. A NULL name means the default. Needs no OpenGL.
#pragma once

#include "shared/content/content.h"

#define PACK_DEFAULT "default"

// The name in the content of a file such as "models/tank.glb". The caller frees it.
char *pack_find(const Content *content, const char *pack, const char *file);

// The names in the content of the files with an ending, in a subfolder or, with "", at the top:
// the default pack's and then the pack's own, each in order of name.
NameArray pack_files(const Content *content, const char *pack, const char *folder,
                     const char *ending);

// A pack has at least one XML file at its top.
bool pack_exists(const Content *content, const char *pack);
// All of them, the default first.
NameArray pack_list(const Content *content);
