// Conjugate gradients for implicit diffusion with variable conductances.
// Each sweep over the grid also accumulates a scalar product, in order.
#include "../workloads/workload.h"

KERNEL double kernel_apply(int w, int h, const double *gx, const double *gy, const double *dir, double *image)
{
    double curvature = 0;
    for (int y = 1; y < h - 1; y++)
        for (int x = 1; x < w - 1; x++) {
            const int c = y * w + x;
            image[c] = (1 + (gx[c] + gx[c + 1]) + (gy[c] + gy[c + w])) * dir[c] -
                       (gx[c] * dir[c - 1] + gx[c + 1] * dir[c + 1]) - (gy[c] * dir[c - w] + gy[c + w] * dir[c + w]);
            curvature += image[c] * dir[c];
        }
    return curvature;
}

KERNEL double kernel_descend(int w, int h, double length, const double *dir, const double *image, double *heat,
                             double *defect)
{
    double norm = 0;
    for (int y = 1; y < h - 1; y++)
        for (int x = 1; x < w - 1; x++) {
            const int c = y * w + x;
            heat[c] += length * dir[c];
            defect[c] -= length * image[c];
            norm += defect[c] * defect[c];
        }
    return norm;
}

KERNEL void kernel_turn(int w, int h, double memory, const double *defect, double *dir)
{
    for (int y = 1; y < h - 1; y++)
        for (int x = 1; x < w - 1; x++)
            dir[y * w + x] = defect[y * w + x] + memory * dir[y * w + x];
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int w = wl_size(43, 190), h = wl_size(27, 170), rounds = wl_size(9, 4500), n = w * h;
    double *gx = WL_NEW(double, n), *gy = WL_NEW(double, n), *dir = WL_NEW(double, n);
    double *image = WL_NEW(double, n), *heat = WL_NEW(double, n), *defect = WL_NEW(double, n);
    WL_FILL(gx, n, 1000, 9000);
    WL_FILL(gy, n, 1000, 9000);
    WL_FILL(defect, n, 0, 1);

    wl_start();
    double before = kernel_descend(w, h, 0, dir, image, heat, defect), memory = 0;
    for (int r = 0; r < rounds; r++) {
        kernel_turn(w, h, r % 50 ? memory : 0, defect, dir);
        double length = before / kernel_apply(w, h, gx, gy, dir, image);
        double after = kernel_descend(w, h, length, dir, image, heat, defect);
        memory = after / before, before = after;
    }
    wl_stop();

    WL_HASH(heat, n);
    WL_HASH(defect, n);
    wl_report();
    free(gx), free(gy), free(dir), free(image), free(heat), free(defect);
}
