#include "protocol/workshop/workshop.hpp"

#include "protocol/answer.hpp"
#include "protocol/games.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {

const marking::Services& game_services() {
    static const marking::Services services = [] {
        marking::Services all;
        for (const AnyGame game : all_games) {
            all.add(std::visit([](auto each) { return exercise_services(each); }, game));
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
                std::visit([](auto each) { return exercise_operations(each); }, game);
            all.insert(all.end(), own.begin(), own.end());
        }
        for (const Operations& own :
             {file_operations(), exercise_operations(), batch_operations(), answer_operations(),
              class_operations(), class_view_operations(), gradebook_operations()}) {
            all.insert(all.end(), own.begin(), own.end());
        }
        const Operations of_term = term_operations();
        all.insert(all.end(), of_term.begin(), of_term.end());
        return all;
    }();
    return operations;
}

}  // namespace marelle::protocol
