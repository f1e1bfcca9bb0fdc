/* The text form of expressions, regions and kernels, as docs/architecture.md
   describes it.  */

#ifndef POLYOPT_IR_TEXT_H
#define POLYOPT_IR_TEXT_H

#include "ir/kernel.h"
#include "ir/region.h"

#include <stdio.h>

/* The letter that starts the name of a type, for each enum type_kind.  */
#define TYPE_LETTERS "biwupf"

/* The word for each enum polyopt_sharing, and then null.  */
extern const char *const sharing_names[];

const char *op_spelling (enum op op);

/* Return how many operands OP has, or -1 if that varies.  */
int op_operands (enum op op);

void print_expr (FILE *file, const struct expr *e);
void print_region (FILE *file, const struct region *region);
void print_kernel (FILE *file, const struct kernel *kernel);

/* Return the kernel that TEXT spells.  If there is none, return null and
   set *ERROR to a message that has the line and column.  */
struct kernel *parse_kernel (struct ir *ir, const char *text,
                             const char **error);

#endif
