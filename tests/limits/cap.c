#include "tests/limits/cap.h"

#include <stdio.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "tests/support/test.h"

// 512 MiB, and 10 s. Each arena of the allocator would reserve an eighth of that.
static const char CAPPED[] = "ulimit -v 524288 && ulimit -t 10 && MALLOC_ARENA_MAX=1 exec \"$@\"";

void assert_refused(const char *const *arguments, const char *cause) {
    ARRAY(const char *) line = {0};
    array_append(&line, ARGUMENTS("sh", "-c", CAPPED, "sh"), 4);
    do {
        array_push(&line, *arguments);
    } while (*arguments++);
    Process process = process_start(line.items);
    int code = process_finish(&process, 200);
    assert_that(code == 1 && strstr(process_errors(&process), cause),
                "wanted \"%s\", but it exits with %d and says: %.600s", cause, code,
                process_errors(&process));
    process_free(&process);
    array_free(&line);
}

void assert_mod_refused(Scratch *scratch, const char *cause) {
    assert_refused(ARGUMENTS(TOOL, "check", scratch_path(scratch, "mod")), cause);
    scratch_destroy(scratch);
}

const char *write_repeated(Scratch *scratch, const char *name, const char *head, const char *piece,
                           uint32_t count, const char *tail) {
    const char *path = scratch_path(scratch, name), *mark = strstr(piece, "%u");
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(head, file);
    for (uint32_t i = 0; i < count; i++) {
        if (mark) {
            fprintf(file, "%.*s%u%s", (int)(mark - piece), piece, i, mark + 2);
        } else {
            fputs(piece, file);
        }
    }
    fputs(tail, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *write_huge(Scratch *scratch, const char *name) {
    const char *path = scratch_write(scratch, name, "");
    assert_int_equal(truncate(path, (off_t)3 << 30), 0);
    return path;
}

void link_copies(const char *path, uint32_t count, const char *ending) {
    for (uint32_t i = 0; i < count; i++) {
        char *copy = text_format("%.*s%u.%s", (int)(file_name(path) - path), path, i, ending);
        assert_int_equal(link(path, copy), 0);
        free(copy);
    }
}
