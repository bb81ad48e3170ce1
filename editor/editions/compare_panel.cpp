#include "editor/editions/compare_panel.h"

#include "core/formats/editions.h"
#include "core/machine/validation.h"
#include "editor/editions/edition_edits.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {
namespace {

Package mathsAlone(const Package &package)
{
    return {.machine = package.machine, .editions = package.editions, .inUse = package.inUse};
}

} // namespace

ComparePanel::ComparePanel(Document &document, const Analyst &analyst, const Storage &storage)
    : DeskPanel(document, analyst)
    , m_storage(storage)
    , m_sources(new QComboBox)
    , m_status(heading({}))
    , m_changes(new Grid("comparedKeys"))
    , m_figures(new Grid("comparedFigures"))
{
    auto *label = new QLabel(tr("Compare with"));
    label->setMargin(4);
    toolBar().addWidget(label);
    m_sources->setObjectName("compareWith");
    m_sources->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    toolBar().addWidget(m_sources);
    connect(m_sources, &QComboBox::activated, this, &ComparePanel::chooseSource);
    connect(&storage, &Storage::moved, this, &ComparePanel::invalidate);

    m_status->setObjectName("compareStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setMargin(6);
    m_changes->contents().cell = [this](int row, int column) { return changeCell(row, column); };
    m_changes->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_changes->fitHeight(9);
    connect(m_changes, &Grid::currentRowChanged, this, &ComparePanel::showFigures);
    connect(m_changes, &Grid::activated, this, [this](const QModelIndex &index) {
        emit placeWanted(
            Place::of({.path = m_comparison.changes[size_t(index.row())].path}, this->document().package()));
    });
    m_figures->contents().cell = [this](int row, int column) { return figureCell(row, column); };
    for (Grid *grid : {m_changes, m_figures}) {
        grid->verticalHeader()->hide();
        grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    }
    column().addWidget(m_status);
    column().addWidget(m_changes);
    column().addWidget(m_figures, 1);
}

void ComparePanel::listSources()
{
    std::vector<std::string> ids = editionIds(document().package());
    if (!ids.empty())
        ids.emplace(ids.begin());
    const auto chosen = std::ranges::find(ids, m_edition);
    if (m_source == Source::Edition && chosen == ids.end())
        m_source = Source::LastSave;
    QStringList titles{tr("The last save")};
    for (const std::string &id : ids)
        titles << (id.empty() ? editionTitle(id) : tr("Edition: %1").arg(qs(id)));
    titles << (m_source == Source::OtherMachine ? tr("%1, or another machine…").arg(qs(m_other->machine.name))
                                                : tr("Another machine…"));
    // Figures arrive while the list is open.
    bool isSame = titles.size() == m_sources->count();
    for (int index = 0; isSame && index < titles.size(); ++index)
        isSame = titles[index] == m_sources->itemText(index);
    if (!isSame) {
        m_sources->clear();
        m_sources->addItems(titles);
    }
    m_sources->setCurrentIndex(m_source == Source::LastSave  ? 0
                               : m_source == Source::Edition ? 1 + int(chosen - ids.begin())
                                                             : m_sources->count() - 1);
}

void ComparePanel::chooseSource(int index)
{
    if (index == 0) {
        m_source = Source::LastSave;
    } else if (index < m_sources->count() - 1) {
        m_source = Source::Edition;
        m_edition = index == 1 ? std::string() : editionIds(document().package())[size_t(index - 2)];
    } else {
        const QString file = QFileDialog::getOpenFileName(this, tr("Compare with"), {}, tr("Machines (*.json *.reel)"));
        Package other;
        if (!file.isEmpty() && runWithProgress(this, tr("Reading the machine"), [&](Job & /*job*/) {
                other = mathsAlone(readPackage(file).package);
            })) {
            m_source = Source::OtherMachine;
            m_other = other;
        }
    }
    invalidate();
}

Package ComparePanel::reference() const
{
    Package before = mathsAlone(m_source == Source::LastSave  ? m_storage.stored()->package
                                : m_source == Source::Edition ? document().package()
                                                              : *m_other);
    std::string id = m_source == Source::Edition ? m_edition : document().package().edition();
    if (std::ranges::count(editionIds(before), id) == 0)
        id.clear();
    useEdition(before, id);
    return before;
}

void ComparePanel::refresh()
{
    listSources();
    std::tuple sides{reference(), mathsAlone(document().package()), findings().wager};
    if (m_sides != sides) {
        m_sides = std::move(sides);
        start();
    }
}

void ComparePanel::start()
{
    const auto &[before, after, wager] = *m_sides;
    Comparison keys{changedKeys(before, after)};
    keys.alone.resize(keys.changes.size());
    showComparison(keys, keys.changes.empty() ? tr("No key differs.") : tr("Working out the figures…"));
    m_work.start([this, sides = *m_sides, keys](Job &job, const LatestWork::Post &post) {
        const Package &old = std::get<0>(sides), &now = std::get<1>(sides);
        const Wager &shownWager = std::get<2>(sides);
        Comparison found = keys;
        QString status = keys.changes.empty() ? tr("No key differs.")
                                              : tr("%n key(s) differ. Select one to see its effect alone.", nullptr,
                                                   int(keys.changes.size()));
        try {
            for (const Package *side : {&old, &now}) {
                if (const Faults faults = validate(side->machine); hasErrors(faults))
                    throw FaultsError(faults);
            }
            const bool suitsBoth = std::ranges::count(old.machine.offeredLines(), shownWager.lines) > 0
                                   && (shownWager.mode.empty() || old.machine.findMode(shownWager.mode) >= 0);
            const auto compare = [&](const AnalysisOptions &options) {
                return compareMachines(old, suitsBoth ? shownWager : old.machine.defaultWager(), now,
                                       suitsBoth ? shownWager : now.machine.defaultWager(), options, job);
            };
            post([this, status, first = compare({.threads = 1, .patienceSeconds = 2, .samplingSeconds = 1})] {
                showComparison(first, status);
            });
            found = compare({.threads = 1, .samplingSeconds = 5, .wholeRound = true});
        } catch (const Error &error) {
            status = tr("There are no figures to compare: %1").arg(QString(error.what()).section('\n', 0, 0));
        }
        post([this, found, status] { showComparison(found, status); });
    });
}

void ComparePanel::showComparison(Comparison comparison, const QString &status)
{
    m_comparison = std::move(comparison);
    m_rows = figuresOfAny({&m_comparison.before, &m_comparison.after});
    m_status->setText(status);
    m_changes->contents().reshape(int(m_comparison.changes.size()),
                                  {tr("Key"), tr("Before"), tr("Now"), tr("RTP, alone")});
    m_changes->setVisible(!m_comparison.changes.empty());
    showFigures();
}

void ComparePanel::showFigures()
{
    QStringList titles{tr("Figure"), tr("Before"), tr("Now"), tr("Change")};
    const int row = m_changes->currentRow();
    if (m_comparison.changes.size() > 1 && row >= 0 && row < std::ssize(m_comparison.alone)
        && !m_comparison.alone[size_t(row)].empty())
        titles << tr("That key alone");
    m_figures->contents().reshape(int(m_rows.size()), titles);
}

GridCell ComparePanel::changeCell(int row, int column) const
{
    if (row >= std::ssize(m_comparison.changes))
        return {};
    const KeyChange &change = m_comparison.changes[size_t(row)];
    if (column == 3)
        return {qs(m_comparison.shiftOf("rtp", m_comparison.alone[size_t(row)]))};
    const QString text = qs(column == 0 ? change.path : column == 1 ? change.beforeText() : change.afterText());
    return {.text = text, .align = Qt::AlignLeft, .tip = text};
}

GridCell ComparePanel::figureCell(int row, int column) const
{
    if (row >= std::ssize(m_rows))
        return {};
    const NamedFigure &figure = m_rows[size_t(row)];
    const QString shift = qs(m_comparison.shiftOf(figure.key, m_comparison.after));
    if (column == 0)
        return {.text = qs(figure.label), .align = Qt::AlignLeft, .tip = qs(figure.label)};
    if (column == 3)
        return {.text = shift, .colour = warningColour(), .tip = shift};
    if (column == 4) {
        const auto change = size_t(m_changes->currentRow());
        return {change < m_comparison.alone.size() ? qs(m_comparison.shiftOf(figure.key, m_comparison.alone[change]))
                                                   : QString()};
    }
    const NamedFigure *own = findFigure(column == 1 ? m_comparison.before : m_comparison.after, figure.key);
    return {.text = own ? qs(own->text()) : "–", .colour = column == 2 && shift.isEmpty() ? quietColour() : QColor()};
}

} // namespace rw
