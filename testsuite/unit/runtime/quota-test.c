/* The least quota among a process's control groups limits its threads.  */

#include <stdio.h>
#include <sys/stat.h>

#include "quota.h"
#include "support.h"

static void
write_file (const char *path, const char *text)
{
  FILE *file = fopen (path, "w");
  CHECK (file && fputs (text, file) >= 0 && fclose (file) == 0);
}

static int64_t
quota_with (const char *root, const char *outer, const char *inner)
{
  write_file ("groups/cpu.max", root);
  write_file ("groups/outer/cpu.max", outer);
  write_file ("groups/outer/inner/cpu.max", inner);
  return polyopt_quota ("membership", "groups");
}

int
main (void)
{
  static const char unlimited[] = "max 100000\n";
  mkdir ("groups", S_IRWXU);
  mkdir ("groups/outer", S_IRWXU);
  mkdir ("groups/outer/inner", S_IRWXU);
  write_file ("membership", "1:name=other:/elsewhere\n0::/outer/inner\n");
  CHECK (quota_with (unlimited, unlimited, unlimited) == MAX_THREADS);
  CHECK (quota_with (unlimited, unlimited, "250000 100000\n") == 3);
  CHECK (quota_with (unlimited, "200000 100000\n", "800000 100000\n") == 2);
  CHECK (quota_with ("5000 100000\n", unlimited, "") == 1);

  write_file ("membership", "0::/\n");
  CHECK (quota_with ("400000 100000\n", "1 1\n", "1 1\n") == 4);
  CHECK (polyopt_quota ("missing", "groups") == MAX_THREADS);
}
