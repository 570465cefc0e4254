// Most of what we read is msgpack, where a change of a few bytes seldom turns one number into
// another of a different length, and so seldom tries the end of a range.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Gives one of the integers in an input another value, and gives the input's new size: 0 if it has
// found none, or there is no room.
size_t mutation_change_integer(uint8_t *input, size_t size, size_t room, uint64_t seed);
