// The bench's "Show me" and its tour.

#include "core/analysis/search/find_round.h"
#include "core/base/text.h"
#include "editor/bench/bench_panel.h"
#include "editor/bench/choices_form.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace rw {
namespace {

enum UsualSight { TopSpinWin, WinOfAtLeast, LosingSpin, RoundOfAtLeast };

/// Each sight that can be shown, as a whole round. Those that cannot are named in `missing`.
std::vector<Scenario> tourOf(const Machine &machine, const Game &game, QStringList &missing, Job &job)
{
    const std::vector<Sight> sights = sightsOf(machine, game, false);
    std::vector<Scenario> rounds;
    for (const Sight &sight : sights) {
        const Staging staging = stage(game, sight, job, 0.5);
        job.setProgress(double(&sight - sights.data() + 1) / double(sights.size()));
        const std::optional<Scenario> round =
            staging.found.outcome == Found::Outcome::Met ? stagedRound(game, sight, staging, job, 0.5) : std::nullopt;
        if (round)
            rounds.push_back({sight.label, round->record, round->win});
        else
            missing << qs(sight.label);
    }
    return rounds;
}

} // namespace

void BenchPanel::addSearch(Form &form)
{
    form.addHeading(tr("Show me"));
    m_sightList->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sightList->setMaxVisibleItems(24);
    m_sightList->setAccessibleName(tr("What to show"));
    form.addRow("sights", {}, m_sightList);
    form.addRow("leastWin", tr("Credits"), m_amount);
    m_amount->setText(QString::number(100));
    form.showWhile(m_amount, [this] { return m_sightList->currentIndex() == WinOfAtLeast; });
    form.addRow("leastStakes", tr("Times the stake"), m_stakes);
    m_stakes->setText(QString::number(100));
    form.showWhile(m_stakes, [this] { return m_sightList->currentIndex() == RoundOfAtLeast; });
    m_tour = button("tour", "play", tr("Tour them all"), [this] { toggleTour(); });
    form.addRow({}, {},
                sideBySide({button("showSight", "search", tr("Find and play"), [this] { showSight(); }), m_tour}));
    form.addRow("answer", {}, m_answer);
    m_answer->setText(tr("It searches at the preview's bet and lines."));
    connect(m_sightList, &QComboBox::currentIndexChanged, &form, &Form::refresh);
    connect(m_amount, &QLineEdit::returnPressed, this, &BenchPanel::showSight);
    connect(m_stakes, &QLineEdit::returnPressed, this, &BenchPanel::showSight);
    connect(&m_bench, &Bench::tourChanged, this, [this](const QString &status) {
        m_answer->setText(status);
        m_tour->setText(m_bench.isTouring() ? tr("Stop the tour") : tr("Tour them all"));
    });
}

void BenchPanel::addChoices(Form &form)
{
    const auto hasChoices = [this] { return !m_choices->isEmpty(); };
    auto *withStops = new QCheckBox(tr("Begin with the stops below"));
    QPushButton *play = button("playChoices", "play", tr("Play a round with these"),
                               [this, withStops] { playChoices(withStops->isChecked()); });
    for (QWidget *row : {form.addHeading(tr("Force by name")), form.addRow("choices", {}, m_choices),
                         form.addRow("withStops", {}, withStops), form.addRow("playChoices", {}, play)})
        form.showWhile(row, hasChoices);
}

void BenchPanel::playChoices(bool withStops)
{
    if (!m_choices->game())
        return;
    const Game game = *m_choices->game();
    const NamedChoices choices = m_choices->choices();
    const std::optional<Stops> stops = withStops ? parseStops(m_stops->text().toStdString()) : std::nullopt;
    std::optional<Scenario> round;
    if (!runWithProgress(this, tr("Searching"), [&](Job &job) {
            round = roundChoosing(game, choices, stops, Random::fromSystem().next(), job);
        }))
        return;
    if (!round) {
        emit document().notice(tr("No such round came up in the time allowed."));
        return;
    }
    round->name = tr("forced").toStdString();
    m_bench.adopt(*round);
}

void BenchPanel::listSights()
{
    const Session &session = m_bench.session();
    const bool isNewMachine = !m_listedAt;
    if (session.machine() != document().machine() || std::exchange(m_listedAt, session.wager()) == session.wager())
        return;
    m_sights = {Sight{tr("The top win").toStdString(), -1, {.top = true}},
                Sight{tr("A win of at least…").toStdString()},
                Sight{tr("A losing spin").toStdString(), -1, {.losing = true}},
                RoundSight{tr("A whole round of at least…").toStdString()}};
    if (session.game()) {
        std::ranges::move(peakSightsOf(session.machine(), *session.game()), std::back_inserter(m_sights));
        std::ranges::move(sightsOf(session.machine(), *session.game(), true), std::back_inserter(m_sights));
    }
    const QString chosen = m_sightList->currentText();
    m_sightList->clear();
    for (const auto &sight : m_sights)
        m_sightList->addItem(qs(std::visit([](const auto &each) { return each.label; }, sight)));
    m_sightList->setCurrentIndex(std::max(0, m_sightList->findText(chosen)));
    // Playing a round in a mode changes the wager too, and must not undo what was chosen for it.
    if (!m_choices->game() || isNewMachine || m_choices->game()->stake != (session.game() ? session.game()->stake : 0))
        m_choices->rebuild();
    m_form->refresh();
    showQueue();
    judgeTypedStops();
}

