#pragma once

#include "marking/fixtures.hpp"

namespace marelle::marking {

/// An exercise whose model answer passes.
class Teacher {
public:
    Teacher(const std::string& model, const std::string& tests, const std::string& more = "")
        : suite_(prepared(own_exercise(part("corr", model) + part("secrets", tests) + more))) {
        EXPECT_THAT(suite_->flaws, testing::IsEmpty()) << check_soundness(*suite_).error().text();
        EXPECT_EQ(faults_of(mark(model)), "") << said_of(mark(model));
    }

    Report mark(const std::string& source) const {
        return mark_files(suite_, {{"mine.py", source}});
    }

    /// `call|expected|got` for the first function that fails.
    std::string example(const std::string& source) const {
        for (const FunctionReport& function : mark(source).functions) {
            if (const std::optional<Example>& found = function.example) {
                return python_call_of(function) + '|' + to_python(found->call.expected) + '|' +
                       to_python(found->got.value_or(Value{}));
            }
        }
        return "none";
    }

    const SharedSuite& suite() const { return suite_; }

private:
    SharedSuite suite_;
};

}  // namespace marelle::marking
