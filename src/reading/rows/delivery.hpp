#pragma once

#include <optional>
#include <vector>

#include "reading/dialect.hpp"
#include "reading/found.hpp"

namespace marelle {

/// Adds a warning that names `lines`, if there are any.
void name_left_out(std::vector<Line> lines, std::vector<Error>& warnings);

/// Hands the tables of plain rows to a sink, each with warnings for the lines around it that were
/// left out. In a file, a table is held until the next, so that the last can name what follows it.
class Delivery {
public:
    Delivery(const Dialect& dialect, const Sink<Table>& sink, bool is_pipe)
        : dialect_(dialect), sink_(sink), is_pipe_(is_pipe) {}

    void leave_out(const Line& line);
    void add(Found<Table> found);
    /// Hands over the last table. Fails if there were only lines that were left out.
    Result<void> finish();

    /// True once the sink wants no more.
    bool is_stopped() const { return stopped_; }

private:
    void check_parting(const Table& table, std::vector<Error>& warnings);
    void release();

    const Dialect& dialect_;
    const Sink<Table>& sink_;
    bool is_pipe_;
    std::vector<Line> left_out_;
    std::optional<Found<Table>> held_;
    std::vector<Line> held_left_out_;
    int last_line_ = 0;
    Size last_size_;
    bool found_ = false;
    bool stopped_ = false;
};

}  // namespace marelle
