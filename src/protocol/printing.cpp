#include "protocol/printing.hpp"

#include <memory>
#include <nlohmann/json.hpp>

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

Result<sheets::Job> job_of(Request& request) {
    Result<sheets::ClassList> list = request.fields.has("names")
                                         ? sheets::read_names(request.content("names/"))
                                         : sheets::ClassList{{""}};
    if (!list) {
        return fail(list.error());
    }
    std::vector<sheets::Printable> puzzles;
    for (int rank = 0; request.fields.has("codes/" + std::to_string(rank)); ++rank) {
        const Result<AnyPuzzle> puzzle =
            from_code(request.fields.text("codes/" + std::to_string(rank)));
        if (!puzzle) {
            return fail(puzzle.error());
        }
        puzzles.push_back(to_printable(*puzzle));
    }
    const AnyGame game = game_of(request);
    const Profile profile = profile_of(game);
    Arguments& arguments =
        request.as_arguments(layout_options() + making_options(profile) + profile.variant);
    arguments.set_defaults(profile.sheet_defaults);
    return plan_sheets(game, puzzles, {.names = list->names, .language = request.language},
                       arguments, request.progress)
        .map([&list](sheets::Job job) {
            job.warnings.insert(job.warnings.begin(), list->warnings.begin(), list->warnings.end());
            return job;
        });
}

}  // namespace

OptionList layout_options() {
    return {{"count", "N", "option.count_each"},
            {"per-page", "K", "option.per-page"},
            {"paper", "a4|letter", "option.paper"}};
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

Result<sheets::Job> plan_sheets(AnyGame game, const std::vector<sheets::Printable>& puzzles,
                                sheets::Order order, Arguments& arguments,
                                const Progress& progress) {
    order.count = arguments.integer("count", 1, limits::printed_puzzles);
    order.per_page = arguments.integer("per-page", 1, sheets::most_per_page);
    if (arguments.one_of("paper", {"a4", "letter"}) == 1U) {
        order.paper = sheets::Paper::letter;
    }
    if (!puzzles.empty()) {
        return arguments.check().and_then([&] { return deal(puzzles, order); });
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
    const Result<sheets::Job> job = job_of(request);
    if (const Result<void> well_formed = request.check(); !job || !well_formed) {
        return fail(well_formed ? job.error() : well_formed.error());
    }
    Json json;
    json["warnings"] = warnings_json(job->warnings, request.language);
    for (const auto document : {sheets::Document::answers, sheets::Document::sheets}) {
        const auto pages = draw_pages(job->sets, document, job->setup, request.progress);
        if (!pages) {
            return fail(pages.error());
        }
        json[document == sheets::Document::sheets ? "sheets" : "answers"] =
            to_html(*pages, document, job->setup);
        json["pages"] = pages->size();
    }
    return json;
}

}  // namespace marelle::protocol
