#include <zip.h>

#include "base/text.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/fixtures.hpp"
#include "system/collect.hpp"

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
                        (hand_in.window ? "+i" : "") + (hand_in.has_report ? "+r" : ""));
    }
    return lines;
}

std::vector<HandIn> hand_ins_of(const Sharing& sharing) {
    std::vector<HandIn> hand_ins(sharing.works.size());
    std::transform(sharing.works.begin(), sharing.works.end(), hand_ins.begin(),
                   [](const Submission& work) { return hand_in_of(work); });
    return hand_ins;
}

std::vector<std::string> shared_out(const std::string& name, const std::vector<Entry>& entries) {
    return summary_of(hand_ins_of(find_hand_ins(exercise_named("binero"), name, entries)));
}

/// The same, for a layout that must be read alike as a folder and as a zip.
std::vector<std::string> zipped_or_not(const std::string& name, const std::vector<Entry>& entries) {
    EXPECT_EQ(shared_out(name + ".zip", entries), shared_out(name, entries));
    return shared_out(name, entries);
}

std::string given_file(std::size_t rank) {
    return handout(exercise_named("binero"), Language::french)[rank].text;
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
    return Collector(exercise_named("binero")).collect(path).map(hand_ins_of);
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

TEST(Layouts, APupilWhoOnlyHandsInAWindowHasARow) {
    EXPECT_THAT(
        shared_out("1A",
                   {{"Ana.py", solution}, {"Bob.py", solution}, {"Max_interfaceTk.py", window}}),
        ElementsAre("Ana:Ana.py", "Bob:Bob.py", "Max_interfaceTk:Max_interfaceTk.py+i"));
}

TEST(Layouts, AnUntouchedStarterIsPassedOver) {
    EXPECT_THAT(shared_out("Zoé.zip", {{"binero.py", given_file(1)}, {"fini.py", solution}}),
                ElementsAre("Zoé:fini.py"));
}

TEST(Layouts, WhatCannotBeMarkedHasALineOrAWarning) {
    const Sharing sharing = find_hand_ins(exercise_named("binero"), "1A",
                                          {{"ana.py", solution},
                                           {"ana.ipynb"},
                                           {"bob.rar"},
                                           {"cléo.7z"},
                                           {"dan.ipynb"},
                                           {"eve.txt"},
                                           {"fred"},
                                           {"gus.pdf"},
                                           {"sujet.ipynb"},
                                           {"sujet/binero.py", given_file(1)},
                                           {"binero.py", given_file(1)},
                                           {"Thumbs.db"}});
    EXPECT_THAT(summary_of(hand_ins_of(sharing)),
                ElementsAre("ana:ana.py", "bob:fault", "cléo:fault", "dan:fault"));
    EXPECT_THAT(warnings_of(sharing).at(0).text(),
                testing::HasSubstr("no pupil: eve.txt, fred, gus.pdf and sujet.ipynb."));
}

TEST(Layouts, VersionsAreOnePupilsAndTheLastIsMarked) {
    EXPECT_THAT(zipped_or_not("Zoé", {{"binero_v9.py", solution}, {"binero_v10.py", solution}}),
                ElementsAre("Zoé:binero_v10.py"));
    EXPECT_THAT(zipped_or_not("Zoé", {{"binero.py", solution}, {"zoé.py", solution}}),
                ElementsAre("Zoé:binero.py"));
    EXPECT_THAT(zipped_or_not("1A", {{"ana/v1.py", solution},
                                     {"ana/v2.py", solution},
                                     {"ana/final.py", solution},
                                     {"bob.zip/binero (1).py", solution},
                                     {"bob.zip/binero (2).py", solution},
                                     {"cléo/takuzu.py", solution},
                                     {"cléo/takuzu_old.py", solution}}),
                ElementsAre("ana:final.py", "bob:binero (2).py", "cléo:takuzu.py"));
}

TEST(Layouts, ANumberedSeriesIsAClassButNotInAPupilsFolder) {
    EXPECT_THAT(zipped_or_not("1A", {{"copie1.py", solution}, {"copie2.py", solution}}),
                ElementsAre("copie1:copie1.py", "copie2:copie2.py"));
    EXPECT_THAT(zipped_or_not("1A", {{"ana/binero1.py", solution},
                                     {"ana/binero2.py", solution},
                                     {"bob.py", solution}}),
                ElementsAre("ana:binero2.py", "bob:bob.py"));
}

TEST(Layouts, NumberedFoldersAndZipsAreAClass) {
    EXPECT_THAT(
        zipped_or_not("1A", {{"NSI01.zip/binero.py", solution}, {"NSI02/binero.py", solution}}),
        ElementsAre("NSI01:binero.py", "NSI02:binero.py"));
}

TEST(Layouts, APupilsScriptsAndVariantsAreNotOtherPupils) {
    EXPECT_THAT(shared_out("Ana.zip",
                           {{"grilles.py", solution}, {"dessin.py", "print(1)"}, {"rapport.pdf"}}),
                ElementsAre("Ana:grilles.py+r"));
    EXPECT_THAT(shared_out("Ana.zip", {{"binero.py", solution}, {"binero_ameliore.py", solution}}),
                ElementsAre("Ana:binero.py"));
    EXPECT_THAT(zipped_or_not("1A", {{"ana.zip/lent.py", solution},
                                     {"ana.zip/rapide.py", solution},
                                     {"ana.zip/rapport.pdf"},
                                     {"bob/partie1/binero.py", solution},
                                     {"bob/partie2/binero.py", solution}}),
                ElementsAre("ana:lent.py+r", "bob:partie2/binero.py"));
}

TEST(Layouts, NamesAreDifferentPupils) {
    EXPECT_THAT(zipped_or_not("1A", {{"binero.py", given_file(1)},
                                     {"ana/binero.py", solution},
                                     {"bob/binero.py", solution}}),
                ElementsAre("ana:binero.py", "bob:binero.py"));
    EXPECT_THAT(
        zipped_or_not("NSI", {{"TG1/ana/binero.py", solution},
                              {"TG1/bob/binero.py", solution},
                              {"TG2/eleve1.py", solution},
                              {"TG2/eleve2.py", solution}}),
        ElementsAre("ana:binero.py", "bob:binero.py", "eleve1:eleve1.py", "eleve2:eleve2.py"));
    EXPECT_THAT(zipped_or_not("1A", {{"ana/binero.py", solution}, {"bob.rar"}}),
                ElementsAre("ana:binero.py", "bob:fault"));
    EXPECT_THAT(zipped_or_not("Downloads", {{"binero.py", solution},
                                            {"binero (1).py", solution},
                                            {"binero (2).py", solution}}),
                testing::SizeIs(3));
}

TEST(Layouts, AFileWithNoFunctionIsAPupilUnlessItIsInAProject) {
    EXPECT_THAT(zipped_or_not("1A", {{"ana.py", solution}, {"bob.py", ""}}),
                ElementsAre("ana:ana.py", "bob:bob.py"));
    EXPECT_THAT(zipped_or_not("1A", {{"ana.py", ""}, {"bob.py", ""}}),
                ElementsAre("ana:ana.py", "bob:bob.py"));
    EXPECT_THAT(zipped_or_not("Zoé", {{"binero.py", solution}, {"sons.py", ""}, {"menu.py", ""}}),
                ElementsAre("Zoé:binero.py"));
}

TEST(Layouts, MoodleGivesEachPupilOneLine) {
    const std::vector<Entry> entries{{"Ana_1_assignsubmission_file/un.py", solution},
                                     {"Ana_1_assignsubmission_file/deux.py", solution},
                                     {"Ana_1_assignsubmission_onlinetext/texte.html"},
                                     {"Bob Roy_2_assignsubmission_file_binero.py", solution},
                                     {"Bob Roy_2_assignsubmission_file_interfaceTk.py", window},
                                     {"Bob Roy_2_assignsubmission_file_cr.pdf"},
                                     {"Bob Roy_3_assignsubmission_file_p.zip/binero.py", solution},
                                     {"Dan_4_assignsubmission_file_/binero.py", solution}};
    EXPECT_THAT(zipped_or_not("export", entries),
                ElementsAre("Ana:deux.py", "Bob Roy (2):binero.py+i+r",
                            "Bob Roy (3):p.zip/binero.py", "Dan:binero.py"));
    const HandIn alone = hand_in_of_file(exercise_named("binero"), entries[3], entries);
    EXPECT_THAT(summary_of({alone}), ElementsAre("Bob Roy:binero.py+i+r"));
    EXPECT_EQ(alone.file, entries[3].path);
}

TEST(Layouts, AReportGoesToTheLongestName) {
    const std::vector<Entry> entries{{"Martin.py", solution},
                                     {"Martin Léo.py", solution},
                                     {"Martin Léo.pdf"},
                                     {"bob.zip/binero.py", solution},
                                     {"rapport_Bob.pdf"}};
    EXPECT_THAT(shared_out("1A", entries),
                ElementsAre("bob:binero.py+r", "Martin:Martin.py", "Martin Léo:Martin Léo.py+r"));
    EXPECT_FALSE(hand_in_of_file(exercise_named("binero"), entries[0], entries).has_report);
}

TEST(Layouts, TheHandoutEarnsNothing) {
    const std::string windows = replace_all(given_file(2), "\n", "\r\n");
    EXPECT_THAT(zipped_or_not("Zoé", {{"binero.py", solution},
                                      {"interfaceTk.py", windows},
                                      {"enonce.pdf"},
                                      {"enonce (1).pdf"},
                                      {"E\u0301nonce\u0301 Binero.PDF"}}),
                ElementsAre("Zoé:binero.py"));
    EXPECT_THAT(
        zipped_or_not("Zoé", {{"binero.py", solution}, {"interfaceTk.py", windows + "jouer()"}}),
        ElementsAre("Zoé:binero.py+i"));
}

TEST(Layouts, APupilsFolderIsOnePupilWhateverItsFilesAreCalled) {
    EXPECT_THAT(zipped_or_not("1A", {{"ROY Ana.zip/seance 1/binero.py", solution},
                                     {"ROY Ana.zip/seance 2/binero.py", solution},
                                     {"bob/binero_lent.py", solution},
                                     {"bob/maison/binero.py", solution},
                                     {"du.py", solution},
                                     {"le_my.py", solution}}),
                ElementsAre("bob:maison/binero.py", "du:du.py", "le_my:le_my.py",
                            "ROY Ana:seance 2/binero.py"));
    EXPECT_THAT(
        shared_out("ROY Ana.zip", {{"projet/lent.py", solution}, {"projet/rapide.py", solution}}),
        ElementsAre("ROY Ana:projet/lent.py"));
}

TEST(Layouts, AGroupIsSaidToBeOneAndKeepsNamesakesApart) {
    const Sharing sharing = find_hand_ins(exercise_named("binero"), "NSI",
                                          {{"groupe A/ana.py", solution},
                                           {"groupe A/bob.py", solution},
                                           {"Dupont/ana.py", solution},
                                           {"Dupont/dan.py", solution},
                                           {"Dupont/eve.py", solution},
                                           {"Dupont/gus.py", solution}});
    EXPECT_THAT(summary_of(hand_ins_of(sharing)),
                ElementsAre("ana (Dupont):ana.py", "ana (groupe A):ana.py", "bob:bob.py",
                            "dan:dan.py", "eve:eve.py", "gus:gus.py"));
    EXPECT_EQ(sharing.notes.at(1).text(), "“groupe A” was taken for a group of pupils.");
}

TEST(Layouts, LooseFilesThatShareANameAreOnePupil) {
    const std::string own_copy = std::string(window) + "def transpose(g): pass\n";
    const std::vector<Entry> entries{{"Roy_binero.py", std::string("import aide\n") + solution},
                                     {"Roy_aide.py", "N = 4"},
                                     {"Roy_binero_rapide.py", "def transpose(g): pass"},
                                     {"Roy_interfaceTk.py", own_copy},
                                     {"rapport roy.pdf"},
                                     {"TG1_binero_ana.py", solution},
                                     {"TG1_binero_bob.py", solution}};
    EXPECT_THAT(zipped_or_not("1A", entries),
                ElementsAre("Roy:Roy_binero.py+i+r", "TG1_binero_ana:TG1_binero_ana.py",
                            "TG1_binero_bob:TG1_binero_bob.py"));
    EXPECT_THAT(hand_ins_of(find_hand_ins(exercise_named("binero"), "1A", entries))[0].sources,
                testing::Contains(testing::Field(&TextFile::path, "aide.py")));
}

TEST(Layouts, ADateSaysWhichVersionIsTheLatest) {
    const auto hand_ins =
        hand_ins_of(find_hand_ins(exercise_named("binero"), "1A",
                                  {{"ana/2026-03-02/binero.py", solution},
                                   {"ana/2026-03-10/binero.py", "def transpose(g): pass"},
                                   {"bob_28-02-2026.py", solution},
                                   {"bob_01-03-2026.py", solution},
                                   {"eve/binero.py", solution},
                                   {"eve/binero (1).py", solution}}));
    EXPECT_THAT(summary_of(hand_ins),
                ElementsAre("ana:2026-03-10/binero.py", "bob:bob_01-03-2026.py", "eve:binero.py"));
    EXPECT_EQ(hand_ins[0].rivals.size() + hand_ins[1].rivals.size(), 0);
    EXPECT_EQ(hand_ins[2].rivals.size(), 1);
}

TEST(Layouts, NamesSortAsInFrench) {
    EXPECT_THAT(shared_out("1A", {{"Eva.py"},
                                  {"E\u0301ric.py"},
                                  {"élodie.py"},
                                  {"poste 10.py"},
                                  {"poste 9.py"},
                                  {"Œdipe.py"}}),
                ElementsAre("élodie:élodie.py", "E\u0301ric:E\u0301ric.py", "Eva:Eva.py",
                            "Œdipe:Œdipe.py", "poste 9:poste 9.py", "poste 10:poste 10.py"));
}

TEST(Platforms, AreKnownByTheirFileNames) {
    const std::string attempt = "TP_1_ana_roy_attempt_2026-01-0";
    EXPECT_THAT(
        zipped_or_not("export", {{"Participant_12_assignsubmission_file/binero.py", solution},
                                 {"Participant_9_assignsubmission_file_/binero.py", solution},
                                 {"libob_LATE_20_881_binero.py", solution},
                                 {"libob_LATE_20_990_binero-1.py", "def transpose(g): pass"},
                                 {"libob_LATE_20_882_rapport.pdf"},
                                 {"anon_x7Yz2_883_p.zip/binero.py", solution},
                                 {"soleve_21_text.html"},
                                 {attempt + "1-10-00-00_binero.py", solution},
                                 {attempt + "2-09-00-00_un.py", "def transpose(g): pass"},
                                 {attempt + "2-09-00-00.txt", "Name: Ana Roy (ana_roy)\r\n"},
                                 {"TP_dan_Tentative_2026-01-02-09-00-00_binero.py", solution},
                                 {"gus/binero_2026_10_12_bis.py", solution}}),
        ElementsAre("Ana Roy:2026-01-02-09-00-00/un.py", "anon x7Yz2:p.zip/binero.py",
                    "dan:2026-01-02-09-00-00/binero.py", "gus:binero_2026_10_12_bis.py",
                    "libob:binero.py+r", "Participant 9:binero.py", "Participant 12:binero.py",
                    "soleve:fault"));
}

TEST(Platforms, ADateIsNoUploadAndAPartIsNoVersion) {
    for (const std::string start : {"tp_12_10_2026_", "tp_3_2026_", "tp_20261012_1030_"}) {
        EXPECT_EQ(
            shared_out("1A", {{start + "ana.py", solution}, {start + "bob.py", solution}}).size(),
            2)
            << start;
    }
    EXPECT_THAT(shared_out("1A", {{"royana_5_901_exo-1.py", solution},
                                  {"royana_5_902_exo-2.py", "print(1)"},
                                  {"libob_6_903_binero-2.py", solution}}),
                ElementsAre("libob:binero.py", "royana:exo-1.py"));
}

TEST(Platforms, CapytalesReportNamesItsPupils) {
    const std::string report =
        "Archive créée le 01/02/2027 08:00:00\r\n\r\n1/4 : LE GALL Zoé (1G1) : rendu\r\n"
        "2/4 : LE GALL Zoé (1G2) : corrigé (12)\r\n3/4 : MAIN Léo (1G1) : en cours\r\n"
        "4/4 : SOL Eve (1G1) : rendu (Erreur)";
    const Sharing sharing =
        find_hand_ins(exercise_named("binero"), "export.zip",
                      {{"aide.py", "N = 4"},
                       {"consigne.html", "<p>"},
                       {"le-gall_zoe.py", solution},
                       {"le-gall_zoe(1).py", solution},
                       {"main_leo/a.py", std::string("import aide\n") + solution},
                       {"rapport.txt", report}});
    EXPECT_THAT(summary_of(hand_ins_of(sharing)), ElementsAre("LE GALL Zoé (1G1):le-gall_zoe.py",
                                                              "LE GALL Zoé (1G2):le-gall_zoe(1).py",
                                                              "MAIN Léo:a.py", "SOL Eve:fault"));
    EXPECT_EQ(hand_ins_of(sharing)[2].sources.at(1).path, "aide.py");
    EXPECT_THAT(warnings_of(sharing), ElementsAre());
}

TEST(Platforms, OnlineTextAndATextFileOfPythonAreHandIns) {
    const auto hand_ins = hand_ins_of(find_hand_ins(
        exercise_named("binero"), "1A",
        {{"Ana_1_assignsubmission_onlinetext/onlinetext.html",
          "<html><body><p dir=\"ltr\">def transpose(g):<br />&nbsp; return g &lt; &quot;&amp;lt;"
          "&quot;</p></body></html>"},
         {"Bob_2_assignsubmission_onlinetext_onlinetext.html", "<p>Désolé</p>"},
         {"eve.txt", std::string("# Eve\n") + solution},
         {"sujet.txt", std::string("Écrire :\n") + solution}}));
    EXPECT_THAT(summary_of(hand_ins),
                ElementsAre("Ana:onlinetext.html", "Bob:fault", "eve:eve.txt"));
    EXPECT_EQ(hand_ins[0].sources[0].text, "def transpose(g):\n  return g < \"&lt;\"\n");
}

TEST(Platforms, ANotebookIsItsCodeCells) {
    const std::string notebook = R"json({"cells": [{"cell_type": "markdown", "source": ["# No"]},
        {"cell_type": "code", "outputs": [{"a": [[[1]]]}],
         "source": ["%%time\n", "def f(x):\n", "    !ls\n", "    return (x\n", "  % 2)"]},
        {"cell_type": "code", "source": "f?"}, 3]})json";
    EXPECT_EQ(
        hand_in_of_file(exercise_named("binero"), {"ana.ipynb", notebook}, {}).sources[0].text,
        "# In[1]:\n%%time\ndef f(x):\n    !ls\n    return (x\n  % 2)\n\n# In[2]:\nf?\n");
    EXPECT_TRUE(hand_in_of_file(exercise_named("binero"), {"ana.ipynb", notebook.substr(0, 99)}, {})
                    .unreadable);
}

