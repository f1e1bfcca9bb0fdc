// Backward pass of a dense layer: loops written as a for_range template over lambdas,
// on a tensor class whose accessor checks its index with .at().
// expect: register tiles
#include <vector>
#include "../workloads/workload.h"

template <typename T> class Tensor {
public:
    Tensor(std::size_t rows, std::size_t cols) : shape_{rows, cols}, values_(rows * cols) {}
    std::size_t extent(int axis) const { return shape_[axis]; }
    T &at(std::size_t r, std::size_t c) { return values_.at(r * shape_[1] + c); }
    const T &at(std::size_t r, std::size_t c) const { return values_.at(r * shape_[1] + c); }
    std::vector<T> &flat() { return values_; }

private:
    std::size_t shape_[2];
    std::vector<T> values_;
};

template <typename Body> inline void for_range(std::size_t count, Body body)
{
    for (std::size_t i = 0; i < count; ++i)
        body(i);
}

KERNEL void kernel_backward(const Tensor<float> &input, const Tensor<float> &delta,
                            Tensor<float> &weight_grad, std::vector<float> &bias_grad)
{
    const std::size_t batch = input.extent(0);
    for_range(delta.extent(1), [&](std::size_t out) {
        for_range(input.extent(1), [&](std::size_t in) {
            float sum{0};
            for_range(batch, [&](std::size_t b) { sum += delta.at(b, out) * input.at(b, in); });
            weight_grad.at(out, in) += sum / batch;
        });
        for_range(batch, [&](std::size_t b) { bias_grad.at(out) += delta.at(b, out); });
    });
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int batch = wl_size(41, 360), inputs = wl_size(53, 900), outputs = wl_size(37, 700);
    Tensor<float> input(batch, inputs), delta(batch, outputs), weight_grad(outputs, inputs);
    std::vector<float> bias_grad(outputs);
    WL_FILL(input.flat(), batch * inputs, -1, 1);
    WL_FILL(delta.flat(), batch * outputs, -1, 1);

    wl_start();
    kernel_backward(input, delta, weight_grad, bias_grad);
    wl_stop();

    WL_HASH(weight_grad.flat(), outputs * inputs);
    WL_HASH(bias_grad, outputs);
    wl_report();
}
