#include "promises.hpp"

#include <cstdio>
#include <cstdlib>

#include "any_game.hpp"
#include "base/unicode.hpp"
#include "games/binero/files/file.hpp"
#include "games/cheese/files/file.hpp"
#include "protocol/printing.hpp"

namespace marelle::fuzz {
namespace {

void check_files(const binero::Puzzle& puzzle) {
    const Result<binero::Puzzle> again = binero::read(write(puzzle));
    require(again && *again == with_clues(puzzle, puzzle.clues), "a written Binero reads back");
}

void check_files(const cheese::Puzzle& puzzle) {
    const Result<cheese::Puzzle> again = cheese::read(write(puzzle), puzzle.rules);
    require(again && again->values == puzzle.values, "a written cheese table reads back");
}

void check_files(const maze::Puzzle& puzzle) {
    for (const maze::Format format :
         {maze::Format::lists, maze::Format::posts, maze::Format::num}) {
        const Result<maze::Puzzle> again = maze::read(write(puzzle, format));
        require(again && again->walls == puzzle.walls, "a written maze reads back");
    }
    // Where each wall becomes a cell, only the size can be compared.
    const Result<maze::Puzzle> blocks = maze::read(write(puzzle, maze::Format::blocks));
    const Size size = size_of(puzzle);
    require(blocks && (blocks->walls == puzzle.walls ||
                       size_of(*blocks) == Size{2 * size.rows + 1, 2 * size.columns + 1}),
            "a maze written as blocks reads back");
}

}  // namespace

void require(bool holds, std::string_view promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken promise: %s\n", std::string(promise).c_str());
        std::abort();
    }
}

Progress few_steps() {
    return [left = 8](double /*done*/) mutable { return --left > 0; };
}

void check_error(const Error& error) {
    for (const Language language : {Language::english, Language::french}) {
        require(!error.message.text(language).empty(), "an error has a cause");
        const std::string text = replace_all(error.text(language), "\n", " ");
        require(text == printable(text), "an error is safe on a terminal");
    }
}

void check_session(const protocol::AnySession& session) {
    const std::string save = write_save(protocol::save_of(session));
    const Result<protocol::AnySession> again = protocol::open_session(save);
    require(again.has_value(), "a save opens");
    require(write_save(protocol::save_of(*again)) == save, "a save opens as the same history");
    require(protocol::shown(*again) == protocol::shown(session), "a save opens as the same view");
}

void check_worksheet(std::string_view name, const protocol::AnyPuzzle& puzzle) {
    for (const auto document : {sheets::Document::sheets, sheets::Document::answers}) {
        const auto pages = draw_pages({{std::string(name), {protocol::to_printable(puzzle)}}},
                                      document, {}, few_steps());
        if (pages) {
            require(pages->size() == 1 && is_utf8(pages->front()), "a puzzle prints on a page");
        } else {
            check_error(pages.error());
        }
    }
}

void check_puzzle(const protocol::AnyPuzzle& puzzle) {
    require(protocol::from_code(protocol::code_of(puzzle)) == puzzle,
            "a share code gives its puzzle back");
    // A maze drawn in blocks may have more cells a side than the other formats hold.
    const auto check_written = [](const auto& each) {
        if constexpr (requires { check_files(each); }) {
            if (size_of(each).longer_side() <= limits::tool_side) {
                check_files(each);
            }
        }
    };
    std::visit(check_written, puzzle);
    if (const Result<protocol::AnySession> session = protocol::begin_session(puzzle)) {
        check_session(*session);
    } else {
        check_error(session.error());
    }
    check_worksheet("", puzzle);
}

}  // namespace marelle::fuzz
