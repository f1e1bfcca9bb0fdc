/* Quantised 8-bit convolution in NHWC layout: the layer comes by value in a struct, the
   stride is known only at run time, and taps that fall in the padding are skipped.
   expect: register tiles */
#include "../workloads/workload.h"

typedef struct {
    int in_h, in_w, in_c, out_h, out_w, out_c;
    int size, stride, pad;
    int32_t zero_point, shift;
    int8_t *weights;
    int32_t *biases;
} conv_layer;

KERNEL void kernel_forward(const conv_layer l, const int8_t *input, int8_t *output)
{
    for (int oy = 0; oy < l.out_h; ++oy) {
        for (int ox = 0; ox < l.out_w; ++ox) {
            for (int oc = 0; oc < l.out_c; ++oc) {
                int32_t acc = l.biases[oc];
                for (int ky = 0; ky < l.size; ++ky) {
                    for (int kx = 0; kx < l.size; ++kx) {
                        int iy = oy * l.stride - l.pad + ky;
                        int ix = ox * l.stride - l.pad + kx;
                        if (iy < 0 || iy >= l.in_h || ix < 0 || ix >= l.in_w)
                            continue;
                        for (int ic = 0; ic < l.in_c; ++ic) {
                            int pixel = ic + l.in_c * (ix + l.in_w * iy);
                            int tap = ic + l.in_c * (kx + l.size * (ky + l.size * oc));
                            acc += l.weights[tap] * (input[pixel] - l.zero_point);
                        }
                    }
                }
                acc >>= l.shift;
                acc = acc < -128 ? -128 : acc;
                acc = acc > 127 ? 127 : acc;
                output[oc + l.out_c * (ox + l.out_w * oy)] = (int8_t)acc;
            }
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    conv_layer l = {.in_h = wl_size(13, 100), .in_w = wl_size(23, 160), .in_c = wl_size(5, 96),
                    .out_c = wl_size(7, 96), .size = 3, .stride = 1, .pad = 1,
                    .zero_point = -3, .shift = wl_size(9, 11)};
    l.out_h = (l.in_h + 2 * l.pad - l.size) / l.stride + 1;
    l.out_w = (l.in_w + 2 * l.pad - l.size) / l.stride + 1;
    int inputs = l.in_h * l.in_w * l.in_c, outputs = l.out_h * l.out_w * l.out_c;
    int taps = l.out_c * l.size * l.size * l.in_c;
    int8_t *input = WL_NEW(int8_t, inputs), *output = WL_NEW(int8_t, outputs);
    l.weights = WL_NEW(int8_t, taps);
    l.biases = WL_NEW(int32_t, l.out_c);
    WL_FILL(input, inputs, -128, 127);
    WL_FILL(l.weights, taps, -127, 127);
    WL_FILL(l.biases, l.out_c, -5000, 5000);

    wl_start();
    kernel_forward(l, input, output);
    wl_stop();

    WL_HASH(output, outputs);
    wl_report();
    free(input), free(output), free(l.weights), free(l.biases);
}