/// `path=bytes` for each data file, or `path!` for one that was left out.
std::vector<std::string> data_in(const HandIn& hand_in) {
    std::vector<std::string> lines;
    for (const Entry& file : hand_in.data) {
        lines.push_back(file.path + (file.fault ? "!" : '=' + file.bytes.substr(0, 3)));
    }
    return lines;
}

TEST(DataFiles, GoWithTheirPupilFromFoldersAndZips) {
    const TestFolder folder;
    const std::string reader = std::string(solution) + "open('data/a.txt')\nopen(\"b.json\")\n";
    const std::vector<Entry> files{{"ana/binero.py", solution},
                                   {"ana/img/x.png", "\x89P\xFF"},
                                   {"ana/big.csv", std::string(limits::data_bytes + 1, '0')},
                                   {"ana/cr.pdf", "%PDF"},
                                   {"bob.py", reader},
                                   {"data/a.txt", "a"},
                                   {"data/other.txt", "o"},
                                   {"b.json", "b"},
                                   {"ab.json", "no"},
                                   {"eve.py", solution}};
    for (const Entry& file : files) {
        folder.write("1A/" + file.path, file.bytes);
    }
    write_zip(folder, "1A.zip", files);
    for (const char* name : {"1A", "1A.zip"}) {
        const auto hand_ins = collect_binero(folder.path(name)).value();
        ASSERT_EQ(hand_ins.size(), 3);
        EXPECT_THAT(data_in(hand_ins[0]), ElementsAre("big.csv!", "img/x.png=\x89P\xFF"));
        EXPECT_FALSE(hand_ins[0].fault);
        EXPECT_THAT(data_in(hand_ins[1]),
                    testing::UnorderedElementsAre("b.json=b", "data/a.txt=a"));
        EXPECT_THAT(data_in(hand_ins[2]), ElementsAre());
    }
    EXPECT_THAT(data_in(collect_binero(folder.path("1A/bob.py"))->front()),
                testing::UnorderedElementsAre("b.json=b", "data/a.txt=a"));
}

