#include "editor/art/colour_field.h"

#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QColorDialog>
#include <QMenu>
#include <QPainter>

namespace rw {

ColourField::ColourField(const Document &document, Binding<std::string> binding, bool offersPalette)
    : m_document(document)
    , m_binding(std::move(binding))
{
    if (!offersPalette) {
        connect(this, &QPushButton::clicked, this, &ColourField::pick);
        return;
    }
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, [this] {
        menu()->clear();
        menu()->addAction(tr("Choose…"), this, &ColourField::pick);
        menu()->addAction(tr("None"), this, [this] { m_binding.set({}, tr("Change a colour")); });
        menu()->addSeparator();
        for (const PropertySpec &spec : schemaOf(Section::Palette))
            menu()->addAction(swatch(spec.key), qs(spec.label), this,
                              [this, key = spec.key] { m_binding.set(key, tr("Change a colour")); });
    });
}

QIcon ColourField::swatch(const std::string &value) const
{
    QPixmap square(16, 16);
    square.fill(m_document.art().colour(value));
    QPainter painter(&square);
    painter.setPen(quietColour());
    painter.drawRect(0, 0, 15, 15);
    return square;
}

void ColourField::refresh()
{
    const std::string value = m_binding.get();
    if (const auto now = std::pair(value, m_document.art().colour(value)); std::exchange(m_shown, now) == now)
        return;
    const PropertySpec *named = findSpec(schemaOf(Section::Palette), value);
    setText(value.empty() ? tr("None") : qs(named ? named->label : value));
    setIcon(swatch(value));
}

void ColourField::pick()
{
    // Copies, since following the picker may rebuild the form that this field is in.
    const Binding<std::string> binding = m_binding;
    const std::string original = binding.get();
    const EditTag tag(tr("Change a colour"), newGesture());
    QColorDialog dialog(original.empty() ? Qt::white : m_document.art().colour(original), window());
    dialog.setOption(QColorDialog::ShowAlphaChannel);
    connect(&dialog, &QColorDialog::currentColorChanged, &dialog,
            [&](const QColor &colour) { binding.set(colourValue(colour), tag); });
    if (dialog.exec() == QDialog::Accepted)
        binding.set(colourValue(dialog.selectedColor()), tag);
    else if (binding.get() != original)
        binding.set(original, tag);
}

} // namespace rw
