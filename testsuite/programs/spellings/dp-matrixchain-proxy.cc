// Cheapest bracketing of a matrix chain: a table class whose operator[] returns a row
// proxy, filled diagonal by diagonal, with the best split recorded beside the cost.
// expect: interchange
#include <cassert>
#include <limits>
#include <memory>
#include <vector>
#include "../workloads/workload.h"

template <typename T> class Table {
public:
    class Row {
    public:
        Row(T *first, int length) : first_(first), length_(length) {}
        T &operator[](int column) const
        {
            assert(column >= 0 && column < length_);
            return first_[column];
        }

    private:
        T *first_;
        int length_;
    };

    explicit Table(int order) : order_(order), cells_(new T[order * order]()) {}
    Row operator[](int row) { return Row(cells_.get() + row * order_, order_); }
    const T *data() const { return cells_.get(); }

private:
    int order_;
    std::unique_ptr<T[]> cells_;
};

KERNEL void kernel_bracket(const std::vector<int> &dims, Table<long long> &cost, Table<int> &split)
{
    const int n = static_cast<int>(dims.size()) - 1;
    for (int length = 2; length <= n; ++length) {
        for (int i = 0; i + length <= n; ++i) {
            const int j = i + length - 1;
            cost[i][j] = std::numeric_limits<long long>::max();
            for (int k = i; k < j; ++k) {
                const long long candidate =
                    cost[i][k] + cost[k + 1][j] + 1LL * dims[i] * dims[k + 1] * dims[j + 1];
                if (candidate < cost[i][j]) {
                    cost[i][j] = candidate;
                    split[i][j] = k;
                }
            }
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int n = wl_size(53, 920);
    std::vector<int> dims(n + 1);
    Table<long long> cost(n);
    Table<int> split(n);
    WL_FILL(dims, n + 1, 5, 500);

    wl_start();
    kernel_bracket(dims, cost, split);
    wl_stop();

    WL_HASH(cost.data(), n * n);
    WL_HASH(split.data(), n * n);
    wl_report();
}
