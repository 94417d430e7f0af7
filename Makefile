# The project's verbs. meson.build describes the build.
PREFIX ?= /usr/local
PYTHON ?= /usr/bin/python3
MESON_OPTIONS ?=
ARGS ?=
GAME ?= cursed_night

ifeq ($(CI),true)
MESON_OPTIONS += -Dwerror=true
endif

.PHONY: all run dev test lint check-windows format sanitize fuzz soak bench assets media store reference dist install clean \
	configured sanitized staged

all: configured
	@ninja -C build vesper games

configured:
	@.tools/install-packages build
	@test -f build/build.ninja || meson setup build $(MESON_OPTIONS)

run: all
	build/vesper play $(ARGS)

dev: all
	build/vesper dev $(ARGS)

test:
	@.tools/install-packages build test
	@$(MAKE) --no-print-directory configured
	@grep -q vesper-test build/build.ninja || meson setup --reconfigure build -Dtests=enabled
	@ninja -C build
	@tests/run build $(ARGS)

sanitized:
	@.tools/install-packages build test
	@test -f build/sanitize/build.ninja || meson setup build/sanitize -Db_sanitize=address,undefined -Doptimization=1 \
		-Dc_args='-fsanitize=float-cast-overflow -fno-sanitize-recover=all' -Dtests=enabled $(MESON_OPTIONS)
	@ninja -C build/sanitize

sanitize: sanitized
	@tests/run build/sanitize $(ARGS)

soak: sanitized
	@tests/soak/run build/sanitize $(ARGS)

fuzz:
	@.tools/install-packages build test fuzz
	@test -f build/fuzz/build.ninja || CC=clang meson setup build/fuzz -Db_sanitize=address,undefined -Doptimization=1 \
		-Dc_args='-fsanitize=fuzzer-no-link,float-cast-overflow -fno-sanitize-recover=all' -Db_lundef=false \
		-Dfuzzer=true -Dtests=disabled $(MESON_OPTIONS)
	@ninja -C build/fuzz vesper-fuzz games
	@tests/fuzz/run build/fuzz $(ARGS)

lint:
	@.tools/install-packages build test lint
	@$(MAKE) --no-print-directory configured
	@.tools/lint

check-windows:
	@.tools/install-packages build windows
	@.tools/compile-for-windows

format:
	@.tools/install-packages lint
	@.tools/lint --fix

bench: all
	@.tools/install-packages bench
	@ninja -C build tests/sdl-sprites
	@tests/bench/run build $(ARGS)

assets:
	@.tools/install-packages assets
	set -e; for pack in "" $(patsubst content/%/assets/source/palette.txt,%,$(wildcard content/*/assets/source/palette.txt)); do \
		for builder in sprites maps audio; do PACK=$$pack $(PYTHON) assets/source/tools/build_$$builder.py; done; \
	done

media: all
	@.tools/install-packages assets
	$(PYTHON) assets/source/tools/build_media.py

store: all
	@.tools/install-packages store
	$(PYTHON) assets/source/tools/build_store.py $(GAME) $(ARGS)

reference: all
	build/vesper reference docs/api.md scripts/types/api.lua

staged: configured
	@ninja -C build installed-files
	@.tools/package/stage build

dist:
	@.tools/install-packages build dist
	@$(MAKE) --no-print-directory staged
	@.tools/package/build build

# Under sudo the checkout's owner does the building, so that build/ stays theirs.
install:
	@$(if $(filter $(SUDO_USER),$(shell stat -c %U .)),sudo -H -u $(SUDO_USER)) $(MAKE) --no-print-directory staged
	umask 022 && mkdir -p "$(DESTDIR)$(PREFIX)" && cp -r --remove-destination build/staged/. "$(DESTDIR)$(PREFIX)"

clean:
	rm -rf build
