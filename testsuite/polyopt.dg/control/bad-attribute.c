/* A bad attribute is an error that names what is valid.  */

/* { dg-do compile } */
#include <polyopt.h>

POLYOPT_SETTING ("tiles=4") void f (void); /* { dg-error "is not one of on, off, tile" } */
POLYOPT_SETTING ("report=x") void g (void); /* { dg-error "is not one of on, off, tile" } */
POLYOPT_TILE (0) void h (void); /* { dg-error "takes up to 12 sizes" } */
POLYOPT_SETTING ("fuse=some") void i (void); /* { dg-error "takes auto, none or all" } */
POLYOPT_SETTING (3) void j (void); /* { dg-error "takes strings" } */
POLYOPT_OFF int k; /* { dg-error "applies only to functions" } */
