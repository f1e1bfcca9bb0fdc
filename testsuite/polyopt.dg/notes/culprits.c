/* A refusal names what is in the way, and not what stands beside it.  */

/* { dg-do compile } */

void
gather (int n, long *at, double *in, double *out)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\('in', line 12\)[^\n]*\[subscript\]} } */
    for (int j = 0; j < n; j++)
      {
        at[j] = at[j] * 3 + i;
        double v = in[at[j]];
        out[j] += v;
      }
}

void
look_up (int n, long (*at)[999], char *in, char (*out)[999])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\('in', line 22\)[^\n]*\[costly-check\]} } */
    for (int j = 0; j < n; j++)
      out[i][j] += in[at[i][j]];
}

void
until_small (int n, int limit, double rest, double *a)
{
  int round = 0;
  while (round < limit && rest > 9) /* { dg-missed {on data \('rest', line 29\)[^\n]*\[trip-count\]} } */
    {
      for (int i = 0; i < n; i++)
        a[i] /= 2;
      rest = a[0];
      round++;
    }
}

void
leave (int n, double (*a)[99])
{
  for (int i = 0; i < n; i++) /* { dg-missed {on data \('a', line 44\)[^\n]*\[trip-count\]} } */
    for (int j = 0; j < n; j++)
      {
        if (a[j][i] < 0)
          break;
        a[j][i] *= 3;
      }
}

/* The bound is not to blame.  */
void
stride (const int *end, double (*a)[99])
{
  for (int i = 0; i < *end; i++) /* { dg-missed {step [^\n]*\('step', line 55\)[^\n]*\[trip-count\]} } */
    for (int j = 0, step = i + 1; j < *end; j += step)
      a[j][i] *= 3;
}

void
scratch (int n, double (*a)[99])
{
  for (int i = 0; i < n; i++) /* { dg-missed {array of variable length on the stack \(line[^\n]*\[call\]} } */
    {
      double t[n][n];
      for (int j = 0; j < n; j++)
        t[j][i] = a[j][i];
      for (int j = 0; j < n; j++)
        a[j][i] = t[n - 1 - j][i];
    }
}

void
triangle (int n, double (*a)[99])
{
  for (int i = 0; i < n; i++) /* { dg-missed {not linear in the counters \(line 78\)} } */
    for (int j = 0; j < n; j++)
      {
        if (j * j > i)
          break;
        a[j][i] *= 3;
      }
}

/* Of two tests, the one on a good counter is not to blame.  */
void
resample (int n, int end, int step, const float *in, float *out)
{
  int from = 0, phase = 0;
  for (int to = 0; from < end && to < n;) /* { dg-missed {on data \('from'} } */
    {
      float sum = 0;
      for (int j = 0; j < n; j++)
        sum += in[from + j];
      out[to++] = sum;
      from += step;
      if ((phase += 3) >= 7)
        phase -= 7, from++;
    }
}

/* advice-taken.c has this loop as it is told to be.  */
void
neighbours (int n, const int *next, const float *x, float *out)
{
  for (int i = 0; i < n; i++) /* { dg-missed {a test may skip it \('x'} } */
    {
      float sum = 0;
      for (int j = 0; j < 4; j++)
        if (next[j * n + i] >= 0)
          sum += x[i] / x[next[j * n + i]] / x[next[j * n + i] + n];
      out[i] = sum;
    }
}
