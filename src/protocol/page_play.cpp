#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "play/code_list.hpp"
#include "protocol/json.hpp"
#include "protocol/json_list.hpp"
#include "protocol/request.hpp"

namespace marelle::protocol {
namespace {

Json options_json(const Options& options) {
    Json json;
    json["chalk"] = options.chalk;
    json["error_marks"] = options.error_marks;
    return json;
}

Json played_json(const AnySession& session, Language language) {
    const Save save = save_of(session);
    Json json;
    json["view"] = view_json(session, language);
    json["save"] = write_save(save);
    json["code"] = save.code;
    json["elapsed_ms"] = save.elapsed_ms;
    json["moves"] = save.played;
    json["can_undo"] = std::visit([](const auto& each) { return each.can_undo(); }, session);
    json["can_redo"] = std::visit([](const auto& each) { return each.can_redo(); }, session);
    json["bookmark"] = save.bookmark ? Json(*save.bookmark) : Json();
    json["options"] = options_json(save.options);
    json["help"] = options_json(save.help.aids);
    json["help"]["hints"] = save.help.hints;
    json["help"]["second_try"] = save.help.second_try;
    json["help"]["any"] = save.help.any();
    return json;
}

Result<Json> played_json(const Result<AnySession>& session, Language language) {
    return session.map(
        [language](const AnySession& begun) { return played_json(begun, language); });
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
Result<Picked> pick_puzzle(GameId game, std::string_view bytes, const ReadOptions& options,
                           std::optional<int> pick) {
    constexpr int most_names = 100;
    constexpr std::size_t most_faults = 3;
    Picked picked{.count = 0, .names = {}};
    std::vector<Error> faults;
    Input input = Input::over(bytes);
    const Result<void> read = reader_of(game, options)(input, [&](Found<AnyPuzzle> found) {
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
        const auto doubt_of = [](const auto& each) { return doubt_about(each.puzzle()); };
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
    const std::optional<GameId> listed = game_of_code(first_code(bytes).value_or(""));
    if (!listed && !request.fields.has("game")) {
        return fail(Message("open.which_game"));
    }
    const GameId game = listed ? *listed : request.choice("game", game_ids);
    const std::optional<int> pick =
        request.fields.has("pick") ? std::optional(request.fields.integer("pick", 1, INT32_MAX))
                                   : std::nullopt;
    const ReadOptions options = request.read_options();
    Result<Picked> picked =
        request.check().and_then([&] { return pick_puzzle(game, bytes, options, pick); });
    if (!picked) {
        return fail(picked.error());
    }
    Found<AnyPuzzle>& found = *picked->found;
    return opened_json(std::move(found.value).and_then(begin_session), std::move(found.warnings),
                       *picked, request.language);
}

/// Passes on the time, the help and the options that a request brings.
template <Game G>
void update(Session<G>& session, Request& request) {
    if (request.fields.has("elapsed_ms")) {
        session.set_elapsed_ms(request.fields.number("elapsed_ms", 0, limits::elapsed_ms));
    }
    if (request.option("second_try")) {
        session.count_as_second_try();
    }
    Options options = session.options();
    if (request.fields.has("options/chalk")) {
        options.chalk = request.fields.flag("options/chalk");
    }
    if (request.fields.has("options/error_marks")) {
        options.error_marks = request.fields.flag("options/error_marks");
    }
    session.set_options(options);
}

}  // namespace

Json warnings_json(const std::vector<Error>& warnings, Language language) {
    return list_of(warnings, [language](const Error& warning) {
        const bool names_option = warning.message.key() == "cheese.file.start_ignored";
        return names_option ? Message("open.start_ignored").text(language) : warning.text(language);
    });
}

Result<Json> new_game(Request& request) {
    const Wanted wanted = request.wanted();
    const auto possible = [&wanted] { return check_wanted(wanted, true); };
    const auto make = [&] { return make_puzzle(wanted, 0, request.progress); };
    return played_json(request.check().and_then(possible).and_then(make).and_then(begin_session),
                       request.language);
}

Result<Json> starter_game(Request& request) {
    const int number = request.fields.integer("number", 0, INT32_MAX);
    const auto make = [number] { return binero::starter(number); };
    return played_json(request.check().and_then(make).and_then(begin_session), request.language);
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
    JsonFields& fields = request.fields;
    const std::string save = fields.text("save");
    const std::string line = fields.has("line") ? fields.text("line") : "";
    const std::string amend = fields.has("amend") ? fields.text("amend") : "";
    Result<AnySession> session = request.check().and_then([&save] { return open_session(save); });
    if (!session) {
        return fail(session.error());
    }
    std::visit([&request](auto& each) { update(each, request); }, *session);
    return request.check().map([&] {
        const Turn turn = amend.empty() ? play_line(*session, line, request.progress)
                                        : amend_last(*session, amend);
        Json json = played_json(*session, request.language);
        add_turn(json, turn, request.language);
        if (!turn.steps.empty()) {
            json["steps"] = steps_json(turn.steps);
        }
        return json;
    });
}

}  // namespace marelle::protocol
