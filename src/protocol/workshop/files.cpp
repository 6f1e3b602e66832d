#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "marking/hand_ins/hand_in.hpp"
#include "marking/run/jobs.hpp"
#include "protocol/workshop/operations.hpp"

namespace marelle::protocol {
namespace {

namespace caps = marking::limits;

/// JSON cannot hold bytes, so each comes as the character of that number, in UTF-8.
std::string bytes_at(Request& request, const std::string& path) {
    const std::string text = request.fields.text(path);
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto lead = static_cast<unsigned char>(text[at]);
        if (lead > 0xC3) {
            request.fields.blame(path);
            break;
        }
        bytes += lead < 0x80 ? text[at] : static_cast<char>(lead << 6 | (text[++at] & 0x3F));
    }
    return bytes;
}

Error fault_at(Request& request, const std::string& entry) {
    JsonFields& fields = request.fields;
    const std::string fault = fields.text(entry + "fault");
    if (fault == "large_file") {
        return marking::file_too_large(fields.integer(entry + "most", 0, 1 << 30));
    }
    if (!is_among(fault, "deep_zip bad_zip odd_zip unreadable no_python")) {
        if (fault != "large_zip") {
            fields.blame(entry + "fault");
        }
        return marking::zip_too_large();
    }
    return {Message("marking." + fault)
                .with("cause", fields.has(entry + "cause") ? fields.text(entry + "cause") : "")};
}

Result<Json> give_setup(Request& /*request*/) {
    Json json;
    json["harness"] = marking::harness_program();
    json["python_bytes"] = caps::python_bytes;
    json["zip_bytes"] = caps::zip_bytes;
    json["zip_work"] = caps::zip_work;
    json["inner_zip_bytes"] = caps::inner_zip_bytes;
    json["zip_depth"] = caps::zip_depth;
    json["entries"] = caps::entries;
    json["output_bytes"] = caps::output_bytes;
    return json;
}

Result<Json> give_uses(Request& request) {
    constexpr std::array words{"skip", "python", "zip", "other"};
    const marking::Purpose purpose =
        request.option("exercise") ? marking::Purpose::exercise : marking::Purpose::hand_ins;
    Json json;
    json["uses"] = Json::array();
    for (const std::string& name : texts_at(request, "names")) {
        const std::string path = marking::inner_path(name);
        const marking::Use use = path.empty() ? marking::Use::skip : use_of(path, purpose);
        json["uses"].push_back({{"path", path}, {"use", words.at(static_cast<std::size_t>(use))}});
    }
    return request.check().map([&json] { return json; });
}

Result<Json> give_zip_name(Request& request) {
    const std::string bytes = bytes_at(request, "bytes");
    return request.check().map([&] { return Json{{"name", marking::decode_zip_name(bytes)}}; });
}

Result<Json> give_sources(Request& request) {
    const std::vector<marking::Entry> entries = entries_of(request);
    return exercise_of(request).map([&](const OpenExercise* open) {
        const marking::HandIn hand_in = hand_in_of_all(open->exercise, entries);
        Json json;
        json["sources"] = hand_in.fault ? Json::array() : files_json(hand_in.sources);
        if (hand_in.fault) {
            json["fault"] = hand_in.fault->text(request.language);
        }
        return json;
    });
}

}  // namespace

std::vector<marking::Entry> entries_of(Request& request) {
    std::vector<marking::Entry> entries(request.fields.length("entries"));
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        const std::string entry = "entries/" + std::to_string(rank) + '/';
        entries[rank].path = request.fields.text(entry + "path");
        if (request.fields.has(entry + "bytes")) {
            entries[rank].bytes = bytes_at(request, entry + "bytes");
        }
        if (request.fields.has(entry + "fault")) {
            entries[rank].fault = fault_at(request, entry);
        }
    }
    return entries;
}

std::vector<std::string> texts_at(Request& request, const std::string& path) {
    std::vector<std::string> texts(request.fields.length(path));
    for (std::size_t rank = 0; rank < texts.size(); ++rank) {
        texts[rank] = request.fields.text(path + '/' + std::to_string(rank));
    }
    return texts;
}

Json files_json(const std::vector<marking::TextFile>& files) {
    Json list = Json::array();
    for (const marking::TextFile& file : files) {
        list.push_back({{"path", file.path}, {"text", file.text}});
    }
    return list;
}

Operations file_operations() {
    return {{"setup", give_setup},
            {"use", give_uses},
            {"zip_name", give_zip_name},
            {"sources", give_sources}};
}

}  // namespace marelle::protocol
