#include "core/literals.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace marelle {
namespace {

using Kind = Token::Kind;

/// One more than any game accepts, so that it is the game that names its own limit.
constexpr int most_kept = limits::tool_side + 1;

bool closes(const Token& opener, const Token& closer) {
    constexpr std::string_view pairs = "[](){}";
    return pairs[pairs.find(opener.text) + 1] == closer.text.front();
}

tl::unexpected<Error> never_closed(const Token& opener) {
    return fail(Message("literal.unclosed").with("text", opener.text), opener.place);
}

bool is_keyword(const Token& token) {
    return token.kind == Kind::word &&
           (token.text == "for" || token.text == "if" || token.text == "lambda");
}

Attribute flattened(const Table& table) {
    Attribute attribute{{}, table.row_place(0)};
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            attribute.values.emplace_back(table.at(row, column).text);
        }
    }
    return attribute;
}

}  // namespace

/// A bracket whose content is being read.
struct LiteralParser::Open {
    Token opener;
    std::string name;
    /// The plain values, and the rows, met so far.
    Literal values{Literal::Kind::row};
    Literal rows{Literal::Kind::table};
    /// In an object: the key of the next value, and the members.
    std::optional<std::string> key;
    std::vector<Literal> members;
    int elements = 0;
    bool needs_comma = false;
    bool is_code = false;
    std::optional<Error> fault;

    void note(Message message, Place place) {
        if (!fault) {
            fault = Error{std::move(message), place};
        }
    }
};

std::optional<Literal> as_lines(const Literal& row, const Dialect& dialect) {
    const int count = row.table.width(0);
    int like_rows = 0;
    Literal lines{Literal::Kind::table, row.table.without_rows(), false, true, row.fault};
    lines.table.layout = Layout::lines;
    for (int index = 0; index < count; ++index) {
        const Cell cell = row.table.at(0, index);
        const bool drawn = dialect.is_drawn != nullptr && dialect.is_drawn(cell.text);
        const bool marked = made_of(cell.text, std::string(dialect.marks) + ' ');
        like_rows +=
            cell.text.size() > 1 && !dialect.is_cell(cell.text) && (drawn || marked) ? 1 : 0;
        lines.table.add_row(cell.place);
        lines.table.add_cell(cell.text, {cell.place.line, cell.place.column + 1});
    }
    if (!row.quoted || like_rows * 2 < count) {
        return std::nullopt;
    }
    return lines;
}

void append_row(Literal& table, const Literal& row) {
    table.table.layout = Layout::lists;
    table.round = row.round;
    table.quoted = table.quoted && row.quoted;
    if (!table.fault) {
        table.fault = row.fault;
    }
    if (table.table.rows() == most_kept) {
        return;
    }
    table.table.add_row(row.table.row_place(0));
    for (int column = 0; column < row.table.width(0); ++column) {
        const Cell cell = row.table.at(0, column);
        table.table.add_cell(cell.text, cell.place);
    }
}

LiteralParser::LiteralParser(Tokens& tokens, const Dialect& dialect, TableSink sink)
    : tokens_(tokens), dialect_(dialect), sink_(std::move(sink)) {}

Result<Literal> LiteralParser::parse(const std::string& name, int depth) {
    Open list{tokens_.take(), name};
    saw_nesting_ = saw_nesting_ || (depth > 1 && tokens_.peek().kind != Kind::close);
    if (depth > limits::nesting) {
        return fail(Message("limit.nesting").with("limit", limits::nesting), list.opener.place);
    }
    list.values.table.add_row(list.opener.place);
    list.values.round = list.opener.text == "(";
    while (tokens_.peek().kind != Kind::close) {
        if (const Result<void> added = parse_element(list, depth); !added) {
            return fail(added.error());
        }
    }
    if (!closes(list.opener, tokens_.take())) {
        return never_closed(list.opener);
    }
    if (list.opener.text == "{") {
        return hand_over_members(list).map([] { return Literal{}; });
    }
    const bool has_rows = list.rows.table.rows() > 0;
    if (list.is_code || (!has_rows && list.values.table.width(0) == 0)) {
        return Literal{};
    }
    if (has_rows && list.values.table.width(0) > 0) {
        const Cell stray = list.values.table.at(0, 0);
        list.note(Message("literal.stray").with("text", excerpt(stray.text)), stray.place);
    }
    Literal literal = std::move(has_rows ? list.rows : list.values);
    literal.table.name = name;
    if (!literal.fault) {
        literal.fault = list.fault;
    }
    return literal;
}

