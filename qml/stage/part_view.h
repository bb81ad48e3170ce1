#pragma once

#include "qml/art/art.h"
#include "qml/art/lettering.h"
#include "qml/art/picture_effect.h"

#include <QMatrix4x4>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rw {

/// What a part shows just now; its presenter decides.
struct PartStatus {
    bool shown = true;
    QString caption;
    /// A smaller, second text.
    QString detail;
    /// On one line, the detail goes before the caption.
    bool detailLeads = false;
    bool enabled = true;
    bool on = false;
    /// A banner shows it in place of the caption.
    QString symbol;
    /// From 0 to 1, for a bar along a banner's foot; below 0 for none.
    double progress = -1;
    bool operator==(const PartStatus &) const = default;
};

/// What clips do to a part just now, with those of its parents and its group.
struct PartMotion {
    /// On the stage.
    Affine transform;
    double opacity = 1;
    PictureEffect effect;
    int frame = 0;
    bool operator==(const PartMotion &) const = default;
};

/// One part of the stage, for QML and for the items that draw it.
class PartView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Parts come from the Look")
    Q_PROPERTY(QString partId READ partId CONSTANT)
    Q_PROPERTY(Kind kind READ kind CONSTANT)
    Q_PROPERTY(bool lightsBanner READ lightsBanner CONSTANT)
    Q_PROPERTY(bool fillsStage READ fillsStage CONSTANT)
    Q_PROPERTY(QMatrix4x4 motionMatrix READ motionMatrix NOTIFY animated)
    Q_PROPERTY(qreal motionOpacity READ motionOpacity NOTIFY animated)
    Q_PROPERTY(bool showsTier READ showsTier NOTIFY restyled)
    Q_PROPERTY(int argument READ argument NOTIFY moved)
    Q_PROPERTY(QString name READ name NOTIFY restyled)
    Q_PROPERTY(QRectF rect READ rect NOTIFY moved)
    Q_PROPERTY(qreal rotation READ rotation NOTIFY moved)
    Q_PROPERTY(qreal opacity READ opacity NOTIFY moved)
    Q_PROPERTY(int layer READ layer NOTIFY moved)
    Q_PROPERTY(qreal symbolScale READ symbolScale NOTIFY restyled)
    Q_PROPERTY(qreal boxScale READ boxScale NOTIFY restyled)
    Q_PROPERTY(QColor textColour READ textColour NOTIFY restyled)
    Q_PROPERTY(QString fontFamily READ fontFamily NOTIFY restyled)
    Q_PROPERTY(bool forTouch READ isForTouch NOTIFY moved)
    Q_PROPERTY(QString words READ words NOTIFY restyled)
    Q_PROPERTY(bool hasHoverPicture READ hasHoverPicture NOTIFY restyled)
    Q_PROPERTY(bool hasPressedPicture READ hasPressedPicture NOTIFY restyled)
    Q_PROPERTY(bool shown READ shown NOTIFY statusChanged)
    Q_PROPERTY(QString caption READ caption NOTIFY statusChanged)
    Q_PROPERTY(QString detail READ detail NOTIFY statusChanged)
    Q_PROPERTY(bool detailLeads READ detailLeads NOTIFY statusChanged)
    Q_PROPERTY(bool enabled READ enabled NOTIFY statusChanged)
    Q_PROPERTY(bool on READ on NOTIFY statusChanged)
    Q_PROPERTY(QString symbol READ symbol NOTIFY statusChanged)
    Q_PROPERTY(qreal progress READ progress NOTIFY statusChanged)

public:
    /// In the order of PartKind.
    enum Kind {
        Image,
        Text,
        Reels,
        Reel,
        ButtonRow,
        Button,
        Meter,
        Lines,
        Highlight,
        Ladder,
        Banner,
        Page,
        Screen,
        Emitter,
        Bonus
    };
    Q_ENUM(Kind)

    PartView(Part part, std::shared_ptr<const Art> art, int layer, QObject *parent);
    /// Whether update() can turn it into `other`.
    bool canBecome(const Part &other) const;
    void update(Part part, std::shared_ptr<const Art> art, int layer, bool artChanged);
    /// Takes the style and the size of a tier's, an intro's or an outro's card, over its own.
    void wear(const Properties &card);
    void setMotion(const PartMotion &motion);
    void setStatus(const PartStatus &status);
    /// Whether the screen that it belongs to is up.
    void setOnScreen(bool on);

    const Part &part() const { return m_part; }
    const Art &art() const { return *m_art; }
    double number(NumberKey key) const { return m_part.number(key); }
    std::string text(TextKey key) const { return m_part.text(key); }
    QColor colour(TextKey key) const { return m_art->colour(text(key)); }
    Lettering lettering() const;
    /// For its titles and amounts.
    QColor accent() const;
    /// Whether it is a page whose words are dark, and so whose ground is light.
    bool isLightPage() const;

    QString partId() const { return QString::fromStdString(m_part.id); }
    Kind kind() const { return Kind(m_part.kind); }
    bool lightsBanner() const { return m_part.role == PartRole::BannerLight; }
    /// What it draws follows the reels or flies anywhere, so its item is the whole stage.
    bool fillsStage() const { return kind() == Lines || kind() == Highlight || kind() == Emitter; }
    const PartMotion &motion() const { return m_motion; }
    /// From its item's corner.
    QMatrix4x4 motionMatrix() const;
    qreal motionOpacity() const { return m_motion.opacity; }
    bool showsTier() const { return m_card.contains("stakes"); }
    int argument() const { return m_part.argument; }
    QString name() const { return QString::fromStdString(m_part.name); }
    QRectF rect() const { return toQRect(m_part.rect()); }
    qreal rotation() const { return m_part.properties.number("rotation"); }
    qreal opacity() const { return m_part.properties.number("opacity", 1); }
    int layer() const { return m_layer; }
    qreal symbolScale() const { return number("symbol_scale"); }
    qreal boxScale() const { return number("box_scale"); }
    QColor textColour() const { return colour("text_colour"); }
    QString fontFamily() const { return m_art->font(text("font")).family(); }
    bool isForTouch() const;
    QString words() const { return QString::fromStdString(text("words")); }
    bool hasHoverPicture() const { return !text("image_hover").empty(); }
    bool hasPressedPicture() const { return !text("image_pressed").empty(); }
    bool shown() const { return m_onScreen && m_status.shown; }
    QString caption() const { return m_status.caption; }
    QString detail() const { return m_status.detail; }
    bool detailLeads() const { return m_status.detailLeads; }
    bool enabled() const { return m_status.enabled; }
    bool on() const { return m_status.on; }
    QString symbol() const { return m_status.symbol; }
    qreal progress() const { return m_status.progress; }

signals:
    void moved();
    /// It must be drawn again.
    void restyled();
    void statusChanged();
    void animated();

private:
    void dress(bool restyles);

    /// As it is laid out, and with the card that it wears.
    Part m_plain;
    Part m_part;
    Properties m_card;
    PartMotion m_motion;
    std::shared_ptr<const Art> m_art;
    int m_layer;
    PartStatus m_status;
    bool m_onScreen = true;
};

} // namespace rw
