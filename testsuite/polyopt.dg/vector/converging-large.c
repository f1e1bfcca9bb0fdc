/* A loop that carries very many scalars gets no lanes, since GCC would take
   minutes over their masks.  */
/* { dg-do compile { target avx2 } } */
/* { dg-additional-options "-mavx2" } */

#define FOUR(f, p) f (p##0) f (p##1) f (p##2) f (p##3)
#define SIXTEEN(f, p) FOUR (f, p##0) FOUR (f, p##1) FOUR (f, p##2) FOUR (f, p##3)
#define FORTY_EIGHT(f, p) SIXTEEN (f, p##0) SIXTEEN (f, p##1) SIXTEEN (f, p##2)
#define DECLARE(d) double d = x[i];
#define SHIFT(d) old = d, d = t, t = old;

#define DELAY_LINE(name, each)                                                \
  void name (int n, const double *x, double *y)                               \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        double t = 1, old;                                                    \
        each (DECLARE, d) do                                                  \
        {                                                                     \
          t = (t * t + 0.25) / (3 * t + 1) * t;                               \
          each (SHIFT, d)                                                     \
        }                                                                     \
        while (t > 1e-3);                                                     \
        y[i] = t;                                                             \
      }                                                                       \
  }

DELAY_LINE (short_line, SIXTEEN)
DELAY_LINE (long_line, FORTY_EIGHT)

/* { dg-final { scan-dump {(?s)in short_line.*after vectorise.*in long_line} } } */
/* { dg-final { scan-dump-times {;; after vectorise} 1 } } */
