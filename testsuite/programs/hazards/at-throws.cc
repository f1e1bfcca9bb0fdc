// Hazard: vector::at throws in the middle of the nest; the handler must see
// exactly the stores of the iterations before the throw.
#include <stdexcept>
#include <vector>
#include "../../include/harness.h"

using Vec = std::vector<unsigned>;

OPAQUE void transpose_add(size_t n, Vec &dst, const Vec &src) {
  for (size_t j = 0; j < n; j++)
    for (size_t i = 0; i < n; i++)
      dst.at(i * n + j) += 3 * src.at(j * n + i);
}

int main() {
  const size_t n = 500;
  for (size_t dst_short : {0, 1, 700})
    for (size_t src_short : {0, 40001}) {
      Vec dst(n * n - dst_short), src(n * n - src_short);
      fill(dst.data(), dst.size() * sizeof dst[0]);
      fill(src.data(), src.size() * sizeof src[0]);
      try {
        transpose_add(n, dst, src);
        note(0);
      } catch (const std::out_of_range &) {
        note(1);
      }
      mix(dst.data(), dst.size() * sizeof dst[0]);
    }
  return finish();
}
