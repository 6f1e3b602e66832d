#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "system/class_run.hpp"

namespace marelle::marking {

inline const Suite& suite_of(const std::string& game) {
    static std::map<std::string, Suite> suites;
    if (!suites.contains(game)) {
        suites.emplace(game, make_suite(*exercise_named(game)));
    }
    return suites.at(game);
}

/// Our own files need no sandbox, so verdicts are tested even where there is none.
inline Sandbox any_sandbox() {
    return Sandbox::open(Isolation::bubblewrap)
        .or_else([](const Error&) { return Sandbox::open(Isolation::none); })
        .value();
}

inline Report mark_source(const std::string& game, const std::string& bytes,
                          const std::vector<Entry>& neighbours = {}) {
    const Suite& suite = suite_of(game);
    return mark_one(suite, any_sandbox(),
                    hand_in_of_file(suite.exercise, {"zoe.py", bytes}, neighbours))
        .value();
}

/// In the form of `Pupil::expected`.
inline std::string faults_of(const Report& report) {
    std::string faults;
    for (const FunctionReport& function : report.functions) {
        if (function.verdict != Verdict::right) {
            faults += (faults.empty() ? "" : " ") + function.name + '=';
            faults += name_of(function.verdict);
        }
    }
    return report.error ? "error" : faults;
}

/// A folder that lasts as long as one test.
class TestFolder {
public:
    TestFolder() : path_(testing::TempDir() + "marelle-test-XXXXXX") {
        EXPECT_NE(mkdtemp(path_.data()), nullptr);
    }
    TestFolder(const TestFolder&) = delete;
    TestFolder& operator=(const TestFolder&) = delete;
    ~TestFolder() { std::filesystem::remove_all(path_); }

    std::string path(const std::string& name) const { return path_ + '/' + name; }

    std::string write(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
        std::ofstream(path(name), std::ios::binary) << bytes;
        return path(name);
    }

private:
    std::string path_;
};

}  // namespace marelle::marking
