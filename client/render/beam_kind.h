// What a builder is doing, which a scene says and an art pack gives a look.
#pragma once

typedef enum BeamKind {
    BEAM_BUILD,
    BEAM_REPAIR,
    BEAM_RECLAIM,
    BEAM_KINDS,
} BeamKind;
