// A step of each order that seeks a fight.
#pragma once

#include "shared/sim/step.h"

NextStep offensive_advance(World *world, Entity *entity, Task *task); // attack_move
NextStep offensive_attack(World *world, Entity *entity, Task *task);
NextStep offensive_shell(World *world, Entity *entity, const Task *task); // attack_ground
NextStep offensive_sweep(World *world, Entity *entity, Task *task);       // attack_area
