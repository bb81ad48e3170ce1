#include "editor/balance/goal_table.h"

#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QRegularExpression>

namespace rw {
namespace {

QString goalFigureText(const BalanceGoal &goal, const std::optional<GoalFigures> &figures)
{
    const std::optional<double> value = figures ? goal.valueIn(*figures) : std::nullopt;
    if (!value)
        return "–";
    const bool exact = goal.isReturn()                  ? goal.errorIn(*figures) == 0
                       : goal.kind == BalanceGoal::Odds ? figures->round->exact
                                                        : figures->exact;
    return (exact ? "" : "≈")
           + (goal.kind == BalanceGoal::Volatility ? QLocale().toString(*value, 'f', 2)
              : goal.isRare()                      ? oddsText(*value)
                                                   : percentText(*value, goal.kind == BalanceGoal::Rtp ? 3 : 2));
}

/// Without marks between thousands, so that it can be typed over.
QString goalTargetText(const BalanceGoal &goal)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    if (goal.isRare())
        return GoalTable::tr("1 in %1").arg(locale.toString(std::round(100 / goal.target) / 100, 'g', 12));
    return goal.kind == BalanceGoal::Volatility ? locale.toString(goal.target, 'g', 12) : percentText(goal.target);
}

/// From "22", "22%", "200" or "1 in 200".
std::optional<double> typedGoalTarget(const BalanceGoal &goal, const QString &text)
{
    static const QRegularExpression lastNumber(R"(([-\d.,]+)\D*$)");
    const std::optional<Decimal> number = typedDecimal(lastNumber.match(text).captured(1));
    if (!number || *number == 0)
        return std::nullopt;
    const double target = goal.isRare() ? 1 / number->toDouble()
                          : goal.kind == BalanceGoal::Volatility
                              ? number->toDouble()
                              : Decimal::parse(number->text() + "e-2").value_or(0).toDouble();
    return target > 0 && target <= goal.most() ? std::optional(target) : std::nullopt;
}

} // namespace

GoalTable::GoalTable(const Machine &machine)
    : Grid("balanceFigures", 22)
    , m_machine(machine)
{
    contents().cell = [this](int row, int column) { return cellAt(row, column); };
    contents().enter = [this](int row, int /*column*/, const QString &text, int /*gesture*/) {
        return enterTarget(row, text);
    };
    setEditTriggers(editTriggers() | CurrentChanged);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    fitHeight(11);
}

void GoalTable::display(const BalanceRequest &request, std::optional<GoalFigures> before,
                        std::optional<GoalFigures> after)
{
    m_way = request.targets.way;
    m_constraints = request.constraints;
    m_before = std::move(before);
    m_after = std::move(after);
    const std::map<Decimal, double> &odds = request.targets.odds;
    m_goals = possibleGoals(m_machine, request.targets);
    std::erase_if(m_goals, [](const BalanceGoal &goal) { return goal.kind == BalanceGoal::Odds; });
    for (const auto &[stakes, chance] : odds)
        m_stakes.insert(stakes);
    for (const Decimal &stakes : m_stakes)
        m_goals.push_back(
            {.kind = BalanceGoal::Odds, .stakes = stakes, .target = odds.contains(stakes) ? odds.at(stakes) : 0});
    const bool missed = m_after && std::ranges::any_of(m_goals, [this](const BalanceGoal &goal) {
                            return isAimedAt(goal) && !goal.isMet(m_way, *m_after);
                        });
    contents().reshape(int(m_goals.size()), {{}, tr("Before"), missed ? tr("Nearest") : tr("After"), tr("Target")});
    horizontalHeader()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    for (const int column : {BeforeColumn, AfterColumn, TargetColumn}) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        setColumnWidth(column, 18 * fontMetrics().averageCharWidth());
    }
}

bool GoalTable::isAimedAt(const BalanceGoal &goal) const
{
    return goal.target > 0 && goal.followsFrom(m_way, m_machine, m_constraints);
}

GridCell GoalTable::cellAt(int row, int column) const
{
    const BalanceGoal &goal = m_goals[size_t(row)];
    if (column == TitleColumn)
        return {.text = qs(goal.title()), .align = Qt::AlignLeft};
    if (column == TargetColumn) {
        const bool follows = goal.followsFrom(m_way, m_machine, m_constraints);
        return {.text = goal.target > 0 ? goalTargetText(goal) : tr("any"),
                .colour = isAimedAt(goal) ? QColor() : quietColour(),
                .editable = true,
                .tip = follows ? QString() : tr("Only balancing by strips aims at this")};
    }
    GridCell figure{goalFigureText(goal, column == BeforeColumn ? m_before : m_after)};
    if (column == AfterColumn && m_after && goal.target > 0 && goal.valueIn(*m_after)) {
        figure.colour = goal.isMet(m_way, *m_after) ? goodColour() : isAimedAt(goal) ? errorColour() : warningColour();
        figure.bold = true;
    }
    return figure;
}

bool GoalTable::enterTarget(int row, const QString &text)
{
    BalanceGoal goal = m_goals[size_t(row)];
    const bool clears = (text.trimmed().isEmpty() || text == tr("any")) && goal.kind != BalanceGoal::Rtp;
    const std::optional<double> target = clears ? 0 : typedGoalTarget(goal, text);
    if (target && text != cellAt(row, TargetColumn).text && std::exchange(goal.target, *target) != *target)
        emit targetTyped(goal);
    return target.has_value();
}

} // namespace rw
