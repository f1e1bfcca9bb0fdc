# The benchmarks.  docs/testing.md describes them.

FILTER =
PEERS = graphite polly autopar openblas
THREADS = $(shell nproc)
REPEATS = 3
export BENCH_CLANG = clang-19

BENCH = $(BUILD)/bench
BENCH_OPTIONS = --filter '$(FILTER)' --repeats $(REPEATS) --output $(BENCH)

.PHONY: setup-bench bench bench-sweep bench-docs

setup-bench: | $(filter setup,$(SETUP)) ## Install Polly and OpenBLAS
	@$(INSTALL_PACKAGES) clang-19 libpolly-19-dev libopenblas-dev

bench: all ## Time the workloads and the peers (FILTER, PEERS, REPEATS, THREADS)
	@python3 testsuite/bench/bench.py $(BENCH_OPTIONS) --threads $(THREADS) \
	  --peers $(PEERS)

bench-sweep: $(PLUGIN) ## Time a program of each family at every size
	@python3 testsuite/bench/sweep.py $(BENCH_OPTIONS)

bench-docs: ## Copy the tables and the chart to docs/
	cp $(BENCH)/*.md $(BENCH)/*.svg docs/

# Even under -j, the benchmarks take turns and come before the copy.
bench-sweep: | $(filter bench,$(MAKECMDGOALS))
bench-docs: | $(filter bench bench-sweep,$(MAKECMDGOALS))
