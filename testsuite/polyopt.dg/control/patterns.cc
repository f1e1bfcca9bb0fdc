// Patterns match bare, qualified and mangled names, through inlining.  The
// attribute overrides them.

// { dg-do compile }
// { dg-additional-options "-fno-ipa-icf -fopenmp -fplugin-arg-polyopt-only=image::*,flip*,_Z6rotatei" }
// { dg-additional-options "-fplugin-arg-polyopt-skip=*::slow,helper" }
#include <polyopt.h>

double a[999][999], b[999][999];

namespace image
{
struct grid { void fast (int n), slow (int n); };
void grid::fast (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-optimized "optimised" }
void grid::slow (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-missed "skipped" }
}

void rotate (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-optimized "optimised" }
void other (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-missed "skipped" }

static void helper (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-missed "skipped" }
static void flip_inlined (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-optimized "optimised" }
void flip (int n) { helper (n); }
void caller (int n) { flip_inlined (n); }

POLYOPT_ON void chosen (int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-optimized "optimised" }
template <typename T> POLYOPT_OFF void flip_off (T n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; } // { dg-missed "skipped" }
void flip_more (int n) { flip_off (n); }

void
flip_in_team (int n)
{
#pragma omp parallel
#pragma omp single
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[j][i] = a[i][j]; // { dg-optimized "optimised" }
}
