/* Questions about the target's instructions.  GCC's own headers for these need
   one that it does not install.  */

#ifndef POLYOPT_GCC_OPTABS_H
#define POLYOPT_GCC_OPTABS_H

#include "gcc/gcc.h"

#include "memmodel.h"
#include "rtl.h"
#include "insn-codes.h"

insn_code can_extend_p (machine_mode to, machine_mode from, int is_unsigned);
insn_code can_float_p (machine_mode to, machine_mode from, int is_unsigned);

#endif
