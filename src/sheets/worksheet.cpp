#include "sheets/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "sheets/page.hpp"
#include "sheets/stamp.hpp"

namespace marelle::sheets {
namespace {

Result<Figure> checked_figure(const Printable& puzzle, Document document,
                              const Progress& progress) {
    return check_sides(puzzle.size, 1, limits::play_side)
        .and_then([&] { return puzzle.figure(document, progress); })
        .map([&puzzle](Figure figure) {
            figure.code = puzzle.code;
            figure.label = puzzle.label;
            figure.size = puzzle.size;
            return figure;
        });
}

int page_count(const Set& set, int per_page) {
    return (static_cast<int>(set.puzzles.size()) + per_page - 1) / per_page;
}

Result<Page> page_of(const Set& set, std::string_view stamp, int index, Document document,
                     int per_page, const Progress& progress) {
    const auto puzzles = static_cast<int>(set.puzzles.size());
    Page page{.pupil = set.name,
              .stamp = stamp,
              .first_puzzle = index * per_page + 1,
              .slots = std::min(per_page, puzzles),
              .number = index + 1,
              .count = page_count(set, per_page)};
    const int last = std::min(puzzles, (index + 1) * per_page);
    for (int number = page.first_puzzle; number <= last; ++number) {
        Result<Figure> figure = checked_figure(set.puzzles[number - 1], document, progress);
        if (!figure) {
            return fail(about_puzzle(number, set.name, figure.error().message));
        }
        page.figures.push_back(std::move(*figure));
    }
    return page;
}

// The height is a hair under the paper's, since a rounding upwards would print blank pages.
constexpr std::string_view html_head = R"(<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
@page {{ size: {width:.1f}mm {height:.1f}mm; margin: 0; }}
body {{ margin: 0; }}
section {{ break-inside: avoid; }}
section + section {{ break-before: page; }}
svg {{ display: block; margin: auto; }}
@media print {{ svg {{ height: calc({height:.1f}mm - 1mm); }} }}
@media screen {{
  body {{ background: #ddd; }}
  svg {{ max-width: 100%; height: auto; margin: 8mm auto; box-shadow: 0 1px 6px #0005; }}
}}
</style>
</head>
<body>
)";

}  // namespace

Result<void> check_page_count(std::int64_t pages) {
    if (pages == 0 || pages > most_pages) {
        return fail((pages == 0 ? Message("sheet.nothing") : Message("sheet.too_many_pages"))
                        .with("count", pages)
                        .with("most", most_pages));
    }
    return {};
}

Result<std::vector<std::string>> draw_pages(const std::vector<Set>& sets, Document document,
                                            const PageSetup& setup, const Progress& progress) {
    if (setup.per_page < 1 || setup.per_page > most_per_page) {
        return fail(
            Message("sheet.per_page").with("count", setup.per_page).with("most", most_per_page));
    }
    int total = 0;
    for (const Set& set : sets) {
        total += page_count(set, setup.per_page);
    }
    if (const Result<void> allowed = check_page_count(total); !allowed) {
        return fail(allowed.error());
    }
    std::vector<std::string> pages;
    const Progress overall = [&](double /*done*/) {
        return keep_going(progress, static_cast<double>(pages.size()) / total);
    };
    for (const Set& set : sets) {
        const std::string stamp = stamp_of(set.puzzles, setup.seed).text();
        for (int index = 0; index < page_count(set, setup.per_page); ++index) {
            if (!keep_going(overall)) {
                return fail(stopped());
            }
            Result<std::string> drawn =
                page_of(set, stamp, index, document, setup.per_page, overall)
                    .and_then([&](const Page& page) { return draw_page(page, document, setup); });
            if (!drawn) {
                return fail(drawn.error());
            }
            pages.push_back(std::move(*drawn));
        }
    }
    return pages;
}

std::string to_html(const std::vector<std::string>& pages, Document document,
                    const PageSetup& setup) {
    const Message title =
        document == Document::answers ? Message("sheet.html.key") : Message("sheet.html.sheets");
    const Point paper = millimetres_of(setup.paper);
    std::string html =
        fmt::format(fmt::runtime(html_head),
                    fmt::arg("language", setup.language == Language::french ? "fr" : "en"),
                    fmt::arg("title", escaped(title.text(setup.language))),
                    fmt::arg("width", paper.x), fmt::arg("height", paper.y));
    for (const std::string& page : pages) {
        html.append("<section>\n").append(page).append("</section>\n");
    }
    return html += "</body>\n</html>\n";
}

}  // namespace marelle::sheets
