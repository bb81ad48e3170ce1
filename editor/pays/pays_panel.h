#pragma once

#include "editor/document/analyst.h"
#include "editor/shared/panel.h"
#include "editor/widgets/noted_grid.h"

namespace rw {

class CopiesBar;
class RuleForm;

/// The pay table as a grid to type in, with the odds and the return of each pay and each rule, over the selected rule's
/// settings.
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
    GridCell nameCell(const Rule &rule) const;
    GridCell payCell(const Rule &rule, std::int64_t count) const;
    /// The hits and return of one count of a rule, or of all in the last column; nothing where it has none yet.
    std::optional<CombinationFigures> figuresAt(int row, int column) const;
    QStringList notes(int row, int column) const;
    bool enter(int row, int column, const QString &text, int gesture);
    void addRule(RuleKind kind);
    /// Does nothing unless a rule is selected; `change` returns the row to select afterwards.
    void editRules(const QString &label, const std::function<int(std::vector<Rule> &, int)> &change);

    const Analyst &m_analyst;
    NotedGrid *m_table;
    RuleForm *m_form;
    CopiesBar *m_copies;
    /// The count that each column after the first stands for.
    std::vector<std::int64_t> m_counts;
    /// As spinOfOwnMaths() gives it.
    std::optional<SpinDesign> m_ownSpin;
};

} // namespace rw
