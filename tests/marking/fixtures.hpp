#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "marking/exercises/handout.hpp"
#include "marking/exercises/load.hpp"
#include "marking/hand_ins/neighbours.hpp"
#include "marking/hand_ins/sharing.hpp"
#include "protocol/workshop/workshop.hpp"
#include "system/class_run.hpp"

namespace marelle::marking {

/// A test that needs it fails where bubblewrap does.
inline const Sandbox& sandbox() {
    static const Result<Sandbox> opened = Sandbox::open(Isolation::bubblewrap);
    if (!opened) {
        throw std::runtime_error(opened.error().text());
    }
    return *opened;
}

inline Exercise exercise_named(const std::string& name) {
    return built_in_exercise(name, protocol::game_services()).value();
}

inline SharedSuite prepared(const Result<Exercise>& exercise) {
    const Result<SharedSuite> suite =
        exercise.and_then([](const Exercise& each) { return prepare(each, sandbox()); });
    if (!suite) {
        throw std::runtime_error(suite.error().text());
    }
    return *suite;
}

/// A teacher's exercise, from the folder `mine` that holds `source` and the `others`.
inline Result<Exercise> own_exercise(const std::string& source, std::vector<Entry> others = {}) {
    others.push_back({"exercise.py", source});
    return load_exercise("mine", others, protocol::game_services());
}

/// The comment that opens a section, then its lines.
inline std::string part(const std::string& name, const std::string& lines) {
    return "# --- MARELLE:" + name + " --- #\n" + lines + '\n';
}

inline SharedSuite suite_of(const std::string& name) {
    static std::map<std::string, SharedSuite> suites;
    if (!suites.contains(name)) {
        suites.emplace(name, prepared(exercise_named(name)));
    }
    return suites.at(name);
}

/// Marks one pupil's files, the main one first.
inline Report mark_files(const SharedSuite& suite, std::vector<TextFile> files) {
    return mark_one(suite, sandbox(), hand_in_of_sources(suite->exercise, std::move(files)))
        .value();
}

inline HandIn hand_in_of_file(const Exercise& exercise, const Entry& file,
                              const std::vector<Entry>& neighbours) {
    return hand_in_of(work_of_file(exercise, file, outlines_of(exercise, neighbours)));
}

inline Report mark_source(const std::string& name, const std::string& bytes,
                          const std::vector<Entry>& neighbours = {}) {
    const SharedSuite suite = suite_of(name);
    return mark_one(suite, sandbox(),
                    hand_in_of_file(suite->exercise, {"zoe.py", bytes}, neighbours))
        .value();
}

inline std::string json_of(const SharedSuite& suite, const Report& report,
                           Language language = Language::english) {
    return json_line(report_json(suite->exercise, report, language));
}

/// Every sentence of a report.
inline std::string said_of(const Report& report) {
    std::string text;
    const auto add = [&text](const std::vector<Message>& messages) {
        for (const Message& message : messages) {
            text += message.text() + '\n';
        }
    };
    for (const FunctionReport& function : report.functions) {
        add({function.fault.rule});
        add(function.notes);
    }
    add(report.notes);
    return text;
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
