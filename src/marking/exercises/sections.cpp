#include "marking/exercises/sections.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/kinds.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

constexpr std::array<std::string_view, 13> section_names{
    "env",      "code", "corr",  "tests",  "secrets", "exercise", "function",
    "question", "bug",  "cases", "judges", "probes",  "post"};

SectionKind kind_of_section(std::string_view name) {
    const bool is_skipped = is_among(name, "ignore env_term post_term rem vis_rem");
    return kind_named<SectionKind>(name, section_names)
        .value_or(is_skipped ? SectionKind::skipped : SectionKind::stray);
}

bool is_shared(SectionKind kind) {
    return kind <= SectionKind::secrets;
}

bool is_only_ours(SectionKind kind) {
    return kind >= SectionKind::exercise && kind <= SectionKind::probes;
}

struct Heading {
    bool is_ours = false;
    std::string name;
    std::string subject;
};

std::string_view stripped(std::string_view text, std::string_view signs) {
    text.remove_prefix(std::min(text.find_first_not_of(signs), text.size()));
    return text.substr(0, text.find_last_not_of(signs) + 1);
}

std::optional<Heading> heading_of(std::string_view line) {
    // A section of Markdown is kept inside a long string, which may open on the same line.
    line = stripped(line, " \t\"'");
    const std::string_view inside = stripped(line, "#- \t");
    const std::size_t colon = inside.find(':');
    const std::string_view tool = trim(inside.substr(0, colon));
    if (!line.starts_with('#') || !stripped(line, "# \t").starts_with('-') ||
        colon == std::string_view::npos || !is_among(lower_case(tool), "pyodide pmt marelle")) {
        return std::nullopt;
    }
    const std::string_view rest = trim(inside.substr(colon + 1));
    const std::string_view name = first_word(rest);
    return Heading{lower_case(tool) == "marelle", lower_case(name),
                   std::string(trim(rest.substr(name.size())))};
}

Result<void> check_heading(const Heading& heading, const Section& section,
                           const std::vector<Section>& earlier) {
    const bool is_used = is_shared(section.kind) || heading.is_ours;
    if (heading.is_ours && !is_only_ours(section.kind) && !is_shared(section.kind)) {
        return section.refuse(
            Message("exercise.unknown_section")
                .with("names", "exercise function question bug cases judges probes"));
    }
    const bool needs_subject =
        section.kind == SectionKind::function || section.kind == SectionKind::question;
    const bool takes_subject = needs_subject || section.kind == SectionKind::corr;
    if (is_used && (section.subject.empty() ? needs_subject : !takes_subject)) {
        return section.refuse(Message("exercise.subject"));
    }
    for (const Section& other : earlier) {
        if (is_used && section.kind != SectionKind::bug && other.name == section.name &&
            other.subject == section.subject) {
            return section.refuse(Message("exercise.twice").with("line", other.line));
        }
    }
    return {};
}

/// True for a line that was surely meant to open a section, but is not written as one. What follows
/// it would stay in the section before, which may be handed out.
bool looks_like_a_heading(std::string_view line, SectionKind section) {
    const std::string text = lower_case(plain_punctuation(std::string(line)));
    const std::string_view comment =
        std::string_view(text).substr(text.find('#') == text.npos ? 0 : text.find('#'));
    std::string spaced(comment);
    std::replace_if(
        spaced.begin(), spaced.end(), [](char sign) { return contains("#-=_*~:;.", sign); }, ' ');
    const std::vector<std::string_view> words = words_of(spaced);
    if (words.empty() || words.size() > 3 || !has_any(comment.substr(0, 1), "#-")) {
        return false;
    }
    const bool is_ruled = comment.find("--") != comment.npos || comment.find("==") != comment.npos;
    const auto is_section = [](std::string_view word) {
        return kind_of_section(word) <= SectionKind::post || is_among(word, "secret test");
    };
    if (words.size() > 1 && is_among(words[0], "pyodide pmt marelle")) {
        return is_ruled || is_section(words[1]);
    }
    // A slip in the tool's name, or its lack, only matters where the rest would be handed out.
    // A starter may well have `--- Bonus: question ---`, and a question is no secret.
    const bool has_tool = words.size() == 2 && contains(comment, ':') && is_section(words[1]) &&
                          words[1] != "question";
    const bool is_hidden = words.size() == 1 && is_among(words[0], "secret secrets corr");
    const bool is_handed_out = section == SectionKind::env || section == SectionKind::code ||
                               section == SectionKind::tests;
    return is_ruled && (has_tool || is_hidden) && is_handed_out;
}

/// True for pyodide-mkdocs-theme's `## {{ file:name }}`, which stands for code that is elsewhere.
bool is_inclusion(std::string_view line) {
    return trim(line).starts_with("##") && stripped(line, "# \t").starts_with("{{");
}

}  // namespace

std::string_view name_of(SectionKind kind) {
    return section_names.at(static_cast<std::size_t>(kind));
}

const std::string& Wording::in(Language language) const {
    return english.empty() || (language == Language::french && !french.empty()) ? french : english;
}

Message Wording::message() const {
    return Message("marking.wording")
        .with("fr", in(Language::french))
        .with("en", in(Language::english));
}

