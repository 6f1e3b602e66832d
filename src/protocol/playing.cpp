#include <nlohmann/json.hpp>

#include "front/json.hpp"
#include "play/code_list.hpp"
#include "protocol/operations.hpp"

namespace marelle::protocol {
namespace {

Json played_json(const AnySession& session, Language language) {
    Json json;
    std::visit([&](const auto& each) { add_played(json, each, language); }, session);
    return json;
}

/// The picked puzzle of a file, and what else the file holds.
struct Picked {
    std::optional<Found<AnyPuzzle>> found;
    int rank = 1;
    int count = 1;
    /// Those of the first puzzles.
    std::vector<std::string> names{""};
};

/// Takes the puzzle of rank `pick`, or without one the first that can be read.
Result<Picked> pick_puzzle(const Reader<AnyPuzzle>& reader, std::string_view bytes,
                           std::optional<int> pick) {
    constexpr int most_names = 100;
    constexpr std::size_t most_faults = 3;
    Picked picked{.count = 0, .names = {}};
    std::vector<Error> faults;
    Input input = Input::over(bytes);
    const Result<void> read = reader(input, [&](Found<AnyPuzzle> found) {
        if (++picked.count <= most_names) {
            picked.names.push_back(printable(found.name));
        }
        if (!picked.found && (pick ? pick == picked.count : found.value.has_value())) {
            picked.found = std::move(found);
            picked.rank = picked.count;
        } else if (!picked.found && !pick && faults.size() < most_faults) {
            faults.push_back(found.value.error());
        }
        return true;
    });
    if (!picked.found) {
        const Error absent{
            Message("pick.number").with("number", pick.value_or(1)).with("count", picked.count)};
        return fail(!faults.empty() ? faults.front() : read ? absent : read.error());
    }
    for (int rank = 1; const Error& fault : faults) {
        picked.found->warnings.push_back(
            {Message("open.faulty").with("number", rank++).with("cause", fault.message),
             fault.place});
    }
    if (!read) {
        picked.found->warnings.push_back(read.error());
    }
    return picked;
}

/// The reply to `open`, with whatever the player should know before playing.
Result<Json> opened_json(const Result<AnySession>& session, std::vector<Error> warnings,
                         const Picked& picked, Language language) {
    return session.map([&](const AnySession& opened) {
        const auto doubt_of = []<Game G>(const Session<G>& each) {
            return doubt_about(G{}, each.puzzle());
        };
        if (const std::optional<Message> doubt = std::visit(doubt_of, opened)) {
            warnings.push_back({*doubt});
        }
        Json json = played_json(opened, language);
        json["warnings"] = warnings_json(warnings, language);
        json["puzzles"] = picked.names;
        json["picked"] = picked.rank;
        json["count"] = picked.count;
        return json;
    });
}

Result<Json> open_file(Request& request, std::string_view bytes) {
    const std::optional<AnyGame> listed = game_of_code(first_code(bytes).value_or(""));
    if (!listed && !request.fields.has("game")) {
        return fail(Message("open.which_game"));
    }
    const AnyGame game = listed ? *listed : game_of(request);
    Arguments& arguments =
        request.as_arguments(reading_options(profile_of(game)) + OptionList{{"seed", "N"}});
    const std::optional<int> pick = arguments.integer("pick", 1, INT32_MAX);
    const Reader<AnyPuzzle> reader = reader_of(game, arguments, seed_of(arguments));
    return request.check()
        .and_then([&] { return pick_puzzle(reader, bytes, pick); })
        .and_then([&request](const Picked& picked) {
            return opened_json(picked.found->value.and_then(begin_session), picked.found->warnings,
                               picked, request.language);
        });
}

template <Game G>
Result<Json> act_in(Session<G>& session, Request& request) {
    JsonFields& fields = request.fields;
    if (fields.has("elapsed_ms")) {
        session.set_elapsed_ms(fields.number("elapsed_ms", 0, limits::elapsed_ms));
    }
    if (request.option("second_try")) {
        session.count_as_second_try();
    }
    session.set_aids(read_aids(fields, "options", session.aids()));
    const std::string line = fields.has("line") ? fields.text("line") : "";
    const std::string amend = fields.has("amend") ? fields.text("amend") : "";
    return request.check().map([&] {
        const Turn<G> turn =
            amend.empty() ? play_line(session, line, request.progress) : amend_last(session, amend);
        Json json;
        add_played(json, session, request.language);
        add_error(json, turn.error, request.language);
        add_answers(json, session, turn, request.language);
        if (const auto animate = hooks_of(G{}).add_animation) {
            animate(json, session, turn);
        }
        return json;
    });
}

}  // namespace

Result<Json> new_game(Request& request) {
    const AnyGame game = game_of(request);
    Arguments& arguments = making_arguments(request, profile_of(game));
    const auto make = [&](auto each) -> Result<AnyPuzzle> {
        const auto wanted = wanted_of(each, arguments);
        return request.check()
            .and_then([&wanted] { return check_wanted(wanted, true); })
            .and_then([&] { return make_puzzle(wanted, 0, request.progress); });
    };
    return std::visit(make, game)
        .and_then(begin_session)
        .map([&request](const AnySession& session) {
            return played_json(session, request.language);
        });
}

Result<Json> open_game(Request& request) {
    const std::string bytes = request.content();
    if (const Result<void> well_formed = request.check(); !well_formed) {
        return fail(well_formed.error());
    }
    const std::string text = decode_text(bytes).value_or("");
    if (!is_one_game(text)) {
        return open_file(request, bytes);
    }
    return opened_json(open_session(text), {}, {}, request.language);
}

Result<Json> act(Request& request) {
    const std::string save = request.fields.text("save");
    return request.check()
        .and_then([&save] { return open_session(save); })
        .and_then([&request](AnySession session) {
            return std::visit([&request](auto& each) { return act_in(each, request); }, session);
        });
}

}  // namespace marelle::protocol