void BenchPanel::showSight()
{
    const std::optional<Game> game = m_bench.game();
    if (!game || m_sightList->currentIndex() < 0)
        return;
    const auto &sight = m_sights[size_t(m_sightList->currentIndex())];
    if (const auto *round = std::get_if<RoundSight>(&sight))
        showRound(*game, *round);
    else
        showSpin(*game, std::get<Sight>(sight));
}

void BenchPanel::showRound(const Game &game, RoundSight sight)
{
    if (m_sightList->currentIndex() == RoundOfAtLeast) {
        const std::optional<Decimal> stakes = typedDecimal(m_stakes->text());
        markInvalid(m_stakes, !stakes || *stakes < 0);
        if (!stakes || *stakes < 0) {
            m_answer->setText(tr("Type how many times the stake the round must win."));
            return;
        }
        sight = {tr("At least %1×").arg(qs(localDecimal(stakes->text()))).toStdString(),
                 {.minWin = winOfStakes(game, *stakes)}};
    }
    FoundRound found;
    if (!runWithProgress(this, tr("Searching"), [&](Job &job) { found = findRound(game, sight.goal, job); }))
        return;
    if (found.outcome != Found::Outcome::Met) {
        m_answer->setText(found.outcome == Found::Outcome::Impossible
                              ? tr("There is none: no round gives that at this bet.")
                              : tr("None was found in the time allowed, though there may be one."));
        return;
    }
    m_bench.adopt({sight.label, found.round.record, found.round.win});
    m_answer->setText(tr("Found: a round that pays %1.").arg(moneyText(found.round.win)));
}

void BenchPanel::showSpin(const Game &game, Sight sight)
{
    if (m_sightList->currentIndex() == WinOfAtLeast) {
        const std::optional<Decimal> credits = typedDecimal(m_amount->text());
        const std::optional<Money> amount = credits ? toMoney(*credits) : std::nullopt;
        markInvalid(m_amount, !amount);
        if (!amount) {
            m_answer->setText(tr("Type an amount of credits, with at most two decimals."));
            return;
        }
        sight.goal.minWin = *amount;
    }
    Staging staging;
    std::optional<Scenario> round;
    const auto stopsDecide = [&] {
        return game.bought.empty() && (game.mechanics.areWithin(searchedMechanics) || staging.spins.size() <= 1);
    };
    if (!runWithProgress(this, tr("Searching"), [&](Job &job) {
            staging = stage(game, sight, job);
            round = stopsDecide() ? std::nullopt : stagedRound(game, sight, staging, job);
        }))
        return;
    if (!stopsDecide()) {
        m_answer->setText(round ? tr("Found, as a whole round.") : tr("No such round came up in the time allowed."));
        if (round)
            m_bench.adopt({sight.label, round->record, round->win});
        return;
    }

    const Found &found = staging.found;
    const QString win = moneyText(found.result.win);
    if (found.outcome == Found::Outcome::Impossible)
        m_answer->setText(tr("There is none: no stops give that at this bet."));
    else if (found.outcome == Found::Outcome::GaveUp)
        m_answer->setText(
            tr("None was found in the time allowed, though there may be one. The best seen pays %1.").arg(win));
    else if (!found.certain)
        m_answer->setText(tr("The best found in the time allowed pays %1. There may be a larger one.").arg(win));
    else
        m_answer->setText(tr("Found, at stops %1.").arg(qs(stopsText(staging.spins.back()))));
    if (staging.spins.empty())
        return;
    m_stops->setText(qs(stopsText(staging.spins.front())));
    judgeTypedStops();
    m_bench.force(staging.spins, sight.draws,
                  game.mechanics.areWithin(searchedMechanics) ? std::nullopt : std::optional(found.seed));
}

void BenchPanel::toggleTour()
{
    if (m_bench.isTouring()) {
        m_bench.stopTour();
        return;
    }
    const std::optional<Game> game = m_bench.game();
    const Machine machine = m_bench.session().machine();
    std::vector<Scenario> rounds;
    QStringList missing;
    if (!game || !runWithProgress(this, tr("Planning the tour"), [&](Job &job) {
            rounds = tourOf(machine, *game, missing, job);
        }))
        return;
    if (!missing.isEmpty())
        emit document().notice(tr("The tour leaves out what was not found: %1").arg(missing.join("; ")));
    m_bench.startTour(std::move(rounds));
}

} // namespace rw
