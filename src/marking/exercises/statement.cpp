#include "marking/exercises/statement.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::marking {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::string_view words_for_answers =
    "solution solutions correction corrections corr corrigé corrigés corrigée réponse "
    "réponses reponse reponses answer answers";

void erase_bytes(std::string& page, std::size_t start, std::size_t end) {
    for (std::size_t at = start; at < std::min(end, page.size()); ++at) {
        page[at] = page[at] == '\n' ? '\n' : erased;
    }
}

/// Just past the first `mark` from `start` on, or else the end of `text`.
std::size_t past(std::string_view text, std::string_view mark, std::size_t start) {
    const std::size_t found = text.find(mark, start);
    return found == nowhere ? text.size() : found + mark.size();
}

std::string_view line_from(std::string_view text, std::size_t start) {
    return text.substr(start, past(text, "\n", start) - start);
}

std::string_view after_any(std::string_view text, std::string_view signs) {
    return text.substr(std::min(text.find_first_not_of(signs), text.size()));
}

bool is_blank_or_erased(std::string_view line) {
    return made_of(line, std::string(" \t\n>") + erased);
}

/// The signs of a quotation count as spaces.
std::size_t indentation_of(std::string_view line) {
    const std::string_view margin = line.substr(0, line.find_first_not_of(" \t>"));
    return replace_all(std::string(margin), "\t", "    ").size();
}

/// The words of a title or of a tag, in lower case.
std::vector<std::string> words_of_title(std::string_view title) {
    std::string text = replace_all(lower_case(plain_punctuation(std::string(title))), "É", "é");
    const auto is_sign = [](char byte) { return is_ascii({&byte, 1}) && !is_ascii_letter(byte); };
    std::replace_if(text.begin(), text.end(), is_sign, ' ');
    const std::vector<std::string_view> words = words_of(text);
    return {words.begin(), words.end()};
}

/// The end of the fenced code that the line at `start` opens; `start` if it opens none.
std::size_t end_of_fence(std::string_view page, std::size_t start) {
    const std::string_view opening = after_any(line_from(page, start), " \t>");
    const std::string_view sign = opening.starts_with('~') ? "~" : "`";
    const std::string_view fence = opening.substr(0, opening.find_first_not_of(sign));
    if (fence.size() < 3 || contains(opening.substr(fence.size()), '`')) {
        return start;
    }
    for (std::size_t at = past(page, "\n", start); at < page.size(); at = past(page, "\n", at)) {
        const std::string_view line = trim(after_any(line_from(page, at), " \t>"));
        if (line.starts_with(fence) && made_of(line, sign)) {
            return past(page, "\n", at);
        }
    }
    return start;
}

void erase_code_spans(std::string& page, std::size_t start, std::size_t end) {
    const std::string line = page.substr(start, end - start);
    for (std::size_t at = line.find('`'); at != nowhere; at = line.find('`', at)) {
        const std::string quotes = line.substr(at, line.find_first_not_of('`', at) - at);
        const std::size_t closing = line.find(quotes, at + quotes.size());
        const std::size_t next = (closing == nowhere ? at : closing) + quotes.size();
        erase_bytes(page, start + at, start + next);
        at = next;
    }
}

/// The name in `{{ name(…) }}` or `{{ name }}`; empty if `text` starts with other braces.
std::string_view macro_name(std::string_view text) {
    const std::string_view inside = after_any(text.substr(2), " \t\n-");
    const auto is_in_name = [](char byte) {
        return is_ascii_letter(byte) || is_digit(byte) || contains("_.", byte);
    };
    const std::string_view name = inside.substr(
        0, std::find_if_not(inside.begin(), inside.end(), is_in_name) - inside.begin());
    const std::string_view rest = inside.substr(name.size());
    const bool is_value = text.starts_with("{{ ") && rest.starts_with(" }}");
    const bool is_macro = is_value || after_any(rest, " ").starts_with('(');
    return is_macro && !name.empty() && !is_digit(name.front()) ? name : "";
}

