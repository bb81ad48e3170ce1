#include "editor/reels/strips_panel.h"

#include "core/interchange/tables/strip_table.h"
#include "core/machine/limits.h"
#include "editor/balance/build_strips_dialog.h"
#include "editor/imports/table_commands.h"
#include "editor/reels/counts_view.h"
#include "editor/reels/strip_view.h"
#include "editor/widgets/form.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr int paletteSide = 32;

} // namespace

StripsPanel::StripsPanel(Document &document)
    : Panel(document)
    , m_palette(new QListWidget)
    , m_strips(new StripView(document))
    , m_counts(new CountsView(document))
    , m_weight(new QSpinBox)
{
    addScopeBanner({SpinKey::Reels});
    addTools();

    m_palette->setObjectName("palette");
    m_palette->setIconSize({paletteSide, paletteSide});
    m_palette->setGridSize({paletteSide + 6, paletteSide + 4});
    m_palette->setFixedWidth(paletteSide + 24);
    m_palette->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_palette->setSelectionMode(QAbstractItemView::NoSelection);
    m_palette->setFocusPolicy(Qt::NoFocus);
    connect(m_palette, &QListWidget::clicked, this, [this](const QModelIndex &index) {
        fillSelected(std::string(this->document().spin().symbols[size_t(index.row())].id));
    });
    connect(m_strips, &StripView::activated, this, [this](const QModelIndex &index) {
        QMenu menu;
        addSymbolActions(menu, this->document(), [this](const std::string &id) { fillSelected(id); });
        menu.exec(m_strips->viewport()->mapToGlobal(m_strips->visualRect(index).bottomLeft()));
    });

    connect(m_strips, &StripView::symbolTyped, this, &StripsPanel::fillSelected);

    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(m_palette);
    row->addWidget(m_strips, 9);
    row->addWidget(m_counts, 8);
    column().addLayout(row, 1);
    QLabel *hint = hintLabel(tr("Select stops, then click a symbol or type its first letter. Drag to move."));
    hint->setMargin(4);
    column().addWidget(hint);
    connect(&document, &Document::designChanged, this, &StripsPanel::refresh);
    connect(m_strips->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_weightGesture = newGesture();
        refreshWeight();
    });
}

void StripsPanel::addTools()
{
    addTool("insertStops", "add", tr("Insert a stop"), [this] { insertEntries(); }, Qt::Key_Insert);
    addTool(
        "deleteStops", "delete", tr("Delete the selected stops"), [this] { removeEntries(); }, QKeySequence::Delete);
    addTool("copyStops", "copy", tr("Copy for a spreadsheet"), [this] { copy(); }, QKeySequence::Copy);
    addTool("pasteStops", "paste", tr("Paste from a spreadsheet"), [this] { paste(); }, QKeySequence::Paste);
    // The view would otherwise copy its current cell itself.
    m_strips->addActions(actions());
    m_strips->setContextMenuPolicy(Qt::ActionsContextMenu);
    addTool("stripsFromCounts", "generate", tr("Build strips from counts…"),
            [this] { BuildStripsDialog(window(), document()).exec(); });
    toolBar().addSeparator();
    toolBar().addWidget(new QLabel(tr("Weight") + ' '));
    m_weight->setObjectName("weight");
    m_weight->setRange(0, int(limits::number));
    followDocumentUndo(m_weight);
    toolBar().addWidget(m_weight);
    connect(m_weight, &QSpinBox::valueChanged, this, [this](int weight) {
        editSelected({tr("Change weights"), m_weightGesture}, false,
                     [weight](Strip &strip, int stop) { strip[size_t(stop)].weight = weight; });
    });
    toolBar().addSeparator();
    QAction *counts = toolBar().addAction(tr("Counts"));
    counts->setObjectName("showCounts");
    counts->setCheckable(true);
    counts->setToolTip(tr("How many of each symbol each reel has. Under a count, 2×3 is two stacks of three"));
    m_counts->hide();
    connect(counts, &QAction::toggled, m_counts, &QWidget::setVisible);
}

void StripsPanel::refresh()
{
    const SpinDesign &spin = document().spin();
    while (m_palette->count() > std::ssize(spin.symbols))
        delete m_palette->item(m_palette->count() - 1);
    for (int row = 0; row < std::ssize(spin.symbols); ++row) {
        QListWidgetItem *item = row < m_palette->count() ? m_palette->item(row) : new QListWidgetItem(m_palette);
        item->setIcon(document().symbolPixmap(spin.symbols[size_t(row)].id, paletteSide));
        item->setToolTip("<nobr>" + qs(document().look().symbolName(spin.symbols[size_t(row)].id)).toHtmlEscaped());
    }
    refreshWeight();
}

