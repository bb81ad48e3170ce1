#include "core/interchange/luanti/luanti_help.h"

#include "core/base/text.h"
#include "core/interchange/luanti/luanti_text.h"
#include "core/theme/markup.h"

#include <cctype>

namespace rw {
namespace {

using Row = std::vector<std::string>;
using Kind = MarkupItem::Kind;

constexpr double pageHeight = 11.2;
constexpr double columnWidth = 6.05;
constexpr double tallestLine = 0.75;
constexpr double textShare = 0.55;
constexpr size_t rowsInOneColumn = 9;
constexpr size_t mostMatchRows = 60;
constexpr int mostPictures = 6;
const std::string wrap = "@wrap";

/// The engine would read a leading "@" as a symbol.
std::string piece(const std::string &text)
{
    const std::string ascii = engineText(text);
    return ascii.starts_with('@') ? ' ' + ascii : ascii;
}

/// A generous guess, in heights of the text.
double textWidth(const std::string &text)
{
    double width = 0;
    for (const unsigned char character : text) {
        const bool isNarrow = std::string_view(" .,:;!'/()ijlftrI").find(char(character)) != std::string_view::npos;
        width += isNarrow ? 0.42 : std::isupper(character) || character == 'm' || character == 'w' ? 1.15 : 0.82;
    }
    return width;
}

class PayTableWriter
{
public:
    explicit PayTableWriter(const LuantiMachine &machine)
        : m_machine(machine)
        , m_names(luantiSymbolNames(machine))
    {
    }

    std::vector<Row> fromMarkup(const std::string &markup, const Machine &design) const
    {
        std::vector<Row> rows;
        for (const MarkupLine &line : parseMarkup(markup)) {
            Row &row = rows.emplace_back();
            for (const MarkupItem &item : line) {
                if (item.kind == Kind::Text)
                    row.push_back(piece(item.text));
                else if (item.kind == Kind::Symbol)
                    row.push_back(picture(item.text));
                else if (item.kind == Kind::Pay)
                    row.push_back(livePay(design, item.first, item.second).value_or(0).text());
                else if (item.kind != Kind::Lines)
                    row.push_back(item.kind == Kind::Wrap ? wrap : "@X");
            }
        }
        return rows;
    }

    std::vector<Row> generated() const
    {
        std::vector<LuantiMatch> matches = m_machine.matches;
        std::ranges::stable_sort(matches, std::greater(), &LuantiMatch::pay);
        std::vector<Row> rows;
        for (size_t index = 0; index < std::min(matches.size(), mostMatchRows); ++index)
            rows.push_back(matchRow(matches[index]));
        if (matches.size() > mostMatchRows)
            rows.push_back({"Smaller wins are not listed."});
        if (!rows.empty())
            rows.push_back({"All times the line bet."});
        addWild(rows);
        if (const std::optional<LuantiScatter> &scatter = m_machine.scatter) {
            rows.push_back({picture(scatter->symbol), ' ' + std::to_string(scatter->least) + "+ anywhere:"});
            rows.push_back({"each pays " + std::to_string(scatter->value) + " x line bet."});
        }
        addBonus(rows);
        return rows;
    }

private:
    /// The engine cuts pictures out of the strip, and fails on a symbol that is not there.
    std::string picture(const std::string &id) const
    {
        return m_machine.shows(id) ? '@' + m_names.at(id) : piece('(' + id + ')');
    }

    Row matchRow(const LuantiMatch &match) const
    {
        const std::vector<SymbolSet> &positions = match.positions;
        const auto run = std::ranges::count(positions, positions.front());
        const bool isMixedRun =
            positions.front().size() > 1
            && std::count(positions.begin() + run, positions.end(), SymbolSet()) == std::ssize(positions) - run;
        Row row;
        if (isMixedRun)
            row.push_back("Any " + std::to_string(run) + " of ");
        for (const SymbolSet &position : isMixedRun ? std::vector<SymbolSet>(1, positions.front()) : positions) {
            if (position.empty())
                row.emplace_back("@X");
            for (const std::string &id : position) {
                if (&id != &position.front() && !isMixedRun)
                    row.emplace_back("/");
                row.push_back(picture(id));
            }
        }
        row.push_back(" pays " + std::to_string(match.pay));
        return row;
    }

    void addWild(std::vector<Row> &rows) const
    {
        if (!m_machine.wild)
            return;
        const Wild &wild = *m_machine.wild->wild;
        Row row{picture(m_machine.wild->id), " is wild"};
        for (const std::string &id : wild.except) {
            if (!m_machine.shows(id))
                continue;
            if (row.size() == 2)
                row.back() += ", not for ";
            row.push_back(picture(id));
        }
        rows.push_back(row);
        rows.push_back({"Wilds in a winning line:"});
        rows.push_back({"one pays x" + std::to_string(wild.multiplier) + ", two x" + std::to_string(2 * wild.multiplier)
                        + ", ..."});
    }

