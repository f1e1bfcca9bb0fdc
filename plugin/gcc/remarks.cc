/* Telling the user what became of each nest: under -fopt-info, as notes, and
   in the report.  */

#include "gcc/remarks.h"

#include "gcc/diagnose.h"
#include "gcc/names.h"
#include "gcc/ranking.h"

#include "diagnostic.h"
#include "dumpfile.h"

namespace polyopt
{

static position
position_of (location_t location)
{
  if (LOCATION_LOCUS (location) <= BUILTINS_LOCATION)
    return { "", 0 };
  expanded_location place = expand_location (user_location (location));
  return { place.file ? place.file : "", place.line };
}

position
locate_origin (const void *source, origin_t origin)
{
  return position_of (
      static_cast<const bindings *> (source)->location (origin));
}

bool
remarks::are_wanted () const
{
  return dump_enabled_p () || m_options->explain || m_dumps.report >= 0;
}

/* Return the user's function in which NEST was written.  */
static std::string
author_of (class loop *nest)
{
  for (tree decl : functions_around (nest))
    if (!DECL_IN_SYSTEM_HEADER (decl))
      return name_of_function (decl, true);
  return name_of_function (current_function_decl, true);
}

/* Return where the user wrote NEST, or the macro that it is in.  */
static location_t
written_location (class loop *nest)
{
  return linemap_resolve_location (line_table,
                                   user_location (loop_location (nest)),
                                   LRK_MACRO_EXPANSION_POINT, nullptr);
}

/* Have ENTRY name NEST, which is in FUNCTION.  */
static void
name_nest (report_entry &entry, class loop *nest, const std::string &function)
{
  expanded_location place = expand_location (written_location (nest));
  entry.file = place.file ? place.file : "";
  entry.line = place.line;
  entry.column = place.column;
  entry.function = function.c_str ();
}

std::string
profile_place (class loop *first, int nests)
{
  report_entry entry = {};
  std::string function = author_of (first);
  name_nest (entry, first, function);
  std::unique_ptr<char, void (*) (void *)> text (report_place (&entry, nests),
                                                 free);
  if (!text)
    fatal_error (UNKNOWN_LOCATION, "polyopt: out of memory");
  return text.get ();
}

static bool &
quotes_source ()
{
#if BUILDING_GCC_MAJOR >= 16
  return global_dc->get_source_printing_options ().enabled;
#elif BUILDING_GCC_MAJOR >= 14
  return global_dc->m_source_printing.enabled;
#else
  return global_dc->show_caret;
#endif
}

/* Print a note of TEXT, on one line with its LOCATION.  gfortran would quote
   the source between the two.  */
static void
note (location_t location, const std::string &text)
{
  bool quotes = quotes_source ();
  quotes_source () = quotes && !lang_GNU_Fortran ();
  inform (location, "polyopt: %s", text.c_str ());
  quotes_source () = quotes;
}

/* Give MESSAGE on NEST to all who ask: as a note, from this LEVEL on.  */
void
remarks::tell (class loop *nest, report_entry entry, std::string message,
               explain level) const
{
  location_t location = loop_location (nest);
  if (dump_enabled_p ())
    dump_printf_loc (entry.reason ? MSG_MISSED_OPTIMIZATION
                                  : MSG_OPTIMIZED_LOCATIONS,
                     dump_user_location_t::from_location_t (location),
                     "polyopt: loop nest %s\n", message.c_str ());
  location = written_location (nest);
  if (m_options->explain >= level && !in_system_header_at (location))
    note (location, "loop nest " + message);
  if (m_dumps.report < 0)
    return;

  std::string function = author_of (nest);
  name_nest (entry, nest, function);
  entry.target = m_device ? device_names[m_device] : "host";
  entry.message = message.c_str ();
  if (!report_append (m_dumps.report, &entry))
    fatal_error (UNKNOWN_LOCATION, "polyopt: cannot write the report %qs: %m",
                 m_options->report);
}

static bool
is_in_nest (origin_t origin, const void *data)
{
  auto *pair
      = static_cast<const std::pair<const job *, class loop *> *> (data);
  const bindings *all = static_cast<const bindings *> (pair->first->source);
  return origin
         && flow_bb_inside_loop_p (pair->second,
                                   gimple_bb (all->origins[origin]));
}

/* Return the clause for the first objection of JOB, if any, about NEST.  */
static std::string
objection_clause (class loop *nest, const job *job)
{
  std::pair<const struct job *, class loop *> context (job, nest);
  for (int k = 0; job && k < job->objections.n; k++)
    if (is_in_nest (job->objections.at[k].origin, &context))
      return std::string ("; ") + job->objections.at[k].text;
  return "";
}

/* Return which line CAUSE is, as seen from NEST.  */
static std::string
describe_line (position cause, class loop *nest)
{
  std::string line = std::to_string (cause.line);
  return strcmp (cause.file, position_of (loop_location (nest)).file) == 0
             ? "line " + line
             : cause.file + (":" + line);
}

/* Return the statement of JOB that accesses what the user calls NAME, at or
   before ORIGIN.  The model has made loads part of the stores that they feed.
 */
static gimple *
access_before (const job *job, origin_t origin, const std::string &name)
{
  const auto &origins = static_cast<const bindings *> (job->source)->origins;
  for (origin_t at = origin; at > 0; at--)
    if (gimple_vuse (origins[at]) && is_gimple_assign (origins[at])
        && subject_of (origins[at]) == name)
      return origins[at];
  return origins[origin];
}

/* Return what JOB has recorded of its refusal.  */
static diagnosis
recorded_diagnosis (const job *job)
{
  const refusal &refusal = job->refusal;
  const char *subject = refusal.cause.subject;
  gimple *culprit
      = static_cast<const bindings *> (job->source)->origins[refusal.origin];
  diagnosis found (culprit, refusal.cause);
  if (subject && *subject)
    found.culprit = access_before (job, refusal.origin, subject);

  /* A loop's test stands for the whole loop, unless it is itself at fault.  */
  else if (!subject && culprit && refusal.reason != REASON_TOO_LARGE
           && (gimple_code (culprit) != GIMPLE_COND
               || refusal.reason == REASON_TRIP_COUNT
               || refusal.reason == REASON_EARLY_EXIT
               || refusal.reason == REASON_NEVER_VALID))
    found.subject = subject_of (culprit);
  return found;
}

/* Return why JOB expects no gain of NEST.  SCHEDULE is the one that it has
   turned down, or null.  */
static diagnosis
diagnose_no_gain (class loop *nest, const job *job, const schedule *schedule)
{
  if (!schedule || job->target.device)
    return diagnose_light_nest (nest, job->target);
  std::pair<const struct job *, class loop *> context (job, nest);
  bottleneck b = find_bottleneck (schedule, { is_in_nest, &context });
  diagnosis found (
      static_cast<const bindings *> (job->source)->origins[b.origin],
      describe_limit (b.limit, &job->target));
  found.subject = b.subject ? b.subject : "";
  if (b.limit == LIMIT_CALL)
    if (gcall *call = find_slow_call (gimple_bb (found.culprit)->loop_father))
      found.blame (call);
  return found;
}

/* What is in the way of the host too is left for its pass to say.  */
bool
remarks::concern (reason why) const
{
  return are_wanted () && (m_device != DEVICE_OPENCL || why >= REASON_NO_GAIN);
}

/* Whether it is of little interest that NEST is left alone for WHY.  A trivial
   loop is of some if FOUND has a flag that would speed it up.  */
bool
remarks::is_minor (class loop *nest, reason why, const diagnosis &found) const
{
  return loop_depth (nest) > 1
         || (m_ranking && m_ranking->work_of (nest).is_light ()
             && !(why == REASON_NO_GAIN && found.advice));
}

void
remarks::refuse (class loop *nest, reason why, const diagnosis &found,
                 const job *job) const
{
  position place = position_of (found.culprit ? gimple_location (found.culprit)
                                              : UNKNOWN_LOCATION);
  std::string details;
  if (!found.subject.empty ())
    details = "'" + found.subject + (place.line ? "', " : "'");
  if (place.line)
    details += describe_line (place, nest);

  /* The words for these two only go on from those of their reason.  */
  std::string text = reason_text (why);
  if (found.text)
    text = why == REASON_NO_GAIN || why == REASON_TOO_LARGE
               ? text + ": " + found.text
               : found.text;
  std::string advice = found.advice ? found.advice : reason_advice (why);
  if (why == REASON_BUDGET || why == REASON_UNIT_BUDGET)
    advice += " from "
              + std::to_string (why == REASON_BUDGET
                                    ? m_options->max_operations
                                    : m_options->max_unit_operations);

  report_entry entry = {};
  entry.status = "declined";
  entry.reason = reason_name (why);
  entry.cause_line = place.line;
  tell (nest, entry,
        (m_device ? "not offloaded: " : "left alone: ") + text
            + (details.empty () ? "" : " (" + details + ")")
            + objection_clause (nest, job) + "; " + advice + " ["
            + entry.reason + "]",
        is_minor (nest, why, found) ? EXPLAIN_ALL : EXPLAIN_MAIN);
}

void
remarks::declined (class loop *nest, reason why, gimple *culprit) const
{
  if (!concern (why))
    return;
  diagnosis found (culprit, {});
  if (why == REASON_CONTROL_FLOW)
    why = diagnose_control_flow (nest, found);
  refuse (nest, why, found, nullptr);
}

void
remarks::declined (class loop *nest, const job *job, const outcome &outcome,
                   bool gains_without_errno) const
{
  reason why = job->refusal.reason;
  if (!concern (why))
    return;
  diagnosis found = recorded_diagnosis (job);
  if (why == REASON_TRIP_COUNT)
    diagnose_trip_count (nest, found);
  else if (why == REASON_CONTROL_FLOW)
    why = diagnose_control_flow (nest, found);
  else if (why == REASON_CALL && !found.text)
    diagnose_call (found);
  else if (gains_without_errno && minds_errno (nest, job, outcome))
    found = diagnosis (nullptr, describe_limit (LIMIT_ERRNO, &job->target));
  else if (why == REASON_NO_GAIN && !found.text)
    found = diagnose_no_gain (nest, job, outcome.schedule);
  refuse (nest, why, found, job);
}

bool
remarks::minds_errno (class loop *nest, const job *job,
                      const outcome &outcome) const
{
  std::pair<const struct job *, class loop *> context (job, nest);
  return are_wanted () && job->refusal.reason == REASON_NO_GAIN
         && outcome.schedule
         && is_ordered_by_errno (outcome.schedule, { is_in_nest, &context });
}

void
remarks::optimised (class loop *nest, const job *job,
                    const outcome &outcome) const
{
  if (!are_wanted ())
    return;
  std::pair<const struct job *, class loop *> context (job, nest);
  nest_account account
      = outcome.schedule ? give_account (outcome.schedule, outcome.guard,
                                         { is_in_nest, &context })
        : wants_threads (job->options)
            ? nest_account{ "threads",
                            "its iterations run as they are written" }
            : nest_account{ "vectors",
                            "its iterations run side by side until the "
                            "slowest has finished" };
  report_entry entry = {};
  entry.status = m_device ? "offloaded" : "optimised";
  entry.gains = account.gains;
  entry.region = job->where;
  tell (nest, entry,
        std::string (entry.status) + ": " + entry.gains
            + (account.clauses ? std::string ("; ") + account.clauses : "")
            + objection_clause (nest, job),
        EXPLAIN_MAIN);
}

void
remarks::deferred (class loop *nest) const
{
  if (m_options->explain)
    note (written_location (nest),
          "under -flto, loop nests are optimised and explained at link time; "
          "put -fplugin and its arguments on the link line too");
}

}