/// The length of the macro that starts `text`, whose strings may hold braces.
std::size_t macro_length(std::string_view text) {
    char quote = erased;
    int brackets = 0;
    for (std::size_t at = 2; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (quote != erased) {
            quote = text[at] == quote ? erased : quote;
        } else if (contains("'\"", text[at])) {
            quote = text[at];
        } else if (brackets <= 0 && text.substr(at).starts_with("}}")) {
            return at + 2;
        } else {
            brackets += int{text[at] == '('} - int{text[at] == ')'};
        }
    }
    return nowhere;
}

/// The first word of the tag `{% … %}` that starts `text`.
std::string_view tag_name(std::string_view text) {
    const std::string_view inside = after_any(text.substr(2), " -+");
    return inside.substr(0, inside.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
}

/// The length of that tag. What a condition or a loop holds goes with it.
std::size_t tag_length(std::string_view text) {
    const std::string name(tag_name(text));
    if (!is_among(name, "if for macro call")) {
        return past(text, "%}", 0);
    }
    int depth = 0;
    for (std::size_t at = 0; at != nowhere; at = text.find("{%", at + 2)) {
        const std::string_view other = tag_name(text.substr(at));
        depth += int{other == name} - int{other == "end" + name};
        if (depth == 0) {
            return past(text, "%}", at);
        }
    }
    return nowhere;
}

/// True if `line` stands for another file's text.
bool includes_a_file(std::string_view line) {
    return line.starts_with("--8<--") || (line.starts_with("{!") && trim(line).ends_with('}')) ||
           (line.starts_with("{%") && tag_name(line) == "include");
}

/// Something to take out. One that is never closed goes on to the end, since it may be an answer.
struct Hidden {
    std::size_t length = 0;
    bool is_missed = false;
};

/// The comment, macro or tag that starts `text`, after the byte `before`.
Hidden hidden_at(std::string_view text, char before) {
    // Doubled braces are common in formulas.
    const bool is_in_a_formula = is_ascii_letter(before) || contains("^_{}$", before);
    Hidden hidden;
    if (text.starts_with("<!--") || text.starts_with("{# ") || text.starts_with("{#\n")) {
        const std::string_view end = text.starts_with('<') ? "-->" : "#}";
        hidden.length = text.find(end) == nowhere ? nowhere : past(text, end, 0);
    } else if (text.starts_with("{{") && !is_in_a_formula && !macro_name(text).empty()) {
        // The workshop has its own editor and console.
        const std::string_view name = macro_name(text);
        hidden = {macro_length(text), name.find("IDE") == nowhere && name != "terminal"};
    } else if (text.starts_with("{%") && !tag_name(text).empty() && text.find("%}") != nowhere) {
        hidden = {tag_length(text), !is_among(tag_name(text), "raw endraw")};
    }
    return hidden.length == nowhere ? Hidden{text.size(), true} : hidden;
}

Error told_of(Message cause, std::string_view page, std::size_t at) {
    const std::string quoted = replace_all(std::string(line_from(page, at)), {&erased, 1}, "");
    return {std::move(cause).with("text", excerpt(trim(quoted))), {line_at(page, at)}};
}

void erase_macros(std::string& page, std::vector<Error>& left_out) {
    const std::string prose = prose_of(page);
    bool starts_line = true;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const std::string_view text = std::string_view(page).substr(at);
        Hidden hidden;
        if (starts_line && contains("-{", page[at]) && includes_a_file(line_from(text, 0))) {
            hidden = {line_from(text, 0).size(), true};
        } else if (prose[at] != erased || (starts_line && text.starts_with("{{"))) {
            // A site's builder also expands the macros of fenced code.
            hidden = hidden_at(text, at > 0 ? page[at - 1] : '\n');
        }
        if (hidden.is_missed) {
            left_out.push_back(told_of(Message("exercise.statement.macro"), page, at));
        }
        erase_bytes(page, at, at + hidden.length);
        starts_line = page[at] == '\n' || (starts_line && contains(" \t", page[at]));
    }
}

