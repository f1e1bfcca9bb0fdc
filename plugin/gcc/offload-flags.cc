/* Letting objects built with -fopenmp and with -fopenacc link together.

   mkoffload wants just one of the two among the flags that all the objects
   have recorded with their offloaded code.  Kernels need neither.  So an
   object with nothing else to offload records neither, and leaves it to the
   specs file, which hands mkoffload the one that suits the link.  */

#include "gcc/nvptx.h"

#include "context.h"
#include "opts.h"
#include "toplev.h"

/* This is from lto-streamer.h, which Debian's GCC 11 has without the headers
   that it needs.  */
extern bool lto_stream_offload_p;

namespace polyopt
{

namespace
{

bool
is_from_specs (const cl_decoded_option &option)
{
  return strstr (option.orig_option_with_args_text,
                 "-foffload-options=nvptx-none=-fopen")
         == option.orig_option_with_args_text;
}

bool
offloads_only_kernels ()
{
  symtab_node *node;
  FOR_EACH_SYMBOL (node)
    if (node->offloadable && !is_offloaded_kernel (node->decl))
      return false;
  return true;
}

/* GCC calls this shortly before it records the flags: first for offloaded
   code, and then under -flto for the host's, which must have them all.  */
void
choose_recorded_flags ()
{
  static std::map<cl_decoded_option *, size_t> hidden;
  for (const auto &entry : hidden)
    entry.first->opt_index = entry.second;
  hidden.clear ();

  cl_decoded_option *first = save_decoded_options,
                    *end = first + save_decoded_options_count;
  if (!lto_stream_offload_p || std::none_of (first, end, is_from_specs))
    return;
  bool needs_neither = offloads_only_kernels ();
  for (cl_decoded_option *option = first; option < end; option++)
    if (is_from_specs (*option)
        || (needs_neither
            && (option->opt_index == OPT_fopenmp
                || option->opt_index == OPT_fopenacc)))
      {
        hidden[option] = option->opt_index;
        option->opt_index = OPT_SPECIAL_ignore;
      }
}

class pass_offload_flags : public ipa_opt_pass_d
{
public:
  pass_offload_flags ()
      : ipa_opt_pass_d ({ IPA_PASS, "*polyopt-flags", OPTGROUP_NONE, TV_NONE,
                          0, 0, 0, 0, 0 },
                        g, nullptr, choose_recorded_flags, nullptr, nullptr,
                        nullptr, nullptr, 0, nullptr, nullptr)
  {
  }
};

}

opt_pass *
make_pass_offload_flags ()
{
  return new pass_offload_flags;
}

}
