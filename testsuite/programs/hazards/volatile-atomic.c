/* Hazard: volatile and atomic accesses must happen in source order even when no
   data flow between them; the order in which pages are first touched shows it. */
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>
#include "../../include/harness.h"

enum { ROWS = 96, N = 400 };
static char *volatile base;
static volatile long page;
static volatile sig_atomic_t touched[2 * ROWS], count;
unsigned ticket[N][N];
atomic_uint next;

static void first_touch(int sig, siginfo_t *info, void *context) {
  (void)sig, (void)context;
  uintptr_t k = ((uintptr_t)info->si_addr - (uintptr_t)base) / page;
  if (k >= 2 * ROWS || count >= 2 * ROWS)
    _exit(3);
  touched[count++] = k;
  mprotect(base + k * page, page, PROT_READ | PROT_WRITE);
}

OPAQUE void poke(int n, int m, volatile unsigned (*port)[m]) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++)
      port[i][j] = i + j;
}

OPAQUE void draw(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      ticket[i][j] = atomic_fetch_add_explicit(&next, 1, memory_order_relaxed);
}

int main(void) {
  page = sysconf(_SC_PAGESIZE);
  base = mmap(NULL, 2 * ROWS * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  struct sigaction action = {.sa_sigaction = first_touch, .sa_flags = SA_SIGINFO};
  if (base == MAP_FAILED || sigaction(SIGSEGV, &action, NULL))
    return 2;
  poke(ROWS, 2 * page / sizeof(unsigned), (void *)base);
  for (int k = 0; k < count; k++)
    note(touched[k]);
  mix(base, 2 * ROWS * page);
  draw(N);
  mix(ticket, sizeof ticket);
  return finish();
}
