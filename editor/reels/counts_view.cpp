#include "editor/reels/counts_view.h"

#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QHeaderView>

namespace rw {

CountsView::CountsView(const Document &document)
    : NotedGrid("symbolCounts", 1)
    , m_document(document)
{
    verticalHeader()->hide();
    setSelectionMode(NoSelection);
    horizontalHeader()->setMinimumSectionSize(30);
    contents().cell = [this](int row, int column) { return cell(row, column); };
    notes = [this](int row, int column) {
        const QString text = stacksText(row, column);
        return QStringList{noteWidth(text) > columnWidth(column) ? text.section(' ', 0, 0) + "…" : text};
    };
    connect(&document, &Document::designChanged, this, &CountsView::refresh);
}

void CountsView::refresh()
{
    QStringList titles{tr("Symbol")};
    m_tallies.clear();
    bool isWeighted = false;
    for (const Strip &strip : m_document.spin().reels) {
        auto &tallies = m_tallies.emplace_back();
        titles << QString::number(m_tallies.size());
        const auto symbolAt = [&strip](size_t stop) -> const std::string & {
            return strip[stop % strip.size()].symbol;
        };
        for (size_t stop = 0; stop < strip.size(); ++stop) {
            SymbolTally &tally = tallies[symbolAt(stop)];
            ++tally.stops;
            tally.weight += std::clamp<std::int64_t>(strip[stop].weight, 0, limits::number);
            isWeighted = isWeighted || strip[stop].weight != 1;
            if (symbolAt(stop + strip.size() - 1) == symbolAt(stop))
                continue;
            size_t height = 1;
            while (symbolAt(stop + height) == symbolAt(stop))
                ++height;
            ++tally.stacks[int(height)];
        }
    }
    contents().reshape(int(m_document.spin().symbols.size()) + 1, titles);
    constexpr int nameWidth = 82;
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, nameWidth);
    setMaximumWidth(nameWidth + int(m_tallies.size()) * (isWeighted ? 64 : 42));
}

CountsView::SymbolTally CountsView::tallyAt(int row, int reel) const
{
    const std::vector<Symbol> &symbols = m_document.spin().symbols;
    SymbolTally total;
    for (const auto &[id, tally] : m_tallies[size_t(reel)]) {
        if (row >= std::ssize(symbols)) {
            total.stops += tally.stops;
            total.weight += tally.weight;
        } else if (id == symbols[size_t(row)].id) {
            return tally;
        }
    }
    return total;
}

QString CountsView::stacksText(int row, int column) const
{
    QStringList words;
    for (const auto &[height, count] : (column > 0 ? tallyAt(row, column - 1) : SymbolTally()).stacks) {
        if (height > 1)
            words << QString("%1×%2").arg(count).arg(height);
    }
    return words.join(' ');
}

GridCell CountsView::cell(int row, int column) const
{
    const std::vector<Symbol> &symbols = m_document.spin().symbols;
    const bool isTotal = row >= std::ssize(symbols);
    if (column == 0 && isTotal)
        return {.text = tr("Total"), .align = Qt::AlignLeft, .bold = true};
    if (column == 0) {
        const std::string &id = symbols[size_t(row)].id;
        return {.text = qs(id), .picture = m_document.symbolPixmap(id, 22), .align = Qt::AlignLeft, .tip = qs(id)};
    }
    const SymbolTally tally = tallyAt(row, column - 1);
    const QString stacks = stacksText(row, column);
    return {.text = tally.stops == tally.weight ? QString::number(tally.stops)
                                                : QString("%1 (%2)").arg(tally.stops).arg(tally.weight),
            .colour = tally.stops > 0 ? QColor() : quietColour(),
            .align = Qt::AlignRight | Qt::AlignTop,
            .bold = isTotal,
            .tip = tr("Reel %1. Stops: %2. Weight: %3.").arg(column).arg(tally.stops).arg(tally.weight)
                   + (stacks.isEmpty() ? stacks : ' ' + tr("Stacks × their height: %1.").arg(stacks))};
}

} // namespace rw
