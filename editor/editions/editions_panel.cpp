#include "editor/editions/editions_panel.h"

#include "core/analysis/balance/goals.h"
#include "core/machine/validation.h"
#include "editor/editions/edition_edits.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {

EditionsPanel::EditionsPanel(Document &document, const Analyst &analyst)
    : DeskPanel(document, analyst)
    , m_table(new Grid("editionsTable"))
    , m_heading(heading({}))
    , m_differences(new Grid("editionDifferences"))
{
    toolBar().setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addTool("addEdition", "add", tr("Add an edition"), [&document] {
        document.edit(tr("Add an edition"), [](Package &package) { useEdition(package, addEdition(package)); });
    });
    m_remove = addTool("removeEdition", "delete", tr("Delete"), [&document] {
        document.edit(tr("Delete an edition"), [](Package &package) { removeEdition(package, package.edition()); });
    });
    addTool("rebalanceAll", "figures", tr("Rebalance all"), [this] { rebalance(); });

    GridModel &table = m_table->contents();
    table.cell = [this](int row, int column) { return cellAt(row, column); };
    table.enter = [this](int row, int column, const QString &text, int gesture) {
        return enter(row, column, text, gesture);
    };
    table.rowTitle = [this](int row) {
        if (row < FirstFigureRow)
            return row == NameRow ? tr("Name") : tr("Target RTP");
        return row - FirstFigureRow < std::ssize(m_rows) ? qs(m_rows[size_t(row - FirstFigureRow)].label) : QString();
    };
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("96.20% ± 0.10") + 12);
    connect(m_table, &Grid::clicked, this, [this](const QModelIndex &index) {
        this->document().showEdition(std::string(m_columns[size_t(index.column())].maths.id));
    });

    m_differences->contents().cell = [this](int row, int column) {
        const KeyChange &change = m_changes[size_t(row)];
        const QString text = qs(column == 0 ? change.path : column == 1 ? change.beforeText() : change.afterText());
        return GridCell{.text = text, .align = Qt::AlignLeft, .tip = text};
    };
    m_differences->verticalHeader()->hide();
    m_differences->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_differences->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_differences->fitHeight(7);
    connect(m_differences, &Grid::activated, this, [this](const QModelIndex &index) {
        emit placeWanted(Place::of({.path = m_changes[size_t(index.row())].path}, this->document().package()));
    });
    m_heading->setObjectName("editionHeading");
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setMargin(6);
    column().addWidget(m_table, 1);
    column().addWidget(m_heading);
    column().addWidget(m_differences);
}

bool EditionsPanel::reveal(const Place &place)
{
    if (place.step(0) != "editions" || !place.theme.empty())
        return false;
    if (std::ranges::count(editionIds(document().package()), place.step(1)) > 0)
        document().showEdition(place.step(1));
    return true;
}

void EditionsPanel::refresh()
{
    const Wager wager{findings().wager.lines, findings().wager.bet};
    bool isStale = std::exchange(m_wager, wager) != wager;
    const bool keepsFigures = !isStale;
    const std::vector<Column> before = std::exchange(m_columns, {});
    for (EditionMaths &maths : everyEdition(document().package())) {
        const auto same = std::ranges::find_if(before, [&](const Column &old) {
            return old.maths.machine == maths.machine && old.maths.faults == maths.faults;
        });
        m_columns.push_back(keepsFigures && same != before.end() ? *same : Column());
        isStale = isStale || same == before.end();
        m_columns.back().maths = std::move(maths);
    }
    if (isStale || before.size() != m_columns.size())
        findFigures();
    m_remove->setEnabled(document().package().inUse.has_value());
    showTable();
    showDifferences();
}

EditionsPanel::Column EditionsPanel::analysed(Column column, const Wager &wager, bool withOdds, Job &job)
{
    try {
        const Faults faults = column.maths.id.empty() ? validate(column.maths.machine) : column.maths.faults;
        if (hasErrors(faults))
            throw FaultsError(faults);
        const AnalysisOptions options{.threads = 1,
                                      .patienceSeconds = withOdds ? 30.0 : 2,
                                      .samplingSeconds = withOdds ? 5.0 : 1,
                                      .wholeRound = withOdds};
        column.figures = listFigures(column.maths.machine, wager, options, job);
    } catch (const Error &error) {
        column.refusal = error.what();
    }
    column.isComplete = withOdds;
    return column;
}

/// The odds of a round can take far longer than the rest, so they come once every column has that.
void EditionsPanel::findFigures()
{
    m_work.start([this, columns = m_columns, wager = m_wager](Job &job, const LatestWork::Post &post) {
        for (const bool withOdds : {false, true}) {
            for (size_t index = 0; index < columns.size(); ++index) {
                if (columns[index].isComplete)
                    continue;
                post([this, index, found = analysed(columns[index], wager, withOdds, job)] {
                    m_columns[index] = {m_columns[index].maths, found.figures, found.refusal, found.isComplete};
                    showTable();
                    showDifferences();
                });
            }
        }
    });
}

