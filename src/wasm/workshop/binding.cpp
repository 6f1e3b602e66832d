// The workshop's way into the marking. web/workshop/engine.ts is the other side, and describes the
// requests. They come from our own page alone; what pupils wrote is only ever a string in them.

#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "marking/marking.hpp"

namespace marelle::marking {
namespace {

using Json = nlohmann::json;

struct State {
    std::string request;
    std::string reply;
    std::map<std::string, Suite> suites;
    /// The hand-ins that the page holds a number for, with their exercise.
    std::map<int, std::pair<const Suite*, Marking>> markings;
    int next_number = 0;
};

State& state() {
    static State value;
    return value;
}

Language language_of(const Json& request) {
    return request["language"] == "fr" ? Language::french : Language::english;
}

Exercise exercise_of(const Json& request) {
    return *exercise_named(request["game"].get<std::string>());
}

const Suite& suite_of(const Json& request) {
    const auto [found, is_new] = state().suites.try_emplace(request["game"]);
    if (is_new) {
        found->second = make_suite(exercise_of(request));
    }
    return found->second;
}

Json files_json(const std::vector<TextFile>& files) {
    Json list = Json::array();
    for (const TextFile& file : files) {
        list.push_back({{"path", file.path}, {"text", file.text}});
    }
    return list;
}

/// JSON cannot hold bytes, so each comes as the character of that number, in UTF-8.
std::string bytes_of(const std::string& text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto lead = static_cast<unsigned char>(text[at]);
        bytes += lead < 0x80 ? text[at] : static_cast<char>(lead << 6 | (text[++at] & 0x3F));
    }
    return bytes;
}

Error fault_of(const Json& entry) {
    const std::string fault = entry["fault"];
    if (fault == "large_file") {
        return file_too_large(entry["most"]);
    }
    if (fault == "large_zip") {
        return zip_too_large();
    }
    return {Message("marking." + fault).with("cause", entry.value("cause", ""))};
}

std::vector<Entry> entries_of(const Json& request) {
    std::vector<Entry> entries;
    for (const Json& entry : request["entries"]) {
        entries.push_back(
            {entry["path"], bytes_of(entry.value("bytes", "")),
             entry.contains("fault") ? std::optional(fault_of(entry)) : std::nullopt});
    }
    return entries;
}

int begin_marking(const Json& request, HandIn hand_in) {
    const Suite& suite = suite_of(request);
    state().markings.try_emplace(state().next_number, &suite, Marking(suite, std::move(hand_in)));
    return state().next_number++;
}

Json answer_sentence(const Json& request) {
    Message message(request["key"].get<std::string>());
    const Json& values = request["values"];
    for (auto value = values.begin(); value != values.end(); ++value) {
        message = std::move(message).with(
            value.key(), value->is_string() ? value->get<std::string>() : value->dump());
    }
    return message.text(language_of(request));
}

Json answer_setup(const Json& /*request*/) {
    return {{"harness", harness_program()},        {"python_bytes", limits::python_bytes},
            {"zip_bytes", limits::zip_bytes},      {"inner_zip_bytes", limits::inner_zip_bytes},
            {"zip_depth", limits::zip_depth},      {"entries", limits::entries},
            {"output_bytes", limits::output_bytes}};
}

Json answer_exercise(const Json& request) {
    const Exercise exercise = exercise_of(request);
    return {{"functions", exercise.functions},
            {"has_interface", exercise.has_interface},
            {"files", files_json(handout(exercise, language_of(request)))}};
}

Json answer_use(const Json& request) {
    constexpr std::array names{"skip", "python", "zip", "other"};
    const std::string path = inner_path(request["name"].get<std::string>());
    const Use use = path.empty() ? Use::skip : use_of(path);
    return {{"path", path}, {"use", names.at(static_cast<std::size_t>(use))}};
}

Json answer_zip_name(const Json& request) {
    return decode_zip_name(bytes_of(request["bytes"]));
}

Json answer_sources(const Json& request) {
    const HandIn hand_in = hand_in_of_all(exercise_of(request), entries_of(request));
    if (hand_in.fault) {
        return {{"sources", Json::array()}, {"fault", hand_in.fault->text(language_of(request))}};
    }
    return {{"sources", files_json(hand_in.sources)}};
}

Json answer_begin_class(const Json& request) {
    const std::string name = request["name"];
    Sharing sharing = find_hand_ins(exercise_of(request), name, entries_of(request));
    Json pupils = Json::array();
    for (HandIn& hand_in : sharing.hand_ins) {
        hand_in.file = name + (name.empty() || hand_in.file.empty() ? "" : "/") + hand_in.file;
        // Files that were picked by themselves have no folder to be named after.
        if (hand_in.pupil.empty()) {
            hand_in.pupil = stem_of(hand_in.file);
        }
        pupils.push_back({{"pupil", hand_in.pupil}, {"number", begin_marking(request, hand_in)}});
    }
    return {{"pupils", pupils}, {"left_out", sharing.left_out}};
}

Json answer_left_out(const Json& request) {
    return left_out_warning(request["paths"]).text(language_of(request));
}

Json answer_begin_sources(const Json& request) {
    HandIn hand_in;
    for (const Json& source : request["sources"]) {
        hand_in.sources.push_back({source["path"], source["text"]});
    }
    return begin_marking(request, std::move(hand_in));
}

Json answer_job(const Json& request) {
    const std::optional<std::string> job = state().markings.at(request["number"]).second.next_job();
    return job ? Json(*job) : Json();
}

Json answer_take(const Json& request) {
    const Ending ending = request["out_of_time"] == true ? Ending::out_of_time : Ending::exited;
    return state()
        .markings.at(request["number"])
        .second.take(request["output"].get<std::string>(), ending)
        .has_value();
}

Json answer_report(const Json& request) {
    const auto& [suite, marking] = state().markings.at(request["number"]);
    return to_json(suite->exercise, marking.report(), language_of(request));
}

Json answer_csv(const Json& request) {
    std::vector<Report> reports;
    for (const Json& number : request["numbers"]) {
        reports.push_back(state().markings.at(number).second.report());
    }
    return to_csv(exercise_of(request), reports, language_of(request));
}

Json answer_forget(const Json& request) {
    state().markings.erase(request["number"].get<int>());
    return {};
}

Json answer(const Json& request) {
    static const std::map<std::string, Json (*)(const Json&)> operations{
        {"sentence", answer_sentence},
        {"setup", answer_setup},
        {"exercise", answer_exercise},
        {"use", answer_use},
        {"zip_name", answer_zip_name},
        {"sources", answer_sources},
        {"begin_class", answer_begin_class},
        {"left_out", answer_left_out},
        {"begin_sources", answer_begin_sources},
        {"job", answer_job},
        {"take", answer_take},
        {"report", answer_report},
        {"csv", answer_csv},
        {"forget", answer_forget}};
    return operations.at(request["operation"])(request);
}

}  // namespace

extern "C" {

/// Makes room for a request of `size` bytes, which the caller then writes there.
char* workshop_buffer(std::size_t size) {
    state().request.resize(size);
    return state().request.data();
}

/// Answers that request. The reply lasts until the next call.
const char* workshop_answer() {
    state().reply =
        answer(Json::parse(state().request)).dump(-1, ' ', false, Json::error_handler_t::replace);
    return state().reply.c_str();
}
}

}  // namespace marelle::marking
