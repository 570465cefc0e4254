// Packs numbers into bits, the lowest first. As with a Codec, the same calls write and read: each
// takes the value to write, and gives the value that was written or read.
#pragma once

#include <assert.h>

#include "net/codec.h"

// Set `out`, which must be zeroed, to write; or `in` to read.
typedef struct Bits {
    uint8_t *out;
    const uint8_t *in;
    size_t size; // in bytes
    size_t used; // in bits
    bool failed; // ran past the end, after which all reads as zero
} Bits;

// At most 32 bits.
static inline uint32_t bits_fixed(Bits *bits, uint32_t value, unsigned count) {
    size_t first = bits->used / 8, end = (bits->used + count + 7) / 8;
    unsigned shift = bits->used % 8;
    if (bits->failed || end > bits->size) {
        bits->failed = true;
        return 0;
    }
    bits->used += count;
    uint64_t word = 0, mask = ((uint64_t)1 << count) - 1;
    if (bits->out) {
        assert(value <= mask);
        for (word = (uint64_t)value << shift; first < end; word >>= 8) {
            bits->out[first++] |= (uint8_t)word;
        }
        return value;
    }
    while (end > first) {
        word = word << 8 | bits->in[--end];
    }
    return (uint32_t)(word >> shift & mask);
}

static inline bool bits_flag(Bits *bits, bool flag) {
    return bits_fixed(bits, flag, 1);
}

// An exponential Golomb code: a value below 2^usual takes usual + 1 bits, and each doubling adds
// two.
static inline uint32_t bits_unsigned(Bits *bits, uint32_t value, unsigned usual) {
    uint64_t base = 0;
    unsigned count = usual;
    while (count < 32 && bits_flag(bits, value - base >= (uint64_t)1 << count)) {
        base += (uint64_t)1 << count++;
    }
    return (uint32_t)(base + bits_fixed(bits, (uint32_t)(value - base), count));
}

static inline int32_t bits_signed(Bits *bits, int32_t value, unsigned usual) {
    uint32_t folded = value < 0 ? ~((uint32_t)value << 1) : (uint32_t)value << 1;
    folded = bits_unsigned(bits, folded, usual);
    return (int32_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
}
