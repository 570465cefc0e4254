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

static double median_of_third(const Footprint *samples, uint32_t third) {
    uint32_t count = samples->count / 3;
    assert_true(count > 0);
    Footprint part = {0};
    array_append(&part, samples->items + samples->count - (size_t)(3 - third) * count, count);
    array_sort(&part, compare_samples);
    double median = part.items[count / 2];
    array_free(&part);
    return median;
}

bool footprint_is_flat(const char *name, const Footprint *samples, double slack) {
    double middle = median_of_third(samples, 1), last = median_of_third(samples, 2);
    printf("| %s, by thirds of the run | %.2f, %.2f, %.2f MiB |\n", name,
           median_of_third(samples, 0), middle, last);
    return last <= middle * MOST_GROWTH + slack;
}
