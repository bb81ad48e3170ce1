#pragma once

#include "editor/widgets/grid.h"

namespace rw {

/// The strips as columns of pictures, with a spare cell under each. Entries are dragged to reorder them.
class StripView : public Grid
{
    Q_OBJECT

public:
    explicit StripView(Document &document);

    /// The selected cells that hold an entry, or are the spare one: for each reel, its stops in order.
    std::map<int, std::vector<int>> selectedStops(bool withSpare = false) const;
    void selectStops(int reel, int first, int count);

signals:
    /// The user typed the start of this symbol's id.
    void symbolTyped(const std::string &id);

private:
    void keyboardSearch(const QString &typed) override;
    void refresh();
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void moveSelectionTo(int reel, int stop);

    Document &m_document;
    /// As spinOfOwnMaths() gives it.
    std::optional<SpinDesign> m_ownSpin;
    /// Where a drag may be starting.
    std::optional<QPoint> m_press;
    /// The reel, and the stop before which the dragged entries would land.
    std::optional<std::pair<int, int>> m_drop;
};

} // namespace rw
