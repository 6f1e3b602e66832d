#include "marelle/message.hpp"

#include <algorithm>
#include <cassert>

#include "base/catalogue.hpp"
#include "base/sentence.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "marelle/result.hpp"

namespace marelle {
namespace {

bool is_singular(std::string_view number, Language language) {
    return number == "1" || number == "-1" || (number == "0" && language == Language::french);
}

}  // namespace

std::optional<SentenceKey> SentenceKey::named(std::string_view key) {
    const Catalogue& catalogue = catalogue_of(Language::english);
    const auto found = catalogue.find(key);
    if (found == catalogue.end()) {
        return std::nullopt;
    }
    SentenceKey known;
    known.key_ = found->first;
    return known;
}

Message::Message(SentenceKey key) : key_(key.text()) {}

Message Message::with(std::string_view name, std::int64_t number) && {
    values_.push_back({std::string(name), std::to_string(number)});
    return std::move(*this);
}

Message Message::with(std::string_view name, std::string_view text) && {
    values_.push_back({std::string(name), printable(text)});
    return std::move(*this);
}

Message Message::with(std::string_view name, Message part) && {
    values_.push_back({std::string(name)});
    values_.back().parts.push_back(std::move(part));
    return std::move(*this);
}

Message Message::with(std::string_view name, std::vector<Message> parts) && {
    return std::move(*this).with(name, std::move(parts), "list.and");
}

Message Message::with(std::string_view name, std::vector<Message> parts, SentenceKey separator) && {
    values_.push_back({std::string(name)});
    std::vector<Message>& joined = values_.back().parts;
    const bool with_commas = separator == "list.and" || separator == "list.or";
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) {
            joined.emplace_back(with_commas && i + 1 < parts.size() ? SentenceKey("list.comma")
                                                                    : separator);
        }
        joined.push_back(std::move(parts[i]));
    }
    return std::move(*this);
}

Message Message::with_texts(const std::function<std::string(const std::string&)>& change) const {
    Message changed = *this;
    for (Value& value : changed.values_) {
        value.text = change(value.text);
        for (Message& part : value.parts) {
            part = part.with_texts(change);
        }
    }
    return changed;
}

std::string Message::value_text(std::string_view name, Language language) const {
    const auto named = [name](const Value& value) { return value.name == name; };
    const auto found = std::find_if(values_.begin(), values_.end(), named);
    assert(found != values_.end() && "the sentence has a value that was not given");
    std::string result = found->text;
    for (const Message& part : found->parts) {
        result += part.text(language);
    }
    return result;
}

std::string Message::text(Language language) const {
    if (key_.empty()) {
        return "";
    }
    std::string result;
    std::string_view rest = sentence_of(key_, language);
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}', open);
        assert(close != std::string_view::npos);
        const std::vector<std::string_view> mark =
            split(rest.substr(open + 1, close - open - 1), '|');
        const std::string value = value_text(mark.front(), language);
        result += rest.substr(0, open);
        result += mark.size() == 1 ? value : mark.at(is_singular(value, language) ? 1 : 2);
        rest.remove_prefix(close + 1);
    }
    return result.append(rest);
}

Message verbatim(std::string_view text) {
    return Message("verbatim").with("text", text);
}

Error::Kind Error::kind() const {
    if (message.is("code.newer") || message.is("save.newer")) {
        return Kind::newer_format;
    }
    return message.is("error.stopped") ? Kind::stopped : Kind::other;
}

std::string Error::text(Language language) const {
    if (place.line == 0) {
        return message.text(language);
    }
    return at_place(*this, {"error.at_line", "error.at_column", "error.at_cell"}).text(language);
}

tl::unexpected<Error> fail(Message message, Place place) {
    return fail(Error{std::move(message), place});
}

tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

}  // namespace marelle
