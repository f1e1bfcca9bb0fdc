/* Too much arithmetic for GCC to inline: it makes T of X.  */

#define STEP(k) t = t * x * (.01 * k) + x / (k + 1.5);
#define FOUR(k) STEP (k) STEP ((k + 1)) STEP ((k + 2)) STEP ((k + 3))
#define GAIN double t = 1; FOUR (1) FOUR (5) FOUR (9)
