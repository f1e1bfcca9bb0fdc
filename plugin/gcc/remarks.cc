/* Telling the user what became of each nest: under -fopt-info, as notes, and
   in the report.  */

#include "gcc/remarks.h"

#include "gcc/names.h"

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

void
remarks::tell (class loop *nest, report_entry entry, std::string message) const
{
  location_t location = loop_location (nest);
  if (dump_enabled_p ())
    dump_printf_loc (entry.reason ? MSG_MISSED_OPTIMIZATION
                                  : MSG_OPTIMIZED_LOCATIONS,
                     dump_user_location_t::from_location_t (location),
                     "polyopt: loop nest %s\n", message.c_str ());
  location = written_location (nest);
  if (m_options->explain && !in_system_header_at (location))
    inform (location, "polyopt: loop nest %s", message.c_str ());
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

/* What is in the way of the host too is left for its pass to say.  */
void
remarks::declined (class loop *nest, reason why, gimple *culprit,
                   const job *job) const
{
  if (!are_wanted () || (m_device == DEVICE_OPENCL && why < REASON_NO_GAIN))
    return;
  position cause
      = position_of (culprit ? gimple_location (culprit) : UNKNOWN_LOCATION);
  /* A loop's test stands for the whole loop, unless it is itself at fault.  */
  bool has_subject
      = culprit
        && (gimple_code (culprit) != GIMPLE_COND || why == REASON_TRIP_COUNT
            || why == REASON_EARLY_EXIT || why == REASON_NEVER_VALID);
  std::string subject = has_subject ? subject_of (culprit) : "", details;
  if (!subject.empty ())
    details = "'" + subject + (cause.line ? "', " : "'");
  if (cause.line)
    details += describe_line (cause, nest);

  report_entry entry = {};
  entry.status = "declined";
  entry.reason = reason_name (why);
  entry.cause_line = cause.line;
  tell (nest, entry,
        std::string (m_device ? "not offloaded: " : "left alone: ")
            + reason_text (why)
            + (details.empty () ? "" : " (" + details + ")")
            + objection_clause (nest, job) + "; " + reason_advice (why) + " ["
            + entry.reason + "]");
}

void
remarks::optimised (class loop *nest, const job *job,
                    const outcome &outcome) const
{
  if (!are_wanted ())
    return;
  std::pair<const struct job *, class loop *> context (job, nest);
  const char *account = give_account (outcome.schedule, is_in_nest, &context);
  report_entry entry = {};
  entry.status = m_device ? "offloaded" : "optimised";
  entry.gains = summarise (outcome.schedule);
  tell (nest, entry,
        std::string (entry.status) + ": " + entry.gains
            + (account ? std::string ("; ") + account : "")
            + objection_clause (nest, job));
}

}
