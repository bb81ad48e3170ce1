#pragma once

#include "core/analysis/search/round_goal.h"
#include "editor/bench/bench.h"
#include "editor/shared/panel.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace rw {

class ChoicesForm;
class Form;
class ReelDial;

/// Makes the preview show what the tester wants: forced stops and draws, a searched outcome, or the tour.
class BenchPanel : public Panel
{
    Q_OBJECT

public:
    explicit BenchPanel(Bench &bench);

private:
    void addTransport();
    void addForcing(Form &form);
    void addSearch(Form &form);
    void addChoices(Form &form);
    QPushButton *button(const QString &name, const QString &iconName, const QString &text,
                        const std::function<void()> &act);

    /// Shows what they would do as the spin after those that are queued; false if they cannot be used.
    bool judgeTypedStops();
    /// Adds what has been typed to the queue; false, with the reason shown, if that cannot be used.
    bool queueTyped();
    /// Refreshes the queue and the verdict if what they rest on has changed.
    void followQueue();
    void showQueue();

    void listSights();
    void showSight();
    void showSpin(const Game &game, Sight sight);
    void showRound(const Game &game, RoundSight sight);
    void playChoices(bool withStops);
    void toggleTour();
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    Bench &m_bench;
    Form *m_form;
    ChoicesForm *m_choices;
    ReelDial *m_dial;
    QLineEdit *m_stops;
    QLineEdit *m_draws;
    QLineEdit *m_seed;
    QLabel *m_verdict;
    QLabel *m_queue;
    QComboBox *m_sightList;
    QLineEdit *m_amount;
    QLineEdit *m_stakes;
    QLabel *m_answer;
    QPushButton *m_tour = nullptr;
    /// The queued stops and draws, and whether a round was waiting for a choice.
    std::optional<std::tuple<std::deque<Stops>, std::deque<std::uint64_t>, bool>> m_followed;
    std::vector<std::variant<Sight, RoundSight>> m_sights;
    /// What `m_sights` was listed for.
    std::optional<Wager> m_listedAt;
};

} // namespace rw
