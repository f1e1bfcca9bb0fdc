/* Fills, copies and checksums are left alone before isl is asked.  */
/* { dg-do compile } */

void
fill (int n, int m, short (*table)[300])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    for (int j = 0; j < m; j++)
      table[i][j] = 15;
}

void
copy (int n, int m, char **to, char **from)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    {
      char *out = to[i], *in = from[i];
      for (int j = 0; j < m; j++)
        out[j] = in[3 * j];
    }
}

unsigned
checksum (int n, int m, const unsigned char *bytes)
{
  unsigned low = 1, high = 0;
  for (int i = 0; i < n; i++) /* { dg-missed {\[no-gain\]} } */
    {
      for (int j = 0; j < m; j++)
        high += low += bytes[i * m + j];
      low %= 251;
      high %= 251;
    }
  return high << 8 | low;
}

/* { dg-final { scan-dump-not ";; model" } } */
/* { dg-final { same-assembly-as-plain } } */
