#pragma once

#include <algorithm>
#include <cassert>
#include <compare>
#include <cstddef>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace marelle {

/// A cell of a grid. Rows and columns count from 0, from the top left.
struct Position {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Position&, const Position&) = default;
};

/// The two sides of a grid.
struct Size {
    int rows = 0;
    int columns = 0;

    friend auto operator<=>(const Size&, const Size&) = default;

    /// The number of cells.
    constexpr std::size_t area() const {
        return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
    }

    constexpr int shorter_side() const { return std::min(rows, columns); }
    constexpr int longer_side() const { return std::max(rows, columns); }

    /// True if `cell` is inside the grid.
    constexpr bool contains(Position cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }

    /// The rank of `cell` in reading order.
    constexpr std::size_t index_of(Position cell) const {
        return Size{cell.row, columns}.area() + static_cast<std::size_t>(cell.column);
    }

    /// The cell of rank `index` in reading order.
    constexpr Position position_of(std::size_t index) const {
        const auto width = static_cast<std::size_t>(columns);
        return {static_cast<int>(index / width), static_cast<int>(index % width)};
    }
};

/// Every position of a grid in reading order: `for (Position cell : Positions(size))`.
class Positions {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Position;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Position;

        Position cell;
        int columns = 0;

        Position operator*() const { return cell; }
        bool operator==(const Iterator& other) const { return cell == other.cell; }
        Iterator& operator++() {
            if (++cell.column == columns) {
                cell = {cell.row + 1, 0};
            }
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
    };

    explicit Positions(Size size) : size_(size) {}
    Iterator begin() const { return {{0, 0}, size_.columns}; }
    Iterator end() const { return {{size_.columns == 0 ? 0 : size_.rows, 0}, size_.columns}; }

private:
    Size size_;
};

/// A rectangle of values, stored row after row. `T` cannot be `bool`.
template <class T>
class Grid {
public:
    Grid() = default;

    /// A grid whose cells all hold `fill`.
    explicit Grid(Size size, const T& fill = T{}) : size_(size), cells_(size.area(), fill) {
        assert(size.rows >= 0 && size.columns >= 0);
    }

    /// A grid over `cells`, given in reading order.
    Grid(Size size, std::vector<T> cells) : size_(size), cells_(std::move(cells)) {
        assert(cells_.size() == size.area());
    }

    friend bool operator==(const Grid&, const Grid&) = default;

    Size size() const { return size_; }
    int rows() const { return size_.rows; }
    int columns() const { return size_.columns; }
    Positions positions() const { return Positions(size_); }

    /// The value of `cell`, which must be inside the grid.
    const T& operator[](Position cell) const {
        assert(size_.contains(cell));
        return cells_[size_.index_of(cell)];
    }
    T& operator[](Position cell) {
        assert(size_.contains(cell));
        return cells_[size_.index_of(cell)];
    }

    /// All the values, in reading order.
    std::span<const T> cells() const { return cells_; }
    std::span<T> cells() { return cells_; }

    /// The values of one row, which must exist.
    std::span<const T> row(int index) const {
        assert(index >= 0 && index < rows());
        return cells().subspan(size_.index_of({index, 0}), static_cast<std::size_t>(columns()));
    }

private:
    Size size_;
    std::vector<T> cells_;
};

}  // namespace marelle
