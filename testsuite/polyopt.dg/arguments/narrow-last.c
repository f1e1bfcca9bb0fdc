/* Every region of a function gets its kernel before the budget is spent on a
   second one, for processors without AVX2.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-additional-options "-fplugin-arg-polyopt-max-unit-operations=9000000" } */

void between (void);

void
products (int n, float (*a)[500], float (*b)[500], float (*c)[500])
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
  between ();
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        a[i][j] += c[i][k] * b[k][j];
}

/* { dg-final { scan-dump {:16, in products.*:11, in products.*:16, in products} } } */
