#!/bin/sh
# Usage: ./run [small]
#
# Checks and times polyopt's offloading on this machine's GPU, and writes
# results.md.  What each program printed is in logs/.  With `small' everything
# has tiny sizes, which suits a simulator.  KIT_SECONDS is the time allowed.

cd "$(dirname "$0")" || exit 1
small=$1
case $small in
  '' | small) ;;
  *) echo 'usage: ./run [small]' >&2; exit 2 ;;
esac
deadline=$(($(date +%s) + ${KIT_SECONDS:-450}))
jobs=$(nproc)
[ "$jobs" -le 8 ] || jobs=8
kernels='dgemm sgemm stream stencil2d stencil3d convolution launches chain'

libraries=$PWD/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
libraries=$libraries:${CUDA_HOME:-/usr/local/cuda}/lib64

# A driver may need the machine's own C and C++ libraries, so the kit's are
# used only if those are too old.
loader=
for program in bin/*; do
  if LD_LIBRARY_PATH=$libraries LD_TRACE_LOADED_OBJECTS=1 "$program" 2>&1 \
      | grep -q 'not found'; then
    loader=$(echo lib/base/ld-*)
    break
  fi
done

# A container often has NVIDIA's OpenCL, but not the file that names it.
if [ -z "$OCL_ICD_VENDORS" ] && ! grep -qs nvidia /etc/OpenCL/vendors/* \
    && [ -e /dev/nvidiactl ]; then
  export OCL_ICD_VENDORS=libnvidia-opencl.so.1
fi

# Usage: attempt LOG SECONDS PROGRAM [ARGUMENT]...
attempt() {
  log=logs/$1 limit=$2 left=$((deadline - $(date +%s)))
  shift 2
  [ "$left" -gt 0 ] || return
  [ "$left" -ge "$limit" ] || limit=$left
  if [ -n "$loader" ]; then
    set -- "$loader" --library-path "$PWD/lib/base:$libraries" "$@"
  fi
  timeout -k 2 "$limit" env LD_LIBRARY_PATH="$libraries" WL_MARK=1 \
    POLYOPT_DEVICE_TIMES=1 "$@" >"$log.out" 2>"$log.err" </dev/null
  status=$?
  if [ $status != 124 ] || [ "$limit" != "$left" ]; then
    echo $status >"$log.status"
  fi
}

on_host() {
  (export POLYOPT_DEVICE=none; attempt "$@")
}

# Check the hashes of one in every $jobs programs, starting from number $1.
check_share() {
  awk -v share="$1" -v jobs="$jobs" 'NR % jobs == share' programs \
    | while read -r name input _; do
        [ "$input" = small ] || input=
        for device in $devices; do
          attempt "$name.$device" 60 "bin/$name.$device" ${input:+"$input"}
        done
      done
}

rm -rf logs
mkdir logs
read -r built <devices
devices=
for device in $built; do
  attempt "start.$device" 60 "bin/measure.$device" launches 1 small
  if grep -qs "ran $device" "logs/start.$device.err"; then
    devices="$devices $device"
  fi
done

echo "Timing the kernels on:${devices:- nothing}"
for name in ${devices:+$kernels}; do
  on_host "$name.host" 30 "bin/measure.${built%% *}" "$name" 1 ${small:+small}
  for device in $devices; do
    attempt "$name.$device" 30 "bin/measure.$device" "$name" 2 ${small:+small}
  done
  case $name in
    ?gemm)
      attempt "$name.cublas" 30 bin/cublas "$name" \
        "$(sed -n 's/^size //p' "logs/$name.host.out")" ;;
  esac
done

echo 'Checking the hashes'
for share in $(seq 0 $((jobs - 1))); do
  check_share "$share" &
done
wait

echo 'Timing the programs'
awk '$3 == "timed" { print $1 }' programs | while read -r name; do
  for device in $devices; do
    attempt "$name.full.$device" 10 "bin/$name.$device" ${small:+small}
  done
  [ -z "$devices" ] \
    || on_host "$name.full.host" 10 "bin/$name.${built%% *}" ${small:+small}
done

{
  cat version
  nvidia-smi --query-gpu=name,driver_version --format=csv,noheader 2>/dev/null
  sed -n '/^model name/ { s/.*: //p; q; }' /proc/cpuinfo
} | sed 's/^/- /' >results.md
LC_ALL=C awk -v built="$built" -v kernels="$kernels" -v small="$small" \
  -f table.awk programs >>results.md
status=$?
cat results.md
exit $status
