/* A perceptron whose weights are read through an advancing pointer, and whose activation is a
   pointer to one of the functions in this file. */
#include "../workloads/workload.h"

static double leaky(double value) { return value > 0 ? value : value / 16; }
static double soft(double value) { return value / (1 + (value < 0 ? -value : value)); }

struct sheet {
    int inputs, units;
    double (*respond)(double);
    double *weights;
};

KERNEL void kernel_feed(const struct sheet *sheet, int samples, const double *x, double *y)
{
    for (int s = 0; s < samples; s++, x += sheet->inputs) {
        const double *w = sheet->weights;
        for (int u = 0; u < sheet->units; u++) {
            double drive = *w++;
            for (int i = 0; i < sheet->inputs; i++)
                drive += *w++ * x[i];
            *y++ = sheet->respond(drive);
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int samples = wl_size(17, 1200), inputs = wl_size(41, 600), units = wl_size(27, 260);
    struct sheet first = {inputs, units, leaky, WL_NEW(double, units * (inputs + 1))};
    struct sheet second = {units, units, soft, WL_NEW(double, units * (units + 1))};
    double *x = WL_NEW(double, samples * inputs), *middle = WL_NEW(double, samples * units);
    double *y = WL_NEW(double, samples * units);
    WL_FILL(first.weights, units * (inputs + 1), -0.1, 0.1);
    WL_FILL(second.weights, units * (units + 1), -0.1, 0.1);
    WL_FILL(x, samples * inputs, -1, 1);

    wl_start();
    kernel_feed(&first, samples, x, middle);
    kernel_feed(&second, samples, middle, y);
    wl_stop();

    WL_HASH(y, samples * units);
    wl_report();
    free(first.weights), free(second.weights), free(x), free(middle), free(y);
}
