#pragma once

#include <functional>
#include <string>
#include <tl/expected.hpp>

#include "marelle/message.hpp"

namespace marelle {

/// Where something is in a text. Lines and characters count from 1; 0 means "not known".
struct Place {
    int line = 0;
    int column = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

/// What is wrong with an input, and where. Warnings have the same form.
struct Error {
    /// What a program may want to treat apart. Later releases may tell more kinds from `other`.
    enum class Kind {
        other,
        /// A `Progress` stopped the work.
        stopped,
        /// The code or the save comes from a later release.
        newer_format,
    };

    Message message;
    Place place;

    Kind kind() const;

    /// The place, if there is one, then the cause.
    std::string text(Language language = Language::english) const;
};

/// A value, or the reason why there is none.
template <class T>
using Result = tl::expected<T, Error>;

/// The failed `Result` of any type.
tl::unexpected<Error> fail(Message message, Place place = {});
tl::unexpected<Error> fail(Error error);

/// Long work calls this every few milliseconds with the share done, from 0 to 1, or with a negative
/// number if it cannot tell. Returning false stops the work. It may be left empty.
using Progress = std::function<bool(double done)>;

}  // namespace marelle
