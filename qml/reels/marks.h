#pragma once

#include "qml/reels/reel_view.h"

namespace rw {

/// A symbol or a value that is drawn over the reels, and moves apart from them.
struct Mark {
    QString symbol;
    QString value;
    /// The size of a cell, on the stage.
    QRectF rect;
    qreal rotation = 0;
    qreal symbolScale = 1;
    qreal scale = 1;
    /// Of its width, as it turns over.
    qreal squeeze = 1;
    qreal opacity = 1;
    /// The opacity of the plate behind it.
    qreal plate = 0;
    /// The cell whose clips its symbol plays.
    int reel = 0;
    int row = 0;
};

class MarkView : public QObject, public Mark
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Marks come from the board")
    Q_PROPERTY(QString symbol MEMBER symbol NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(QRectF rect MEMBER rect NOTIFY changed)
    Q_PROPERTY(qreal rotation MEMBER rotation NOTIFY changed)
    Q_PROPERTY(qreal symbolScale MEMBER symbolScale NOTIFY changed)
    Q_PROPERTY(qreal scale MEMBER scale NOTIFY changed)
    Q_PROPERTY(qreal squeeze MEMBER squeeze NOTIFY changed)
    Q_PROPERTY(qreal opacity MEMBER opacity NOTIFY changed)
    Q_PROPERTY(qreal plate MEMBER plate NOTIFY changed)
    Q_PROPERTY(int reel MEMBER reel NOTIFY changed)
    Q_PROPERTY(int row MEMBER row NOTIFY changed)

public:
    using QObject::QObject;

signals:
    void changed();
};

/// The marks that one part draws.
class Marks : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The board owns it")
    Q_PROPERTY(QVariantList all READ objects NOTIFY countChanged)

public:
    using QObject::QObject;

    /// In place of those that it had. The same number again only moves them.
    void show(const std::vector<Mark> &marks);
    const std::vector<MarkView *> &views() const { return m_views; }
    QVariantList objects() const { return forQml(m_views); }

signals:
    void countChanged();

private:
    std::vector<MarkView *> m_views;
};

} // namespace rw
