# The front door. Each target first installs the packages that it lacks.

export NODE_PATH := /usr/share/nodejs
export NINJA_STATUS := [%f of %t, %e s]$(subst ,, )
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CTEST = ctest --output-on-failure --no-tests=error --parallel $(JOBS) --test-dir
COMPARISONS = '^compare\.'
MAKE := $(MAKE) --no-print-directory

.PHONY: play program page test compare sanitize current lint bench fuzz dist clean
.NOTPARALLEL:

ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
play: ## Play: the page on a desktop, the terminal menu elsewhere
	@echo "== Step 1 of 3: the packages. The first time, all three steps take a few minutes."
	@scripts/setup program page desktop
	@echo "== Step 2 of 3: the program."
	@$(MAKE) program
	@echo "== Step 3 of 3: the two pages."
	@$(MAKE) page
	build/marelle web
else
play:
	@echo "== Step 1 of 2: the packages. The first time, both steps take a minute or two."
	@scripts/setup program
	@echo "== Step 2 of 2: the program."
	@$(MAKE) program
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

test: ## Everything, then the tests
	@scripts/setup program page test browsers
	cmake --preset test --log-level=WARNING
	cmake --build --preset test
	@$(MAKE) page
	$(CTEST) build --exclude-regex $(COMPARISONS)
	cd web && npm test

compare: ## The checks against outside programs: Tk, plain Python, LibreOffice, Firefox and WebKit
	@scripts/setup program page test browsers compare
	cmake --preset test --log-level=WARNING
	cmake --build --preset test --target marelle
	@$(MAKE) page
	$(CTEST) build --tests-regex $(COMPARISONS)
	cd web && npm run compare

sanitize: page ## The native tests again, under ASan and UBSan
	@scripts/setup test
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize
	cp build/*.html build/sanitize
	$(CTEST) build/sanitize --exclude-regex $(COMPARISONS)

current: ## The build and the tests with conda-forge's current GCC, Clang and Emscripten
	@scripts/setup program page test browsers
	scripts/current

lint: ## Formatters, linters and type checkers; a warning is an error
	@scripts/setup program page test bench lint
	scripts/lint

bench: ## The ratios of docs/performance.md; a missed target is an error
	@scripts/setup program page test browsers bench
	cmake --preset develop --log-level=WARNING
	cmake --build --preset develop
	@$(MAKE) page
	status=0; for bench in build/*_bench; do $$bench || status=1; done; \
	cd web && npm run --silent bench && exit $$status

fuzz: ## Ten minutes of libFuzzer on each target
	@scripts/setup program test fuzz
	tests/fuzz/run

dist: ## dist/: the Debian package, the archive, the teacher's zip, the site and the hand-in zip
	@scripts/setup program page browsers dist
	@$(MAKE) program page
	cmake --build --preset program --target manual_en manual_fr
	scripts/dist

clean:
	rm -rf build dist
