// The volume and its rate of change for each hexahedron of an unstructured mesh: corners are gathered
// into small local arrays, and a long straight-line body integrates over eight points.
#include "../workloads/workload.h"
#include <vector>

struct Mesh {
    int cells;
    std::vector<int> corner;
    std::vector<double> x, y, z, vx, vy, vz, volume, growth;
};

// The derivatives along the three local axes, at corner p of the reference cube.
static inline void tangents(const double *f, int p, double *t)
{
    for (int a = 0; a < 3; a++) {
        const int s = 1 << a, b = 1 << (a + 1) % 3, c = 1 << (a + 2) % 3, lo = p & ~s, hi = p | s;
        t[a] = 0.622 * (f[hi] - f[lo]) + 0.167 * ((f[hi ^ b] - f[lo ^ b]) + (f[hi ^ c] - f[lo ^ c])) +
               0.044 * (f[hi ^ b ^ c] - f[lo ^ b ^ c]);
    }
}

static inline double triple(const double *a, const double *b, const double *c)
{
    return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
}

KERNEL void kernel_measure(Mesh &m, double ahead)
{
    for (int e = 0; e < m.cells; e++) {
        double px[8], py[8], pz[8];
        for (int p = 0; p < 8; p++) {
            const int node = m.corner[8 * e + p];
            px[p] = m.x[node] + ahead * m.vx[node];
            py[p] = m.y[node] + ahead * m.vy[node];
            pz[p] = m.z[node] + ahead * m.vz[node];
        }
        double total = 0;
        for (int p = 0; p < 8; p++) {
            double tx[3], ty[3], tz[3];
            tangents(px, p, tx), tangents(py, p, ty), tangents(pz, p, tz);
            total += triple(tx, ty, tz);
        }
        total *= 0.125;
        m.growth[e] += (total - m.volume[e]) / total;
        m.volume[e] = total;
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    int side = wl_size(5, 30), steps = wl_size(3, 70), row = side + 1, nodes = row * row * row;
    Mesh m;
    m.cells = side * side * side;
    for (auto *f : {&m.x, &m.y, &m.z, &m.vx, &m.vy, &m.vz}) {
        f->resize(nodes);
        WL_FILL(*f, nodes, -0.1, 0.1);
    }
    for (int i = 0; i < nodes; i++)
        m.x[i] += i % row, m.y[i] += i / row % row, m.z[i] += i / row / row;
    for (int e = 0; e < m.cells; e++)
        for (int p = 0; p < 8; p++)
            m.corner.push_back(((e / side / side + p / 4) * row + e / side % side + p / 2 % 2) * row + e % side + p % 2);
    m.volume.assign(m.cells, 1), m.growth.assign(m.cells, 0);

    wl_start();
    for (int s = 0; s < steps; s++)
        kernel_measure(m, 0.01 * s);
    wl_stop();

    WL_HASH(m.volume, m.cells);
    WL_HASH(m.growth, m.cells);
    wl_report();
}
