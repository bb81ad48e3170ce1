#include "editor/balance/target_form.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "editor/balance/constraints_form.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace rw {
namespace {

constexpr int stepPlaces = 3;

bool isQuickToBalance(const Machine &machine)
{
    try {
        return quickRtp(compileGame(machine, machine.defaultWager())).has_value();
    } catch (const Error &) {
        return false;
    }
}

Targets usableTargets(const Machine &machine)
{
    Targets targets{.step = machine.targets.step};
    for (const BalanceGoal &goal : goalsOf(machine, machine.targets))
        goal.storeIn(targets);
    return targets;
}

} // namespace

TargetForm::TargetForm(const Machine &machine, const Wager &wager)
    : QGroupBox(tr("Target"))
    , m_usualWager(machine.defaultWager())
    , m_isQuick(isQuickToBalance(machine))
    , m_given(usableTargets(machine))
    , m_rtp(m_given.rtp.value_or(0.95))
    , m_way(new QComboBox)
    , m_hint(hintLabel())
    , m_lines(new QComboBox)
    , m_bets(new QComboBox)
    , m_rtpBox(new QDoubleSpinBox)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_step(new QDoubleSpinBox)
    , m_seed(seedBox())
{
    m_way->setObjectName("way");
    m_way->addItems({tr("The strips"), tr("The pays"), tr("The pay scale")});
    m_way->setCurrentIndex(int(machine.targets.way));
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedHeight(2 * m_hint->fontMetrics().lineSpacing() + 2);
    m_rtpBox->setObjectName("targetRtp");
    m_rtpBox->setAccessibleName(tr("RTP"));
    m_rtpBox->setRange(0.01, 1000);
    m_rtpBox->setSuffix(tr("%"));
    m_rtpBox->setValue(100 * m_rtp);
    m_slider->setObjectName("rtpSlider");
    m_slider->setAccessibleName(tr("RTP"));
    m_slider->setRange(800, 990);
    m_slider->setValue(qRound(1000 * m_rtp));
    m_slider->setToolTip(m_isQuick ? tr("Balances the strips as you drag")
                                   : tr("This machine takes too long to be balanced as you drag"));
    m_step->setObjectName("payStep");
    m_step->setDecimals(stepPlaces);
    m_step->setRange(0, 1000);
    m_step->setSingleStep(0.05);
    m_step->setSpecialValueText(tr("Whole numbers"));
    m_step->setSuffix(tr(" of the stake"));
    m_step->setValue(m_given.step.value_or(0).toDouble());

    auto *form = new QFormLayout(this);
    form->addRow(tr("Change"), m_way);
    form->addRow(m_hint);
    form->addRow(tr("At the button"),
                 makeButtonChoice(machine, machine.targets == Targets() ? wager : wagerOf(machine, machine.targets)));
    QWidget *rtp = sideBySide({m_slider, m_rtpBox});
    rtp->setFocusProxy(m_rtpBox);
    form->addRow(tr("RTP"), rtp);
    form->addRow(tr("Odds of a win of"), m_oddsAdder = makeOddsAdder());
    form->addRow(tr("Pays in steps of"), m_step);
    form->addRow(tr("Seed"), m_seed);
    for (QComboBox *box : {m_way, m_lines, m_bets})
        connect(box, &QComboBox::currentIndexChanged, this, &TargetForm::refresh);
    connect(m_rtpBox, &QDoubleSpinBox::valueChanged, this, &TargetForm::takeRtp);
    connect(m_slider, &QSlider::valueChanged, this, &TargetForm::takeSlider);
    connect(m_step, &QDoubleSpinBox::valueChanged, this, [this](double step) {
        const Decimal typed = Decimal::scaled(std::llround(step * std::pow(10, stepPlaces)), stepPlaces);
        m_given.step = typed > 0 ? std::optional(typed) : std::nullopt;
        emit changed();
    });
    connect(m_seed, &QSpinBox::valueChanged, this, &TargetForm::changed);
    refresh();
    setFocusProxy(m_rtpBox);
}

