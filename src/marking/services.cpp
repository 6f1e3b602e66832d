#include "marking/services.hpp"

namespace marelle::marking {
namespace {

/// The ways to cut a few lines from both ends of a side, as a start and a length.
std::vector<std::pair<int, int>> cuts_of(int side) {
    std::vector<std::pair<int, int>> cuts;
    for (const int before : {0, 1, 2, 4, 7, 11}) {
        for (const int after : {0, 1, 2, 4, 7, 11}) {
            if (side - before - after >= std::min(side, 2)) {
                cuts.emplace_back(before, side - before - after);
            }
        }
    }
    return cuts;
}

}  // namespace

void Services::add(const Services& others) {
    stocks.insert(stocks.end(), others.stocks.begin(), others.stocks.end());
    judges.insert(judges.end(), others.judges.begin(), others.judges.end());
    boards.insert(boards.end(), others.boards.begin(), others.boards.end());
    trials.insert(trials.end(), others.trials.begin(), others.trials.end());
}

std::optional<Fault> judge_plainly(const Case& call, const Value& got) {
    const bool is_question = call.expected.kind == Value::Kind::boolean;
    if (is_question ? got.kind != Value::Kind::none && is_true(got) == is_true(call.expected)
                    : alike(call.expected, got)) {
        return std::nullopt;
    }
    const bool is_quoted = is_question && got.kind == Value::Kind::text && is_true(got);
    return Fault{is_quoted ? Message("marking.quoted_truth") : Message("marking.differs")};
}

std::array<int, 2> row_and_column(Position cell) {
    return {cell.row + 1, cell.column + 1};
}

bool is_grid_of(const Value& rows, bool (*is_cell)(const Value&)) {
    const auto is_row = [&](const Value& row) {
        return row.is_sequence() && !row.items.empty() &&
               row.items.size() == rows.items.front().items.size() &&
               std::all_of(row.items.begin(), row.items.end(), is_cell);
    };
    return rows.is_sequence() && !rows.items.empty() &&
           std::all_of(rows.items.begin(), rows.items.end(), is_row);
}

std::vector<Crop> crops_of(Size size) {
    constexpr int easy_to_read = 25;
    constexpr std::size_t wanted = 150;
    std::vector<Crop> crops;
    if (size.rows * size.columns <= easy_to_read) {
        return crops;
    }
    for (const auto& [top, rows] : cuts_of(size.rows)) {
        for (const auto& [left, columns] : cuts_of(size.columns)) {
            crops.push_back({{top, left}, {rows, columns}});
        }
    }
    std::stable_sort(crops.begin(), crops.end(), [](const Crop& first, const Crop& second) {
        return first.size.area() < second.size.area();
    });
    // The last is the whole grid. Those that lose one line are the likeliest to keep a fault.
    crops.pop_back();
    const std::size_t stride = crops.size() / wanted + 1;
    std::vector<Crop> kept;
    for (std::size_t rank = 0; rank < crops.size(); ++rank) {
        if (rank % stride == 0 || rank + 4 >= crops.size()) {
            kept.push_back(crops[rank]);
        }
    }
    return kept;
}

}  // namespace marelle::marking
