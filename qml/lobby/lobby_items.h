#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace rw {

/// The wall behind the lobby: papered, and lit from above.
class LobbyBackdrop : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit LobbyBackdrop(QQuickItem *parent = nullptr);
    void paint(QPainter *painter) override;
};

/// A picture that fills the item from the top, with its upper corners rounded.
class LobbyPicture : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant picture MEMBER m_picture NOTIFY changed)
    Q_PROPERTY(qreal radius MEMBER m_radius NOTIFY changed)

public:
    explicit LobbyPicture(QQuickItem *parent = nullptr);
    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    QVariant m_picture;
    qreal m_radius = 0;
};

/// One note or coin of a purse.
class LobbyMoney : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    /// In hundredths.
    Q_PROPERTY(int denomination MEMBER m_denomination NOTIFY changed)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY changed)

public:
    explicit LobbyMoney(QQuickItem *parent = nullptr);
    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    int m_denomination = 0;
    QString m_label;
};

} // namespace rw
