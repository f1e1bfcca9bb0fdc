/* Counts, for each of eight interleaved 16-bit channels, the samples under its threshold. */
#include "../workloads/workload.h"

KERNEL void kernel_count(int frames, const short *sample, const short *limit, short *count)
{
    for (int c = 0; c < 8; c++)
        for (int f = 0; f < frames; f++)
            count[c] += sample[8 * f + c] <= limit[c];
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int frames = wl_size(37, 4000);
    short *sample = WL_NEW(short, 8 * frames);
    short *limit = WL_NEW(short, 8);
    short *count = WL_NEW(short, 8);
    WL_FILL(sample, 8 * frames, -9000, 9000);
    WL_FILL(limit, 8, -5000, 5000);

    wl_start();
    for (int step = wl_size(2, 15000); step > 0; step--)
        memset(count, 0, 8 * sizeof *count), kernel_count(frames, sample, limit, count);
    wl_stop();

    WL_HASH(count, 8);
    wl_report();
    free(sample), free(limit), free(count);
}
