/* Making functions of GCC's from kernels, and handing them over.  */

#include "gcc/builder.h"
#include "gcc/flags.h"
#include "gcc/nvptx.h"
#include "gcc/openmp.h"
#include "gcc/summaries.h"

#include "context.h"
#include "dumpfile.h"

namespace polyopt
{

static const char kernel_attribute[] = "polyopt kernel";

/* The functions that are built but not yet handed over.  */
static std::vector<tree> pending;

void
mark_pending_kernels (void *, void *)
{
  for (tree decl : pending)
    gt_ggc_mx_tree_node (decl);
}

void
add_attribute (tree decl, const char *name)
{
  DECL_ATTRIBUTES (decl)
      = tree_cons (get_identifier (name), NULL_TREE, DECL_ATTRIBUTES (decl));
}

bool
is_kernel (tree decl)
{
  return lookup_attribute (kernel_attribute, DECL_ATTRIBUTES (decl));
}

/* perf shows C++ functions without their parameters, and so without a suffix.
   So if NAME is mangled, return it as that of a function within its own.  */
static tree
make_local_name (tree name)
{
  std::string text = IDENTIFIER_POINTER (name);
  size_t suffix = text.find ('.');
  if (text.compare (0, 2, "_Z") != 0 || suffix == std::string::npos)
    return name;
  return get_identifier (
      text.insert (suffix, "E7polyoptv").insert (2, "Z").c_str ());
}

/* The numbers start again at link time, so what is made before then needs
   another suffix.  */
static tree
name_kernel (const kernel *kernel)
{
  if (kernel->grid)
    return offloaded_name ();
  return make_local_name (clone_function_name_numbered (
      current_function_decl,
      symtab->state < EXPANSION ? "polyopt_launch" : "polyopt"));
}

static tree
declare_kernel (const kernel *kernel, location_t location, isa_level level)
{
  std::vector<tree> types;
  FOR_EACH (input, kernel->inputs)
    types.push_back (lower_type (input->type));
  FOR_EACH (output, kernel->outputs)
    types.push_back (build_pointer_type (lower_type (output->type)));

  tree result = kernel->address ? void_type_node : boolean_type_node;
  tree parent = current_function_decl, name = name_kernel (kernel);
  tree decl = build_decl (
      location, FUNCTION_DECL, name,
      build_function_type_array (result, int (types.size ()), types.data ()));
  SET_DECL_ASSEMBLER_NAME (decl, name);
  TREE_STATIC (decl) = TREE_ADDRESSABLE (decl) = TREE_USED (decl)
      = TREE_NOTHROW (decl) = 1;
  DECL_ARTIFICIAL (decl) = DECL_UNINLINABLE (decl)
      = DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (decl) = 1;
  add_attribute (decl, kernel_attribute);
  DECL_FUNCTION_SPECIFIC_TARGET (decl)
      = DECL_FUNCTION_SPECIFIC_TARGET (parent);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl)
      = kernel_optimisation (kernel, level == ISA_OWN);
  compile_for_level (decl, level);
  DECL_INITIAL (decl) = make_node (BLOCK);
  BLOCK_SUPERCONTEXT (DECL_INITIAL (decl)) = decl;

  DECL_RESULT (decl) = build_decl (location, RESULT_DECL, NULL_TREE, result);
  DECL_ARTIFICIAL (DECL_RESULT (decl)) = DECL_IGNORED_P (DECL_RESULT (decl))
      = 1;
  DECL_CONTEXT (DECL_RESULT (decl)) = decl;
  for (int i = int (types.size ()) - 1; i >= 0; i--)
    {
      const char *text
          = i < kernel->inputs.n ? kernel->inputs.at[i]->var->name : "output";
      tree parameter
          = build_decl (location, PARM_DECL, get_identifier (text), types[i]);
      DECL_ARG_TYPE (parameter) = types[i];
      DECL_ARTIFICIAL (parameter) = DECL_IGNORED_P (parameter)
          = TREE_USED (parameter) = 1;
      DECL_CONTEXT (parameter) = decl;
      DECL_CHAIN (parameter) = DECL_ARGUMENTS (decl);
      DECL_ARGUMENTS (decl) = parameter;
    }
  return decl;
}

/* Have the linker keep or discard DECL together with the current function,
   whose group may hold static functions that both call.  */
static void
join_comdat_group (tree decl)
{
  cgraph_node *parent = cgraph_node::get (current_function_decl);
  if (parent->get_comdat_group ())
    cgraph_node::get_create (decl)->add_to_same_comdat_group (parent);
}

/* Interprocedural passes that are still to come must leave DECL alone.  */
static void
shield_from_ipa (tree decl)
{
  for (const char *name : { "noipa", "noinline", "noclone", "no_icf",
                            "no_profile_instrument_function" })
    add_attribute (decl, name);
}

tree
lower_kernel (const kernel *kernel, const bindings &bindings,
              const lowering &how)
{
  std::map<const expr *, tree> functions;
  std::map<const struct kernel *, tree> parts;
  FOR_EACH (task, kernel->tasks)
    parts[task] = functions[task->address]
        = lower_kernel (task, bindings, how);
  FOR_EACH (launch, kernel->launches)
    if (launch->address)
      functions[launch->address] = lower_kernel (launch, bindings, how);
  FOR_EACH (part, kernel->parts)
    parts[part] = lower_kernel (part, bindings, how);

  location_t location = LOCATION_LOCUS (how.location);
  tree decl = declare_kernel (kernel, location, how.level);
  if (symtab->state < EXPANSION)
    shield_from_ipa (decl);
  else
    join_comdat_group (decl);
  pending.push_back (decl);

  push_struct_function (decl);
  cfun->function_start_locus = cfun->function_end_locus = location;
  cfun->last_clique = 2;
  DECL_SAVED_TREE (decl)
      = kernel->grid
            ? build_offloaded (kernel, bindings, decl, how.may_contract)
        : how.uses_openmp
            ? openmp_builder (kernel, bindings, decl, functions, parts)
                  .build ()
            : function_builder (kernel, bindings, decl, functions, parts)
                  .build ();
  pop_cfun ();
  return decl;
}

/* GCC runs passes of its own on a new function, and so disturbs the state of
   the current one.  */
void
hand_over_kernels ()
{
  opt_pass *pass = current_pass;
  FILE *file = dump_file;
  const char *name = dump_file_name;
  dump_flags_t flags = dump_flags;
  set_dump_file (nullptr);
  dump_file_name = nullptr;

  /* After it has made a SIMD clone, a newer GCC leaves a hook of ipa-prop
     behind, which would analyse a kernel, and crash.  */
  if (BUILDING_GCC_MAJOR >= 13 && symtab->state == EXPANSION
      && !pending.empty ())
    ipa_free_all_structures_after_iinln ();
  for (tree decl : pending)
    {
      gimplify_kernel (decl);
      unsigned first = cgraph_new_nodes.length ();
      cgraph_node::add_new_function (decl, false);
      finish_outlined (decl, first);
    }
  if (symtab->state < EXPANSION)
    {
      symtab->process_new_functions ();
      for (tree decl : pending)
        finish_if_offloaded (decl);
    }
  pending.clear ();
  current_pass = pass;
  set_dump_file (file);
  dump_file_name = name;
  dump_flags = flags;
}

}
