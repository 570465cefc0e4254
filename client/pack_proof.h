// Reads an art pack through, but for its sounds, with no OpenGL.
#pragma once

#include "shared/content/content.h"

// False at the first fault in its XML, or the first model or image that is damaged. A missing one
// is no fault, since it may be yet to come.
bool pack_proof(const Content *content, const char *pack, Error *error);
