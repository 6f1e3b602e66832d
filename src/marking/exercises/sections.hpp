#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"

/// The syntax of an exercise's Python file.
namespace marelle::marking {

/// A teacher's text in both languages. One that is missing is replaced by the other.
struct Wording {
    std::string french;
    std::string english;

    bool empty() const { return french.empty() && english.empty(); }
    const std::string& in(Language language) const;
    Message message() const;
};

/// What a section is for. Those up to `secrets` are pyodide-mkdocs-theme's as well as ours, and
/// those from `exercise` to `probes` are only ours.
enum class SectionKind {
    env,
    code,
    corr,
    tests,
    secrets,
    exercise,
    function,
    question,
    bug,
    cases,
    judges,
    probes,
    /// The theme runs it after the tests.
    post,
    /// One of the theme's that we have no use for.
    skipped,
    /// One that neither Marelle nor the theme knows.
    stray,
};

/// The name in the heading of such a section, which is neither `skipped` nor `stray`.
std::string_view name_of(SectionKind kind);

/// What follows a comment such as `# --- MARELLE:function transpose --- #`.
struct Section {
    SectionKind kind = SectionKind::stray;
    std::string name;
    std::string subject;
    /// That of the comment; 0 if it has none.
    int line = 0;
    std::string text;
    /// The file that it is, if it has one to itself.
    std::string file;
    /// True for `secrets`, and for any other section that is run as it is.
    bool is_hidden_test = false;

    /// The refusal of its line `at`, or else of its first.
    tl::unexpected<Error> refuse(Message cause, int at = 0) const;
};

/// The name of what comes before the first section.
inline constexpr std::string_view before_sections = "…";

/// The lines of `text`, without the empty one that follows a last ending.
std::vector<std::string_view> lines_of(std::string_view text);

/// True if `source` has a comment that opens a section.
bool has_sections(std::string_view source);

/// The sections of `source`, those to skip included.
Result<std::vector<Section>> read_sections(std::string_view source);

/// One comment, with the lines that continue it.
struct Remark {
    std::string text;
    int line = 0;
};

/// The comments at the margin that open a section, and the code after them.
struct Preamble {
    std::vector<Remark> remarks;
    std::string code;
    int code_line = 0;
};

Preamble preamble_of(const Section& section);

/// The sentences of `remarks`. Those marked `fr:` and `en:` go in pairs, by rank.
Result<std::vector<Wording>> wordings_of(const Section& section,
                                         const std::vector<Remark>& remarks);

/// Takes the pairs of `- old` and `+ new` out of `remarks`, and gives `source` with those changes.
Result<std::string> patched(std::string source, const Section& section,
                            std::vector<Remark>& remarks);

}  // namespace marelle::marking
