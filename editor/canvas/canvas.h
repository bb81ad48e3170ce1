#pragma once

#include "core/theme/snapping.h"
#include "editor/canvas/canvas_tool.h"
#include "editor/document/document.h"
#include "qml/player/player.h"

#include <QWidget>

namespace rw {

/// A transparent sheet over the player's stage, on which parts are selected, moved, resized and turned.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    Canvas(Document &document, Player &player, QWidget *parent);

    /// Where the stage is in this widget.
    QRectF viewport() const;
    QPointF toView(Point point) const;
    Point toStage(QPointF point) const;
    double zoom() const { return viewport().width() / m_document.layout().width; }
    void zoomBy(double factor, std::optional<QPointF> around = {});
    void fit();

    void setSnapsToParts(bool on) { m_snapsToParts = on; }
    void setSnapsToGrid(bool on);
    /// It must outlive the canvas's last event.
    void setTool(CanvasTool *tool) { m_tool = tool; }
    void selectAll();
    /// The topmost part that can be clicked there; null on the empty canvas, which the backdrop counts as.
    const Part *partAt(Point point, const std::string &except = {}) const;
    /// The symbol that a reel shows there, or nothing.
    std::string symbolAt(Point point) const;

signals:
    void viewportChanged();

private:
    /// The selection's box, which turns with a single part.
    struct Box {
        Rect rect;
        double rotation = 0;
        Point at(Point handle) const;
    };
    struct Drag {
        enum Kind { Move, Resize, Turn, Band, Pan, Tool } kind = Move;
        QPointF origin;
        QPointF latest;
        Point handle;
        bool begun = false;
        Box box;
        /// What a plain click, without a drag, leaves selected; for a band, what was selected before it.
        PartIds clicked;
        /// As they were at the press: every move starts again from there.
        Theme theme;
        Theme look;
        Layout layout;
        int gesture = newGesture();
    };

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

    bool canClick(const Part &part) const;
    /// As it was last drawn.
    QTransform shownMotionOf(const Part &part) const;
    /// Whether the point is on a transparent stretch of a part that is only a picture or a border.
    bool isSeenThrough(const Part &part, Point point) const;
    std::optional<Box> selectionBox() const;
    /// -1, 0 or 1 on each axis; {0, 0} is the handle that turns.
    std::optional<Point> handleAt(QPointF position) const;
    QPointF handlePosition(const Box &box, Point handle) const;
    void pressOnStage(const QMouseEvent &event);
    void showHover(QPointF position);
    void pan(QPointF by);
    Snapper snapper(Qt::KeyboardModifiers modifiers) const;
    void editDrag(const QString &label, const std::function<void(Arranger &, Theme &)> &change);
    void dragMove(Qt::KeyboardModifiers modifiers);
    void dragResize(Qt::KeyboardModifiers modifiers);
    void dragTurn(Qt::KeyboardModifiers modifiers);
    void dragBand();
    /// What a move or a resize takes along.
    PartIds carried() const;
    void paintGrid(QPainter &painter) const;
    QPolygonF outline(const Box &box) const;

    Document &m_document;
    Player &m_player;
    CanvasTool *m_tool = nullptr;
    /// Nothing while the stage is fitted to the widget.
    std::optional<std::pair<QPointF, double>> m_originAndZoom;
    Viewing m_viewing;
    std::optional<Drag> m_drag;
    std::optional<double> m_guideX;
    std::optional<double> m_guideY;
    std::string m_hovered;
    bool m_snapsToParts = true;
    bool m_snapsToGrid = false;
    bool m_spaceHeld = false;
    int m_nudgeGesture = 0;
};

constexpr double canvasGrid = 16;
constexpr double handleReach = 6;

} // namespace rw
