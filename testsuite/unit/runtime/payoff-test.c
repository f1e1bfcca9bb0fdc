/* A device competes with all the host's threads, though OpenMP may have bound
   the caller to one core.  */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "payoff.h"
#include "support.h"

int
main (int argc, char **argv)
{
  struct polyopt_offload offload
      = { .work = INT64_C (1) << 40, .needs = POLYOPT_BESIDE_THREADS };
  char saving[sizeof "-9223372036854775808"];
  sprintf (saving, "%lld", (long long)polyopt_saving (&offload, 1));
  if (argc == 1)
    {
      setenv ("OMP_PROC_BIND", "true", true);
      return execl (argv[0], argv[0], saving, NULL);
    }
  CHECK_STRING (saving, argv[1]);
}
