#pragma once

#include <QWidget>

namespace rw {

/// The colours of a chart's series, which follow the dark or light palette.
enum class ChartTone { Main, Second, Good, Bad, Quiet };
QColor chartColour(ChartTone tone);

/// A range that ends on round numbers, and the round step between its marks.
struct ChartAxis {
    double least = 0;
    double most = 1;
    double step = 1;

    /// Holds `low` to `high` in about `marks` steps.
    static ChartAxis around(double low, double high, int marks);
    std::vector<double> marks() const;
    /// 0 at `least` and 1 at `most`.
    double place(double value) const { return (value - least) / (most - least); }
    /// How many decimals tell its marks apart, once they are multiplied by `factor`.
    int decimals(double factor = 1) const;
};

/// 1,500,000 gives "1.5M". It keeps about three digits.
QString briefNumber(double number);

/// A picture of some items. The one under the pointer, or reached with the arrow keys, tells its values.
class Chart : public QWidget
{
    Q_OBJECT

public:
    /// Plain lines, of which the first is a heading; empty if no item is pointed at.
    QString hoverText() const;
    /// Fades a chart that is out of date.
    void setStale(bool stale);

protected:
    /// `name` is its object name, and `title` what a screen reader calls it.
    Chart(const QString &name, const QString &title);

    /// Call with a text for each item whenever the data changes.
    void setItems(QStringList texts);
    /// -1 if there is none.
    int hovered() const { return m_hovered; }
    QFont smallFont() const;

    virtual void draw(QPainter &painter, const QRect &exposed) const = 0;
    virtual int itemAt(const QPoint &point) const = 0;
    /// The room that an item's text must keep clear of.
    virtual QRect itemRect(int item) const = 0;

private:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void hover(int item);
    void drawBubble(QPainter &painter) const;
    void describe();

    QStringList m_texts;
    int m_hovered = -1;
    bool m_stale = false;
};

} // namespace rw
