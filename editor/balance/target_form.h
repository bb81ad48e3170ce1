#pragma once

#include "core/analysis/balance/goals.h"

#include <QGroupBox>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace rw {

/// What to aim at, at which button, and by changing what. It starts from the machine's own targets.
class TargetForm : public QGroupBox
{
    Q_OBJECT

public:
    /// `wager` serves if the machine has no targets.
    TargetForm(const Machine &machine, const Wager &wager);

    Targets targets() const;
    std::uint64_t seed() const;
    void setTarget(const BalanceGoal &goal);

signals:
    void changed();
    /// In place of changed(), when the slider has moved the RTP.
    void slid();
    void oddsWanted(const rw::Decimal &stakes);

private:
    QWidget *makeButtonChoice(const Machine &machine, const Wager &wager);
    QWidget *makeOddsAdder();
    void takeRtp(double percent);
    void takeSlider(int tenths);
    void refresh();

    const Wager m_usualWager;
    /// Whether one step of the slider is balanced soon enough.
    const bool m_isQuick;
    /// The figures as they were stored or last typed.
    Targets m_given;
    double m_rtp;
    /// The split keeps its proportions as the RTP changes, until a part is typed.
    bool m_splitFollows = true;
    QComboBox *m_way;
    QLabel *m_hint;
    QComboBox *m_lines;
    QComboBox *m_bets;
    QDoubleSpinBox *m_rtpBox;
    QSlider *m_slider;
    QDoubleSpinBox *m_step;
    QWidget *m_oddsAdder = nullptr;
    QSpinBox *m_seed;
};

} // namespace rw
