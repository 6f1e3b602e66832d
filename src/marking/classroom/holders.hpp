#pragma once

#include <set>

#include "marking/classroom/classroom.hpp"

/// Which rows a file belongs to.
namespace marelle::marking {

/// The numbers of some rows.
using RowSet = std::set<int>;

/// Where the files of a class are at one moment, by their serials.
class Holders {
public:
    explicit Holders(const Classroom& room);

    /// True if one of the files is in a version that is marked; or in an earlier one.
    bool is_marked(const std::vector<int>& serials) const;
    bool is_kept(const std::vector<int>& serials) const;

    /// The rows that hold the files: nothing if none does, and no row if they are not all together.
    std::optional<RowSet> of(const std::vector<int>& serials) const;

private:
    std::map<int, RowSet> marked_in_;
    std::map<int, RowSet> kept_in_;
};

/// The one row that bears the name of `work`, unless a platform or the class list says that it may
/// be someone else's.
RowSet rows_named_as(const Classroom& room, const Submission& work, const std::string& sender);

/// The row that a stray report is most surely named after, if there is just one.
RowSet rows_for_report(const Classroom& room, const Outline& file);

}  // namespace marelle::marking
