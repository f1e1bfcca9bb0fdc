// Back substitution for many right-hand sides on strided matrix maps passed by value:
// a template, an unsigned row index that counts down, and a throw on a zero pivot.
// expect: register tiles
#include <stdexcept>
#include <vector>
#include "../workloads/workload.h"

template <typename T> struct MatrixMap {
    T *origin;
    std::size_t rows, cols;
    std::ptrdiff_t row_stride, col_stride;

    T &operator()(std::size_t i, std::size_t j) const
    {
        return origin[i * row_stride + j * col_stride];
    }
};

template <typename T> KERNEL void kernel_solve_upper(MatrixMap<const T> r, MatrixMap<T> x)
{
    for (std::size_t i = 0; i < r.rows; ++i)
        if (r(i, i) == T(0))
            throw std::domain_error("singular triangular factor");

    for (std::size_t rhs = 0; rhs < x.cols; ++rhs) {
        for (std::size_t i = r.rows; i-- > 0;) {
            T residual = x(i, rhs);
            for (std::size_t k = r.cols - 1; k > i; --k)
                residual -= r(i, k) * x(k, rhs);
            x(i, rhs) = residual / r(i, i);
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const std::size_t n = wl_size(53, 950), m = wl_size(37, 700);
    std::vector<double> r(n * n), x(n * m);
    WL_FILL(r, n * n, -1, 1);
    WL_FILL(x, n * m, -1, 1);
    for (std::size_t i = 0; i < n; ++i)
        r[i * n + i] += n;

    wl_start();
    kernel_solve_upper<double>({r.data(), n, n, std::ptrdiff_t(n), 1},
                               {x.data(), n, m, std::ptrdiff_t(m), 1});
    wl_stop();

    WL_HASH(x, n * m);
    wl_report();
}
