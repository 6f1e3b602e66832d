#include <gmock/gmock.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "protocol/printing.hpp"
#include "sheets/svg.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::sheets {
namespace {

using protocol::to_printable;
using testing::HasSubstr;
using testing::Not;
using Texts = std::vector<std::string>;

Printable sample(std::string_view game, int side) {
    Random random(1);
    const Size size{side, side};
    if (game == "binero") {
        return to_printable(binero::Puzzle{binero::Board(size, binero::Digit::empty)});
    }
    if (game == "maze") {
        return to_printable(maze::generate({size}, random).value());
    }
    return to_printable(cheese::generate({size}, random).value());
}

std::string first_page(const Set& set, Document document, const PageSetup& setup = {}) {
    const auto pages = draw_pages({set}, document, setup);
    return pages ? pages->front() : pages.error().text();
}

/// The content of each `text` element, one after the other.
std::string text_in(std::string_view svg) {
    std::string text;
    for (const std::string_view line : split(svg, '\n')) {
        if (line.starts_with("<text")) {
            const std::string_view content = line.substr(line.find('>') + 1);
            text += content.substr(0, content.find('<'));
        }
    }
    return text;
}

Texts names_in(std::string_view list) {
    const auto names = read_names(list).map([](const ClassList& read) { return read.names; });
    return names ? *names : Texts{names.error().text()};
}

TEST(Worksheets, EachPupilStartsAPageInBothDocuments) {
    const std::vector<Printable> three(3, sample("maze", 5));
    for (const Document document : {Document::sheets, Document::answers}) {
        const Texts pages =
            draw_pages({{"Zoé", three}, {"Nguyễn", three}}, document, {.per_page = 2}).value();
        ASSERT_EQ(pages.size(), 4);
        EXPECT_THAT(pages[1],
                    AllOf(HasSubstr("Zoé"), HasSubstr("Puzzle 3"), HasSubstr("Page 2 of 2")));
        EXPECT_THAT(pages[2], AllOf(HasSubstr("Nguyễn"), HasSubstr("Puzzle 1")));
    }
}

TEST(Worksheets, NamesStayText) {
    const std::string page =
        first_page({"<b>&\x01\xFF\xEF\xBF\xBF", {sample("binero", 4)}}, Document::sheets);
    EXPECT_THAT(page, HasSubstr("&lt;b&gt;&amp;\\x01\\xFF�<"));
    EXPECT_TRUE(is_utf8(page));
}

TEST(Worksheets, LongTextsAreWrappedOrShrunk) {
    EXPECT_EQ(wrapped("aa bb cccccc", {10, Face::code}, 31), (Texts{"aa bb", "ccccc", "c"}));
    const std::string name(longest_name, 'W');
    EXPECT_NEAR(width_of(name, fitted(name, {12}, 400)), 400, 0.01);
    const Printable large = sample("maze", 30);
    EXPECT_THAT(text_in(first_page({"", {large}}, Document::sheets)), HasSubstr(large.code));
}

TEST(Worksheets, OnlyTheKeyHasTheAnswers) {
    const Set binero{"", {to_printable(binero::read("0.\n..\n").value())}};
    EXPECT_THAT(text_in(first_page(binero, Document::answers)), HasSubstr("2×20110"));
    EXPECT_THAT(text_in(first_page(binero, Document::sheets)), Not(HasSubstr("0110")));
    const Set maze{"", {to_printable(maze::read("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n").value())}};
    EXPECT_THAT(first_page(maze, Document::answers),
                AllOf(HasSubstr("3 steps"), HasSubstr("<polyline")));
    EXPECT_THAT(first_page(maze, Document::sheets),
                Not(AnyOf(HasSubstr("3 steps"), HasSubstr("<polyline"))));
    const Set cheese{"",
                     {to_printable(cheese::Puzzle{Grid<std::int32_t>({2, 2}, {0, 20, 30, 7})})}};
    EXPECT_THAT(text_in(first_page(cheese, Document::answers)),
                AllOf(HasSubstr("0203037"), HasSubstr("Best score: 37")));
    EXPECT_THAT(first_page(cheese, Document::sheets), Not(HasSubstr(">37<")));
}

TEST(Worksheets, VariantsAreStated) {
    binero::Puzzle puzzle{binero::Board({5, 6}, binero::Digit::empty), true};
    EXPECT_THAT(first_page({"", {to_printable(puzzle)}}, Document::answers),
                AllOf(HasSubstr("Rule 3 does not"), HasSubstr("odd"), HasSubstr("several")));
}

TEST(Worksheets, TheUsualLayoutFitsEveryGeneratedSize) {
    for (const std::string_view game : {"binero", "maze", "cheese"}) {
        for (const int side : {4, 6, 10, 12, 14, 16, 22, 30}) {
            const int count = sample(game, side).per_page;
            const Set set{"Zoé", std::vector(count, sample(game, side))};
            EXPECT_THAT(first_page(set, Document::sheets, {Paper::letter, count, Language::french}),
                        AllOf(HasSubstr("215.9mm"), HasSubstr("Grille 1")));
        }
    }
}

TEST(Worksheets, WhatCannotBePrintedIsRefusedWithItsReason) {
    const Set crowded{"Zoé", std::vector(6, sample("binero", 20))};
    EXPECT_THAT(first_page(crowded, Document::sheets, {.per_page = 6}),
                HasSubstr("Puzzle 1 for Zoé: This 20×20 grid would be too small to read with 6"));
    EXPECT_THAT(first_page({"", {sample("binero", 64)}}, Document::sheets),
                HasSubstr("even alone"));
    EXPECT_THAT(first_page({"", {sample("maze", 65)}}, Document::sheets), HasSubstr("1 to 64"));
    EXPECT_THAT(first_page(crowded, Document::sheets, {.per_page = 7}), HasSubstr("not 7"));
    EXPECT_THAT(first_page({}, Document::sheets), HasSubstr("no puzzle"));
    EXPECT_THAT(
        first_page({"", {to_printable(binero::read("00\n..\n").value())}}, Document::answers),
        HasSubstr("no solution"));
    EXPECT_THAT(
        first_page({"", {to_printable(maze::read("#A#B#\n#####\n").value())}}, Document::answers),
        HasSubstr("no route"));
}

TEST(Worksheets, TheHtmlHoldsEachPageAndNoId) {
    const PageSetup setup{.language = Language::french};
    const Texts pages =
        draw_pages({{"", std::vector(2, sample("cheese", 5))}}, Document::sheets, setup).value();
    EXPECT_THAT(to_html(pages, Document::sheets, setup),
                AllOf(HasSubstr(pages[0]), HasSubstr(pages[1]), HasSubstr("lang=\"fr\""),
                      HasSubstr("size: 210.0mm 297.0mm"), Not(HasSubstr(" id="))));
}

TEST(ClassLists, ExportsGiveTheSamePupils) {
    for (const std::string_view list : {
             "DUPONT Zoé\nMARTIN Léo\n",
             "Classe 1G3\r\n\r\n  DUPONT   Zo\xE9\r\n\r\nMARTIN L\xE9o",
             "\xEF\xBB\xBFNom;Prénom;Classe\nDUPONT;Zoé;1G3\n;;\nMARTIN;Léo;1G3\n",
             "sep=;\nLycée Hugo;;\nN°;NOM;PRÉNOM\n1;\"DUPONT\";\"Zoé\"\n2;MARTIN;Léo\n",
             "Élève;Né(e) le;Adresse\nDUPONT Zoé;01/02/2009;\"1 rue Haute\nLille\"\nMARTIN Léo;;\n",
             "id,Last name,First name\n7,DUPONT,Zoé\n8,MARTIN,Léo\n",
             "1\tDUPONT\tZoé\t1G3\n2\tMARTIN\tLéo\t1G3\n",
             "DUPONT,Zoé\nMARTIN,Léo\n",
             "Nom\nDUPONT Zoé\nMARTIN Léo\n",
         }) {
        EXPECT_EQ(names_in(list), (Texts{"DUPONT Zoé", "MARTIN Léo"})) << list;
    }
}

TEST(ClassLists, NamesAreKeptAsTheyAre) {
    EXPECT_EQ(names_in("DUPONT, Zoé\nDUPONT, Zoé\n"), (Texts{"DUPONT, Zoé", "DUPONT, Zoé"}));
    EXPECT_EQ(names_in("Nom,Classe\n\"DUPONT, Zoé\",1G3\n"), (Texts{"DUPONT, Zoé"}));
    EXPECT_EQ(names_in("Jean-Baptiste <b>&\nÉlève 2\n=1+1\n"),
              (Texts{"Jean-Baptiste <b>&", "Élève 2", "=1+1"}));
    EXPECT_EQ(names_in("Groupe 1\nGroupe 2\n"), (Texts{"Groupe 1", "Groupe 2"}));
}

TEST(ClassLists, LimitsAreStated) {
    EXPECT_THAT(names_in("Nom;Prénom\n\n").at(0), HasSubstr("no name"));
    EXPECT_THAT(names_in("Zoé\n" + std::string(101, 'a')).at(0),
                AllOf(HasSubstr("line 2"), HasSubstr("100 characters")));
    const std::string full = replace_all(std::string(most_names, '.'), ".", "Zoé\n");
    EXPECT_EQ(names_in(full).size(), most_names);
    EXPECT_THAT(names_in(full + "Léo").at(0), HasSubstr("limit of 1000 names"));
}

}  // namespace
}  // namespace marelle::sheets
