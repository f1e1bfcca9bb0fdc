/* A sampling profiler for x86-64, to be preloaded.  It writes the addresses at
   which it has found the program to samples.txt, one on each line.  */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

enum
{
  MICROSECONDS_APART = 200,
  MAX_SAMPLES = 1 << 18
};

static unsigned long samples[MAX_SAMPLES];
static volatile sig_atomic_t n_samples;

static void
take_sample (int signal, siginfo_t *info, void *context)
{
  (void)signal, (void)info;
#ifdef __x86_64__
  if (n_samples < MAX_SAMPLES)
    samples[n_samples++]
        = (unsigned long)((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
#else
  (void)context;
#endif
}

__attribute__ ((constructor)) static void
start_sampling (void)
{
  struct sigaction action
      = { .sa_sigaction = take_sample, .sa_flags = SA_SIGINFO | SA_RESTART };
  struct timeval period = { .tv_usec = MICROSECONDS_APART };
  if (sigaction (SIGALRM, &action, NULL) != 0
      || setitimer (ITIMER_REAL, &(struct itimerval){ period, period }, NULL)
             != 0)
    abort ();
}

__attribute__ ((destructor)) static void
write_samples (void)
{
  FILE *file = fopen ("samples.txt", "w");
  if (!file)
    abort ();
  for (int i = 0, n = n_samples; i < n; i++)
    fprintf (file, "%lx\n", samples[i]);
  fclose (file);
}
