# Prints the tables in docs/balance.md. SEEDS=N is quicker, and FIRST_SEED=1 is for tuning.
FIRST_SEED ?= 2000000
SEEDS ?= 600

.PHONY: balance

balance: $(PROGRAM)
	@tests/bot/balance.sh $(abspath $(PROGRAM)) $(FIRST_SEED) $(SEEDS)
