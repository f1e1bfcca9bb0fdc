/* Local alignment with affine gaps and a table of substitution scores. It keeps one row of each
   recurrence, and carries the neighbours to the left in scalars. */
#include "../workloads/workload.h"

enum { LETTERS = 24 };
static inline int larger(int a, int b) { return a > b ? a : b; }

KERNEL int kernel_align(int n, const unsigned char *a, int m, const unsigned char *b,
                        const int *reward, int start, int extend, int *best_row, int *gap_row)
{
    int best = 0;
    for (int j = 0; j < m; j++)
        best_row[j] = 0, gap_row[j] = -start;
    for (int i = 0; i < n; i++) {
        const int *rewards = reward + a[i] * LETTERS;
        int diagonal = 0, left = 0, gap = -start;
        for (int j = 0; j < m; j++) {
            int above = best_row[j];
            gap_row[j] = larger(gap_row[j] - extend, above - start);
            gap = larger(gap - extend, left - start);
            left = larger(larger(diagonal + rewards[b[j]], 0), larger(gap, gap_row[j]));
            best_row[j] = left;
            diagonal = above;
            best = larger(best, left);
        }
    }
    return best;
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int n = wl_size(47, 1100), m = wl_size(61, 1300), pairs = wl_size(3, 70);
    unsigned char *a = WL_NEW(unsigned char, n), *b = WL_NEW(unsigned char, m);
    int *reward = WL_NEW(int, LETTERS * LETTERS), *best_row = WL_NEW(int, m), *gap_row = WL_NEW(int, m);
    WL_FILL(reward, LETTERS * LETTERS, -5, 3);
    for (int letter = 0; letter < LETTERS; letter++)
        reward[letter * (LETTERS + 1)] = 5 + letter % 4;

    for (int pair = 0; pair < pairs; pair++) {
        WL_FILL(a, n, 0, LETTERS - 1);
        WL_FILL(b, m, 0, LETTERS - 1);
        wl_start();
        int best = kernel_align(n, a, m, b, reward, 9, 2, best_row, gap_row);
        wl_stop();
        wl_hash(&best, sizeof best);
        WL_HASH(best_row, m);
    }
    wl_report();
    free(a), free(b), free(reward), free(best_row), free(gap_row);
}
