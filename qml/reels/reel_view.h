#pragma once

#include <QHash>
#include <QObject>
#include <QRectF>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace rw {

/// Objects as a list that both a Repeater and qmllint understand.
template <typename Object>
QVariantList forQml(const std::vector<Object *> &objects)
{
    QVariantList list;
    for (QObject *object : objects)
        list << QVariant::fromValue(object);
    return list;
}

/// One cell of a reel, as QML shows it.
class CellView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Cells come from their reel")
    Q_PROPERTY(QString symbol MEMBER symbol NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(bool stuck MEMBER stuck NOTIFY changed)
    Q_PROPERTY(qreal row MEMBER row NOTIFY changed)
    Q_PROPERTY(bool lit MEMBER lit NOTIFY changed)
    Q_PROPERTY(bool boxed MEMBER boxed NOTIFY changed)
    Q_PROPERTY(bool dimmed MEMBER dimmed NOTIFY changed)

public:
    using QObject::QObject;

    QString symbol;
    QString value;
    bool stuck = false;
    /// Where it is drawn; between rows while it moves.
    qreal row = 0;
    bool lit = false;
    bool boxed = false;
    bool dimmed = false;

signals:
    void changed();
};

/// A winning cell, drawn above all the reels so that it may overflow.
class LitCell : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lit cells come from the board")
    Q_PROPERTY(QString symbol MEMBER symbol CONSTANT)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(QRectF rect MEMBER rect CONSTANT)
    Q_PROPERTY(qreal rotation MEMBER rotation CONSTANT)
    Q_PROPERTY(qreal symbolScale MEMBER symbolScale CONSTANT)
    Q_PROPERTY(qreal winScale MEMBER winScale CONSTANT)
    Q_PROPERTY(bool boxed MEMBER boxed CONSTANT)
    Q_PROPERTY(int reel MEMBER reel CONSTANT)
    Q_PROPERTY(int row MEMBER row CONSTANT)

public:
    using QObject::QObject;

    QString symbol;
    QString value;
    /// On the stage.
    QRectF rect;
    qreal rotation = 0;
    qreal symbolScale = 1;
    qreal winScale = 1;
    int reel = 0;
    int row = 0;
    bool boxed = false;
};

/// One reel: a window onto a tape of symbols.
class ReelView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Reels come from the board")
    Q_PROPERTY(int rows READ rows NOTIFY rowsChanged)
    Q_PROPERTY(QVariantList cells READ cellObjects CONSTANT)
    Q_PROPERTY(int blur MEMBER blur NOTIFY changed)
    Q_PROPERTY(bool moving MEMBER moving NOTIFY changed)

public:
    ReelView(int rows, QObject *parent);

    /// As many as it shows now. They always fill its height.
    int rows() const { return m_rows; }
    void setRows(int rows);
    int mostRows() const { return int(m_cells.size()) - 1; }
    /// One more than the most rows, for the symbol that is coming in.
    CellView &cell(int index) const { return *m_cells[size_t(index)]; }
    QVariantList cellObjects() const { return forQml(m_cells); }

    const QStringList &tape() const { return m_tape; }
    /// The place on the tape that is at the top of the window.
    double top() const { return m_top; }
    void setTape(QStringList tape, double top);
    void scrollTo(double top);

    /// By symbol: the tag that it wears.
    QHash<QString, QString> values;
    /// A bit for each row that is stuck.
    unsigned stuckRows = 0;
    int blur = 0;
    bool moving = false;

signals:
    void changed();
    void rowsChanged();

private:
    int m_rows;
    std::vector<CellView *> m_cells;
    QStringList m_tape;
    double m_top = 0;
};

} // namespace rw
