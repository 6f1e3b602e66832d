// Solving and generating mazes, against Boost.Graph's breadth-first search on a graph already
// built.

#include <fmt/format.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <string>
#include <vector>

#include "../ratio.hpp"
#include "games/maze/hints/explore.hpp"
#include "games/maze/rules/sides.hpp"

namespace {

/// Every byte asked of the heap so far. Its growth during a call bounds the call's peak from above.
std::size_t allocated_bytes = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    allocated_bytes += size;
    void* const memory = std::malloc(size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace marelle::maze {
namespace {

using UsualGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
/// Boost's fastest graph, which cannot be changed once built.
using PackedGraph = boost::compressed_sparse_row_graph<boost::directedS>;
using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

constexpr int large_side = 1000;
/// A tenth as many cells.
constexpr int small_side = 316;
constexpr std::array algorithms{Algorithm::backtracker, Algorithm::wilson, Algorithm::kruskal};

Puzzle corner_to_corner(int side, Algorithm algorithm, int loops, std::uint64_t seed = 1) {
    Random random(seed);
    return *generate({.size = {side, side},
                      .mode = Mode::exit,
                      .algorithm = algorithm,
                      .loops = loops,
                      .start = Position{0, 0},
                      .exit = Position{side - 1, side - 1}},
                     random);
}

Edges passages_of(const Walls& walls) {
    const Size size = walls.size();
    Edges edges;
    for_each_inner_edge(size, [&](Position cell, Direction side) {
        if (!walls.has_wall(cell, side)) {
            edges.emplace_back(size.index_of(cell), size.index_of(neighbour(cell, side)));
        }
    });
    return edges;
}

UsualGraph usual_graph(const Walls& walls) {
    const Edges edges = passages_of(walls);
    return {edges.begin(), edges.end(), walls.size().area()};
}

PackedGraph packed_graph(const Walls& walls) {
    Edges edges = passages_of(walls);
    for (const auto& [from, to] : passages_of(walls)) {
        edges.emplace_back(to, from);
    }
    return {boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), walls.size().area()};
}

template <class Graph>
double boost_seconds(const Graph& graph, const Puzzle& puzzle) {
    const Size size = size_of(puzzle);
    std::vector<int> distances(size.area());
    std::vector<boost::default_color_type> colours(size.area());
    const auto visitor =
        boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge()));
    const double seconds = bench::best_seconds([&] {
        boost::breadth_first_search(graph, 0, boost::visitor(visitor).color_map(colours.data()));
    });
    bench::require(std::ssize(*solve(puzzle).path) == distances.back(), "the shortest route");
    return seconds;
}

double solving_seconds(const Puzzle& puzzle) {
    const auto cells = static_cast<int>(size_of(puzzle).area());
    return bench::best_seconds(
        [&] { bench::require(solve(puzzle).reachable == cells, "reachable cells"); });
}

/// Over several seeds, since the length of Wilson's first walks varies widely.
double generating_seconds(int side, Algorithm algorithm) {
    constexpr int seeds = 4;
    const double all = bench::best_seconds([&] {
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const Params params{.size = {side, side}, .algorithm = algorithm, .loops = 0};
            bench::require(generate(params, random).has_value(), "a generated maze");
        }
    });
    return all / seeds;
}

void compare_with_boost() {
    std::vector<bench::Ratio> ratios;
    for (const auto& [algorithm, loops] :
         {std::pair{Algorithm::backtracker, 0}, {Algorithm::wilson, 0}, {Algorithm::wilson, 25}}) {
        const Puzzle puzzle = corner_to_corner(large_side, algorithm, loops);
        const double peer = boost_seconds(usual_graph(puzzle.walls), puzzle);
        const double packed = boost_seconds(packed_graph(puzzle.walls), puzzle);
        const double ours = solving_seconds(puzzle);
        const std::string name =
            std::string(name_of(algorithm)) + ", loops " + std::to_string(loops);
        ratios.push_back(
            {"solve 1000x1000, " + name, ours, peer, 3,
             fmt::format("{:.1f} against compressed_sparse_row_graph", packed / ours)});
        if (algorithm == Algorithm::backtracker) {
            ratios.push_back({"generate 1000x1000, " + name,
                              generating_seconds(large_side, algorithm), peer, 0.5});
        }
    }
    bench::print_ratios(ratios);
}

void print_figure(const std::string& what, double figure, double most) {
    std::printf("| %-44s | %8.2f | %7g | %s\n", what.c_str(), figure, most,
                bench::verdict(figure <= most));
}

void measure_growth() {
    std::printf("\n| %-44s | %8s | at most | met\n|---|--:|--:|---\n", "measure", "figure");
    for (const Algorithm algorithm : algorithms) {
        const std::string name(name_of(algorithm));
        const Puzzle large = corner_to_corner(large_side, algorithm, 0);
        const std::size_t before = allocated_bytes;
        bench::require(solve(large).path.has_value(), "a route");
        const auto bytes = static_cast<double>(allocated_bytes - before);
        // The maze itself takes one more.
        print_figure("bytes a cell to solve, " + name, 1 + bytes / (large_side * large_side), 16);
        const Puzzle small = corner_to_corner(small_side, algorithm, 0);
        print_figure("time for 10x the cells, solve " + name,
                     solving_seconds(large) / solving_seconds(small), 15);
        print_figure(
            "time for 10x the cells, generate " + name,
            generating_seconds(large_side, algorithm) / generating_seconds(small_side, algorithm),
            15);
    }
}

void count_explorers_hits() {
    constexpr int mazes = 1000;
    std::printf("\n| mean hits on %d uniform 10x10 mazes | stars | exit, both ends drawn\n", mazes);
    std::printf("|---|--:|--:\n");
    for (const Explorer explorer : {Explorer::flood, Explorer::depth, Explorer::wall}) {
        std::printf("| %s", std::string(name_of(explorer)).c_str());
        for (const Mode mode : {Mode::stars, Mode::exit}) {
            double hits = 0;
            for (int seed = 0; seed < mazes; ++seed) {
                Puzzle puzzle = corner_to_corner(10, Algorithm::wilson, 0, seed);
                Random random(seed, 1);
                const int start = random.below(100);
                puzzle.start = size_of(puzzle).position_of(start);
                puzzle.exits = {size_of(puzzle).position_of((start + random.between(1, 99)) % 100)};
                puzzle.mode = mode;
                const Exploration run = *explore(puzzle, explorer);
                bench::require(run.finished, "an exploration");
                hits += run.hits;
            }
            std::printf(" | %.1f", hits / mazes);
        }
        std::printf("\n");
    }
}

}  // namespace
}  // namespace marelle::maze

int main() {
    marelle::bench::use_fresh_memory();
    marelle::maze::compare_with_boost();
    marelle::maze::measure_growth();
    marelle::maze::count_explorers_hits();
    return marelle::bench::exit_status;
}
