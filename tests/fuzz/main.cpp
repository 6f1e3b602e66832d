// One libFuzzer program for every target: MARELLE_FUZZ_TARGET names the one to run.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "targets.hpp"

namespace {

marelle::fuzz::Target chosen_target() {
    const char* const name = std::getenv("MARELLE_FUZZ_TARGET");
    for (const marelle::fuzz::Target& target : marelle::fuzz::targets()) {
        if (name != nullptr && target.name == name) {
            return target;
        }
    }
    std::fputs("Set MARELLE_FUZZ_TARGET to the name of a folder of tests/fuzz/corpus.\n", stderr);
    std::_Exit(2);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const marelle::fuzz::Target target = chosen_target();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
