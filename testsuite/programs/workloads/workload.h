/* Sizes, timing, input data and output hashing for the C and C++ workloads. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Keeps a function opaque: nothing known at the call site reaches its body. */
#ifdef __clang__
#define KERNEL __attribute__((noinline))
#else
#define KERNEL __attribute__((noipa))
#endif

static int wl_small;
static double wl_started, wl_elapsed;
static uint64_t wl_random_state = 1;
static uint64_t wl_digest = 0xcbf29ce484222325u;

static inline void wl_init(int argc, char **argv)
{
    wl_small = argc == 2 && strcmp(argv[1], "small") == 0;
    if (argc > 1 && !wl_small) {
        fprintf(stderr, "usage: %s [small]\n", argv[0]);
        exit(2);
    }
}

/* Picks a problem size in a way that the compiler cannot fold.
   WL_PERCENT in the environment says how far to go from small to full. */
static inline int wl_size(int small, int full)
{
    const char *percent = getenv("WL_PERCENT");
    if (percent)
        full = (int)(small + (int64_t)(full - small) * atoi(percent) / 100);
    volatile int size = wl_small ? small : full;
    return size;
}

/* Zeroed memory whose pages are already mapped, so that page faults are not timed. */
static inline void *wl_alloc(size_t count, size_t size)
{
    void *volatile p = malloc(count * size);
    if (!p) {
        perror("malloc");
        exit(1);
    }
    return memset(p, 0, count * size);
}
#define WL_NEW(type, count) ((type *)wl_alloc(count, sizeof(type)))

/* 53 pseudo-random bits. Full mantissas make a reordered sum change the hash. */
static inline int64_t wl_random(void)
{
    wl_random_state = wl_random_state * 6364136223846793005u + 1442695040888963407u;
    return (int64_t)(wl_random_state >> 11);
}

/* Fills count elements of any arithmetic type with values between lo and hi. */
#define WL_FILL(array, count, lo, hi)                                                  \
    do {                                                                               \
        for (size_t wl_i = 0; wl_i < (size_t)(count); wl_i++)                          \
            (array)[wl_i] = (lo) + ((hi) - (lo)) * (wl_random() / 9007199254740992.0); \
    } while (0)

/* Adds bytes to the running FNV-1a hash. */
static inline void wl_hash(const void *data, size_t bytes)
{
    const unsigned char *p = (const unsigned char *)data;
    uint64_t h = wl_digest;
    for (size_t i = 0; i < bytes; i++)
        h = (h ^ p[i]) * 0x100000001b3u;
    wl_digest = h;
}
#define WL_HASH(array, count) wl_hash(&(array)[0], (size_t)(count) * sizeof((array)[0]))

static inline double wl_now(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + 1e-9 * t.tv_nsec;
}

/* With WL_MARK in the environment, brackets the kernel's part of the plugin's trace. */
static inline void wl_mark(const char *text)
{
    if (getenv("WL_MARK"))
        fprintf(stderr, "%s\n", text);
}

static inline void wl_start(void)
{
    wl_mark("kernel starts");
    wl_started = wl_now();
}

static inline void wl_stop(void)
{
    wl_elapsed += wl_now() - wl_started;
    wl_mark("kernel stops");
}

static inline void wl_report(void)
{
    printf("hash %016llx\nseconds %.6f\n", (unsigned long long)wl_digest, wl_elapsed);
}

#endif