TEST(DataFiles, ThatTheCodeNamesComeFirstAndSurviveASavedMarking) {
    const Exercise exercise = exercise_named("binero");
    std::vector<Entry> files{{"binero.py", std::string(solution) + "open('e')"}};
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        files.push_back({name, std::string(limits::data_bytes - 9, '\xE9')});
    }
    files.push_back({"f", "", file_too_large(limits::data_bytes)});
    Classroom room = make_classroom(exercise);
    room.counter += static_cast<int>(files.size());
    add_row(room, "Ana", find_hand_ins(exercise, "Ana", files).works.at(0));
    const HandIn hand_in = hand_in_of(open_marking(exercise, save_marking(room))->rows.at(0));
    EXPECT_THAT(data_in(hand_in), ElementsAre("e=\xE9\xE9\xE9", "f!", "a=\xE9\xE9\xE9",
                                              "b=\xE9\xE9\xE9", "c=\xE9\xE9\xE9", "d!"));
    EXPECT_TRUE(hand_in.data[0].bytes == files[5].bytes);
}

TEST(Layouts, MisnamedFunctionsAreStillAHandIn) {
    EXPECT_THAT(zipped_or_not("ilo", {{"main.py", "import outils"}, {"outils.py", "def f(): 0"}}),
                ElementsAre("ilo:main.py"));
}

TEST(Collecting, CountsANotebooksCodeButNotItsPictures) {
    const TestFolder folder;
    const std::string large(limits::python_bytes + 1, 'x');
    const auto notebook = [](const std::string& code, const std::string& picture) {
        return R"({"cells": [{"cell_type": "code", "source": ")" + code + R"(", "outputs": [")" +
               picture + "\"]}]}";
    };
    write_zip(folder, "1A.zip",
              {{"ana.ipynb", notebook("x = 1", large)}, {"bob.ipynb", notebook(large, "")}});
    EXPECT_THAT(summary_of(*collect_binero(folder.path("1A.zip"))),
                ElementsAre("ana:ana.ipynb", "bob:fault"));
}

TEST(Collecting, ReadsWindowsNamesAndEmptyFoldersInZips) {
    const TestFolder folder;
    write_zip(folder, "1A.zip",
              {{"\xD4VE/binero.py", solution}, {"Ôde/binero.py", solution}, {"bob/"}});
    EXPECT_THAT(summary_of(*collect_binero(folder.path("1A.zip"))),
                ElementsAre("bob:fault", "ÈVE:binero.py", "Ôde:binero.py"));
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
