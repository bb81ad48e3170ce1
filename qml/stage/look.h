#pragma once

#include "core/theme/package.h"
#include "qml/stage/animator.h"

#include <QAbstractListModel>
#include <QTimer>

namespace rw {

/// A theme laid out for a machine, as a list of parts. An edit touches only the parts that it changed.
class Look : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Player owns it")
    Q_PROPERTY(rw::Animator *animator READ animator CONSTANT)
    Q_PROPERTY(QSizeF size READ size NOTIFY changed)
    Q_PROPERTY(QSizeF stageSize READ stageSize NOTIFY changed)
    Q_PROPERTY(bool forTouch READ isForTouch NOTIFY changed)
    Q_PROPERTY(bool hasMargins READ hasMargins NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor surround READ surround NOTIFY changed)
    Q_PROPERTY(qreal dim READ dim NOTIFY changed)
    /// Each is null on a machine that has no use for it.
    Q_PROPERTY(rw::PartView *valuesPart READ valuesPart NOTIFY changed)
    Q_PROPERTY(rw::PartView *stickyPart READ stickyPart NOTIFY changed)
    Q_PROPERTY(qreal pixelRatio READ pixelRatio WRITE setPixelRatio NOTIFY pixelRatioChanged)

public:
    explicit Look(QObject *parent = nullptr);

    /// `theme` must be flattened.
    void show(const Machine &machine, Theme theme);
    /// The parts that the artist added then join the list a few at each turn of the event loop, as making the items of
    /// hundreds would stall it. parts() has them all at once.
    void listGradually() { m_listsGradually = true; }
    const Art &art() const { return *m_art; }
    Animator *animator() const { return m_animator.get(); }
    Properties timing() const { return m_art->theme().complete(Section::Timing); }
    const Layout &layout() const { return m_layout; }
    const std::vector<PartView *> &parts() const { return m_parts; }
    /// Null if there is no such part.
    Q_INVOKABLE rw::PartView *part(const QString &id) const;

    /// The stage with the margins that the window's shape gives it.
    QSizeF size() const { return {m_layout.width, m_layout.height}; }
    QSizeF stageSize() const { return {m_layout.stage.width, m_layout.stage.height}; }
    bool isForTouch() const { return m_layout.isForTouch(); }
    /// Whether the backdrop leaves some of the window round the stage bare.
    bool hasMargins() const;
    /// It takes effect at the next show(), which reshaped() asks for.
    void setViewing(const Viewing &viewing);
    /// Lets the window choose. Unless that changes the layout, it waits until a resize has come to rest.
    Q_INVOKABLE void setWindowSize(qreal width, qreal height);
    QColor accent() const { return m_art->paletteColour("accent"); }
    /// For the window around the stage.
    QColor surround() const { return m_art->paletteColour("panel").darker(170); }
    /// How far the cells outside a win fade.
    qreal dim() const { return part("highlight")->number("dim"); }

    PartView *valuesPart() const { return part("values"); }
    PartView *stickyPart() const { return part("sticky"); }

    /// Device pixels to a pixel of the stage: pictures are drawn at that size, so that they stay sharp.
    qreal pixelRatio() const { return m_pixelRatio; }
    /// Once something has been drawn, it takes effect only when a resize or a zoom has come to rest.
    void setPixelRatio(qreal ratio);
    void noteDrawn() { m_drawn = true; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void pixelRatioChanged();
    void reshaped();

private:
    void removePart(int row);
    void listMoreParts();
    void applyPixelRatio();

    std::shared_ptr<PictureCache> m_cache = std::make_shared<PictureCache>();
    std::shared_ptr<const Art> m_art;
    Viewing m_viewing;
    Viewing m_wantedViewing;
    Layout m_layout;
    /// In the order in which they appeared; each knows its layer.
    std::vector<PartView *> m_parts;
    /// So many of them, from the first, are rows of the list.
    int m_listed = 0;
    bool m_listsGradually = false;
    QTimer m_listing;
    qreal m_pixelRatio = 1;
    qreal m_wantedRatio = 1;
    bool m_drawn = false;
    QTimer m_settle;
    std::unique_ptr<Animator> m_animator = std::make_unique<Animator>(*this);
};

} // namespace rw
