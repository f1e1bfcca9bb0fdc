/* Each test doubles the paths from the pointer back to its start.  A search
   along all of them would never end.  */

#define MOVE(k)                                                               \
  if (TEST (k))                                                               \
    p += (k) + 1;
#define MOVE_4(k) MOVE (k) MOVE (k + 1) MOVE (k + 2) MOVE (k + 3)
#define MOVE_16(k) MOVE_4 (k) MOVE_4 (k + 4) MOVE_4 (k + 8) MOVE_4 (k + 12)
#define MOVE_48 MOVE_16 (0) MOVE_16 (16) MOVE_16 (32)

double a[64][128], b[64][64];

#define TEST(k) (a[i][j + (k)] > 0)

void
by_data (int n, const double *start)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    for (int j = 0; j < n; j++)
      {
        const double *p = start;
        MOVE_48
        b[j][i] = *p;
      }
}

#undef TEST
#define TEST(k) (i * scale > j + (k))

void
by_counters (int n, const double *start, double scale)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[subscript\]} } */
    for (int j = 0; j < n; j++)
      {
        const double *p = start;
        MOVE_48
        b[j][i] = *p;
      }
}
