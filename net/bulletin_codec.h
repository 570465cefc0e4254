// The fields of a scenario's story and bulletins, in their order on the wire, with their limits.
#pragma once

#include "net/codec.h"
#include "shared/view/bulletin.h"

void codec_story(Codec *codec, Story *story);
void codec_bulletin(Codec *codec, Bulletin *bulletin);
