/* Types, layouts and operations that the model lacks.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

typedef int pair __attribute__ ((vector_size (8)));
pair pairs[40][40];
struct __attribute__ ((scalar_storage_order ("big-endian")))
{
  int value;
} records[40][40];
double reals[40][40];

void
vectors (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[type\]} } */
    for (int j = 0; j < n; j++)
      pairs[j][i] += pairs[i][j];
}

void
byte_order (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[layout\]} } */
    for (int j = 0; j < n; j++)
      records[j][i].value = j;
}

void
signalling_nan (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[operation\]} } */
    for (int j = 0; j < n; j++)
      reals[j][i] = __builtin_nans ("");
}

/* { dg-final { same-assembly-as-plain } } */
