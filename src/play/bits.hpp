#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace marelle {

/// Collects the bits of a share code.
class BitWriter {
public:
    /// Appends the `width` low bits of `value`, which has no others.
    void write(std::uint32_t value, int width);
    void write_flag(bool flag) { bits_.push_back(flag); }

    /// Appends any number, in few bits if it is small.
    void write_number(std::uint32_t number);

    const std::vector<bool>& bits() const { return bits_; }

private:
    std::vector<bool> bits_;
};

/// Reads back what a `BitWriter` wrote. Past the end it gives zeros, and remembers having done so.
class BitReader {
public:
    explicit BitReader(std::vector<bool> bits) : bits_(std::move(bits)) {}

    std::uint32_t read(int width);
    bool read_flag();
    std::uint32_t read_number();

    std::size_t bits_left() const { return bits_.size() - next_; }
    bool overran() const { return overran_; }

private:
    std::vector<bool> bits_;
    std::size_t next_ = 0;
    bool overran_ = false;
};

}  // namespace marelle
