# Prints the tables in docs/balance.md. SEEDS=N is quicker, and FIRST_SEED=1 is for tuning.
FIRST_SEED ?= 1000000
SEEDS ?= 400

.PHONY: balance

balance: $(PROGRAM)
	@tests/bot/balance.sh $(abspath $(PROGRAM)) $(FIRST_SEED) $(SEEDS)
