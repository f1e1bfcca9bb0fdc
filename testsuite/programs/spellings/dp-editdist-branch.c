/* Edit distance as textbooks have it: a whole table, and a branch on whether the letters match,
   whose arms read different neighbours.
   expect: unroll-and-jam */
#include "../workloads/workload.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))

KERNEL void kernel_distances(int n, int m, int cost[n + 1][m + 1], const char *from, const char *to)
{
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (from[i - 1] == to[j - 1])
                cost[i][j] = cost[i - 1][j - 1];
            else
                cost[i][j] = 1 + MIN(cost[i - 1][j - 1], MIN(cost[i - 1][j], cost[i][j - 1]));
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int n = wl_size(37, 2000), m = wl_size(41, 2000), pairs = wl_size(2, 20);
    int(*cost)[m + 1] = malloc(sizeof(int[n + 1][m + 1]));
    char *from = malloc(n + pairs), *to = malloc(m);
    WL_FILL(from, n + pairs, 0, 4);
    WL_FILL(to, m, 0, 4);
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            cost[i][j] = i + j;

    wl_start();
    for (int pair = 0; pair < pairs; pair++)
        kernel_distances(n, m, cost, from + pair, to);
    wl_stop();

    WL_HASH(cost[0], (n + 1) * (m + 1));
    wl_report();
}