Result<void> LiteralParser::parse_element(Open& list, int depth) {
    const Token& next = tokens_.peek();
    if (next.kind == Kind::end || (next.kind == Kind::equals && !list.is_code)) {
        return never_closed(list.opener);
    }
    list.is_code = list.is_code || is_keyword(next);
    const bool is_value = next.kind == Kind::string || next.kind == Kind::word;
    if (!is_value && next.kind != Kind::open) {
        const Token sign = tokens_.take();
        if (sign.kind != Kind::comma || !list.needs_comma) {
            list.note(Message("literal.unexpected").with("text", sign.text), sign.place);
        }
        list.needs_comma = false;
        return {};
    }
    if (std::exchange(list.needs_comma, true)) {
        list.note(Message("literal.comma").with("text", excerpt(next.text)), next.place);
    }
    if (next.kind == Kind::open) {
        const std::string rank = "[" + std::to_string(list.elements) + "]";
        const std::string name = list.key.value_or(list.name.empty() ? "" : list.name + rank);
        return parse(name, depth + 1).and_then([&](Literal inner) {
            return add_literal(list, std::move(inner));
        });
    }
    Token value = tokens_.take();
    const Token& after = tokens_.peek();
    if (after.kind == Kind::colon && list.opener.text == "{") {
        tokens_.take();
        list.key = std::move(value.text);
        list.needs_comma = false;
    } else if (after.kind == Kind::open && value.kind == Kind::word && !to_integer(value.text)) {
        list.note(Message("literal.unexpected").with("text", excerpt(value.text)), value.place);
        skip_brackets();
    } else {
        add_value(list, std::move(value));
    }
    return {};
}

void LiteralParser::add_value(Open& list, Token value) const {
    if (value.kind == Kind::word && (value.text == "None" || value.text == "null")) {
        value.text.clear();
    }
    ++list.elements;
    if (list.key) {
        list.values.table.attributes[*list.key] = {{std::move(value.text)}, value.place};
        list.key.reset();
    } else if (list.values.table.width(0) < most_kept) {
        list.values.quoted = list.values.quoted && value.kind == Kind::string;
        list.values.table.add_cell(value.text, value.place);
    }
}

Result<void> LiteralParser::add_literal(Open& list, Literal inner) {
    ++list.elements;
    const bool is_member = std::exchange(list.key, std::nullopt).has_value();
    if (inner.kind == Literal::Kind::row) {
        inner = as_lines(inner, dialect_).value_or(inner);
    }
    if (inner.kind == Literal::Kind::other || list.is_code) {
        if (list.rows.table.rows() > 0) {
            list.note(Message("literal.not_a_row"), tokens_.peek().place);
        }
    } else if (is_member) {
        list.members.push_back(std::move(inner));
    } else if (inner.kind == Literal::Kind::row) {
        append_row(list.rows, inner);
    } else {
        return hand_over(std::move(inner), false);
    }
    return {};
}

Result<void> LiteralParser::hand_over(Literal table, bool keyed) {
    if (!sink_(std::move(table), keyed)) {
        return fail(Message());
    }
    return {};
}

Result<void> LiteralParser::hand_over_members(Open& object) {
    auto& attributes = object.values.table.attributes;
    std::optional<Literal> grid;
    std::vector<Literal> tables;
    for (Literal& member : object.members) {
        if (member.kind == Literal::Kind::table && member.table.name == dialect_.grid_key) {
            grid = std::move(member);
        } else if (member.kind == Literal::Kind::row || member.table.name == "solution") {
            attributes[member.table.name] = flattened(member.table);
        } else {
            tables.push_back(std::move(member));
        }
    }
    // Without the game's own key, the object is a collection of named puzzles.
    for (Literal& table : tables) {
        if (grid) {
            attributes[table.table.name] = flattened(table.table);
        } else if (Result<void> taken = hand_over(std::move(table), false); !taken) {
            return taken;
        }
    }
    if (!grid) {
        return {};
    }
    const auto name = attributes.find("name");
    grid->table.name = name == attributes.end() ? object.name : name->second.values.front();
    grid->table.attributes = std::move(attributes);
    return hand_over(std::move(*grid), true);
}

void LiteralParser::skip_brackets() {
    int depth = 0;
    do {
        const Kind kind = tokens_.take().kind;
        depth += int{kind == Kind::open} - int{kind == Kind::close};
    } while (depth > 0 && tokens_.peek().kind != Kind::end);
}

}  // namespace marelle
