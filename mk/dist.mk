# `make dist` writes the source archive, and nothing else. Its bytes depend only on the files' names,
# their contents, which of them are executable, and SOURCE_DATE_EPOCH. It needs GNU tar.
ARCHIVE := $(if $(filter build,$(BUILD)),,$(BUILD)/)raydelve-$(RELEASE).tar.gz
TAR ?= tar
DISTRIBUTED := $(sort $(wildcard Makefile LICENSE README.md quickstart .ci .clang-format .clang-tidy \
	.gitattributes .gitignore assets docs include mk src tests))

.PHONY: dist

dist:
	@mkdir -p "$$(dirname "$(call folder,ARCHIVE)")"
	$(TAR) --create --file="$(call folder,ARCHIVE)" --use-compress-program='gzip -9n' --format=ustar \
		--sort=name --mtime=@$(or $(SOURCE_DATE_EPOCH),946684800) --owner=0 --group=0 --numeric-owner \
		--mode=a-st,a+rX,u+w,go-w --hard-dereference --exclude-backups --exclude='.*.swp' \
		--transform='s,^,raydelve-$(RELEASE)/,S' $(DISTRIBUTED)
