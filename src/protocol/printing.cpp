#include "protocol/printing.hpp"

#include <memory>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "front/json.hpp"
#include "protocol/operations.hpp"

namespace marelle::protocol {
namespace {

template <Game G>
Result<sheets::Supply> supply_of(G game, Arguments& arguments) {
    const Wanted<G> wanted = wanted_of(game, arguments);
    const auto make = [wanted](std::uint64_t seed, int index, const Progress& progress) {
        Wanted<G> own = wanted;
        own.seed = seed;
        return make_puzzle(own, index, progress).map(to_printable);
    };
    return arguments.check().and_then([&] { return check_wanted(wanted, true); }).map([&] {
        return sheets::Supply{make, wanted.number ? std::nullopt : std::optional(wanted.seed),
                              usual_per_page(game, wanted.params.size)};
    });
}

/// The puzzle of the day, and with a count those of the next days. Every pupil gets the same.
template <Game G>
Result<sheets::Printout> deal_days(G game, sheets::Order order, Arguments& arguments,
                                   const Progress& progress) {
    const Wanted<G> wanted = wanted_of(game, arguments);
    arguments.forbid({"stamp"}, "--daily");
    order.count = order.count.value_or(1);
    std::vector<sheets::Printable> days;
    Result<void> made = arguments.check();
    for (int index = 0; made && index < *order.count; ++index) {
        made = make_puzzle(wanted, index, progress).map([&days](const typename G::Puzzle& puzzle) {
            days.push_back(to_printable(puzzle));
        });
    }
    std::vector<sheets::Printable> copies;
    // Past the limit, dealing refuses the order.
    for (std::size_t pupil = 0;
         pupil < order.names.size() && copies.size() <= limits::printed_puzzles; ++pupil) {
        copies.insert(copies.end(), days.begin(), days.end());
    }
    return made.and_then([&] { return deal(copies, order); });
}

Result<std::vector<sheets::Printable>> puzzles_at(Request& request, const std::string& path) {
    std::vector<sheets::Printable> puzzles;
    for (int rank = 0; request.fields.has(path + std::to_string(rank)); ++rank) {
        const Result<AnyPuzzle> puzzle =
            from_code(request.fields.text(path + std::to_string(rank)));
        if (!puzzle) {
            return fail(puzzle.error());
        }
        puzzles.push_back(to_printable(*puzzle));
    }
    return puzzles;
}

sheets::Paper paper_of(Arguments& arguments) {
    const bool is_letter = arguments.one_of("paper", {"a4", "letter"}) == 1U;
    return is_letter ? sheets::Paper::letter : sheets::Paper::a4;
}

/// The printout of sheets that were dealt before, which draws no puzzle.
Result<sheets::Printout> printout_of_sets(Request& request) {
    Arguments& arguments = request.as_arguments({{"paper", "a4|letter"}, {"seed", "N"}});
    sheets::Printout printout;
    printout.setup = {paper_of(arguments),
                      request.fields.integer("per_page", 1, sheets::most_per_page),
                      request.language, seed_of(arguments)};
    for (int rank = 0; rank < request.fields.length("sets"); ++rank) {
        const std::string set = "sets/" + std::to_string(rank);
        auto puzzles = puzzles_at(request, set + "/codes/");
        if (!puzzles) {
            return fail(puzzles.error());
        }
        printout.sets.push_back({request.fields.text(set + "/name"), std::move(*puzzles)});
    }
    return printout;
}

Result<sheets::Printout> printout_of(Request& request) {
    Result<sheets::ClassList> list = request.fields.has("names")
                                         ? sheets::read_names(request.content("names/"))
                                         : sheets::ClassList{{""}};
    const auto puzzles = puzzles_at(request, "codes/");
    if (!list || !puzzles) {
        return fail(list ? puzzles.error() : list.error());
    }
    const AnyGame game = game_of(request);
    const Profile profile = profile_of(game);
    request.as_arguments(layout_options() + OptionList{{"stamp", "STAMP"}});
    Arguments& arguments = making_arguments(request, profile);
    set_sheet_defaults(game, arguments);
    sheets::Order order{
        .names = list->names, .swapped = list->swapped, .language = request.language};
    if (request.option("names_as_written")) {
        order.accents.reset();
    }
    return plan_sheets(game, *puzzles, order, arguments, request.progress)
        .map([&list](sheets::Printout printout) {
            printout.warnings.insert(printout.warnings.begin(), list->warnings.begin(),
                                     list->warnings.end());
            return printout;
        });
}

/// Reads each `--stamp`, which also gives the seed.
std::vector<sheets::Stamp> stamps_of(Arguments& arguments) {
    std::vector<sheets::Stamp> stamps;
    for (const std::string& text : arguments.all("stamp")) {
        if (const std::optional<sheets::Stamp> stamp = sheets::read_stamp(text)) {
            stamps.push_back(*stamp);
        } else {
            arguments.blame("stamp", Message("print.stamp.form"));
        }
    }
    if (!stamps.empty()) {
        arguments.forbid({"number"}, "--stamp");
        arguments.spare_seed = stamps.front().seed.value_or(0);
    }
    return stamps;
}

Json sets_json(const sheets::Printout& printout) {
    return list_of(printout.sets, [&printout](const sheets::Set& set) {
        Json json;
        json["name"] = set.name;
        json["stamp"] = stamp_of(set.puzzles, printout.setup.seed).text();
        json["codes"] = list_of(set.puzzles, [](const auto& puzzle) { return puzzle.code; });
        return json;
    });
}

}  // namespace

OptionList layout_options() {
    return {{"count", "N", "option.count_each"},
            {"per-page", "K", "option.per-page"},
            {"paper", "a4|letter", "option.paper"}};
}

void set_sheet_defaults(AnyGame game, Arguments& arguments) {
    if (!arguments.has("daily")) {
        arguments.set_defaults(profile_of(game).sheet_defaults);
    }
}

sheets::Printable to_printable(const AnyPuzzle& puzzle) {
    const auto erased = []<Game G>(G game, const auto& each) {
        const Size size = size_of(each);
        const auto figure = [kept = std::make_shared<typename G::Puzzle>(each)](
                                sheets::Document document, const Progress& progress) {
            return figure_of(*kept, document, progress);
        };
        // A larger puzzle is refused, and its code would take long to write.
        const std::string code = size.longer_side() <= limits::play_side ? encode<G>(each) : "";
        return sheets::Printable{size, each.label, code, usual_per_page(game, size), figure};
    };
    return visit_puzzle(erased, puzzle);
}

Result<sheets::Printout> plan_sheets(AnyGame game, const std::vector<sheets::Printable>& puzzles,
                                     sheets::Order order, Arguments& arguments,
                                     const Progress& progress) {
    order.count = count_of(arguments, limits::printed_puzzles);
    order.per_page = arguments.integer("per-page", 1, sheets::most_per_page);
    order.paper = paper_of(arguments);
    order.stamps = stamps_of(arguments);
    if (!puzzles.empty()) {
        arguments.forbid({"stamp"}, "FILE");
        return arguments.check().and_then([&] { return deal(puzzles, order); });
    }
    if (arguments.has("daily")) {
        return std::visit([&](auto each) { return deal_days(each, order, arguments, progress); },
                          game);
    }
    const std::optional<int> side = profile_of(game).sheet_side;
    if (side && !size_of(arguments) && !arguments.has("number")) {
        arguments.set("size", std::to_string(*side));
    }
    return std::visit([&arguments](auto each) { return supply_of(each, arguments); }, game)
        .and_then([&](const sheets::Supply& supply) { return deal(supply, order, progress); });
}

Result<Json> list_names(Request& request) {
    const std::string bytes = request.content();
    return request.check()
        .and_then([&bytes] { return sheets::read_names(bytes); })
        .map([&request](const sheets::ClassList& list) {
            Json json;
            json["names"] = list.names;
            json["summary"] = summary_of(list).text(request.language);
            json["warnings"] = warnings_json(list.warnings, request.language);
            return json;
        });
}

Result<Json> print_sheets(Request& request) {
    const Result<sheets::Printout> printout =
        request.fields.has("sets") ? printout_of_sets(request) : printout_of(request);
    if (const Result<void> well_formed = request.check(); !printout || !well_formed) {
        return fail(well_formed ? printout.error() : well_formed.error());
    }
    Json json;
    json["warnings"] = warnings_json(printout->warnings, request.language);
    json["sets"] = sets_json(*printout);
    json["per_page"] = printout->setup.per_page;
    for (const auto document : {sheets::Document::answers, sheets::Document::sheets}) {
        const auto pages = draw_pages(printout->sets, document, printout->setup, request.progress);
        if (!pages) {
            return fail(pages.error());
        }
        json[document == sheets::Document::sheets ? "sheets" : "answers"] =
            to_html(*pages, document, printout->setup);
        json["pages"] = pages->size();
    }
    return json;
}

}  // namespace marelle::protocol
