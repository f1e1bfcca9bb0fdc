/* Keeping the program's signal handlers from a device's driver.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_SIGNALS_H
#define POLYOPT_SIGNALS_H

/* Note the handlers as they are.  The first call must come before any driver
   is loaded, and no two calls may overlap.  */
void polyopt_save_handlers (void);

/* Put back those that a library loaded since that first call has replaced.  */
void polyopt_restore_handlers (void);

#endif