void EditionsPanel::showTable()
{
    std::vector<const FigureList *> lists;
    for (const Column &each : m_columns)
        lists.push_back(&each.figures);
    // The rows stay while new figures are awaited, so that the table does not jump.
    if (FigureList rows = figuresOfAny(lists); !rows.empty())
        m_rows = std::move(rows);
    m_table->contents().reshape(FirstFigureRow + int(m_rows.size()), QStringList(std::ssize(m_columns), QString()));
}

void EditionsPanel::showDifferences()
{
    const Package &package = document().package();
    m_changes = package.inUse ? changedKeys(package.inUse->own, package.machine) : std::vector<KeyChange>();
    std::erase_if(m_changes, [](const KeyChange &change) { return isWithin(change.path, "targets"); });
    const auto shown =
        std::ranges::find(m_columns, package.edition(), [](const Column &each) { return each.maths.id; });
    const QString name = editionTitle(package.edition());
    if (shown != m_columns.end() && !shown->refusal.isEmpty())
        m_heading->setText(shown->refusal.section('\n', 0, 2));
    else if (package.editions.empty())
        m_heading->setText(tr("An edition is another RTP version of this machine. It shares all that it does not "
                              "change. Add one, type its target RTP, and press Rebalance all."));
    else if (!package.inUse)
        m_heading->setText(tr("Click an edition to edit and play it. Changes to the machine's own maths reach every "
                              "edition that has not changed the same key."));
    else if (m_changes.empty())
        m_heading->setText(tr("“%1” is still the same as the machine's own maths.").arg(name));
    else
        m_heading->setText(tr("What “%1” changes").arg(name));
    m_differences->contents().reshape(int(m_changes.size()), {tr("Key"), editionTitle({}), name});
    m_differences->setVisible(!m_changes.empty());
}

GridCell EditionsPanel::cellAt(int row, int column) const
{
    if (column >= std::ssize(m_columns) || row - FirstFigureRow >= std::ssize(m_rows))
        return {};
    const auto &[maths, figures, refusal, isComplete] = m_columns[size_t(column)];
    const bool isShown = maths.id == document().package().edition();
    const std::optional<double> target = maths.machine.targets.rtp;
    if (row == NameRow) {
        return {.text = editionTitle(maths.id),
                .colour = isShown ? palette().color(QPalette::Link) : QColor(),
                .editable = column > 0,
                .bold = true};
    }
    if (row == TargetRow)
        return {.text = target ? percentText(*target) : QString(),
                .editable = true,
                .bold = isShown,
                .tip = tr("Type the RTP that Rebalance all should reach")};
    if (!refusal.isEmpty())
        return {.text = row == FirstFigureRow ? tr("Faulty") : QString(), .colour = errorColour(), .tip = refusal};
    const NamedFigure *figure = findFigure(figures, m_rows[size_t(row - FirstFigureRow)].key);
    if (!figure)
        return {.text = isComplete ? "–" : "…", .colour = quietColour()};
    const NamedFigure *own = findFigure(m_columns.front().figures, figure->key);
    const QString shift = own ? qs(shiftText(*own, *figure)) : QString();
    GridCell cell{.text = qs(figure->text()), .bold = isShown, .tip = shift};
    if (figure->key == "rtp" && target) {
        constexpr double tolerance = 0.001;
        cell.colour = std::abs(figure->value - *target) <= tolerance + figure->error ? goodColour() : warningColour();
    } else if (column > 0 && own && own->text() == figure->text()) {
        cell.colour = quietColour();
    }
    return cell;
}

bool EditionsPanel::enter(int row, int column, const QString &text, int gesture)
{
    const std::vector<std::string> ids = editionIds(document().package());
    const std::string id = column > 0 ? ids[size_t(column - 1)] : std::string();
    if (row == NameRow) {
        const std::string name = text.trimmed().toStdString();
        if (name.empty() || (name != id && std::ranges::count(ids, name) > 0))
            return false;
        document().edit({tr("Rename an edition"), gesture},
                        [&](Package &package) { renameEdition(package, id, name); });
        return true;
    }
    const QString typed = QString(text).remove('%').trimmed();
    const std::optional<Decimal> percent = typedDecimal(typed);
    if (!typed.isEmpty() && (!percent || *percent <= 0 || *percent > 1000))
        return false;
    const std::optional<Decimal> share = percent ? Decimal::parse(percent->text() + "e-2") : std::nullopt;
    if (std::exchange(m_typingGesture, gesture) != gesture || gesture == 0)
        m_beforeTyping = everyEdition(document().package())[size_t(column)].machine.targets;
    Targets targets = share ? withRtp(m_beforeTyping, share->toDouble()) : m_beforeTyping;
    if (!share)
        targets.rtp.reset();
    document().edit({tr("Set a target RTP"), gesture}, [&](Package &package) { setTargets(package, id, targets); });
    return true;
}

void EditionsPanel::rebalance()
{
    Package balanced = document().package();
    QStringList lines;
    if (!runWithProgress(this, tr("Balancing every edition"), [&](Job &job) { lines = rebalanceAll(balanced, job); }))
        return;
    document().edit(tr("Rebalance all"), [&](Package &package) {
        package.machine = balanced.machine;
        package.editions = balanced.editions;
        package.inUse = balanced.inUse;
    });
    emit document().notice(lines.join('\n'));
}

} // namespace rw
