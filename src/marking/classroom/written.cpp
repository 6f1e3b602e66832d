#include "marking/classroom/written.hpp"

#include "marking/exercises/questions.hpp"
#include "marking/hand_ins/answers.hpp"

namespace marelle::marking {

std::optional<Written> written_for(const Classroom& room, const Row& row,
                                   const Criterion& criterion, Language language) {
    const Exercise& exercise = *room.exercise;
    for (std::size_t rank = 0; rank < exercise.questions.size(); ++rank) {
        if (criterion.key == key_of(exercise.questions[rank])) {
            const std::string answer = answers_in(exercise, files_of(row), language)[rank];
            const Message none = Message("class.no_answer").with("file", answers_file);
            return Written{exercise.questions[rank].text.in(language),
                           answer.empty() ? none.text(language) : answer};
        }
    }
    return std::nullopt;
}

}  // namespace marelle::marking
