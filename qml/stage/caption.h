#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// Plain text in a part's lettering, shrunk to fit; a meter may spell its digits with pictures.
class Caption : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY redrawn)
    Q_PROPERTY(Tone tone MEMBER m_tone NOTIFY redrawn)

    Q_PROPERTY(qreal wrapSize MEMBER m_wrapSize NOTIFY redrawn)
    Q_PROPERTY(int align MEMBER m_align NOTIFY redrawn)
    Q_PROPERTY(bool fillsMeter READ fillsMeter NOTIFY redrawn)

public:
    enum Tone { Usual, On, Disabled, Accent, Outlined, Tag };
    Q_ENUM(Tone)
    using DrawnItem::DrawnItem;

    /// Digits of a set width take a meter's whole height, from its left edge.
    bool fillsMeter() const { return part() && part()->kind() == PartView::Meter && part()->number("glyph_width") > 0; }

private:
    QImage picture(QSize pixels) override;
    void draw(QPainter &painter) override;
    bool keepsEveryPixel() const override { return true; }
    Lettering lettering() const;
    void drawGlyphs(QPainter &painter, const std::string &pattern);
    void drawSetWidthGlyphs(QPainter &painter);

    QString m_text;
    Tone m_tone = Usual;
    /// A Qt::Alignment in place of the part's own.
    int m_align = 0;
    /// Above 0, the text is broken into lines of about this size.
    qreal m_wrapSize = 0;
};

} // namespace rw
