# The benchmarks.  docs/testing.md describes them.

FILTER =
PEERS = graphite polly autopar openblas
THREADS = $(shell nproc)
REPEATS = 3
BASELINE =
QUICK =
SEED = 1
BENCHFLAGS =
export BENCH_CLANG = clang-22
export CUDA_HOME ?= /usr/local/cuda

BENCH = $(BUILD)/bench
BENCH_OPTIONS = --filter '$(FILTER)' --repeats $(REPEATS) --output $(BENCH) \
  $(BENCHFLAGS)

BENCHMARKS = bench bench-sweep bench-hardened bench-shapes bench-estimate bench-cores

.PHONY: setup-bench $(BENCHMARKS) bench-docs gpu gpu-kit gpu-sass

setup-bench: | $(filter setup,$(SETUP)) ## Install Polly and OpenBLAS
	@$(INSTALL_PACKAGES) clang-22 libpolly-22-dev libopenblas-dev

bench: all ## Time the programs (FILTER, PEERS, REPEATS, THREADS, BASELINE, QUICK)
	@python3 testsuite/bench/bench.py $(BENCH_OPTIONS) --threads $(THREADS) \
	  $(if $(BASELINE),--baseline '$(BASELINE)') $(if $(QUICK),--quick) \
	  --peers $(PEERS)

bench-sweep: $(PLUGIN) ## Time a program of each family at every size
	@python3 testsuite/bench/sweep.py $(BENCH_OPTIONS)

bench-hardened: $(PLUGIN) ## Time the workloads with a distribution's flags
	@python3 testsuite/bench/hardened.py $(BENCH_OPTIONS)

bench-shapes: $(PLUGIN) ## Time small kernels at random shapes (FILTER, SEED)
	@python3 testsuite/bench/shape_sweep.py $(BENCH_OPTIONS) --seed $(SEED)

bench-estimate: $(PLUGIN) ## Set the estimated gains against the measured ones
	@python3 testsuite/bench/estimate.py $(BENCH_OPTIONS)

bench-cores: all ## Work out how busy the workloads would keep 64 cores (FILTER)
	@python3 testsuite/bench/cores.py $(BENCH_OPTIONS)

gpu: all ## On a real GPU: run the tests of offloading, and time it beside cuBLAS
	@$(MAKE) -s check REAL_GPU=1 DEVICE_ALL=1 \
	  RUNTESTFLAGS="offload.exp 'dg.exp=device/*'"
	@python3 testsuite/bench/gpu.py $(BENCH_OPTIONS)

gpu-kit: all ## Pack tests and benchmarks for a machine that has only a GPU (FILTER)
	@python3 testsuite/bench/kit.py --filter '$(FILTER)' --jobs $(JOBS) \
	  --version $(VERSION) --output $(BUILD)

gpu-sass: all ## Compare kernels' machine code with CUDA's, by nvcc and nvdisasm
	@python3 testsuite/bench/sass.py $(BENCH_OPTIONS)

bench-docs: ## Put the tables and the charts into docs/
	@python3 testsuite/bench/publish.py $(BENCH) docs

# Even under -j, the benchmarks take turns and come before the copy.
bench-sweep: | $(filter bench,$(MAKECMDGOALS))
bench-hardened: | $(filter bench bench-sweep,$(MAKECMDGOALS))
bench-shapes: | $(filter bench bench-sweep bench-hardened,$(MAKECMDGOALS))
bench-cores: | $(filter bench bench-sweep bench-hardened bench-shapes,$(MAKECMDGOALS))
bench-estimate: \
  | $(filter-out bench-estimate,$(filter $(BENCHMARKS),$(MAKECMDGOALS)))
bench-docs: | $(filter $(BENCHMARKS),$(MAKECMDGOALS))
