/* What the parts of the code generator for devices share.

   The kernel itself stays on the host.  After the guard it opens a session of
   libpolyopt, declares what is to be copied, and runs the loops around the
   launches.  */

#ifndef POLYOPT_CODEGEN_DEVICE_OFFLOAD_H
#define POLYOPT_CODEGEN_DEVICE_OFFLOAD_H

#include "codegen/generator.h"
#include "schedule/device/launch.h"

/* Where an array or a scalar is on the device: in a VARIABLE of each
   work-item, or in BYTES at POINTER, or nowhere if nothing has used it.

   A subscript is a coordinate times STEP, plus PHASE, so that rows which are
   skipped take no room.  An element's number is the sum of its coordinates
   times their STRIDEs, which may be null, less ORIGIN.  If the array IS_FLAT
   its subscripts are unknown, and the buffer mirrors the host's bytes from
   ORIGIN bytes past its base.  */
struct buffer
{
  struct expr *variable, *pointer, *bytes;
  struct type element;
  bool is_flat;
  int64_t step[MAX_RANK], phase[MAX_RANK];
  struct expr *stride[MAX_RANK], *origin;
};

/* For now VALUE stands for what ACCESS touches, and if IS_HELD for all that is
   spelt alike.  */
struct stand_in
{
  const struct access *access;
  struct expr *value;
  bool is_held;
};

struct device
{
  struct expr *session;
  struct checked layout;  /* It finds the sizes and strides of the buffers.  */
  struct buffer *buffers; /* By array.  */
  struct expr *doubts;    /* The buffer of that kind, if any.  */
  VEC (struct stand_in) stand_ins;
  VEC (struct accumulator *) accumulators; /* Of the current launch.  */
  int64_t needs;
};

/* The group whose code is being emitted.  The code for one result is made
   once, in terms of PRIVATE, and copied for each with variables of its own. */
struct work_group
{
  const struct launch *launch;
  int n_axes; /* At most GROUP_AXES.  */

  /* Where the first result lies within the group, and within the grid.  */
  struct expr *item[GROUP_AXES], *point[GROUP_AXES];

  /* Where the group starts.  */
  struct expr *origin[GROUP_AXES];

  expr_vec private;
  int n_results;
  expr_vec *copies; /* By result.  */
};

/* offload.c */

/* Emit into KERNEL, after its guard, the session that does its work.  */
void emit_offload (struct generator *g, struct kernel *kernel);

/* Emit into BLOCK what tells the host to do the work itself, if DOUBT holds.
 */
void emit_doubt (struct generator *g, stmt_vec *block, struct expr *doubt);

/* Return E, a part of STMT, for the instance that has COUNTERS.  Emit into
   BLOCK a doubt for each case in which the device's math differs.  */
struct expr *device_value (struct generator *g, stmt_vec *block,
                           const struct statement *stmt, struct expr *e,
                           struct expr *const *counters);

/* Emit into BLOCK the instance of STMT that has COUNTERS.  */
void emit_device_statement (struct generator *g, stmt_vec *block,
                            const struct statement *stmt,
                            struct expr *const *counters);

/* buffers.c */

/* Decide where each scalar lives.  Arrays get a buffer when they are used.  */
void plan_scalars (struct generator *g);

/* Return the buffer of ARRAY, which gets one if it has none yet.  */
const struct buffer *buffer_of (struct generator *g,
                                const struct array *array);

/* Return what ACCESS touches in the instance that has COUNTERS.  */
struct expr *device_element (struct generator *g, const struct access *access,
                             struct expr *const *counters);

/* Return the element of ARRAY with SUBSCRIPTS, as a value of TYPE.  */
struct expr *buffer_element (struct generator *g, const struct array *array,
                             struct type type, struct expr *const *subscripts);

/* Return how many bytes into BUFFER the element with RANK COORDINATES is.  */
struct expr *buffer_offset (const struct buffer *buffer, int rank,
                            struct expr *const *coordinates);

/* Emit into BLOCK the store of VALUE to ELEMENT, which came from above.  */
struct stmt *emit_store (stmt_vec *block, struct expr *element,
                         struct expr *value);

/* Return the coordinates in ARRAY that those of its accesses touch for which
   TEST, if not null, holds.  Return null if there is no such access.  */
