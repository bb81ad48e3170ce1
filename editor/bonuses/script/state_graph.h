#pragma once

#include "editor/bonuses/script/graph_layout.h"
#include "editor/bonuses/script/script_handle.h"

#include <QScrollArea>

namespace rw {

/// The states of a script as boxes, with a labelled arrow for each way out of one.
class StateGraph : public QWidget
{
    Q_OBJECT

public:
    explicit StateGraph(const ScriptHandle &handle);

    /// The selected state, and the one that the debugger is in; below 0 for none.
    void light(int selected, int running);
    int runningState() const { return m_running; }
    /// In the widget.
    QRect boxOf(int state) const;
    const QStringList &arrowLabels() const { return m_labels; }

signals:
    void stateChosen(int state);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    QTransform view() const;
    void drawArrow(QPainter &painter, const GraphArrow &arrow) const;
    void drawBox(QPainter &painter, int state) const;

    const ScriptHandle &m_handle;
    /// The states, and then the end.
    QStringList m_names;
    std::vector<QRectF> m_boxes;
    std::vector<GraphArrow> m_arrows;
    QStringList m_labels;
    QRectF m_bounds;
    int m_selected = -1;
    int m_running = -1;
};

} // namespace rw
