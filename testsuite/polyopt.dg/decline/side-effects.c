/* Statements whose effects cannot be reordered.  */

/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

int a[40][40], counter;
volatile int port;
void report (int);

void
with_volatile (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[volatile\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] = port;
}

void
with_atomic (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[atomic\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] = __atomic_fetch_add (&counter, 1, __ATOMIC_RELAXED);
}

void
with_asm (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[asm\]} } */
    for (int j = 0; j < n; j++)
      __asm__("" : "+r"(a[j][i]));
}

void
with_call (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\[call\]} } */
    for (int j = 0; j < n; j++)
      report (a[j][i]);
}

/* { dg-final { same-assembly-as-plain } } */
