/* isl's scheduler would add cuts to its integer program for minutes.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-offload=opencl" } */

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

double k3_pool[7730];
double k3_A1[75][37][37];
double k3_A2[35][36];
double k3_X4[74][70];
double k3_live[1];
void k3(int n, int m, int p, int ldX3_0, int ldX3_1, const double *X3) {
  for (int i10 = 0; i10 < 33; i10++) { /* { dg-optimized "loop nest" } */
    double t11 = 0.5 * (k3_pool[i10 + 1] - k3_A2[i10 + 1][2]) + 0.0625;
    for (int j12 = 0; j12 < MIN(n, i10 + 5); j12++) {
      double t13 = t11;
      for (int k14 = 1; k14 < 3; k14++) {
        k3_A2[i10][k14 - 1] += k3_X4[i10][k14] * k3_X4[j12][3 * k14 - 3];
        for (int l15 = 1; l15 < MIN(p, k14 + 5); l15++) {
          double t16 = 0.5 * (k3_pool[j12] + t11) + 0.0625;
          t16 = 0.875 * t16 + 0.125 * (0.5 * (X3[k14 * ldX3_0 + l15 * ldX3_1] + k3_A2[4 * k14 - 2][l15 - 1]) + 0.0625);
          t13 = 0.875 * t13 + 0.125 * (0.5 * (k3_A1[i10][l15][j12] + k3_A1[l15][j12][i10]) + 0.0625);
          k3_pool[j12] = t16;
        }
      }
      k3_pool[j12 + 1] = t13;
    }
    for (int j17 = MAX(0, i10 - 1); j17 < p - 1; j17++) {
      for (int k18 = MAX(0, j17 - 40); k18 < n - 1; k18++) {
        for (int l19 = 0; l19 < MIN(m, j17 + 5); l19++) {
          t11 += k3_X4[j17][i10] * k3_X4[j17][l19 + 2];
        }
      }
    }
    k3_A1[i10][2][2] = t11;
  }
  for (int i20 = 0 - 3; i20 < m + 1; i20 += 3) {
    k3_pool[4 * i20 + 14] += k3_X4[i20 + 4][2] * X3[(i20 + 5) * ldX3_0 + 2 * ldX3_1];
    for (int j21 = 0; j21 < n; j21++) {
      k3_A1[i20 + 5][j21][0] = 0.875 * k3_A1[i20 + 5][j21][0] + 0.125 * (X3[(2 * i20 + 6) * ldX3_0 + (3 * j21 + 1) * ldX3_1] + j21 * 0.015625);
      k3_A1[i20 + 4][j21][0] = k3_pool[j21];
    }
  }
}
