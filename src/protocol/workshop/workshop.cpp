#include "protocol/workshop/workshop.hpp"

#include "protocol/answer.hpp"
#include "protocol/games.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

/// A game need not offer anything.
template <Game G>
marking::Services services_of(G game) {
    if constexpr (requires { exercise_services(game); }) {
        return exercise_services(game);
    }
    return {};
}

template <Game G>
Operations own_operations_of(G game) {
    if constexpr (requires { exercise_operations(game); }) {
        return exercise_operations(game);
    }
    return {};
}

}  // namespace

const marking::Services& game_services() {
    static const marking::Services services = [] {
        marking::Services all;
        for (const AnyGame game : all_games) {
            all.add(std::visit([](auto each) { return services_of(each); }, game));
        }
        return all;
    }();
    return services;
}

const Operations& workshop_operations() {
    static const Operations operations = [] {
        Operations all = game_operations();
        for (const AnyGame game : all_games) {
            const Operations own =
                std::visit([](auto each) { return own_operations_of(each); }, game);
            all.insert(all.end(), own.begin(), own.end());
        }
        for (const Operations& own : {file_operations(), exercise_operations(), work_operations(),
                                      class_operations(), class_view_operations()}) {
            all.insert(all.end(), own.begin(), own.end());
        }
        return all;
    }();
    return operations;
}

}  // namespace marelle::protocol
