/* CImg's filters on a colour image of 1024 by 768, and its matrices.  */

#define cimg_display 0
#include <CImg.h>

#include "timing.h"

using image = cimg_library::CImg<float>;

static image
random_image (unsigned width, unsigned height, unsigned channels)
{
  image made (width, height, 1, channels);
  for (float &value : made)
    value = float (128 + 127 * noise ());
  return made;
}

#define IMAGE(name, ...)                                                      \
  TIME (name, result.assign (), result.data (), result.size (),               \
        result = __VA_ARGS__)

int
main ()
{
  const image photo = random_image (1024, 768, 3),
              small = random_image (3, 3, 1), large = random_image (7, 7, 1),
              matrix = random_image (500, 500, 1);
  image result;
  IMAGE ("product", matrix * matrix);
  IMAGE ("transpose", photo.get_transpose ());
  IMAGE ("convolve-3", photo.get_convolve (small));
  IMAGE ("convolve-7", photo.get_convolve (large));
  IMAGE ("erode", photo.get_erode (large));
  IMAGE ("Deriche", photo.get_blur (3, 1, false));
  IMAGE ("Gauss", photo.get_blur (3, 1, true));
  IMAGE ("resize", photo.get_resize (1700, 1300, -100, -100, 3));
  IMAGE ("norm", photo.get_norm ());
  IMAGE ("YCbCr", photo.get_RGBtoYCbCr ());
  IMAGE ("cumulate", photo.get_cumulate ("xy"));
  IMAGE ("structure", photo.get_structure_tensors ());
}
