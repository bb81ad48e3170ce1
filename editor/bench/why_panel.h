#pragma once

#include "editor/bench/bench.h"
#include "editor/shared/panel.h"

class QTreeWidget;

namespace rw {

/// Spells out the pay of the round that was last played or replayed.
class WhyPanel : public Panel
{
    Q_OBJECT

public:
    explicit WhyPanel(Bench &bench);

private:
    void explain();
    void showEvent(QShowEvent *event) override;

    Bench &m_bench;
    QTreeWidget *m_tree;
    std::optional<Scenario> m_round;
};

} // namespace rw
