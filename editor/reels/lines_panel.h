#pragma once

#include "editor/shared/panel.h"
#include "editor/widgets/grid.h"

class QLabel;
class QListView;

namespace rw {

class LineEditor;

/// The pay lines: one large to draw on, and all of them small.
class LinesPanel : public Panel
{
    Q_OBJECT

public:
    explicit LinesPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    void addTools();
    void refresh();
    void addLine();
    void replaceLines(const QString &label, const std::vector<Line> &lines, int current);
    int currentLine() const;

    GridModel m_model;
    LineEditor *m_editor;
    QLabel *m_hint;
    QListView *m_list;
};

} // namespace rw
