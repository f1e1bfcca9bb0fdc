/* Interleaved channels become planes.

   types: uint8_t
   sizes: n channels<=16
   arrays: T[n*channels] T[n*channels]
   work: n*channels  */

void
kernel (int n, int channels, const T *restrict pixels, T *restrict planes)
{
  for (int i = 0; i < n; i++)
    for (int c = 0; c < channels; c++)
      planes[c * n + i] = pixels[i * channels + c];
}
