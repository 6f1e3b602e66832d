// Runs each target on its corpus: our seeds, and every input that once found a fault.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "targets.hpp"

namespace marelle::fuzz {

void PrintTo(const Target& target, std::ostream* out) {
    *out << target.name;
}

using Corpus = testing::TestWithParam<Target>;

TEST_P(Corpus, BreaksNoPromise) {
    const std::filesystem::path corpus = MARELLE_SOURCE_DIR "/tests/fuzz/corpus";
    int replayed = 0;
    for (const auto& file : std::filesystem::directory_iterator(corpus / GetParam().name)) {
        std::ostringstream bytes;
        bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
        // A broken promise aborts, so the last name printed is the input at fault.
        std::fprintf(stderr, "%s\n", file.path().filename().c_str());
        GetParam().run(bytes.str());
        ++replayed;
    }
    EXPECT_GT(replayed, 0);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Corpus, testing::ValuesIn(targets().begin(), targets().end()));

}  // namespace marelle::fuzz
