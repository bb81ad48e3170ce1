#pragma once

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rw {

/// The colours and fonts of the lobby and the options.
class ArcadeStyle : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor night MEMBER night CONSTANT)
    Q_PROPERTY(QColor panel MEMBER panel CONSTANT)
    Q_PROPERTY(QColor raised MEMBER raised CONSTANT)
    Q_PROPERTY(QColor edge MEMBER edge CONSTANT)
    Q_PROPERTY(QColor gold MEMBER gold CONSTANT)
    Q_PROPERTY(QColor ink MEMBER ink CONSTANT)
    Q_PROPERTY(QColor quiet MEMBER quiet CONSTANT)
    Q_PROPERTY(QColor alarm MEMBER alarm CONSTANT)
    Q_PROPERTY(QColor focusRing MEMBER focusRing CONSTANT)
    Q_PROPERTY(QString textFont MEMBER textFont CONSTANT)
    Q_PROPERTY(QString figureFont MEMBER figureFont CONSTANT)
    Q_PROPERTY(QString titleFont MEMBER titleFont CONSTANT)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(int motionTime READ motionTime NOTIFY changed)

public:
    explicit ArcadeStyle(QObject *parent = nullptr);

    /// In milliseconds, for every animation.
    int motionTime() const { return reducedMotion ? 0 : 120; }

    QColor night{0x0d0619};
    QColor panel{0x1d1033};
    QColor raised{0x38205e};
    QColor edge{0x5d3f8c};
    QColor gold{0xffcf5c};
    QColor ink{0xfff6e6};
    QColor quiet{0xbfaddd};
    QColor alarm{0xff9c94};
    QColor focusRing{0x7df3ff};
    QString textFont;
    QString figureFont;
    QString titleFont;
    bool reducedMotion = false;

signals:
    void changed();
};

} // namespace rw
