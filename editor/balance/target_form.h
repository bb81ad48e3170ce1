#pragma once

#include "core/analysis/balance/balance.h"

#include <QGroupBox>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace rw {

/// What to aim at, at which button, and by changing what.
class TargetForm : public QGroupBox
{
    Q_OBJECT

public:
    /// The optional targets start at `figures`, if those are known.
    TargetForm(const Machine &machine, const Wager &wager, const std::optional<Figures> &figures);

    /// Without constraints.
    BalanceRequest request() const;

signals:
    void changed();

private:
    void addTarget(QFormLayout &form, size_t measure, double value);
    void refresh();

    QComboBox *m_way;
    QLabel *m_hint;
    QComboBox *m_lines;
    QComboBox *m_bets;
    QSpinBox *m_seed;
    std::array<QCheckBox *, Measure::Count> m_wanted{};
    std::array<QDoubleSpinBox *, Measure::Count> m_values{};
    bool m_hasFeatures;
};

} // namespace rw
