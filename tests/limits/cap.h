// Runs a real program under caps on address space and processor time, and makes huge input for it.
#pragma once

#include "tests/support/process.h"
#include "tests/support/scratch.h"

// It must exit with a failure of its own, not by a signal, and say that on standard error.
void assert_refused(const char *const *arguments, const char *cause);
// The same, of `salient-tool check` on the folder "mod". It destroys the scratch.
void assert_mod_refused(Scratch *scratch, const char *cause);

// `head`, so many of `piece`, and `tail`. A %u in the piece is its number.
const char *write_repeated(Scratch *scratch, const char *name, const char *head, const char *piece,
                           uint32_t count, const char *tail);
// Far more zeros than the cap, which take no room on the disk.
const char *write_huge(Scratch *scratch, const char *name);
// Names the file again, in its folder, as 0.ENDING and so on.
void link_copies(const char *path, uint32_t count, const char *ending);
