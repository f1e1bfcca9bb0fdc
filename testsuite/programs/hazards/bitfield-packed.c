/* Hazard: bit-fields share bytes, truncate what is stored in them, and in a
   packed record lie at addresses with no alignment at all. */
#include "../../include/harness.h"

enum { N = 420 };
struct __attribute__((packed)) cell {
  unsigned low : 5;
  signed int mid : 11;
  unsigned high : 8;
  uint32_t word;
} grid[N][N];

OPAQUE void spread(int n) {
  for (int j = 0; j < n - 1; j++)
    for (int i = 1; i < n; i++)
      grid[i][j].low += grid[i - 1][j + 1].low + grid[i][j].high;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      grid[i][j].mid = grid[i][j].low * 77 - grid[i][j].mid;
      grid[i][j].word += (uint32_t)grid[i][j].mid;
    }
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      grid[i][j].high ^= grid[j][i].word >> 3;
}

int main(void) {
  fill(grid, sizeof grid);
  spread(N);
  spread(N - 3);
  mix(grid, sizeof grid);
  return finish();
}
