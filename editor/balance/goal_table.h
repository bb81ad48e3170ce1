#pragma once

#include "core/analysis/balance/balance.h"
#include "editor/widgets/grid.h"

namespace rw {

/// Every figure that can be aimed at, before and after. The targets are typed into its last column.
class GoalTable : public Grid
{
    Q_OBJECT

public:
    /// `machine` must outlive this.
    explicit GoalTable(const Machine &machine);

    /// `request` has every target, whether or not its way can aim at it.
    void display(const BalanceRequest &request, std::optional<GoalFigures> before, std::optional<GoalFigures> after);

signals:
    /// A target of 0 was taken out.
    void targetTyped(const rw::BalanceGoal &goal);

private:
    enum Column { TitleColumn, BeforeColumn, AfterColumn, TargetColumn };

    bool isAimedAt(const BalanceGoal &goal) const;
    GridCell cellAt(int row, int column) const;
    bool enterTarget(int row, const QString &text);

    const Machine &m_machine;
    std::vector<BalanceGoal> m_goals;
    /// Odds keep their row while their target is empty.
    std::set<Decimal> m_stakes;
    BalanceWay m_way = BalanceWay::Strips;
    StripConstraints m_constraints;
    std::optional<GoalFigures> m_before;
    std::optional<GoalFigures> m_after;
};

} // namespace rw
