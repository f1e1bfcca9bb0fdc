// A general convolution in NHWC layout. Stride, dilation, padding and the number of groups are
// options of the layer, and taps outside the image are skipped.
#include <algorithm>
#include <vector>
#include "../workloads/workload.h"

struct Extent {
    int size[4];
    int count() const { return size[0] * size[1] * size[2] * size[3]; }
    int at(int a, int b, int c, int d) const { return ((a * size[1] + b) * size[2] + c) * size[3] + d; }
};
struct Options {
    int step, spacing, margin;
    float floor, ceiling;
};

KERNEL void kernel_convolve(const Options &o, const Extent &ie, const float *image, const Extent &fe,
                            const float *filter, const float *shift, const Extent &re, float *result)
{
    const int depth = fe.size[3], share = re.size[3] / (ie.size[3] / depth);
    for (int n = 0; n < re.size[0]; ++n)
        for (int y = 0; y < re.size[1]; ++y)
            for (int x = 0; x < re.size[2]; ++x)
                for (int f = 0; f < re.size[3]; ++f) {
                    float sum = 0;
                    for (int v = 0; v < fe.size[1]; ++v)
                        for (int u = 0; u < fe.size[2]; ++u) {
                            const int row = y * o.step + v * o.spacing - o.margin;
                            const int column = x * o.step + u * o.spacing - o.margin;
                            if (row < 0 || row >= ie.size[1] || column < 0 || column >= ie.size[2])
                                continue;
                            for (int c = 0; c < depth; ++c)
                                sum += image[ie.at(n, row, column, f / share * depth + c)] * filter[fe.at(f, v, u, c)];
                        }
                    result[re.at(n, y, x, f)] = std::min(std::max(sum + shift[f], o.floor), o.ceiling);
                }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int side = wl_size(10, 44), depth = wl_size(7, 64), batch = wl_size(2, 2);
    Extent ie{{batch, side, side, depth}};
    std::vector<float> image(ie.count());
    WL_FILL(image, image.size(), -1, 1);

    const struct { int taps, step, widen; } layers[] = {{3, 1, 1}, {3, 2, 2}, {1, 1, 2}};
    for (const auto &layer : layers) {
        const int filters = ie.size[3] * layer.widen, rest = ie.size[1] / layer.step;
        const Extent fe{{filters, layer.taps, layer.taps, ie.size[3]}}, re{{batch, rest, rest, filters}};
        std::vector<float> filter(fe.count()), shift(filters), result(re.count());
        WL_FILL(filter, filter.size(), -0.1, 0.1);
        WL_FILL(shift, filters, 0, 1);
        wl_start();
        kernel_convolve({layer.step, 1, layer.taps / 2, 0, 6}, ie, image.data(), fe, filter.data(),
                        shift.data(), re, result.data());
        wl_stop();
        WL_HASH(result, result.size());
        image.swap(result);
        ie = re;
    }
    wl_report();
}
