/* A loop with very much arithmetic gets no lanes: it overlaps its own
   operations, and would be slow to compile.  */
/* { dg-do compile { target avx2 } } */
/* { dg-additional-options "-mavx2" } */

#define FOUR(code) code code code code
#define STEP t = (t * t + c) / (3 * t + 1);

#define ITERATE(name, steps)                                                  \
  void name (int n, const double *x, double *y)                               \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        double t = 1, c = x[i];                                               \
        do                                                                    \
          {                                                                   \
            steps                                                             \
          }                                                                   \
        while (t > 1e-3);                                                     \
        y[i] = t;                                                             \
      }                                                                       \
  }

ITERATE (few_steps, FOUR (STEP))
ITERATE (many_steps, FOUR (FOUR (FOUR (STEP STEP STEP))))

/* { dg-final { scan-dump {(?s)in few_steps.*after vectorise.*in many_steps.*not opaque: no-gain} } } */
/* { dg-final { scan-dump-times {;; after vectorise} 1 } } */
