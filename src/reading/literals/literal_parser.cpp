#include "reading/literals/literal_parser.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

using Kind = Token::Kind;

/// Far more members than a puzzle has.
constexpr std::size_t most_members = 256;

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
            attribute.values.push_back(kept_name(table.at(row, column).text));
        }
    }
    return attribute;
}

}  // namespace

LiteralParser::LiteralParser(Tokens& tokens, const Dialect& dialect, const Variables& variables,
                             TableSink sink)
    : tokens_(tokens), dialect_(dialect), variables_(variables), sink_(std::move(sink)) {}

Result<Literal> LiteralParser::parse(const std::string& name, int depth) {
    OpenList list{tokens_.take(), name};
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
    return list.finish(depth);
}

Result<void> LiteralParser::parse_element(OpenList& list, int depth) {
    const Token& next = tokens_.peek();
    if (next.kind == Kind::end || (next.kind == Kind::equals && !list.is_code)) {
        return never_closed(list.opener);
    }
    list.is_code = list.is_code || is_keyword(next);
    const bool is_value = next.kind == Kind::string || next.kind == Kind::word;
    if (!is_value && next.kind != Kind::open) {
        const Token sign = tokens_.take();
        if (sign.kind != Kind::comma || !list.needs_comma) {
            const std::string text = sign.kind == Kind::long_string ? R"(""")" : sign.text;
            list.note(Message("literal.unexpected").with("text", text), sign.place);
        }
        list.has_comma = true;
        list.needs_comma = false;
        return {};
    }
    if (std::exchange(list.needs_comma, true) && !list.lost_comma) {
        list.lost_comma = {Message("literal.comma").with("text", excerpt(next.text)), next.place};
    }
    if (next.kind != Kind::open) {
        return parse_value(list, depth);
    }
    const std::string rank = "[" + std::to_string(list.elements) + "]";
    const std::string name = list.key.value_or(list.name.empty() ? "" : excerpt(list.name) + rank);
    return parse(name, depth + 1).and_then([&](Literal&& inner) {
        return add_literal(list, std::move(inner));
    });
}

Result<void> LiteralParser::parse_value(OpenList& list, int depth) {
    Token value = tokens_.take();
    const Token& after = tokens_.peek();
    if (after.kind == Kind::colon && list.opener.text == "{") {
        tokens_.take();
        list.key = kept_name(value.text);
        list.needs_comma = false;
        return {};
    }
    if (after.kind != Kind::open || value.kind != Kind::word || to_integer(value.text) ||
        value.text == "in") {
        add_value(list, std::move(value));
        return {};
    }
    const Error call{Message("literal.unexpected").with("text", excerpt(value.text)), value.place};
    if (value.text != "list") {
        list.note(call.message, call.place);
        skip_brackets();
        return {};
    }
    // `list("01..")` is the usual way to write a row of characters.
    return parse("", depth + 1).map([&](const Literal& inner) {
        if (inner.kind == Literal::Kind::row && inner.quoted && inner.table.width(0) == 1) {
            const Cell text = inner.table.at(0, 0);
            add_value(list, {Kind::string, std::string(text.text), text.place});
        } else {
            list.note(call.message, call.place);
        }
    });
}

void LiteralParser::add_value(OpenList& list, Token value) const {
    if (const Literal* row = variables_.row_named(value); row != nullptr && !list.key) {
        ++list.elements;
        append_row(list.rows, *row);
        list.rows.has_named_rows = true;
        return;
    }
    value = variables_.value_of(std::move(value));
    const std::string_view text = value.text;
    const bool is_none = value.kind == Kind::word && (text == "None" || text == "null");
    ++list.elements;
    if (list.key) {
        if (list.values.table.attributes.size() < most_members) {
            list.values.table.attributes[*list.key] = {{is_none ? "" : kept_name(text)},
                                                       value.place};
        }
        list.key.reset();
    } else if (list.values.table.width(0) < Literal::most_kept) {
        list.values.quoted = list.values.quoted && value.kind == Kind::string;
        list.values.table.add_cell(is_none ? "" : text, value.place);
    }
}

Result<void> LiteralParser::add_literal(OpenList& list, Literal inner) {
    ++list.elements;
    const bool is_member = std::exchange(list.key, std::nullopt).has_value();
    if (inner.kind == Literal::Kind::row) {
        take_as_lines(inner, dialect_, is_member);
    }
    // A comprehension may run over the rows of a grid, written as strings.
    const bool is_lines = inner.kind == Literal::Kind::table && inner.table.layout == Layout::lines;
    if (inner.kind == Literal::Kind::other || (list.is_code && !is_lines)) {
        list.non_row = list.non_row.value_or(tokens_.peek().place);
    } else if (is_member) {
        return add_member(list, std::move(inner));
    } else if (inner.kind == Literal::Kind::row) {
        append_row(list.rows, inner);
    } else {
        inner.table.name = list.is_code ? list.name : inner.table.name;
        return hand_over(std::move(inner), false);
    }
    return {};
}

Result<void> LiteralParser::add_member(OpenList& object, Literal member) {
    const std::string& key = member.table.name;
    auto& attributes = object.values.table.attributes;
    if (key == "solution" || key == "path") {
        return {};
    }
    if (member.kind == Literal::Kind::row || key == "exits") {
        if (attributes.size() < most_members) {
            attributes[key] = flattened(member.table);
        }
        return {};
    }
    object.members.push_back(std::move(member));
    // So many tables are a collection, which need not be held whole.
    object.is_collection = object.is_collection || object.members.size() == most_members;
    return object.is_collection ? hand_over_members(object) : Result<void>();
}

Result<void> LiteralParser::hand_over(Literal table, bool keyed) {
    if (!sink_(std::move(table), keyed)) {
        return fail(Message());
    }
    return {};
}

Result<void> LiteralParser::hand_over_members(OpenList& object) {
    std::vector<Literal> tables = std::exchange(object.members, {});
    const auto has_key = [this](const Literal& each) {
        return each.table.name == dialect_.grid_key;
    };
    auto grid = std::find_if(tables.begin(), tables.end(), has_key);
    const bool keyed = grid != tables.end();
    // Without the game's own key, several tables are a collection of named puzzles.
    if (object.is_collection || (!keyed && tables.size() != 1)) {
        Result<void> taken;
        for (auto table = tables.begin(); taken && table != tables.end(); ++table) {
            taken = hand_over(std::move(*table), false);
        }
        return taken;
    }
    grid = keyed ? grid : tables.begin();
    auto& attributes = object.values.table.attributes;
    if (const auto name = attributes.find("name"); name != attributes.end()) {
        grid->table.name = name->second.values.front();
    } else if (keyed) {
        grid->table.name = object.name;
    }
    grid->table.attributes = std::move(attributes);
    return hand_over(std::move(*grid), keyed);
}

void LiteralParser::skip_brackets() {
    int depth = 0;
    do {
        const Kind kind = tokens_.take().kind;
        depth += int{kind == Kind::open} - int{kind == Kind::close};
    } while (depth > 0 && tokens_.peek().kind != Kind::end);
}

}  // namespace marelle
