#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

/// All that the engine reads of Python's source without Python: its words and its lines. It takes
/// any text, and makes what it can of one that does not compile.
namespace marelle::marking {

/// A word is a name, a keyword or a number. A text has its quotes, and the letters before them.
struct PythonToken {
    enum class Kind { word, text, sign };

    Kind kind = Kind::sign;
    std::string_view text;
};

/// A line of code, with those that go on with it. Comments are left out.
struct PythonLine {
    std::size_t margin = 0;
    /// Where it ends in the source, after its last line ending.
    std::size_t end = 0;
    /// There is at least one.
    std::vector<PythonToken> tokens;

    /// The text of a token; empty past the last.
    std::string_view operator[](std::size_t rank) const;

    /// The function or class that it starts to define, or the name that it gives to a `lambda`.
    std::string_view defined_name() const;

    /// The modules that it imports, each by its first name.
    std::vector<std::string_view> imported_modules() const;
};

using Names = std::set<std::string, std::less<>>;

/// The lines point into `source`.
std::vector<PythonLine> python_lines(std::string_view source);

/// The variables and functions that `line` names, in an f-string too. Attributes are not among
/// them.
Names names_in(const PythonLine& line);
Names names_in(std::string_view source);

/// Each run of the letters that a name may have, in code and in prose alike.
Names words_in(std::string_view text);

/// True for a name that Python takes for a module or a function.
bool is_python_name(std::string_view name);

}  // namespace marelle::marking
