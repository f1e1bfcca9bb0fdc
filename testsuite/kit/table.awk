# Makes the table of results from logs/, given the list of programs.  Fails
# unless some device ran, and every hash was checked and right.

function contents(file,    line, text) {
  while ((getline line <file) > 0)
    text = text line "\n"
  close(file)
  return text
}

# Return the value on the line KEY of what RUN printed.
function printed(run, key,    text) {
  text = "\n" contents("logs/" run ".out")
  if (!match(text, "\n" key " [^\n]*"))
    return ""
  return substr(text, RSTART + length(key) + 2, RLENGTH - length(key) - 2)
}

function results_of(file,    text) {
  text = contents(file)
  sub(/seconds [^\n]*\n.*/, "", text)
  return text
}

function refusal(trace) {
  if (!match(trace, /not on [a-z]+ [^\n]*/))
    return "no kernel for it"
  trace = substr(trace, RSTART, RLENGTH - 1)
  sub(/[^(]*\(/, "", trace)
  return trace
}

# Return the verdict on RUN, which was on DEVICE and should print what is in
# the file EXPECTED.  It starts with a capital if it is a failure.
function verdict(run, device, expected,    status, trace) {
  status = contents("logs/" run ".status")
  trace = contents("logs/" run ".err")
  if (status == "")
    return "NO TIME"
  if (status + 0 != 0)
    return status + 0 == 124 ? "TIMED OUT" : "FAILED with status " (status + 0)
  if (results_of("logs/" run ".out") != results_of(expected))
    return "WRONG HASH"
  if (match(trace, /not on [a-z]+ [^\n]*(failed|limits|PTX)[^\n]*/))
    return "FAILED: " refusal(substr(trace, RSTART))
  return index(trace, "ran " device) ? "ok" : "on the host: " refusal(trace)
}

# Sum in TIME and COUNT the phases of the timed sessions of RUN.
function read_times(run,    file, is_timed, line, word) {
  split("", time)
  split("", count)
  file = "logs/" run ".err"
  while ((getline line <file) > 0)
    if (line ~ /^kernel st/)
      is_timed = line ~ /starts/
    else if (is_timed && line ~ /^polyopt: [a-z]+: open /) {
      split(line, word, " ")
      time["open"] += word[4]
      time["allocate"] += word[7]
      time["in"] += word[10]
      count["in"] += word[13]
      time["kernels"] += word[16]
      time["out"] += word[22]
      count["out"] += word[25]
    }
  close(file)
}

function ms(nanoseconds) {
  return nanoseconds ? sprintf("%.2f", nanoseconds / 1e6) : ""
}

function figure(a, b, unit) {
  return a > 0 && b > 0 ? sprintf(a / b < 100 ? "%.3g %s" : "%.0f %s", a / b, unit) : ""
}

function row(name, device, result, host, rate, beside) {
  printf "| %s | %s | %s | %s | %s | %s | %s | %s | %s |\n", name, device, result,
    ms(time["kernels"]), ms(time["in"]), ms(time["out"]), ms(host), rate, beside
  failures += result ~ /^[A-Z]/
  split("", time)
}

# Note a figure for the constant NAME of runtime/payoff.c.
function learn(name, device, value, source) {
  model = model sprintf("| `%s` | %s | from %s | | | | | %s | |\n", name, device,
                        source, value)
}

function learn_from(name, device, run, host, amount,    work) {
  work = printed(run, "work")
  if (name ~ /dgemm|stencil2d|convolution/) {
    learn("DEVICE_SPEED", device, figure(work, time["kernels"], "a ns"), name)
    learn("CORE_SPEED", device, figure(work, host, "a ns"), name)
  } else if (name == "stream")
    learn("BYTES_PER_NANOSECOND", device, figure(count["in"], time["in"], "in, ") \
          figure(count["out"], time["out"], "out"), name)
  else if (name == "chain")
    learn("STEP_TIME", device, figure(time["kernels"], amount, "ns"), name)
  else if (name == "launches") {
    learn("launch_time", device, figure(time["kernels"], amount, "ns"), name)
    learn("SESSION_TIME", device, figure(time["open"] + time["allocate"] \
                                         + time["in"] + time["out"], 1, "ns"), name)
  }
}

function kernel_row(name, device,    run, result, host, amount, unit, rate, beside) {
  run = name "." device
  result = verdict(run, device, "logs/" name ".host.out")
  sub(/^on the host/, "ON THE HOST", result)
  host = printed(name ".host", "seconds") * 1e9
  amount = printed(run, "amount")
  unit = printed(run, "unit")
  read_times(run)
  if (result == "ok")
    learn_from(name, device, run, host, amount)
  if (unit ~ /flop|B/)
    rate = figure(amount, time["kernels"], "G" unit "/s")
  if (name == "stream")
    bandwidth = rate + 0
  else if (unit == "B")
    beside = figure(100 * rate, bandwidth, "% of stream")
  else if (name ~ /gemm/) {
    beside = figure(amount, printed(name ".cublas", "seconds") * 1e9, "Gflop/s")
    beside = beside ? figure(100 * rate, beside + 0, "% of cuBLAS's " beside) : "no cuBLAS"
  }
  row(name, device, result, host, rate, beside)
}

# A program that is slow at full size has not failed.
function program_row(name, device, is_timed,    result, run, full) {
  result = verdict(name "." device, device, "expected/" name)
  run = name ".full." device
  if (is_timed && result !~ /^[A-Z]/) {
    full = verdict(run, device, "expected/" name (small ? "" : ".full"))
    result = full ~ /TIME/ ? result "; at full size, " tolower(full) : full
    if (full !~ /TIME/)
      read_times(run)
  }
  row(name, device, result, printed(name ".full.host", "seconds") * 1e9)
}

BEGIN {
  print "\n| Test | Back end | Result | Kernels, ms | In, ms | Out, ms | Host, ms | Rate | Beside |"
  print "|---|---|---|--:|--:|--:|--:|--:|---|"
  n_built = split(built, all, " ")
  n_kernels = split(kernels, kernel, " ")
  for (d = 1; d <= n_built; d++) {
    run = "start." all[d]
    result = verdict(run, all[d], "logs/" run ".out")
    read_times(run)
    if (result == "ok") {
      devices[++n_devices] = all[d]
      learn("SETUP_TIME", all[d], figure(time["open"] + time["kernels"], 1, "ns"), "start")
    }
    row("start", all[d], result)
    for (k = 1; result == "ok" && k <= n_kernels; k++)
      kernel_row(kernel[k], all[d])
  }
  printf "%s", model
}

{
  for (d = 1; d <= n_devices; d++)
    program_row($1, devices[d], $3 == "timed")
}

END {
  printf "\n%d of %d back ends ran, with %d failures.\n", n_devices, n_built, failures
  exit failures || !n_devices
}