/// True if a block of that kind and title holds an answer. A question, or a block that is open to
/// all, may speak of answers further on in its title.
bool titles_an_answer(std::string_view title, bool is_folded) {
    std::vector<std::string> words = words_of_title(title);
    const std::string kind = words.empty() ? "" : words.front();
    if (!is_folded || kind == "question") {
        words.resize(std::min(words.size(), std::size_t{3}));
    }
    return (is_folded && is_among(kind, "success check done")) ||
           std::any_of(words.begin(), words.end(),
                       [](const std::string& word) { return is_among(word, words_for_answers); });
}

/// The end of the admonition or the tab that the line at `start` opens, if it is an answer.
std::size_t end_of_answer(std::string_view page, std::size_t start) {
    const std::string_view line = line_from(page, start);
    const std::string_view opening = after_any(line, " \t>-*.0123456789");
    if (!is_among(opening.substr(0, 3), "!!! ??? ===") ||
        !titles_an_answer(opening, !opening.starts_with('!'))) {
        return start;
    }
    std::size_t end = start + line.size();
    for (std::size_t at = end; at < page.size(); at = past(page, "\n", at)) {
        const std::string_view next = line_from(page, at);
        if (!is_blank_or_erased(next)) {
            if (indentation_of(next) <= indentation_of(line)) {
                break;
            }
            end = at + next.size();
        }
    }
    return end;
}

/// The same for the element `<details>` at `start` of a page in lower case.
std::size_t end_of_details(std::string_view page, std::size_t start) {
    const std::size_t title = past(page, ">", page.find("<summary", start));
    if (title > page.find("</details", start) ||
        !titles_an_answer(page.substr(title, page.find("</summary", title) - title), true)) {
        return start;
    }
    int depth = 0;
    for (std::size_t at = start; at != nowhere; at = page.find('<', at + 1)) {
        const std::string_view tag = page.substr(at);
        depth += int{tag.starts_with("<details")} - int{tag.starts_with("</details")};
        if (depth == 0) {
            return past(page, ">", at);
        }
    }
    return page.size();
}

/// Fences are not heeded, so that one which is left open lets no answer through.
void erase_answers(std::string& page, std::vector<Error>& left_out) {
    const std::string lower = lower_case(page);
    for (std::size_t at = 0; at < page.size(); ++at) {
        std::size_t end = at == 0 || page[at - 1] == '\n' ? end_of_answer(page, at) : at;
        if (page[at] == '<' && lower.compare(at, 8, "<details") == 0) {
            end = end_of_details(lower, at);
        }
        if (end > at) {
            left_out.push_back(told_of(Message("exercise.statement.answer"), page, at));
            erase_bytes(page, at, end);
        }
    }
}

}  // namespace

std::string with_hidden_erased(std::string_view page, std::vector<Error>& left_out) {
    std::string text(page);
    erase_macros(text, left_out);
    erase_answers(text, left_out);
    return text;
}

std::string closed_up(std::string_view page) {
    std::string text;
    for (std::size_t at = 0; at < page.size(); at = past(page, "\n", at)) {
        const std::string_view line = line_from(page, at);
        text += contains(line, erased) && is_blank_or_erased(line) ? "" : line;
    }
    std::erase(text, erased);
    return text;
}

std::string prose_of(std::string_view page) {
    std::string prose(page);
    for (std::size_t at = 0; at < page.size();) {
        const std::size_t fenced = end_of_fence(page, at);
        const std::size_t end = std::max(fenced, past(page, "\n", at));
        erase_bytes(prose, at, fenced);
        erase_code_spans(prose, at, end);
        at = end;
    }
    return prose;
}

int line_at(std::string_view page, std::size_t at) {
    const std::string_view before = page.substr(0, at);
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

}  // namespace marelle::marking
