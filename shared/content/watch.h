// Tells when somebody has saved a file. It polls, so it works on any file system and thread.
#pragma once

#include "shared/content/content.h"

typedef struct ContentWatch {
    const Content *content;
    const char *folder;
    uint64_t seen, reported; // stamps of the files
} ContentWatch;

// Of everything under that folder, in every layer. It borrows both.
ContentWatch content_watch_start(const Content *content, const char *folder);
// Call it a few times a second. True once for each change, when the files have then stayed the same
// for two looks, so as not to catch one half saved.
bool content_watch_look(ContentWatch *watch);

// Mixes a file's size, time and identity into a stamp.
uint64_t watch_stamp_file(uint64_t stamp, const char *path);
