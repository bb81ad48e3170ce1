#include "editor/charts/flow_panel.h"

#include "core/machine/flow.h"
#include "editor/exchange/report/part_words.h"
#include "editor/shared/odds_words.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QVBoxLayout>

namespace rw {

FlowPanel::FlowPanel(Document &document, const Analyst &analyst)
    : DeskPanel(document, analyst)
    , m_chart(new FlowChart("flow", tr("What starts what, and what it returns")))
    , m_status(hintLabel())
{
    const auto [holder, page] = scrollingPage();
    page->addWidget(heading(tr("What starts what, and what it returns")));
    page->addWidget(m_chart);
    page->addWidget(m_status);
    page->addStretch(1);
    column().addWidget(holder);
}

std::set<int> FlowPanel::startedFrom(int from) const
{
    const Machine &machine = document().machine();
    if (from >= 0)
        return startedBy(machine, from);
    const int mode = machine.findMode(findings().wager.mode);
    std::set<int> started;
    if (mode >= 0 && machine.modes[size_t(mode)].feature)
        started.insert(machine.findFeature(*machine.modes[size_t(mode)].feature));
    for (const SpinId &id : machine.everySpin()) {
        if (id.withoutVariant() == SpinId(-1, mode))
            std::ranges::copy(startedBySpin(machine, id), std::inserter(started, started.end()));
    }
    started.erase(-1);
    return started;
}

QString FlowPanel::nameOf(int feature) const
{
    const Machine &machine = document().machine();
    return qs(feature < 0 ? spinTitle(machine, {-1, machine.findMode(findings().wager.mode)})
                          : machine.features[size_t(feature)].name);
}

QString FlowPanel::arrowText(int from, int to) const
{
    const std::optional<Figures> &figures = findings().figures;
    if (!figures)
        return nameOf(from);
    const QString about = figures->exact ? "" : "≈";
    const auto flow = std::ranges::find_if(figures->flows,
                                           [&](const FlowFigures &each) { return each.from == from && each.to == to; });
    if (flow == figures->flows.end() || flow->playsPerRound <= 0)
        return tr("%1: %2").arg(nameOf(from), seenOddsText(0, figures->isRtpExact));
    if (const double chance = figures->features[size_t(to)].startChance;
        from < 0 && chance > 0 && findings().game->bought.empty())
        return tr("%1: %2, for %3 plays")
            .arg(nameOf(from), about + oddsText(chance), QLocale().toString(flow->playsPerRound / chance, 'f', 1));
    return tr("%1: %2 plays a round").arg(nameOf(from), about + QLocale().toString(flow->playsPerRound, 'g', 3));
}

FlowBox FlowPanel::boxOf(const QString &title, std::optional<double> rtp, ChartTone tone) const
{
    const std::optional<Figures> &figures = findings().figures;
    if (!figures || !rtp)
        return {title, findings().working ? "…" : "–", 0, tone};
    return {title, (figures->isRtpExact ? "" : "≈") + percentText(*rtp),
            figures->rtp > 0 ? std::abs(*rtp) / figures->rtp : 0, tone};
}

void FlowPanel::refresh()
{
    const Machine &machine = document().machine();
    const std::optional<Figures> &figures = findings().figures;
    // While the next figures are on their way the last ones stay, faded, so that typing does not make them blink.
    if (findings().awaitsFigures() && !m_chart->boxes().empty()) {
        m_chart->setStale(true);
        return;
    }
    // As a round meets them, and then those that it cannot reach.
    std::vector<int> order{-1};
    const auto list = [&order](int feature) {
        if (std::ranges::count(order, feature) == 0)
            order.push_back(feature);
    };
    for (size_t next = 0; next < order.size(); ++next) // NOLINT(modernize-loop-convert): it grows
        std::ranges::for_each(startedFrom(order[next]), list);
    const size_t reached = order.size();
    for (int feature = 0; feature < std::ssize(machine.features); ++feature)
        list(feature);

    std::map<int, double> returns;
    std::optional<double> cut;
    for (const RtpPart &part : figures ? figures->parts : std::vector<RtpPart>()) {
        if (part.isCap())
            cut = part.rtp;
        else
            returns[part.rule < 0 ? part.feature : -1] += part.rtp;
    }
    std::vector<FlowBox> boxes;
    for (const int feature : order) {
        const ChartTone tone = boxes.size() >= reached     ? ChartTone::Quiet
                               : feature < 0               ? ChartTone::Main
                               : machine.freeSpin(feature) ? ChartTone::Good
                                                           : ChartTone::Second;
        boxes.push_back(boxOf(nameOf(feature), returns[feature], tone));
    }
    for (size_t from = 0; from < reached; ++from) {
        for (const int to : startedFrom(order[from]))
            boxes[size_t(std::ranges::find(order, to) - order.begin())].arrows.push_back(
                {int(from), arrowText(order[from], to)});
    }
    if (machine.winCap)
        boxes.push_back(boxOf(tr("Taken by the cap"), cut, ChartTone::Bad));
    m_chart->setBoxes(std::move(boxes));
    m_status->setText(figures ? tr("Each box gives the RTP of its own pays, at %1. Plays are counted before any limit.")
                                    .arg(wagerText(findings().wager))
                      : findings().working ? tr("Working it out…")
                                           : findings().refusal);
}

} // namespace rw
