#include "editor/balance/balance_view.h"

#include "core/analysis/balance/changes.h"
#include "core/base/text.h"
#include "editor/balance/edited_strips.h"
#include "editor/balance/goal_table.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QGroupBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace rw {
namespace {

using Rows = std::vector<std::vector<GridCell>>;

void fill(Grid &table, const QStringList &titles, Rows rows)
{
    const int count = int(rows.size());
    table.contents().cell = [rows = std::move(rows)](int row, int column) { return rows[size_t(row)][size_t(column)]; };
    table.contents().reshape(count, titles);
    for (int column = 0; column < titles.size(); ++column)
        table.horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

GridCell name(const QString &text)
{
    return {.text = text, .align = Qt::AlignLeft};
}

} // namespace

BalanceView::BalanceView(const Document &document, const Machine &machine)
    : m_document(document)
    , m_machine(machine)
    , m_verdict(hintLabel())
    , m_notes(hintLabel())
    , m_figures(new GoalTable(machine))
    , m_changes(new Grid("balanceChanges", 26))
    , m_buttons(new Grid("balanceButtons"))
    , m_strips(new EditedStrips(document))
    , m_tabs(new QTabWidget)
{
    m_verdict->setObjectName("verdict");
    QFont font = m_verdict->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * 1.2);
    m_verdict->setFont(font);
    m_notes->setObjectName("notes");
    auto *lists = new QWidget;
    auto *both = new QHBoxLayout(lists);
    both->setContentsMargins(4, 4, 4, 4);
    for (Grid *table : {m_changes, m_buttons}) {
        table->verticalHeader()->hide();
        table->setSelectionMode(QAbstractItemView::NoSelection);
        both->addWidget(table, table == m_changes ? 3 : 2);
    }
    auto *strips = new QScrollArea;
    strips->setFrameShape(QFrame::NoFrame);
    strips->setWidgetResizable(true);
    strips->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    strips->setWidget(m_strips);
    m_tabs->addTab(lists, tr("What changes"));
    m_tabs->addTab(strips, tr("Strips"));
    auto *figures = new QGroupBox(tr("Figures"));
    auto *inside = new QVBoxLayout(figures);
    inside->addWidget(m_figures);
    inside->addWidget(hintLabel(tr("Type a target beside any figure, or empty it to let the figure go.")));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(figures);
    column->addWidget(m_verdict);
    column->addWidget(m_notes);
    column->addWidget(m_tabs, 1);
}

void BalanceView::turnToStrips()
{
    m_tabs->setCurrentIndex(1);
}

void BalanceView::say(const QString &verdict, const QColor &colour, const QStringList &notes)
{
    m_verdict->setText(verdict);
    setTextColour(*m_verdict, colour);
    m_notes->setText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
    setTextColour(*m_notes, palette().text().color());
}

void BalanceView::showWaiting(const BalanceRequest &request, const std::optional<GoalFigures> &figures,
                              const QString &message)
{
    const std::string conflict = splitConflict(m_machine, request.targets);
    say(message, quietColour(), conflict.empty() ? QStringList() : QStringList(tr("Warning: %1.").arg(qs(conflict))));
    m_figures->display(request, figures, std::nullopt);
    fillChanges(m_machine);
    fillButtons({}, {});
}

void BalanceView::showResult(const BalanceRequest &request, const BalanceResult &result)
{
    QStringList notes;
    for (const std::string &obstacle : result.obstacles)
        notes << qs(obstacle);
    if (result.after.rtpError > 0) {
        notes << tr("The RTP is simulated: %1 ± %2 points (95% interval).")
                     .arg(percentText(result.after.rtp), QLocale().toString(100 * result.after.rtpError, 'f', 2));
    }
    if (!result.after.rtpErrorReliable)
        notes << tr("The interval is not reliable: a prize may be too rare for the sample to measure.");
    const auto generous =
        std::ranges::count_if(result.buttons, [](const ButtonChange &each) { return each.after >= 1.0; });
    if (generous > 0)
        notes << tr("Warning: the machine returns 100% or more at %1 of its %2 buttons.")
                     .arg(generous)
                     .arg(result.buttons.size());
    std::vector<std::string> unapplied;
    if (result.met && request.targets.way == BalanceWay::Strips)
        unapplied = unappliedConstraints(m_machine, stripPlaces(m_machine), request.constraints, request.firstReel);
    for (const std::string &clause : unapplied)
        notes << tr("Warning: %1.").arg(qs(clause));
    const int stops = editedStops(m_machine, result.machine);
    say(!result.met                   ? tr("The target cannot be met")
        : result.machine == m_machine ? tr("The machine already meets the target")
        : stops == 0                  ? tr("The target is met")
                                      : tr("The target is met by editing %n stop(s)", nullptr, int(stops)),
        !result.met                          ? errorColour()
        : generous > 0 || !unapplied.empty() ? warningColour()
                                             : goodColour(),
        notes);
    m_figures->display(request, result.before, result.after);
    fillChanges(result.met ? result.machine : m_machine);
    fillButtons(result.buttons, request.wager(m_machine));
}

void BalanceView::fillChanges(const Machine &after)
{
    m_strips->display(m_machine, after);
    Rows rows;
    for (const BalanceChange &change : balanceChanges(m_machine, after, 1)) {
        const QString ids = qs(joined(change.symbols, ", "));
        GridCell what = name(change.symbols.size() == 1 ? tr("%1: %2").arg(ids, qs(change.what)) : qs(change.what));
        std::vector<SymbolSet> symbols;
        for (const std::string &id : change.symbols)
            symbols.push_back({id});
        if (!symbols.empty())
            what.picture = symbolRow(m_document, symbols, 22);
        what.tip = ids;
        rows.push_back({name(qs(change.place)), what, {qs(change.before)}, {.text = qs(change.after), .bold = true}});
    }
    fill(*m_changes, {tr("Where"), tr("What"), tr("Before"), tr("After")}, std::move(rows));
    for (const int column : {0, 2, 3})
        m_changes->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_changes->horizontalHeader()->setMinimumSectionSize(56);
}

void BalanceView::fillButtons(const std::vector<ButtonChange> &buttons, const Wager &wager)
{
    Rows rows;
    for (const ButtonChange &button : buttons) {
        const auto cell = [&](const std::optional<double> &rtp) -> GridCell {
            return {.text = rtp ? (button.exact ? "" : "≈") + percentText(*rtp) : "–",
                    .colour = rtp >= 1.0 ? errorColour() : QColor()};
        };
        const QString bet = moneyText(button.wager.bet);
        rows.push_back({name(button.wager.lines == 0 ? tr("Bet %1").arg(bet)
                                                     : tr("%n line(s), bet %1", nullptr, button.wager.lines).arg(bet)),
                        cell(button.before), cell(button.after)});
        for (GridCell &each : rows.back())
            each.bold = button.wager == wager;
    }
    fill(*m_buttons, {tr("Button"), tr("RTP before"), tr("RTP after")}, std::move(rows));
    for (const int column : {1, 2})
        m_buttons->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_buttons->horizontalHeader()->setMinimumSectionSize(64);
    m_buttons->doItemsLayout();
    const auto aimedAt = std::ranges::find(buttons, wager, &ButtonChange::wager);
    m_buttons->scrollTo(m_buttons->contents().index(int(aimedAt - buttons.begin()), 0),
                        QAbstractItemView::PositionAtCenter);
}

} // namespace rw
