#!/bin/sh
# Usage: run-tests.sh DIRECTORY JOBS [RUNTESTFLAG...]
#
# Runs the DejaGnu suite in JOBS processes, merges their results into
# polyopt.sum and polyopt.log in DIRECTORY, and prints the totals last.  On the
# way it prints each failure, and now and then how far it has got.
set -eu

testsuite=$(cd "$(dirname "$0")/.." && pwd)
directory=$1 jobs=$2
shift 2

rm -rf "$directory"
mkdir -p "$directory/claims"
cd "$directory"
export POLYOPT_CLAIMS="$PWD/claims" LC_ALL=C DEJAGNU=/dev/null

problems='FAIL|XPASS|UNRESOLVED|ERROR'

# The seconds between two lines of progress.
interval=15

# Print the time, the counts so far, and the drivers that the jobs are in.
print_progress () {
  awk -v seconds=$(($(date +%s) - started)) -v problems="^($problems):" '
    /^Running .*\.exp / { sub (/\.exp .*/, ".exp"); sub (/.*\//, "")
                          driver[FILENAME] = $0 }
    /^PASS:/ { passed++ }
    $0 ~ problems { failed++ }
    END {
      for (job in driver)
        if (!seen[driver[job]]++)
          drivers = drivers " " driver[job]
      printf "[%2d:%02d]%s: %d passes and %d failures so far\n",
        seconds / 60, seconds % 60, drivers, passed, failed
    }' job-*/polyopt.sum 2>/dev/null || :
}

# It looks every second whether this script is still there.
show_progress () {
  ticks=0
  while sleep 1 && [ ! -e finished ] && kill -0 $$ 2>/dev/null; do
    [ $(((ticks += 1) % interval)) -ne 0 ] || print_progress
  done
}

started=$(date +%s)
show_progress &

# Unlike plain background jobs, those of xargs stop at an interrupt.
status=0
# shellcheck disable=SC2016
seq "$jobs" | xargs -P "$jobs" -I @JOB@ sh -c '
  mkdir job-@JOB@ && cd job-@JOB@ || exit
  runtest "$@" </dev/null 2>&1 || touch failed' \
  runtest --tool polyopt --srcdir "$testsuite" "$@" \
  | tee runtest.out | grep --line-buffered -E "^($problems):" || :
touch finished
wait
for job in job-*; do
  [ ! -e "$job/failed" ] || status=1
done

cat job-*/polyopt.log >polyopt.log
grep -hE "^(PASS|XFAIL|UNSUPPORTED|UNTESTED|$problems):" job-*/polyopt.sum \
  | sort -s -k 2,2 >polyopt.sum

if ! grep -qE "^($problems):" polyopt.sum \
  && { [ $status -ne 0 ] || ! grep -q '^PASS:' polyopt.sum; }; then
  echo "ERROR: runtest stopped early or ran no test: see $directory/runtest.out" \
    | tee -a polyopt.sum
fi

echo "The results are in $directory/polyopt.sum, the details in polyopt.log."
sh "$testsuite/tools/totals.sh" polyopt.sum
