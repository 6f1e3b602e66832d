#pragma once

#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/reader.hpp"

namespace marelle {

/// Hands the tables of plain rows to a sink, each with warnings for the lines around it that were
/// left out. In a file, a table is held until the next, so that it can be told of what follows it.
class Delivery {
public:
    Delivery(const Dialect& dialect, const TableSink& sink, bool is_pipe)
        : dialect_(dialect), sink_(sink), is_pipe_(is_pipe) {}

    /// True once the sink wants no more.
    bool is_stopped() const { return stopped_; }

    void leave_out(const Line& line) {
        if (left_out_.size() <= most_lines_named && !is_empty_row(line.text)) {
            left_out_.push_back({excerpt(trim(line.text)), line.number});
        }
    }

    /// Forgets that the lines from `number` on were left out, since they are read again.
    void take_back(int number) {
        std::erase_if(left_out_, [number](const Line& line) { return line.number >= number; });
    }

    /// No empty line can part a table that stood `in_brackets`.
    void add(Table table, bool in_brackets = false) {
        if (!table.fault && dialect_.is_no_puzzle(table)) {
            for (int row = 0; row < table.rows(); ++row) {
                leave_out(table.line(row));
            }
            return;
        }
        if (table.fault || in_brackets) {
            last_size_ = {};
        } else {
            check_parting(table);
        }
        release();
        found_ = true;
        held_ = std::move(table);
        held_left_out_ = std::exchange(left_out_, {});
        if (is_pipe_) {
            release();
        }
    }

    /// Hands over the last table. Fails if there were only lines that were left out.
    Result<void> finish() {
        if (!found_ && !left_out_.empty()) {
            return fail(quoting("input.only_words", left_out_.front()));
        }
        held_left_out_.insert(held_left_out_.end(), left_out_.begin(), left_out_.end());
        release();
        return {};
    }

private:
    /// The cells of a row; or its characters where spaces may be cells, which only a game knows.
    int breadth_of(const Table& table) const {
        const auto length = [&table](int row) { return character_count(trim(table.text(row))); };
        return dialect_.has_border && table.is_loose()
                   ? std::max({length(0), length(table.rows() / 2), length(table.rows() - 1)})
                   : table.width(0);
    }

    /// An empty line between two tables of one width may be a stray one. Both are told, since only
    /// one may be played. A game withdraws the doubt where it sees a border.
    void check_parting(Table& table) {
        const Size size{table.rows(), breadth_of(table)};
        const bool is_uneven = size.rows != last_size_.rows || 2 * size.rows == size.columns;
        if (size.columns == last_size_.columns && table.notes.empty() &&
            table.size_line.number == 0 && table.place(0).line > last_line_ + 1 &&
            (dialect_.has_border || (is_uneven && table.place(0).line == last_line_ + 2))) {
            table.warnings.push_back({Message("table.parted"), {last_line_ + 1, 0}});
            if (held_) {
                held_->warnings.push_back(table.warnings.back());
            }
        }
        last_line_ = table.place(size.rows - 1).line;
        last_size_ = size;
    }

    void release() {
        if (held_) {
            name_left_out(std::move(held_left_out_), *held_);
            stopped_ = stopped_ || !sink_(*held_);
            held_.reset();
        }
    }

    const Dialect& dialect_;
    const TableSink& sink_;
    bool is_pipe_;
    std::vector<Line> left_out_;
    std::optional<Table> held_;
    std::vector<Line> held_left_out_;
    int last_line_ = 0;
    Size last_size_;
    bool found_ = false;
    bool stopped_ = false;
};

}  // namespace marelle
