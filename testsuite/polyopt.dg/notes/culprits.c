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
