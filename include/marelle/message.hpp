#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/sentence_key.hpp"

namespace marelle {

enum class Language { english, french };

/// A sentence in no language yet, which `text` gives in one.
///
/// Users of the library only need `text` and `verbatim`. The other members build sentences from the
/// keys of data/messages, as in `Message("limit.file").with("limit", 128)`. Those keys, their
/// values and their wording may change in any release.
///
/// In a catalogue, `{row}` stands for a value, and `{count|wall|walls}` picks the singular or the
/// plural that goes with the number `count`.
class Message {
public:
    Message() = default;
    explicit Message(SentenceKey key);

    /// Sets the value called `name` to a number.
    [[nodiscard]] Message with(std::string_view name, std::int64_t number) &&;
    /// Sets it to a text, which is never interpreted, and whose control characters are made
    /// visible.
    [[nodiscard]] Message with(std::string_view name, std::string_view text) &&;
    /// Sets it to another message.
    [[nodiscard]] Message with(std::string_view name, Message part) &&;
    /// Sets it to several messages, as in "a, b and c".
    [[nodiscard]] Message with(std::string_view name, std::vector<Message> parts) &&;
    /// The same with the catalogue's `separator` between them: "list.sentences" puts spaces.
    [[nodiscard]] Message with(std::string_view name, std::vector<Message> parts,
                               SentenceKey separator) &&;

    /// The same sentence, with `change(text)` for each of its values, and of those of its parts.
    [[nodiscard]] Message with_texts(
        const std::function<std::string(const std::string&)>& change) const;

    /// The key in the catalogues; empty for a default-constructed message, whose text is empty.
    const std::string& key() const { return key_; }
    bool is(SentenceKey other) const { return key_ == other.text(); }

    /// The sentence in `language`, in UTF-8.
    std::string text(Language language = Language::english) const;

private:
    struct Value {
        std::string name;
        std::string text;
        std::vector<Message> parts;
    };

    std::string value_text(std::string_view name, Language language) const;

    std::string key_;
    std::vector<Value> values_;
};

/// A message that is just `text`, in every language.
Message verbatim(std::string_view text);

}  // namespace marelle
