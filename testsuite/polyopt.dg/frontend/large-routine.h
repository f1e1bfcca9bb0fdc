/* Arithmetic on U and V that is too long for GCC to inline.  */

#define STEP(k) u = (u + v / k) * 0.5, v = (v - u * k) * 0.25
#define STEPS STEP (3), STEP (5), STEP (6), STEP (7), STEP (9), STEP (10), STEP (11), STEP (12)
