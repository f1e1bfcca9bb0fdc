// Grey-level dilation of an interleaved image through non-owning views: typed row
// pointers from a byte step, a run-time channel count, and a window cut to the image.
// expect: interchange
#include <algorithm>
#include <vector>
#include "../workloads/workload.h"

struct ImageView {
    unsigned char *data;
    int rows, cols, channels;
    std::size_t step;

    template <typename T> T *row(int y) const { return reinterpret_cast<T *>(data + step * y); }
};

KERNEL void kernel_dilate(const ImageView &src, const ImageView &dst, int radius)
{
    const int cn = src.channels;
    for (int y = 0; y < src.rows; y++) {
        const int y0 = std::max(y - radius, 0), y1 = std::min(y + radius + 1, src.rows);
        uint16_t *out = dst.row<uint16_t>(y);
        for (int x = 0; x < src.cols; x++, out += cn) {
            const int x0 = std::max(x - radius, 0), x1 = std::min(x + radius + 1, src.cols);
            for (int c = 0; c < cn; c++) {
                uint16_t brightest = 0;
                for (int v = y0; v < y1; v++) {
                    const uint16_t *in = src.row<const uint16_t>(v);
                    for (int u = x0; u < x1; u++)
                        brightest = std::max(brightest, in[u * cn + c]);
                }
                out[c] = brightest;
            }
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int rows = wl_size(37, 1200), cols = wl_size(53, 1700), channels = 3;
    const int pitch = cols * channels + 7;
    std::vector<uint16_t> before(rows * pitch), after(rows * pitch);
    WL_FILL(before, rows * pitch, 0, 65536);
    const auto view = [&](std::vector<uint16_t> &samples) {
        return ImageView{reinterpret_cast<unsigned char *>(samples.data()), rows, cols, channels,
                         pitch * sizeof(uint16_t)};
    };

    wl_start();
    kernel_dilate(view(before), view(after), wl_size(2, 3));
    wl_stop();

    WL_HASH(after, rows * pitch);
    wl_report();
}
