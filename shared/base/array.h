// Typed, growing arrays: `typedef ARRAY(Shot) ShotArray;`. A zeroed one is empty. They never
// shrink, so one that is emptied and refilled in each tick stops allocating. The macros evaluate
// their arguments more than once, and growing moves the items.
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define ARRAY(Type)        \
    struct {               \
        Type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

typedef ARRAY(uint8_t) ByteArray;
typedef ARRAY(uint32_t) IndexArray;

// Makes room for `total` items. Room that has never been used is zeroed.
#define array_reserve(array, total)                                                        \
    ((total) > (array)->capacity                                                           \
         ? (void)((array)->items = array_grow((array)->items, &(array)->capacity, (total), \
                                              sizeof *(array)->items))                     \
         : (void)0)

#define array_push(array, ...)                                                                 \
    (array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__), \
     (void)(array)->count++)

// `source` points at `added` items outside the array.
#define array_append(array, source, added)                   \
    (array_reserve(array, (array)->count + (size_t)(added)), \
     (void)sizeof((array)->items == (source)),               \
     array_write((array)->items, &(array)->count, (source), (added), sizeof *(array)->items))

#define array_assign(array, other) \
    ((array)->count = 0, array_append(array, (other)->items, (other)->count))

// Makes `index` valid. Items that have never been used are zeroed.
#define array_cover(array, index)                                                            \
    ((index) >= (array)->count                                                               \
         ? (array_reserve(array, (size_t)(index) + 1), (void)((array)->count = (index) + 1)) \
         : (void)0)

#define array_last(array) ((array)->items[(array)->count - 1])
#define array_pop(array) ((array)->items[--(array)->count])

// Moves the last item into the gap.
#define array_remove_swap(array, index) \
    ((array)->items[index] = array_last(array), (void)(array)->count--)

// Keeps the order.
#define array_remove_range(array, first, removed) \
    array_close_gap((array)->items, &(array)->count, (first), (removed), sizeof *(array)->items)

#define array_sort(array, compare)                                                               \
    ((array)->count > 1 ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare) \
                        : (void)0)

#define array_free(array) \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// For the macros above.
__attribute__((returns_nonnull)) void *array_grow(void *items, uint32_t *capacity, size_t total,
                                                  size_t size);
void array_write(void *items, uint32_t *count, const void *source, size_t added, size_t size);
void array_close_gap(void *items, uint32_t *count, uint32_t first, uint32_t removed, size_t size);
