#pragma once

#include "editor/charts/desk_panel.h"
#include "editor/charts/flow_chart.h"

namespace rw {

/// How a round flows: what starts what, how often, and what each part returns.
class FlowPanel : public DeskPanel
{
    Q_OBJECT

public:
    FlowPanel(Document &document, const Analyst &analyst);

private:
    void refresh() override;
    /// Each of these takes a feature, or -1 for the round's beginning.
    std::set<int> startedFrom(int from) const;
    QString nameOf(int feature) const;
    QString arrowText(int from, int to) const;
    FlowBox boxOf(const QString &title, std::optional<double> rtp, ChartTone tone) const;

    FlowChart *m_chart;
    QLabel *m_status;
};

} // namespace rw
