#include "tests/soak/footprint.h"

#include <stdio.h>
#include <sys/stat.h>

#include <malloc.h>

#include "shared/base/macros.h"
#include "shared/base/text.h"
#include "tests/support/test.h"

static const double MIB = 1 << 20;
static const double MOST_GROWTH = 1.05;

double footprint_of_process(pid_t process) {
    static const char LABEL[] = "RssAnon:";
    char *path = text_format("/proc/%d/status", process), line[256];
    FILE *file = fopen(path, "re");
    free(path);
    double kibibytes = 0;
    while (file && fgets(line, sizeof line, file)) {
        if (strncmp(line, LABEL, strlen(LABEL)) == 0) {
            kibibytes = strtod(line + strlen(LABEL), NULL);
        }
    }
    if (file) {
        fclose(file);
    }
    return kibibytes / 1024;
}

double footprint_of_heap(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / MIB;
}

double footprint_of_file(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (double)status.st_size / MIB;
}

static int compare_samples(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static double median_of_quarter(const Footprint *samples, uint32_t quarter) {
    uint32_t count = samples->count / 4;
    assert_true(count > 0);
    Footprint part = {0};
    array_append(&part, samples->items + samples->count - (size_t)(4 - quarter) * count, count);
    array_sort(&part, compare_samples);
    double median = part.items[count / 2];
    array_free(&part);
    return median;
}

// The first half is for warming up. A seat's AI is made when its player first drops, and prepares
// its sight and its ground for each width when it first needs them, which can be an hour in.
bool footprint_is_flat(const char *name, const Footprint *samples, double slack) {
    double third = median_of_quarter(samples, 2), last = median_of_quarter(samples, 3);
    printf("| %s, by quarters of the run | %.2f, %.2f, %.2f, %.2f MiB |\n", name,
           median_of_quarter(samples, 0), median_of_quarter(samples, 1), third, last);
    return last <= third * MOST_GROWTH + slack;
}
