#include "terminal/picking.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "play/code.hpp"
#include "reading/table.hpp"
#include "terminal/captions.hpp"

namespace marelle {

std::string Source::heading() const {
    return comment((name.empty() ? Message("puzzle.heading") : Message("puzzle.named_heading"))
                       .with("file", file)
                       .with("rank", index)
                       .with("name", name),
                   *terminal);
}

std::string Source::line(const Json& answer) const {
    const std::string object = json_line(answer);
    return line_of_members(std::string_view(object).substr(1, object.size() - 2));
}

std::string Source::line_of_members(std::string_view members) const {
    const auto quoted = [](const std::string& text) { return json_line(printable(text)); };
    std::string text = "{";
    text.append(members).append(R"(,"file":)").append(quoted(file));
    text.append(R"(,"puzzle":)").append(std::to_string(index));
    return text.append(name.empty() ? "" : R"(,"title":)" + quoted(name)).append("}\n");
}

bool is_share_code(const std::string& operand) {
    return code_letter_of(operand) && !has_any(operand, "./") && access(operand.c_str(), F_OK) != 0;
}

bool is_stream(const std::string& operand) {
    struct stat status {};
    const int failed =
        operand == "-" ? fstat(STDIN_FILENO, &status) : stat(operand.c_str(), &status);
    return failed == 0 && !S_ISREG(status.st_mode);
}

bool Picker::wants_next(const std::string& name) {
    ++rank_;
    const bool wanted =
        !pick_ || (to_integer(*pick_) ? to_integer(*pick_) == rank_ : kept_name(*pick_) == name);
    constexpr std::size_t most_names = 10;
    if (!wanted && !name.empty() && other_names_.size() < most_names) {
        other_names_.push_back(verbatim(name));
    }
    picked_ = picked_ || wanted;
    return wanted;
}

void Picker::drop_repeated(std::vector<Error>& warnings) {
    const auto is_assumed = [](const Error& each) {
        return each.message.key().starts_with("assumed.");
    };
    std::string assumed;
    for (const Error& warning : warnings) {
        assumed += is_assumed(warning) ? warning.message.text() : "";
    }
    if (assumed == assumed_) {
        std::erase_if(warnings, is_assumed);
    }
    assumed_ = std::move(assumed);
}

Result<void> Picker::outcome() const {
    if (picked_) {
        return {};
    }
    if (!pick_) {
        return fail(Message("input.no_puzzle"));
    }
    if (const std::optional<std::int64_t> number = to_integer(*pick_)) {
        return fail(Message("pick.number").with("number", *number).with("count", rank_));
    }
    return fail((other_names_.empty() ? Message("pick.no_names") : Message("pick.name"))
                    .with("text", kept_name(*pick_))
                    .with("names", other_names_));
}

}  // namespace marelle
