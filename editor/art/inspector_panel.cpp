#include "editor/art/inspector_panel.h"

#include "core/theme/layouts.h"
#include "editor/art/property_fields.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr double minislotsUnit = 64;

PropertyOwner stageProperties(const Document &document)
{
    PropertyOwner owner = sectionProperties(document, Section::Stage);
    owner.write = [&document, plain = owner.write](Theme &theme, const std::string &key,
                                                   const std::optional<Value> &value) {
        if (key != "width" && key != "height") {
            plain(theme, key, value);
            return;
        }
        resizeStage(theme, document.look(), document.layout(), key,
                    value ? std::optional(std::get<double>(*value)) : std::nullopt,
                    document.package().parentLook(theme));
    };
    return owner;
}

} // namespace

InspectorPanel::InspectorPanel(Document &document)
    : Panel(document)
    , m_heading(new QLabel)
    , m_units(new QComboBox)
    , m_form(new Form)
{
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_units->setObjectName("units");
    m_units->setToolTip(tr("The unit of positions and sizes"));
    m_units->addItem(tr("Pixels"), 1.0);
    m_units->addItem(tr("64 px units"), minislotsUnit);
    QWidget *top = sideBySide({m_heading, m_units});
    top->layout()->setContentsMargins(9, 4, 9, 0);
    column().addWidget(top);
    column().addWidget(m_form, 1);
    connect(m_units, &QComboBox::currentIndexChanged, this, &InspectorPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &InspectorPanel::refresh);
    connect(&document, &Document::changed, this, &InspectorPanel::refresh);
}

void InspectorPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void InspectorPanel::refresh()
{
    if (!isVisible())
        return;
    std::vector<std::pair<std::string, PartKind>> selected;
    for (const std::string &id : document().selection())
        selected.emplace_back(id, document().layout().find(id)->kind);
    if (std::exchange(m_built, selected) != selected)
        rebuild();
    m_heading->setText(selected.empty()       ? tr("Nothing selected")
                       : selected.size() == 1 ? qs(document().layout().find(selected[0].first)->name)
                                              : tr("%n part(s)", nullptr, int(selected.size())));
    m_form->refresh();
}

void InspectorPanel::rebuild()
{
    const auto add = [this](const Schema &schema, PropertyOwner owner) {
        owner.unit = [this] { return m_units->currentData().toDouble(); };
        addPropertyFields(*m_form, document(), schema, owner);
    };
    m_form->clear();
    if (m_built->empty()) {
        add(schemaOf(Section::Stage), stageProperties(document()));
        m_form->addRow({}, {},
                       hintLabel(tr("After a change of size, Arrange > Lay out afresh fits every part to the stage.")));
        add(schemaOf(Section::Palette), sectionProperties(document(), Section::Palette));
        return;
    }
    Schema shared = schemaOf(m_built->front().second, m_built->front().first);
    std::erase_if(shared, [this](const PropertySpec &spec) {
        return std::ranges::any_of(
            *m_built, [&](const auto &part) { return !findSpec(schemaOf(part.second, part.first), spec.key); });
    });
    add(shared, partProperties(document(), document().selection()));
}

bool InspectorPanel::reveal(const Place &place)
{
    const bool isPart = place.step(0) == "parts";
    if (place.theme.empty() || (!isPart && place.step(0) != "stage" && place.step(0) != "palette"))
        return false;
    document().select(isPart && document().layout().find(place.step(1)) ? PartIds{place.step(1)} : PartIds());
    m_form->focusField(place.step(isPart ? 2 : 1));
    return true;
}

} // namespace rw
