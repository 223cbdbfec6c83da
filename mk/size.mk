# The system maps a program in large blocks, so its size counts as memory, and as time to start.

# Some flags, if a program that is built with them runs here.
working = $(shell probe=$$(mktemp) && echo 'int main(void) { return 0; }' | \
	$(CC) -Werror $(1) -x c -o "$$probe" - 2>/dev/null && "$$probe" 2>/dev/null && echo '$(1)'; \
	rm -f "$$probe")
comma := ,

# Setting CFLAGS or LDFLAGS replaces these.
GCC_COMPACT := $(call working,-fno-align-functions -fno-align-jumps -fno-align-loops -fno-inline-functions)
COMPACT = -fno-asynchronous-unwind-tables $(GCC_COMPACT)
PACKED_RELOCATIONS = $(call working,-Wl$(comma)-z$(comma)pack-relative-relocs)

# Code is linked in three groups: what every game on screen runs, what some do, and what few do.
SOMETIMES_RUN := $(addprefix src/,cli/parse/values.c dungeon/bore.c dungeon/fallback/% dungeon/ring.c \
	$(addprefix dungeon/layout/,bsp.c cave.c merge.c) game/content/relics/% game/content/wagers/% \
	$(patsubst %,game/monsters/%.c,foundry galleries ice_house laundry plumb_room registry toadstools works) \
	$(patsubst %,game/rules/graph/%.c,collapse dig way_out) \
	$(patsubst %,ui/screen/modes/%.c,aim build destinations dig ending help log look reading) \
	store/save/check.c store/scores/file.c ui/screen/hud/sidebar.c ui/words/build.c)
SELDOM_RUN := $(addprefix src/,base/parallel.c bot/% cli/drawings/% cli/help.c cli/level_command.c \
	cli/output.c cli/overwrite.c cli/parse/suggest.c cli/subcommands/% dungeon/errors.c dungeon/plan/% \
	explain/% export/% game/level/generation_errors.c scout/% store/recording/find.c \
	store/recording/reader.c store/report.c store/scores/list.c ui/plain/% ui/replay/%)
in_link_order = $(filter-out $(SOMETIMES_RUN) $(SELDOM_RUN),$(1)) $(filter $(SOMETIMES_RUN),$(1)) \
	$(filter $(SELDOM_RUN),$(1))
