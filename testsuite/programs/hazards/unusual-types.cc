// Hazard: values carried through the nest are vectors, complex numbers, bools
// and 128-bit integers, which code that rebuilds the loops must also handle.
#include <complex>
#include "../../include/harness.h"

typedef unsigned Lanes __attribute__((vector_size(64)));
constexpr int N = 180;
Lanes lanes[N][N];
std::complex<double> z[N][N];
uint64_t limb[N][N];

OPAQUE void carry_vector(int n, bool flip) {
  Lanes step = flip ? ~lanes[0][0] : lanes[0][1];
  for (int j = 0; j < n; j++) {
    Lanes run = step;
    for (int i = 0; i < n; i++) {
      run += lanes[i][j];
      lanes[i][j] = run ^ step;
    }
  }
}

OPAQUE void carry_complex(int n, std::complex<double> w) {
  for (int j = 0; j < n; j++) {
    std::complex<double> run = w;
    for (int i = 0; i < n; i++) {
      run += std::conj(z[i][j]);
      z[i][j] = run;
    }
  }
}

OPAQUE bool carry_wide(__int128 lo, __int128 hi) {
  bool odd = false;
  for (__int128 j = lo; j < hi; j++) {
    unsigned __int128 run = 0;
    for (__int128 i = lo; i < hi; i++) {
      run = (run >> 64) + (unsigned __int128)limb[i - lo][j - lo] * 0xfedcba9876543211u;
      limb[i - lo][j - lo] = uint64_t(run);
      odd ^= run & 1;
    }
  }
  return odd;
}

int main() {
  fill(lanes, sizeof lanes);
  fill_double(z, sizeof z);
  fill(limb, sizeof limb);
  carry_vector(N, true);
  carry_vector(N - 1, false);
  carry_complex(N, {0.5, -2});
  note(carry_wide(0, N));
  note(carry_wide((__int128(1) << 64) - 90, (__int128(1) << 64) + 90));
  mix(lanes, sizeof lanes);
  mix(z, sizeof z);
  mix(limb, sizeof limb);
  return finish();
}