void StripsPanel::refreshWeight()
{
    const auto selected = m_strips->selectedStops();
    m_weight->setEnabled(!selected.empty());
    const std::int64_t weight =
        selected.empty()
            ? 1
            : document().spin().reels[size_t(selected.begin()->first)][size_t(selected.begin()->second[0])].weight;
    if (const QSignalBlocker quiet(m_weight); weight != m_weight->value())
        m_weight->setValue(int(std::clamp<std::int64_t>(weight, 0, limits::number)));
}

void StripsPanel::editSelected(const EditTag &tag, bool withSpare, const std::function<void(Strip &, int)> &change)
{
    document().editSpin(tag, [&](SpinDesign &spin) {
        for (const auto &[reel, stops] : m_strips->selectedStops(withSpare)) {
            for (auto stop = stops.rbegin(); stop != stops.rend(); ++stop)
                change(spin.reels[size_t(reel)], *stop);
        }
    });
}

void StripsPanel::fillSelected(const std::string &id)
{
    const auto selected = m_strips->selectedStops(true);
    if (selected.empty())
        emit document().notice(tr("Select one or more stops first, or the + under a strip."));
    const bool appends = selected.size() == 1 && m_strips->selectedStops().empty();
    const bool wholeReels = !m_strips->selectedStops().empty();
    editSelected(tr("Change a strip"), !wholeReels, [&](Strip &strip, int stop) {
        strip.resize(std::max(strip.size(), size_t(stop) + 1));
        strip[size_t(stop)].symbol = id;
    });
    // The next click goes on from there, so that a strip can be built by clicking.
    if (appends)
        m_strips->selectStops(selected.begin()->first, selected.begin()->second[0] + 1, 1);
}

void StripsPanel::insertEntries()
{
    const std::vector<std::string> ids = document().spin().symbolIds();
    editSelected(tr("Insert stops"), !ids.empty(), [&](Strip &strip, int stop) {
        strip.insert(strip.begin() + stop,
                     stop < std::ssize(strip) ? StripEntry(strip[size_t(stop)]) : StripEntry{ids[0]});
    });
}

void StripsPanel::removeEntries()
{
    editSelected(tr("Delete stops"), false, [](Strip &strip, int stop) { strip.erase(strip.begin() + stop); });
}

void StripsPanel::copy()
{
    std::vector<Strip> strips;
    for (const auto &[reel, stops] : m_strips->selectedStops()) {
        strips.emplace_back();
        for (const int stop : stops)
            strips.back().push_back(document().spin().reels[size_t(reel)][size_t(stop)]);
    }
    QGuiApplication::clipboard()->setText(qs(stripsToTable(strips.empty() ? document().spin().reels : strips)));
}

void StripsPanel::paste()
{
    try {
        const std::vector<Strip> pasted =
            stripsFromTable(QGuiApplication::clipboard()->text().toStdString(), document().spin(), document().look());
        const auto selected = m_strips->selectedStops(true);
        const size_t firstReel = selected.empty() ? 0 : size_t(selected.begin()->first);
        const size_t firstStop = selected.empty() ? 0 : size_t(selected.begin()->second[0]);
        if (firstReel + pasted.size() > document().spin().reels.size())
            throw Error(tr("there is no room for %n column(s) from reel %1 on", nullptr, int(pasted.size()))
                            .arg(firstReel + 1)
                            .toStdString());
        // Over whole reels, or with nothing selected, the columns become the strips; otherwise they overwrite from
        // there.
        const bool replaces = selected.empty() || m_strips->selectionModel()->isColumnSelected(int(firstReel));
        document().editSpin(tr("Paste strips"), [&](SpinDesign &spin) {
            for (size_t column = 0; column < pasted.size(); ++column) {
                Strip &strip = spin.reels[firstReel + column];
                const size_t start = std::min(firstStop, strip.size());
                if (!pasted[column].empty())
                    strip.resize(std::max(replaces ? 0 : strip.size(), start + pasted[column].size()));
                std::ranges::copy(pasted[column], strip.begin() + long(start));
            }
        });
    } catch (const Error &error) {
        // A whole table may have an index, weights or new symbols.
        if (clipboardColumns() >= std::max(2, document().machine().reelCount()))
            pasteTable(this, document(), TableKind::Strips);
        else
            emit document().notice(tr("Nothing was pasted: %1").arg(qs(error.what())));
    }
}

bool StripsPanel::reveal(const Place &place)
{
    if (place.step(0) != "reels")
        return false;
    m_strips->selectStops(place.number(1), place.number(2), 1);
    m_strips->setFocus();
    return true;
}

} // namespace rw
