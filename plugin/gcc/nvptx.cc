/* Getting functions to GCC's offload compiler, and seeing that it is there. */

#include "gcc/nvptx.h"

#include "gcc/builder.h"

#include "context.h"
#include "omp-offload.h"
#include "opts.h"
#include "toplev.h"

namespace polyopt
{

/* Whether the driver will find the offload compiler.  If it does not, it may
   link the program without a word.  */
static bool
has_offload_compiler ()
{
  const char *options = getenv ("COLLECT_GCC_OPTIONS"),
             *path = getenv ("COMPILER_PATH"),
             *self = save_decoded_options[0].arg;
  if (options && strstr (options, "'-B"))
    return true;
  std::string folders = std::string (self, lbasename (self)) + ":";
  if (path)
    folders = folders + path + ":";
  for (size_t at = 0, end; (end = folders.find (':', at)) != std::string::npos;
       at = end + 1)
    {
      std::string program
          = folders.substr (at, end - at) + "/accel/nvptx-none/mkoffload";
      if (access (program.c_str (), X_OK) == 0)
        return true;
    }
  return false;
}

bool
check_offloading ()
{
  const char *targets = getenv ("OFFLOAD_TARGET_NAMES");
  if (bool (flag_openacc) == bool (flag_openmp))
    error_at (UNKNOWN_LOCATION,
              "polyopt: %<offload=nvptx%> needs exactly one of %<-fopenacc%> "
              "and %<-fopenmp%>, when compiling and when linking; "
              "%<-specs=polyopt-nvptx.specs%> adds what is missing");
  else if (!has_offload_compiler ())
    error_at (UNKNOWN_LOCATION,
              "polyopt: %<offload=nvptx%> needs the offload compiler of this "
              "GCC; on Debian, install %<gcc-%d-offload-nvptx%>",
              BUILDING_GCC_MAJOR);
  else if (!targets || !strstr (targets, "nvptx"))
    error_at (UNKNOWN_LOCATION,
              "polyopt: %<offload=nvptx%> needs %<-foffload=nvptx-none%>");
  else if (POINTER_SIZE != 64)
    error_at (UNKNOWN_LOCATION,
              "polyopt: %<offload=nvptx%> needs 64-bit pointers; use "
              "%<offload=opencl%> instead");
  else
    return true;
  return false;
}

/* GCC prepares for offloading before it is known whether there will be any. */
void
start_offloading ()
{
  g->have_offload = true;
}

/* The code that registers the PTX joins the link so late that --as-needed has
   dropped libgomp, unless something else refers to it.  */
static void
depend_on_libgomp ()
{
  tree var
      = build_decl (BUILTINS_LOCATION, VAR_DECL,
                    create_tmp_var_name ("polyopt_libgomp"), ptr_type_node);
  TREE_STATIC (var) = TREE_READONLY (var) = DECL_ARTIFICIAL (var)
      = DECL_IGNORED_P (var) = DECL_PRESERVE_P (var) = 1;
  DECL_INITIAL (var) = fold_convert (
      ptr_type_node, build_fold_addr_expr (library_function (
                         "GOMP_offload_register_ver", void_type_node)));
  varpool_node::finalize_decl (var);
}

void
finish_offloading ()
{
  symtab_node *node;
  g->have_offload = false;
  FOR_EACH_SYMBOL (node)
    g->have_offload |= node->offloadable;
  if (g->have_offload && !in_lto_p)
    depend_on_libgomp ();
}

/* PTX allows few characters in a name.  */
tree
offloaded_name ()
{
  static unsigned long count;
  std::string name
      = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (current_function_decl));
  for (char &c : name)
    c = ISALNUM (c) ? c : '_';
  return clone_function_name (("polyopt_" + name).c_str (), "nvptx", count++);
}

bool
is_offloaded_kernel (tree decl)
{
  return lookup_attribute ("kernel", DECL_ATTRIBUTES (decl));
}

void
finish_if_offloaded (tree decl)
{
  if (!is_offloaded_kernel (decl))
    return;
  cgraph_node *node = cgraph_node::get (decl);
  node->offloadable = node->force_output = true;
  vec_safe_push (offload_funcs, decl);

  /* Each compiler is still to keep or drop its body.  */
  DECL_STRUCT_FUNCTION (decl)->curr_properties &= ~PROP_gimple_lomp_dev;
}

}
