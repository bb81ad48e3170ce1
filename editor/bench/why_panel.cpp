#include "editor/bench/why_panel.h"

#include "core/base/text.h"
#include "core/features/explanation.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr size_t mostEntries = 500;

void addReasons(QTreeWidgetItem &parent, const std::vector<Reason> &reasons, bool opensAll)
{
    for (const Reason &reason : reasons) {
        auto *item =
            new QTreeWidgetItem(&parent, {qs(reason.text), reason.amount ? moneyText(*reason.amount) : QString()});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, "<p>" + qs(reason.text).toHtmlEscaped() + "</p>");
        // A hold and spin shows all its coins, where a spin opens only its first win.
        const bool hasPaidParts = std::ranges::any_of(
            reason.details, [](const Reason &step) { return !step.details.empty() && step.details.front().amount; });
        addReasons(*item, reason.details, hasPaidParts);
        item->setExpanded(&reason == reasons.data() || (opensAll && reason.amount > 0));
    }
}

} // namespace

WhyPanel::WhyPanel(Bench &bench)
    : Panel(bench.document())
    , m_bench(bench)
    , m_tree(new QTreeWidget)
{
    m_tree->setObjectName("why");
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    column().addWidget(m_tree);
    connect(&bench, &Bench::roundShown, this, [this](const Scenario &round) {
        m_round = round;
        explain();
    });
    connect(&document(), &Document::replaced, this, [this] { m_round.reset(); });
    connect(&document(), &Document::mathsChanged, this, &WhyPanel::explain, Qt::QueuedConnection);
}

void WhyPanel::showEvent(QShowEvent * /*event*/)
{
    explain();
}

void WhyPanel::explain()
{
    if (!isVisible())
        return;
    std::vector<Reason> reasons{{tr("Spin the preview, and its pay is explained here.").toStdString()}};
    try {
        if (m_round && m_bench.session().game()) {
            const Machine &machine = m_bench.session().machine();
            const Game game = compileGame(machine, m_round->record.wager);
            const PlayedRound played = playOut(game, m_round->record);
            reasons = explainRound(machine, game, played);
            if (reasons.size() > mostEntries) {
                reasons.resize(mostEntries);
                reasons.push_back({tr("The rest is left out").toStdString()});
            }
            if (reasons.size() > 1)
                reasons.push_back({tr("The whole round").toStdString(), played.progress.win});
            if (played.progress.win != m_round->win)
                reasons.push_back({tr("When it was recorded, it paid").toStdString(), m_round->win});
        }
    } catch (const Error &error) {
        reasons = {{error.what()}};
    }
    m_tree->clear();
    addReasons(*m_tree->invisibleRootItem(), reasons, true);
}

} // namespace rw
