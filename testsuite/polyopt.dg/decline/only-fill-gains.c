/* Beside a nest that computes but cannot gain, a fill is no reason for a
   kernel either.  */
/* { dg-do compile } */

void
chain (int n, int m, int (*restrict seen)[300], unsigned *restrict state)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    for (int j = 0; j < m; j++)
      seen[i][j] = 15;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      state[0] = state[0] * 33 + state[1 + (state[0] & 7)];
}

/* { dg-final { same-assembly-as-plain } } */
