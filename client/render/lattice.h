// Territory on the ground: its facets, its links and its border, in one draw call.
#pragma once

#include "client/render/drawing.h"
#include "client/render/scene.h"

typedef struct Lattice Lattice;

Lattice *lattice_create(void);
void lattice_destroy(Lattice *lattice);

// Its nodes follow the scene's things, so it moves as smoothly as they do.
void lattice_prepare(Lattice *lattice, const Drawing *drawing, const Scene *scene);
void lattice_draw(const Lattice *lattice, GLuint program, StageStats *stats);
