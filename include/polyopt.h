/* Macros that tell polyopt how to treat a function.  Write them in front of
   its definition.  They vanish unless the plugin is loaded.

     POLYOPT_TILE (32, 32) POLYOPT_THREADS (4)
     void transpose (int n, double *to, const double *from) { ... }

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_H
#define POLYOPT_H

#ifdef __has_attribute
#if __has_attribute(polyopt)
#define POLYOPT_LOADED 1
#endif
#endif

#ifdef POLYOPT_LOADED
#define POLYOPT_SETTING(text) __attribute__ ((polyopt (text)))
#else
#define POLYOPT_SETTING(text)
#endif

#define POLYOPT_STRING(...) #__VA_ARGS__

/* Leave the function alone, or optimise it whatever patterns and pragmas say.
   Each of the macros further down implies POLYOPT_ON.  */
#define POLYOPT_OFF POLYOPT_SETTING ("off")
#define POLYOPT_ON POLYOPT_SETTING ("on")

/* Tile the loops of each nest by these sizes, outermost first.  */
#define POLYOPT_TILE(...)                                                     \
  POLYOPT_SETTING ("tile=" POLYOPT_STRING (__VA_ARGS__))

/* Fuse neighbouring nests wherever that is legal, or never.  */
#define POLYOPT_FUSE POLYOPT_SETTING ("fuse=all")
#define POLYOPT_NO_FUSE POLYOPT_SETTING ("fuse=none")

/* Unroll each innermost loop N times, or fully.  */
#define POLYOPT_UNROLL(n) POLYOPT_SETTING ("unroll=" POLYOPT_STRING (n))
#define POLYOPT_UNROLL_FULLY POLYOPT_SETTING ("unroll=full")

/* Use at most N threads.  Unless that is 1, link with -lpolyopt.  */
#define POLYOPT_THREADS(n) POLYOPT_SETTING ("threads=" POLYOPT_STRING (n))

#endif
