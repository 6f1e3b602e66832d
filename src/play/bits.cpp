#include "play/bits.hpp"

#include <cassert>

namespace marelle {
namespace {

// A number is written four bits at a time, lowest first, each group followed by "more to come".
constexpr int group_width = 4;
constexpr std::uint32_t group_mask = (1U << group_width) - 1;

}  // namespace

void BitWriter::write(std::uint32_t value, int width) {
    assert(width == 32 || value >> width == 0);
    for (int bit = width - 1; bit >= 0; --bit) {
        write_flag((value >> bit & 1) != 0);
    }
}

void BitWriter::write_number(std::uint32_t number) {
    do {
        write(number & group_mask, group_width);
        number >>= group_width;
        write_flag(number != 0);
    } while (number != 0);
}

bool BitReader::read_flag() {
    if (next_ == bits_.size()) {
        overran_ = true;
        return false;
    }
    return bits_[next_++];
}

std::uint32_t BitReader::read(int width) {
    std::uint32_t value = 0;
    for (int bit = 0; bit < width; ++bit) {
        value = value << 1 | (read_flag() ? 1U : 0U);
    }
    return value;
}

std::uint32_t BitReader::read_number() {
    std::uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += group_width) {
        number |= read(group_width) << shift;
        if (!read_flag()) {
            return number;
        }
    }
    overran_ = true;
    return 0;
}

}  // namespace marelle