    void addBonus(std::vector<Row> &rows) const
    {
        if (!m_machine.bonus)
            return;
        const LuantiBonus &bonus = *m_machine.bonus;
        for (const LuantiBonus::Step &step : bonus.steps) {
            std::string prize = std::to_string(step.pay);
            if (step.spins > 0) {
                const auto [least, most] = std::ranges::minmax(bonus.wheel, {}, &LuantiBonus::Prize::pay);
                prize = std::to_string(step.pay + step.spins * least.pay) + " to "
                        + std::to_string(step.pay + step.spins * most.pay);
            }
            rows.push_back({picture(bonus.symbol), ' ' + std::to_string(step.count) + "+ anywhere:"});
            rows.push_back({prize + " Mg, at any bet."});
        }
    }

    const LuantiMachine &m_machine;
    std::map<std::string, std::string> m_names;
};

/// The engine does not wrap this page by itself.
void fitPayTable(LuantiHelp &help)
{
    std::vector<Row> &rows = help.payTable;
    if (std::ranges::count(rows, Row{wrap}) == 0 && rows.size() > rowsInOneColumn) {
        auto middle = rows.begin() + (std::ssize(rows) + 2) / 2;
        // A line of text alone goes on from the one above it.
        while (middle != rows.end() && middle->size() == 1)
            ++middle;
        rows.insert(middle, Row{wrap});
    }
    const auto split = std::ranges::find(rows, Row{wrap});
    const auto tallest = double(std::max(split - rows.begin(), rows.end() - split));
    help.lineHeight = std::min(tallestLine, pageHeight / std::max(tallest, 1.0));
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        double width = 1e-3;
        for (const std::string &item : *row)
            width += item.starts_with('@') ? 1 : textWidth(item) * textShare;
        const bool hasNeighbour = split != rows.end() && (row > split || row - rows.begin() < rows.end() - split);
        help.lineHeight = std::min(help.lineHeight, columnWidth * (hasNeighbour ? 1 : 2) / width);
    }
    help.textHeight = help.lineHeight * textShare;
}

std::string pictureOfLines(int first, int last)
{
    return '@' + std::to_string(first) + ' ' + std::to_string(last);
}

Row generatedPayLines(int lines)
{
    const int pictures = std::min(mostPictures, (lines + 2) / 3);
    Row items;
    for (int picture = 0; picture < pictures; ++picture) {
        const int first = picture * lines / pictures + 1, last = (picture + 1) * lines / pictures;
        if (picture == (pictures + 1) / 2)
            items.push_back(wrap);
        items.push_back(first == last ? "Line " + std::to_string(first)
                                      : "Lines " + std::to_string(first) + " to " + std::to_string(last));
        items.push_back(pictureOfLines(first, last));
    }
    return items;
}

Row payLinesFromMarkup(const std::string &markup, int lines)
{
    Row items;
    for (const MarkupLine &line : parseMarkup(markup)) {
        const MarkupItem first = line.empty() ? MarkupItem() : line.front();
        std::string text;
        for (const MarkupItem &item : line)
            text += item.text;
        if (first.kind == Kind::Lines)
            items.push_back(pictureOfLines(std::max(first.first, 1), std::min(first.second, lines)));
        else
            items.push_back(first.kind == Kind::Wrap ? wrap : piece(text));
    }
    return items;
}

void fitPayLines(LuantiHelp &help, double aspect)
{
    Row &items = help.payLines;
    const auto isPicture = [](const std::string &item) { return item.starts_with('@') && item != wrap; };
    // Without a wrap of the artist's, the second column starts after half of the pictures.
    if (auto left = (std::ranges::count_if(items, isPicture) + 1) / 2; std::ranges::count(items, wrap) == 0) {
        const auto last = std::ranges::find_if(items, [&](const auto &item) { return isPicture(item) && --left == 0; });
        if (last != items.end() && last + 1 != items.end())
            items.insert(last + 1, wrap);
    }
    help.pictureHeight = (columnWidth - 0.4) / aspect;
    int pictures = 0, texts = 0;
    for (const std::string &item : items) {
        pictures = item == wrap ? 0 : pictures + int(isPicture(item));
        texts = item == wrap ? 0 : texts + int(!isPicture(item));
        const double room = (pageHeight - texts * LuantiHelp::payLinesLine) / std::max(pictures, 1);
        help.pictureHeight = std::min(help.pictureHeight, std::max(1.0, room - LuantiHelp::payLinesPadding));
    }
    help.pictureWidth = help.pictureHeight * aspect;
}

} // namespace

LuantiHelp luantiHelp(const Machine &design, const LuantiFit &fit, const Layout &layout, const LuantiGeometry &geometry)
{
    const auto setting = [&](const std::string &page, TextKey key) {
        const Part *part = layout.find(page);
        return part && fit.differences.empty() ? part->properties.text(key) : std::string();
    };
    LuantiHelp help;
    const PayTableWriter writer(fit.machine);
    if (const std::string content = setting("paytable", "content"); content != "none")
        help.payTable =
            content == "custom" ? writer.fromMarkup(setting("paytable", "markup"), design) : writer.generated();
    const int lines = std::ranges::max(fit.machine.lineButtons);
    if (const std::string content = setting("paylines", "content"); content != "none") {
        help.payLines = content == "custom"
                            ? payLinesFromMarkup(setting("paylines", "markup"), int(fit.machine.lines.size()))
                            : generatedPayLines(lines);
    }
    fitPayTable(help);
    fitPayLines(help, double(geometry.width) / LuantiGeometry::upperHeight);
    return help;
}

} // namespace rw
