#include <zip.h>

#include "cli/marking/collect.hpp"
#include "core/text.hpp"
#include "marking/fixtures.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;

constexpr const char* solution =
    "def transpose(g): pass\ndef verifie_parite(l): pass\n"
    "def verifie_grille(g): pass\n";
constexpr const char* window = "import tkinter\nimport binero\n";

/// `pupil:file` for each hand-in, with `+i` for an interface and `+r` for a report.
std::vector<std::string> summary_of(const std::vector<HandIn>& hand_ins) {
    std::vector<std::string> lines;
    lines.reserve(hand_ins.size());
    for (const HandIn& hand_in : hand_ins) {
        lines.push_back(hand_in.pupil + ':' + (hand_in.fault ? "fault" : hand_in.sources[0].path) +
                        (hand_in.has_interface ? "+i" : "") + (hand_in.has_report ? "+r" : ""));
    }
    return lines;
}

std::vector<std::string> shared_out(const std::string& name, const std::vector<Entry>& entries) {
    return summary_of(find_hand_ins(*exercise_named("binero"), name, entries));
}

std::string write_zip(const TestFolder& folder, const std::string& name,
                      const std::vector<Entry>& entries) {
    zip_t* archive = zip_open(folder.path(name).c_str(), ZIP_CREATE, nullptr);
    for (const Entry& entry : entries) {
        zip_source_t* source =
            zip_source_buffer(archive, entry.bytes.data(), entry.bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive, entry.path.c_str(), source, 0);
        zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }
    EXPECT_EQ(zip_close(archive), 0);
    std::ostringstream bytes;
    bytes << std::ifstream(folder.path(name), std::ios::binary).rdbuf();
    return bytes.str();
}

Result<std::vector<HandIn>> collect_binero(const std::string& path) {
    return collect(*exercise_named("binero"), path);
}

TEST(Layouts, AClassMixesFilesFoldersAndZips) {
    EXPECT_THAT(shared_out("1A", {{"ana.py", std::string("import outils\n") + solution},
                                  {"ana_rapport.pdf"},
                                  {"an.py", ""},
                                  {"outils.py", "N = 4\n"},
                                  {"interfaceTk.py", window},
                                  {"Bob/projet/jeu.py", solution},
                                  {"Bob/projet/interfaceTk.py", window},
                                  {"Bob/__MACOSX/binero.py", solution},
                                  {"Cléo_1234_assignsubmission_file/rendu.zip/binero.py", solution},
                                  {"Dan.zip/rapport.pdf"}}),
                ElementsAre("an:an.py", "ana:ana.py+r", "Bob:projet/jeu.py+i",
                            "Cléo:rendu.zip/binero.py", "Dan:fault+r"));
}

TEST(Layouts, OnePupilsFolderOrZipIsOneHandIn) {
    const std::vector<Entry> files{
        {"binero.py", solution}, {"interfaceTk.py", window}, {"main.py", ""}, {"doc/cr.PDF"}};
    EXPECT_THAT(shared_out("Zoé", files), ElementsAre("Zoé:binero.py+i+r"));
    EXPECT_THAT(shared_out("Zoé.zip", files), ElementsAre("Zoé:binero.py+i+r"));
    EXPECT_THAT(shared_out("Zoé.zip", {{"p/binero.py", solution}, {"p/old/binero.py", solution}}),
                ElementsAre("Zoé:p/binero.py"));
}

TEST(Layouts, OnePupilMaySplitTheFunctions) {
    EXPECT_THAT(shared_out("Zoé", {{"binero.py", "import outils\ndef transpose(g): pass\n"},
                                   {"outils.py", solution}}),
                ElementsAre("Zoé:binero.py"));
}

TEST(Layouts, NoPupilIsLost) {
    EXPECT_THAT(shared_out("1A", {{"binero.py", solution}, {"bob.py", solution}}),
                ElementsAre("binero:binero.py", "bob:bob.py"));
    EXPECT_THAT(shared_out("1A.zip", {{"1A/ana.py", solution}, {"1A/bob/binero.py", solution}}),
                ElementsAre("ana:ana.py", "bob:binero.py"));
}

TEST(Layouts, AnUntouchedStarterIsPassedOver) {
    const std::string starter = handout(*exercise_named("binero"), Language::french)[1].text;
    EXPECT_THAT(shared_out("Zoé.zip", {{"binero.py", starter}, {"fini.py", solution}}),
                ElementsAre("Zoé:fini.py"));
}

TEST(Collecting, OpensZipsInZipsAndWritesNothing) {
    const TestFolder folder;
    const std::string inner = write_zip(folder, "inner.zip", {{"..\\..\\binero.py", solution}});
    write_zip(folder, "1A.zip",
              {{"ana.zip", inner}, {"../bob/binero.py", solution}, {"cléo.zip", "not a zip"}});
    const auto hand_ins = collect_binero(folder.path("1A.zip")).value();
    EXPECT_THAT(summary_of(hand_ins), ElementsAre("ana:binero.py", "bob:binero.py", "cléo:fault"));
    EXPECT_EQ(hand_ins[0].file, folder.path("1A.zip/ana.zip/binero.py"));
    EXPECT_TRUE(hand_ins[2].unreadable);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 2);
}

TEST(Collecting, BoundsZips) {
    const TestFolder folder;
    write_zip(folder, "big.zip", {{"binero.py", std::string(limits::python_bytes + 1, '#')}});
    EXPECT_EQ(collect_binero(folder.path("big.zip"))->front().fault->text(),
              "This file is larger than 1 MB.");
    std::string nested = write_zip(folder, "0.zip", {{"binero.py", solution}});
    for (const char* name : {"1.zip", "2.zip", "3.zip"}) {
        nested = write_zip(folder, name, {{"in.zip", nested}});
    }
    EXPECT_FALSE(collect_binero(folder.path("2.zip"))->front().fault);
    EXPECT_EQ(collect_binero(folder.path("3.zip"))->front().fault->message.key(),
              "marking.deep_zip");
    const std::string one = write_zip(folder, "one.zip", {{"a.py", std::string(1 << 20, ' ')}});
    std::vector<Entry> copies;
    for (int copy = 0; copy < 260; ++copy) {
        copies.push_back({std::to_string(copy) + ".zip", one});
    }
    write_zip(folder, "bomb.zip", copies);
    EXPECT_EQ(collect_binero(folder.path("bomb.zip")).error().message.key(), "marking.large_zip");
}

TEST(Collecting, FollowsNoLinkAndKeepsEmptyFolders) {
    const TestFolder folder;
    folder.write("1A/ana.py", solution);
    std::filesystem::create_directories(folder.path("1A/bob"));
    std::filesystem::create_symlink(folder.write("key.py", solution),
                                    folder.path("1A/bob/binero.py"));
    EXPECT_THAT(summary_of(*collect_binero(folder.path("1A"))),
                ElementsAre("ana:ana.py", "bob:fault"));
    EXPECT_FALSE(collect_binero(folder.path("1A/bob")));
    EXPECT_FALSE(collect_binero(folder.path("nowhere")));
}

}  // namespace
}  // namespace marelle::marking
