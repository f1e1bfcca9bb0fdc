/* The same span, which `verify' saves and restores element by element.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-verify" } */
#include "span-off-element.c"

/* { dg-final { same-output-as-plain } } */
