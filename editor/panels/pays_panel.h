#pragma once

#include "editor/document/analyst.h"
#include "editor/panels/panel.h"
#include "editor/widgets/grid.h"

namespace rw {

class RuleForm;

/// The pay table as a grid to type in, with each rule's share of the return, over the selected rule's settings.
class PaysPanel : public Panel
{
    Q_OBJECT

public:
    PaysPanel(Document &document, const Analyst &analyst);
    bool reveal(const Place &place) override;

private:
    void addTools();
    void refresh();
    GridCell cell(int row, int column) const;
    bool enter(int row, int column, const QString &text, int gesture);
    void addRule(RuleKind kind);
    /// Does nothing unless a rule is selected; `change` returns the row to select afterwards.
    void editRules(const QString &label, const std::function<int(std::vector<Rule> &, int)> &change);

    const Analyst &m_analyst;
    Grid *m_table;
    RuleForm *m_form;
    /// The count that each column after the first stands for.
    std::vector<std::int64_t> m_counts;
};

} // namespace rw
