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

/* The word for each enum leave_kind, and then null.  */
extern const char *const leave_names[];

/* Apply FLAG to each flag that has a word: FLAG (field, word).  */
#define VAR_FLAGS(FLAG)                                                       \
  FLAG (is_temporary, "temporary")                                            \
  FLAG (is_clobbered, "clobbered")                                            \
  FLAG (is_lower_bound, "lower_bound")                                        \
  FLAG (is_member, "member")
#define STEP_FLAGS(FLAG)                                                      \
  FLAG (is_safe, "safe")                                                      \
  FLAG (is_probed, "probed")                                                  \
  FLAG (is_unclobbered, "unclobbered")                                        \
  FLAG (is_first_only, "first_only")                                          \
  FLAG (is_steered_in_loop, "loop_steered")                                   \
  FLAG (is_move, "move")                                                      \
  FLAG (is_swap, "swap")

const char *op_spelling (enum op op);

/* Return how many operands OP has, or -1 if that varies.  */
int op_operands (enum op op);

/* Print E, and call AFTER, if not null, after the name of each variable.  */
typedef void after_variable_fn (const struct var *var, void *data);
void print_expr_with (FILE *file, const struct expr *e,
                      after_variable_fn *after, void *data);

void print_type (FILE *file, struct type type);
void print_expr (FILE *file, const struct expr *e);
void print_region (FILE *file, const struct region *region);
void print_kernel (FILE *file, const struct kernel *kernel);

/* Return the kernel that TEXT spells.  If there is none, return null and
   set *ERROR to a message that has the line and column.  */
struct kernel *parse_kernel (struct ir *ir, const char *text,
                             const char **error);

/* The same for a region.  The origin of each step is its line in TEXT.  */
struct region *parse_region (struct ir *ir, const char *text,
                             const char **error);

#endif
