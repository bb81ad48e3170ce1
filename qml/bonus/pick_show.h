#pragma once

#include "core/features/pick/pick.h"
#include "qml/show/bonus_show.h"

#include <QVariantList>

namespace rw {

/// A box of the pick round. It knows its content only once the player may.
class BoxView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Boxes come from the show")
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(bool picked MEMBER picked NOTIFY changed)

public:
    using QObject::QObject;

    /// Empty while it is closed.
    QString label;
    bool picked = false;

signals:
    void changed();
};

class PickShow : public rw::BonusShow
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")
    Q_PROPERTY(QVariantList boxes READ boxes NOTIFY laidOut)

public:
    using BonusShow::BonusShow;

    void show(const BonusStepped &stepped, const BonusRules &rules) override;
    void pose(const BonusRules &rules, Scene &scene) override;
    QVariantList boxes() const;
    const BoxView &box(int index) const { return *m_boxes[size_t(index)]; }

signals:
    void laidOut();

private:
    void layOut(int count);
    void reveal(int box, const Box &held);
    void open(int box, const Box &held);
    void showOffer(const BoxesOffered &offered);
    void showOpening(const BoxOpened &opened);

    std::vector<BoxView *> m_boxes;
};

} // namespace rw