__isl_give isl_set *elements_touched (const struct generator *g,
                                      const struct array *array,
                                      bool (*test) (const struct access *));

/* transfers.c */

/* Emit into BLOCK the setting of POINTER to a new buffer of BYTES.  */
void emit_buffer (struct generator *g, stmt_vec *block, struct expr *pointer,
                  struct expr *bytes, int64_t flags);

/* Emit into BEFORE the declaration of the buffers and of their copies, and
   into AFTER the setting of the outputs.  Return about how many bytes move. */
struct expr *emit_transfers (struct generator *g, stmt_vec *before,
                             stmt_vec *after);

/* groups.c */

/* Emit LAUNCH, each of whose work-items runs the subtree of NODE.  */
void emit_launch (struct generator *g, __isl_keep isl_schedule_node *node,
                  const struct launch *launch, const struct place *place);

/* Emit the subtree of NODE for each result of each work-item of PLACE.  */
void emit_work_items (struct generator *g, __isl_keep isl_schedule_node *node,
                      const struct place *place);

/* Return the place of the first result of a work-item of PLACE.  */
struct place place_of_result (struct generator *g, const struct place *place);

/* Return a convex test that holds if PLACE has instances, and let PLACE assume
   it.  */
struct expr *assume_instances (struct job *job, struct place *place);

/* Give each result at PLACE its own of the scalars of LAUNCH.  */
void add_private_scalars (struct generator *g, const struct launch *launch,
                          const struct place *place);

/* Emit the loads, or the stores, of the elements that MARK holds.  */
void start_holding (struct generator *g, const struct mark *mark,
                    const struct place *place);
void stop_holding (struct generator *g, const struct mark *mark,
                   const struct place *place);

/* Return { [v] }: the COUNT values from the parameter FIRST.  */
__isl_give isl_set *values_from (struct job *job, struct expr *first,
                                 int count);

/* Return PLACE with only the instances whose POSITION is the parameter VALUE,
   which is known to be one of WITHIN unless that is null.  */
struct place place_at (struct generator *g, struct place place,
                       __isl_keep isl_union_pw_aff *position,
                       struct expr *value, __isl_take isl_set *within);

/* Return { Array[subscripts] }: what ACCESS touches at PLACE.  */
__isl_give isl_set *touched_at (const struct access *access,
                                const struct place *place);

/* reductions.c */

/* As emit_launch, for a LAUNCH that has reductions.  */
void emit_reducing_launch (struct generator *g,
                           __isl_keep isl_schedule_node *node,
                           const struct launch *launch,
                           const struct place *place);

/* If STMT is an update of one of those, emit it as emit_device_statement would
   and return true.  */
bool emit_update (struct generator *g, stmt_vec *block,
                  const struct statement *stmt, struct expr *const *counters);

/* solver.c */

/* BLOCK ends with a loop around launches.  Have it end early, once the scalar
   FLAG is false on the device.  */
void stop_by_flag (struct generator *g, stmt_vec *block,
                   const struct expr *flag);

/* If the loop of MARK covers ragged rows, return PLACE with only the instances
   in the current one.  Otherwise return it as it is.  */
struct place within_row (struct generator *g, const struct mark *mark,
                         struct place place);

/* windows.c */

/* Emit the subtree of NODE for each result of each work-item of PLACE, whose
   launch has no local tiles.  */
void emit_windows (struct generator *g, __isl_keep isl_schedule_node *node,
                   const struct place *place);

/* halos.c */

/* A tile in local memory with all that a group reads of ARRAY.  */
struct halo
{
  const struct array *array;
  struct buffer buffer;
};

typedef VEC (struct halo) halo_vec;

/* Emit the filling of those that the group of PLACE has, and return them.  */
halo_vec emit_halos (struct generator *g, const struct place *place);

/* Have the arrays of HALOS use them, or go back to their own buffers.  */
void swap_halos (struct generator *g, halo_vec *halos);

/* local-tiles.c */

bool has_local_tiles (__isl_keep isl_schedule_node *node);

/* Emit one iteration of BAND, a loop over the tiles that MARK describes.  */
void emit_local_tiles (struct generator *g, __isl_keep isl_schedule_node *band,
                       const struct mark *mark, const struct place *place);

#endif