QWidget *TargetForm::makeButtonChoice(const Machine &machine, const Wager &wager)
{
    // The targets may be for a button that is not on offer.
    const auto with = [](auto offered, auto chosen) {
        if (std::ranges::count(offered, chosen) == 0)
            offered.push_back(chosen);
        return offered;
    };
    const bool isStored = machine.targets != Targets();
    m_lines->setObjectName("targetLines");
    for (const int lines : with(machine.offeredLines(), isStored ? wager.lines : m_usualWager.lines))
        m_lines->addItem(tr("%n line(s)", nullptr, lines), lines);
    m_lines->setCurrentIndex(std::max(m_lines->findData(wager.lines), 0));
    m_bets->setObjectName("targetBet");
    for (const Money bet : with(machine.offeredBets(), isStored ? wager.bet : m_usualWager.bet))
        m_bets->addItem(tr("Bet %1").arg(moneyText(bet)), qlonglong(bet));
    m_bets->setCurrentIndex(std::max(m_bets->findData(qlonglong(wager.bet)), 0));
    QWidget *choice = sideBySide({m_bets, m_lines});
    m_lines->setVisible(!machine.lines.empty());
    return choice;
}

QWidget *TargetForm::makeOddsAdder()
{
    auto *stakes = new QSpinBox;
    stakes->setObjectName("oddsStakes");
    stakes->setAccessibleName(tr("Odds of a win of"));
    stakes->setRange(1, BalanceGoal::mostStakes);
    stakes->setValue(100);
    stakes->setSuffix(tr("× or more"));
    auto *add = new QPushButton(tr("Add"));
    add->setObjectName("addOdds");
    add->setToolTip(tr("Adds a row for these odds to the figures"));
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this, stakes] {
        if (std::ssize(m_given.odds) < BalanceGoal::mostOdds && !m_given.odds.contains(stakes->value()))
            emit oddsWanted(stakes->value());
    });
    return sideBySide({stakes, add});
}

void TargetForm::takeRtp(double percent)
{
    m_rtp = std::round(100 * percent) / 1e4;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(10 * percent));
    emit changed();
}

void TargetForm::takeSlider(int tenths)
{
    if (!m_splitFollows)
        m_given = targets();
    m_splitFollows = true;
    m_rtp = tenths / 1e3;
    const QSignalBlocker quiet(m_rtpBox);
    m_rtpBox->setValue(100 * m_rtp);
    emit slid();
}

void TargetForm::setTarget(const BalanceGoal &goal)
{
    if (goal.kind == BalanceGoal::Rtp) {
        m_rtpBox->setValue(100 * goal.target);
        return;
    }
    m_given = targets();
    goal.storeIn(m_given);
    m_splitFollows = m_splitFollows && !goal.isReturn();
    emit changed();
}

void TargetForm::refresh()
{
    const auto way = BalanceWay(m_way->currentIndex());
    m_seed->setEnabled(way == BalanceWay::Strips);
    m_oddsAdder->setEnabled(way == BalanceWay::Strips);
    m_slider->setEnabled(way == BalanceWay::Strips && m_isQuick);
    m_step->setEnabled(way == BalanceWay::Pays);
    m_hint->setText(
        QStringList{tr("Edits as few stops as it can, to within 0.01 points. The pays stay as they are."),
                    tr("Picks whole pays in their old order, to within 0.1 points. The odds stay as they are."),
                    tr("Multiplies every win and prize alike, to within 0.1 points. The odds stay as they are.")}
            [m_way->currentIndex()]);
    emit changed();
}

Targets TargetForm::targets() const
{
    Targets targets = m_splitFollows ? withRtp(m_given, m_rtp) : m_given;
    targets.rtp = m_rtp;
    targets.way = BalanceWay(m_way->currentIndex());
    const int lines = m_lines->currentData().toInt();
    const Money bet = m_bets->currentData().toLongLong();
    targets.lines = lines != m_usualWager.lines ? std::optional(lines) : std::nullopt;
    targets.bet = bet != m_usualWager.bet ? std::optional(bet) : std::nullopt;
    return targets;
}

std::uint64_t TargetForm::seed() const
{
    return std::uint64_t(m_seed->value());
}

} // namespace rw
