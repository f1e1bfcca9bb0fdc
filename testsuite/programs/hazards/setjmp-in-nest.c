/* Hazard: a call in the nest leaves through longjmp, and the function holding
   the nests is re-entered at setjmp; earlier stores must be done, later ones not. */
#include <setjmp.h>
#include "../../include/harness.h"

enum { N = 560 };
unsigned a[N][N], b[N][N];
static jmp_buf again;

OPAQUE __attribute__((noreturn, cold)) void give_up(void) { longjmp(again, 1); }

OPAQUE void retry(int n, int row, int col) {
  volatile int attempts = 0;
  if (setjmp(again))
    attempts++;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      b[i][j] = b[i][j] * 3 + 1;
  int stop = attempts < 2 ? row + attempts : -1;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      if (i == stop && j == col)
        give_up();
      a[i][j] = a[i][j] * 5 + b[i][j];
    }
  note(attempts);
}

int main(void) {
  fill(a, sizeof a);
  fill(b, sizeof b);
  retry(N, -9, 0);
  retry(N, 100, 333);
  mix(a, sizeof a);
  mix(b, sizeof b);
  return finish();
}
