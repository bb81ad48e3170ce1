#include "core/interchange/tables/table_options.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {

const std::vector<std::string> &tableKindKeywords()
{
    static const std::vector<std::string> words{"strips", "pays", "lines", "counts"};
    return words;
}

std::string TableSetting::values() const
{
    std::vector<std::string> words;
    for (const auto &choice : choices)
        words.push_back(choice.first);
    return words.empty() ? example : joined(words, "|");
}

bool TableSetting::accepts(const QString &value) const
{
    const QString pattern = choices.empty() ? form : QString::fromStdString(values());
    return value.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

bool TableSetting::goesWith(TableKind kind) const
{
    return kinds.empty() || std::ranges::count(kinds, kind) > 0;
}

std::vector<TableSetting> tableSettings()
{
    using enum TableKind;
    const std::vector<std::pair<std::string, std::string>> yesOrNo{{"yes", tr("Yes")}, {"no", tr("No")}};
    const QString corner = R"((?=[\w$])\$?[A-Za-z]{0,3}\$?([1-9]\d{0,6})?)", span = corner + "(:" + corner + ")?",
                  spans = span + "( *, *" + span + "){0,199}";
    return {
        {"range",
         tr("Cells"),
         tr("The cells to read, where a sheet holds more than the table"),
         {},
         "B3:G40",
         corner + ':' + corner},
        {"skip", tr("Pass over"), tr("Rows and columns that are not data"), {}, "7,9:11,F", spans},
        {"keep", tr("Take as data"), tr("Rows and columns that are data, though unlike the others"), {}, "7,F", spans},
        {"hidden",
         tr("Hidden cells"),
         tr("What to do with the hidden rows and columns of an xlsx file"),
         {{"read", tr("Read them")}, {"skip", tr("Pass them over")}}},
        {"separator",
         tr("Separator"),
         tr("What stands between the cells of a text file"),
         {{"comma", tr("Comma")},
          {"semicolon", tr("Semicolon")},
          {"tab", tr("Tab")},
          {"bar", tr("Vertical bar")},
          {"space", tr("Spaces")}}},
        {"encoding", tr("Encoding"), tr("The encoding of a text file"), {}, "windows-1251", R"([\w.:-]+)"},
        {"by",
         tr("Direction"),
         tr("Whether each reel, or each count of a pay table, is a column or a row"),
         {{"columns", tr("In columns")}, {"rows", tr("In rows")}}},
        {"header",
         tr("Heading rows"),
         tr("How many rows of headings there are, not counting a title"),
         {},
         "1",
         R"(\d{1,2})"},
        {"index",
         tr("Index column"),
         tr("Whether the first column only numbers the rows"),
         yesOrNo,
         {},
         {},
         {Strips, Lines}},
        {"weights",
         tr("Weights"),
         tr("Strips: whether each reel is followed by its weights. Counts: whether they are weights"),
         yesOrNo,
         {},
         {},
         {Strips, Counts}},
        {"blank",
         tr("Empty cells are"),
         tr("The symbol that an empty cell of a strip stands for"),
         {},
         "blank",
         ".+",
         {Strips}},
        {"padding",
         tr("Strips are padded"),
         tr("Whether dashes and empty cells after a strip's last symbol are padding, not stops"),
         yesOrNo,
         {},
         {},
         {Strips}},
        {"first-row",
         tr("The top row is"),
         tr("The number that lines give the top row"),
         {{"-1", "-1"}, {"0", "0"}, {"1", "1"}},
         {},
         {},
         {Lines}},
        {"counts",
         tr("Counts"),
         tr("The count that each column of pays is for"),
         {},
         "3,4,5",
         R"([1-9]\d{0,2}( *, *[1-9]\d{0,2})*)",
         {Pays}},
        {"rule",
         tr("Kind of rule"),
         tr("The kind of rule, for pays that do not say"),
         {{"run", tr("Run", "a kind of rule")},
          {"ways", tr("Ways")},
          {"cluster", tr("Cluster")},
          {"scatter", tr("Scatter")}},
         {},
         {},
         {Pays}},
        {"decimal",
         tr("Decimal mark"),
         tr("The decimal mark"),
         {{"point", tr("Point")}, {"comma", tr("Comma")}},
         {},
         {},
         {Strips, Pays, Counts}},
    };
}

} // namespace rw
