#include <nlohmann/json.hpp>

#include "protocol/request.hpp"
#include "protocol/sheets.hpp"

namespace marelle::protocol {
namespace {

using Sets = std::vector<sheets::Set>;

Result<std::vector<AnyPuzzle>> puzzles_of_codes(Request& request) {
    std::vector<AnyPuzzle> puzzles;
    for (int index = 0; index < std::max(request.fields.length("codes"), 1); ++index) {
        Result<AnyPuzzle> puzzle = from_code(request.fields.text("codes/" + std::to_string(index)));
        if (!puzzle) {
            return fail(puzzle.error());
        }
        puzzles.push_back(std::move(*puzzle));
    }
    return puzzles;
}

Result<Sets> sets_of(Request& request, const std::vector<std::string>& names,
                     std::optional<int> per_page) {
    if (request.fields.has("codes")) {
        return puzzles_of_codes(request).and_then([&names](const std::vector<AnyPuzzle>& puzzles) {
            return deal_sets(puzzles, names, std::nullopt);
        });
    }
    Wanted wanted = request.wanted();
    if (auto* map = std::get_if<maze::Params>(&wanted.params)) {
        map->mode = maze::Mode::exit;
    }
    const bool counted = request.fields.has("count");
    const int count = counted ? request.fields.integer("count", 1, INT32_MAX) : 0;
    return request.check().and_then([&] { return check_wanted(wanted, true); }).and_then([&] {
        const int on_a_page = per_page.value_or(usual_per_page(wanted));
        return make_sets(wanted, names, counted ? count : on_a_page, on_a_page, request.progress);
    });
}

}  // namespace

Result<Json> print_sheets(Request& request) {
    Result<sheets::ClassList> list = sheets::ClassList{{""}};
    if (request.fields.has("names")) {
        list = sheets::read_names(request.content("names/"));
    }
    std::optional<int> per_page;
    if (request.fields.has("per_page")) {
        per_page = request.fields.integer("per_page", 1, sheets::most_per_page);
    }
    const bool letter = request.either("paper", "a4", "letter").value_or(false);
    const Result<Sets> sets =
        list.and_then([&](const auto& pupils) { return sets_of(request, pupils.names, per_page); });
    if (const Result<void> well_formed = request.check(); !sets || !well_formed) {
        return fail(well_formed ? sets.error() : well_formed.error());
    }
    const sheets::PageSetup setup{
        letter ? sheets::Paper::letter : sheets::Paper::a4,
        per_page.value_or(usual_per_page(*sets)), request.language,
        request.fields.has("codes") ? std::nullopt : std::optional(request.seed())};
    if (const std::optional<Error> shared = setup.seed ? shared_puzzles(*sets) : std::nullopt) {
        list->warnings.push_back(*shared);
    }
    Json json;
    json["warnings"] = warnings_json(list->warnings, request.language);
    for (const sheets::Document document : {sheets::Document::answers, sheets::Document::sheets}) {
        const Result<std::vector<std::string>> pages =
            draw_pages(*sets, document, setup, request.progress);
        if (!pages) {
            return fail(pages.error());
        }
        json[document == sheets::Document::sheets ? "sheets" : "answers"] =
            to_html(*pages, document, setup);
        json["pages"] = pages->size();
    }
    return json;
}

}  // namespace marelle::protocol
