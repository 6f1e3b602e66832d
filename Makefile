# The front door. Each target first installs the Debian packages that it lacks.

export NODE_PATH := /usr/share/nodejs
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CTEST = ctest --output-on-failure --no-tests=error --parallel $(JOBS) --test-dir

.PHONY: play program page test lint bench fuzz dist clean
.NOTPARALLEL:

ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
play: ## Play: the page on a desktop, the terminal menu elsewhere
	@scripts/setup program page desktop
	@$(MAKE) --no-print-directory program page
	build/marelle web
else
play: program
	@echo "No desktop here, so this is the terminal version. 'make page' builds the one for a browser."
	@build/marelle
endif

program: ## build/marelle
	@scripts/setup program
	cmake --preset program --log-level=WARNING
	cmake --build --preset program --target marelle

page: ## build/marelle.html and build/marelle-atelier.html
	@scripts/setup program page
	emcmake cmake --preset wasm --log-level=WARNING
	cmake --build --preset wasm
	cd web && npm run --silent build && npm run --silent build:workshop && npm run --silent protocol

test: ## Everything, then every test
	@scripts/setup program page test
	cmake --preset test --log-level=WARNING
	cmake --build --preset test
	@$(MAKE) --no-print-directory page
	$(CTEST) build
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize
	$(CTEST) build/sanitize
	cd web && npm test

lint: ## Formatters, linters and type checkers; a warning is an error
	@scripts/setup program page test bench lint
	scripts/lint

bench: ## The ratios of docs/performance.md
	@scripts/setup program page test bench
	cmake --preset develop --log-level=WARNING
	cmake --build --preset develop
	@$(MAKE) --no-print-directory page
	for bench in build/*_bench; do $$bench || exit; done
	cd web && npm run --silent bench

fuzz: ## Five minutes of libFuzzer on each target
	@scripts/setup program test fuzz
	tests/fuzz/run

dist: ## dist/: the Debian package, the site and the hand-in zip
	@scripts/setup program page dist
	@$(MAKE) --no-print-directory program page
	cmake --build --preset program --target manual_en manual_fr
	scripts/dist

clean:
	rm -rf build dist
