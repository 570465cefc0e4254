// A thread that need not be waited for: for work that may be stuck in a library's blocking call.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Errand Errand;

// `release` frees what `run` uses, once both that and the owner have done with it. NULL if no
// thread can be started, and then neither is called.
Errand *errand_start(void (*run)(void *user), void (*release)(void *user), void *user);
// Whether `run` has returned within that time.
bool errand_await(Errand *errand, uint32_t patience_ms);
// The owner has done with it. Never waits for `run`.
void errand_let_go(Errand *errand);
