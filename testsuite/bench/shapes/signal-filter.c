/* A filter with a finite impulse response.

   types: float
   sizes: n taps<=256
   arrays: T[n+taps] T[taps] T[n]
   work: n*taps  */

void
kernel (int n, int taps, const T *in, const T *weights, T *out)
{
  for (int i = 0; i < n; i++)
    {
      T sum = 0;
      for (int p = 0; p < taps; p++)
        sum += in[i + p] * weights[p];
      out[i] = sum;
    }
}
