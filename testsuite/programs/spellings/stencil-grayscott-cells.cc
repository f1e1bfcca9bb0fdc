// Gray-Scott reaction and diffusion as a member function: a vector of two-field cells,
// overloaded arithmetic, and two vectors that are swapped after each step.
// expect: vectors
#include <vector>
#include "../workloads/workload.h"

struct Cell {
    float u, v;
};

inline Cell operator+(Cell a, Cell b) { return {a.u + b.u, a.v + b.v}; }
inline Cell operator*(float s, Cell a) { return {s * a.u, s * a.v}; }

class Reactor {
public:
    Reactor(std::size_t width, std::size_t height)
        : width_(width), height_(height), current_(width * height)
    {
        for (Cell &cell : current_) {
            float draw[2];
            WL_FILL(draw, 2, 0.2, 0.6);
            cell = {draw[0], draw[1]};
        }
        next_ = current_;
    }

    KERNEL void kernel_advance(int steps)
    {
        for (int step = 0; step < steps; ++step) {
            for (std::size_t y = 1; y + 1 < height_; ++y) {
                for (std::size_t x = 1; x + 1 < width_; ++x) {
                    const std::size_t at = y * width_ + x;
                    const Cell here = current_[at];
                    const Cell curvature = current_[at - 1] + current_[at + 1] +
                                           current_[at - width_] + current_[at + width_] +
                                           -4.0f * here;
                    const float reaction = here.u * here.v * here.v;
                    next_[at] = here + Cell{0.16f * curvature.u - reaction + feed_ * (1 - here.u),
                                            0.08f * curvature.v + reaction - drain_ * here.v};
                }
            }
            current_.swap(next_);
        }
    }

    const std::vector<Cell> &cells() const { return current_; }

private:
    std::size_t width_, height_;
    float feed_ = 0.035f, drain_ = 0.095f;
    std::vector<Cell> current_, next_;
};

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int width = wl_size(53, 2100), height = wl_size(37, 1700);
    Reactor reactor(width, height);

    wl_start();
    reactor.kernel_advance(wl_size(5, 32));
    wl_stop();

    WL_HASH(reactor.cells(), width * height);
    wl_report();
}
