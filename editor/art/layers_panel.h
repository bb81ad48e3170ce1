#pragma once

#include "editor/shared/panel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace rw {

/// The parts of the stage, front to back: select, drag to reorder, hide, lock, rename and attach.
class LayersPanel : public Panel
{
    Q_OBJECT

public:
    explicit LayersPanel(Document &document);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void refresh();
    void rebuild();
    void showSelection();
    void toggle(const std::string &id, const std::string &key, const QString &label);
    /// Past the next layer that is not a child, towards the front (1) or the back (-1).
    void shiftSelection(int direction);
    void dropSelectionAt(QPoint point);
    void fillParentMenu(QMenu &menu);

    QTreeWidget *m_tree;
    QWidget *m_dropMark;
    /// What the rows show of each part, back to front: id, name, parent and group, hidden, locked.
    std::vector<std::tuple<std::string, std::string, std::string, bool, bool>> m_shown;
    std::map<std::string, QTreeWidgetItem *> m_items;
    std::optional<QPoint> m_press;
};

} // namespace rw