tl::unexpected<Error> Section::refuse(Message cause, int at) const {
    const std::string title = subject.empty() ? name : name + ' ' + subject;
    return fail(Message("exercise.in_section")
                    .with("section", excerpt(file.empty() ? title : title + " (" + file + ')'))
                    .with("cause", std::move(cause)),
                {at > 0 ? at : line});
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    if (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

bool has_sections(std::string_view source) {
    const std::vector<std::string_view> lines = lines_of(source);
    return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
        return heading_of(line) || looks_like_a_heading(line, SectionKind::stray);
    });
}

Result<std::vector<Section>> read_sections(std::string_view source) {
    constexpr std::size_t most_sections = 500;
    std::vector<Section> sections;
    int number = 0;
    for (const std::string_view line : lines_of(source)) {
        ++number;
        const SectionKind current = sections.empty() ? SectionKind::stray : sections.back().kind;
        if (const std::optional<Heading> heading = heading_of(line)) {
            Section section{kind_of_section(heading->name), heading->name, heading->subject,
                            number};
            if (const Result<void> checked = check_heading(*heading, section, sections); !checked) {
                return fail(checked.error());
            }
            if (sections.size() == most_sections) {
                return section.refuse(Message("exercise.many").with("most", std::ssize(sections)));
            }
            // Under another tool's prefix, the name of one of our sections means nothing.
            if (!heading->is_ours && is_only_ours(section.kind)) {
                section.kind = SectionKind::stray;
                section.name += '?';
            }
            sections.push_back(std::move(section));
        } else if (looks_like_a_heading(line, current)) {
            return fail(Message("exercise.false_heading").with("text", excerpt(trim(line))),
                        {number});
        } else if (sections.empty()) {
            if (!trim(line).empty() && !trim(line).starts_with('#')) {
                sections.push_back({SectionKind::stray, std::string(before_sections), "", number,
                                    std::string(line) + '\n'});
            }
        } else if (is_inclusion(line) && (is_shared(current) || current == SectionKind::post)) {
            return sections.back().refuse(Message("exercise.inclusion"), number);
        } else {
            sections.back().text.append(line).push_back('\n');
        }
    }
    return sections;
}

Preamble preamble_of(const Section& section) {
    Preamble preamble;
    int number = section.line;
    for (const std::string_view line : lines_of(section.text)) {
        ++number;
        if (preamble.code.empty() && stripped(line, "# \t").empty()) {
            continue;
        }
        if (!preamble.code.empty() || !line.starts_with('#')) {
            preamble.code_line = preamble.code.empty() ? number : preamble.code_line;
            preamble.code.append(line).push_back('\n');
        } else if (line.starts_with("#   ") && !preamble.remarks.empty()) {
            preamble.remarks.back().text += ' ' + std::string(trim(line.substr(1)));
        } else {
            preamble.remarks.push_back({std::string(trim(line.substr(1))), number});
        }
    }
    return preamble;
}

Result<std::vector<Wording>> wordings_of(const Section& section,
                                         const std::vector<Remark>& remarks) {
    std::vector<std::string> french;
    std::vector<std::string> english;
    for (const Remark& remark : remarks) {
        const std::size_t colon = remark.text.find(':');
        const std::string_view tag = trim(std::string_view(remark.text).substr(0, colon));
        const bool is_tagged = colon != std::string::npos && is_among(tag, "fr en");
        const std::string text(
            trim(std::string_view(remark.text).substr(is_tagged ? colon + 1 : 0)));
        if (!is_tagged || tag == "fr") {
            french.push_back(text);
        }
        if (!is_tagged || tag == "en") {
            english.push_back(text);
        }
    }
    if (french.size() != english.size() && !french.empty() && !english.empty()) {
        return section.refuse(Message("exercise.languages")
                                  .with("french", std::ssize(french))
                                  .with("english", std::ssize(english)));
    }
    std::vector<Wording> wordings(std::max(french.size(), english.size()));
    for (std::size_t rank = 0; rank < wordings.size(); ++rank) {
        wordings[rank] = {french.empty() ? "" : french[rank], english.empty() ? "" : english[rank]};
    }
    return wordings;
}

Result<std::string> patched(std::string source, const Section& section,
                            std::vector<Remark>& remarks) {
    std::vector<Remark> others;
    for (auto remark = remarks.begin(); remark != remarks.end(); ++remark) {
        if (!remark->text.starts_with('-') && !remark->text.starts_with('+')) {
            others.push_back(*remark);
            continue;
        }
        const auto next = remark + 1;
        if (remark->text[0] == '+' || next == remarks.end() || !next->text.starts_with('+')) {
            return section.refuse(Message("exercise.patch_pair"), remark->line);
        }
        const std::string_view old = trim(std::string_view(remark->text).substr(1));
        const std::size_t found = source.find(old);
        if (found == std::string::npos || found != source.rfind(old)) {
            Message cause = found == std::string::npos ? Message("exercise.patch_absent")
                                                       : Message("exercise.patch_several");
            return section.refuse(std::move(cause).with("text", excerpt(old)), remark->line);
        }
        source.replace(found, old.size(), trim(std::string_view(next->text).substr(1)));
        remark = next;
    }
    remarks = std::move(others);
    return source;
}

}  // namespace marelle::marking
