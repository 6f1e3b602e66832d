#include <algorithm>
#include <array>
#include <set>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/handing_back/worksheet.hpp"
#include "sheets/svg.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view sheet_signature =
    R"(<meta name="generator" content="Marelle feedback">)";

constexpr std::string_view sheet_style = R"(
@page { margin: 14mm }
body { margin: 0; font: 10pt/1.35 system-ui, sans-serif; color: #000; background: #fff }
article { max-width: 182mm; margin: auto; overflow-wrap: anywhere }
article + article { break-before: page }
@media screen { article { padding: 8mm } }
@media print { aside { display: none } }
header { display: flex; justify-content: space-between; align-items: end; gap: 1em; border-bottom: 1.5pt solid }
h1, .mark { margin: 0; font-size: 17pt; font-weight: bold }
.mark { flex: none }
h2 { margin: 1em 0 .3em; font-size: 11.5pt; break-after: avoid }
h3 { margin: 0; font-size: 10pt }
p, ul { margin: .25em 0 }
.comment { margin: .8em 0; padding: .5em .8em; border: 1pt solid; white-space: pre-wrap }
table { width: 100%; margin-top: .6em; border-collapse: collapse }
th, td { padding: .12em .6em .12em 0; border-bottom: .5pt solid #999; text-align: left; vertical-align: top }
th, td:last-child { white-space: nowrap }
td:last-child { padding-right: 0; text-align: right }
blockquote { margin: .15em 0; padding-left: .6em; border-left: 1.5pt solid #999; white-space: pre-wrap }
section { display: flex; align-items: start; gap: 1em; margin: .6em 0; break-inside: avoid }
section div { flex: 1; min-width: 0 }
svg { flex: none }
code, pre { font: 8.5pt/1.3 ui-monospace, Consolas, monospace }
pre { margin: 0; padding-left: 6ch; text-indent: -6ch; white-space: pre-wrap; tab-size: 4 }
pre span { color: #555 }
ins { font-weight: bold; text-decoration: none }
)";

/// Without what Windows forbids, and without the underscores at which Moodle cuts a name.
std::string file_stem(std::string_view name) {
    constexpr int longest = 50;
    std::string stem = excerpt(name, longest);
    std::replace_if(
        stem.begin(), stem.end(), [](char byte) { return contains("<>:\"/\\|?*_.~", byte); }, ' ');
    return trim(stem).empty() ? "-" : std::string(trim(stem));
}

}  // namespace

std::string sheets_html(const Classroom& room, std::span<const Row* const> rows, Language language,
                        const ArticleWriter& article) {
    const std::string title =
        room.exercise->title.in(language) + (rows.size() == 1 ? " · " + rows[0]->name : "");
    std::string html = std::string("<!doctype html>\n<html lang=\"") +
                       (language == Language::french ? "fr" : "en") +
                       "\">\n<meta charset=\"utf-8\">\n" + std::string(sheet_signature) +
                       "\n<meta http-equiv=\"Content-Security-Policy\" content=\"default-src "
                       "'none'; style-src 'unsafe-inline'\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" +
                       sheets::escaped(title) + "</title>\n<style>" + std::string(sheet_style) +
                       "</style>\n";
    for (const Row* row : rows) {
        html += article(room, *row, language);
    }
    return html + "</html>\n";
}

std::vector<TextFile> sheet_files(const Classroom& room, Language language,
                                  const ArticleWriter& article) {
    const std::string word = Message("class.sheet.file").text(language);
    std::set<std::string> taken;
    std::vector<TextFile> files;
    for (const Row& row : room.rows) {
        const std::string number = moodle_number_of(row);
        const std::string joint = number.empty() ? " - " : '_' + number + "_assignsubmission_file_";
        const std::string stem = file_stem(row.name).append(joint).append(word);
        std::string name = stem;
        for (int copy = 2; !taken.insert(folded(name)).second; ++copy) {
            name = stem + ' ' + std::to_string(copy);
        }
        files.push_back({name + ".html", sheets_html(room, std::array{&row}, language, article)});
    }
    return files;
}

bool is_feedback_sheet(std::string_view start) {
    return start.find(sheet_signature) != std::string_view::npos;
}

}  // namespace marelle::marking
