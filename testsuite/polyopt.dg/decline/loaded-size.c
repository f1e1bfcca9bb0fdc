/* The first loop may overwrite the pointer through which the second finds
   its bound, so the guard cannot follow that pointer.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

void
clear (int n, int **size, char *bytes, double (*x)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[loaded-size\]} } */
    {
      for (int j = 0; j < n; j++) /* { dg-optimized "optimised" } */
        bytes[j] = 0;
      for (int j = 0; j < **size; j++)
        x[j][i] = 0;
    }
}


