// Random maps. Every seat has the same ground, a titan can reach every start and deposit, and three
// roads that share no place join any two starts. A recipe gives the same map on every machine.
#pragma once

#include "shared/content/recipe.h"

Map *map_generate(Recipe recipe, Error *error);
