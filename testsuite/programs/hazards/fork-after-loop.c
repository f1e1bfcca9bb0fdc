/* Hazard: a single-threaded program forks after a parallel-looking nest and runs
   it again in the child, where no worker threads exist; the alarm ends a hang. */
#include <sys/wait.h>
#include <unistd.h>
#include "../../include/harness.h"

enum { N = 900 };
unsigned a[N][N], b[N][N];

OPAQUE void blend(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      a[i][j] = a[i][j] * 3 + b[j][i];
}

int main(void) {
  int channel[2], status = -1;
  uint64_t from_child = 0;
  fill(a, sizeof a);
  fill(b, sizeof b);
  blend(N);
  if (pipe(channel))
    return 2;
  pid_t child = fork();
  if (child < 0)
    return 2;
  if (child == 0) {
    alarm(5);
    blend(N);
    mix(a, sizeof a);
    _exit(write(channel[1], &hash, sizeof hash) != sizeof hash);
  }
  close(channel[1]);
  note(read(channel[0], &from_child, sizeof from_child));
  waitpid(child, &status, 0);
  note(status);
  note(from_child);
  blend(N - 1);
  mix(a, sizeof a);
  return finish();
}
