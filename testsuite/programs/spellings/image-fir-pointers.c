/* Vertical fixed-point filter of an interleaved RGB image, in codec style: pointers that
   advance, do/while loops, unsigned counters that run down, and byte pitches.
   expect: unroll-and-jam */
#include "../workloads/workload.h"

#define FRACTION_BITS 12

static inline uint8_t saturate(int value)
{
    return value < 0 ? 0 : value > 255 ? 255 : value;
}

/* The width, the height and the number of taps are at least 1. */
KERNEL void kernel_filter_rows(uint8_t *dst, ptrdiff_t dst_pitch, const uint8_t *src,
                               ptrdiff_t src_pitch, unsigned width, unsigned height,
                               const int16_t *taps, unsigned tap_count)
{
    do {
        const uint8_t *top = src;
        uint8_t *out = dst;
        for (unsigned left = width; left > 0; left--) {
            const uint8_t *in = top;
            const int16_t *tap = taps;
            int r = 1 << (FRACTION_BITS - 1), g = r, b = r;
            unsigned n = tap_count;
            do {
                int weight = *tap++;
                r += weight * in[0];
                g += weight * in[1];
                b += weight * in[2];
                in += src_pitch;
            } while (--n);
            *out++ = saturate(r >> FRACTION_BITS);
            *out++ = saturate(g >> FRACTION_BITS);
            *out++ = saturate(b >> FRACTION_BITS);
            top += 3;
        }
        src += src_pitch;
        dst += dst_pitch;
    } while (--height);
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int width = wl_size(53, 3840), height = wl_size(37, 2160), tap_count = wl_size(5, 25);
    int src_pitch = 3 * width + 13, dst_pitch = 3 * width + 4, src_rows = height + tap_count;
    uint8_t *src = WL_NEW(uint8_t, src_pitch * src_rows);
    uint8_t *dst = WL_NEW(uint8_t, dst_pitch * height);
    int16_t *taps = WL_NEW(int16_t, tap_count);
    WL_FILL(src, src_pitch * src_rows, 0, 256);
    WL_FILL(taps, tap_count, -2000 / tap_count, 10000 / tap_count);

    wl_start();
    kernel_filter_rows(dst, dst_pitch, src, src_pitch, width, height, taps, tap_count);
    wl_stop();

    WL_HASH(dst, dst_pitch * height);
    wl_report();
    free(src), free(dst), free(taps);
}
