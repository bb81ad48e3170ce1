#include "editor/art/inspector_panel.h"

#include "core/theme/layouts.h"
#include "editor/art/property_fields.h"
#include "editor/art/subject_fields.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr double minislotsUnit = 64;

/// The size is that of the layout on show.
PropertyOwner stageProperties(const Document &document)
{
    const PropertyOwner plain = sectionProperties(document, Section::Stage);
    const auto isSize = [](const std::string &key) { return key == "width" || key == "height"; };
    return {[&document, plain, isSize](const std::string &key) {
                return isSize(key) ? placeOf(document.layout().stage).at(key) : plain.value(key);
            },
            [&document, plain, isSize](const std::string &key) {
                const Layout &layout = document.layout();
                return isSize(key) && layout.isSecond ? document.theme().stages[layout.orientation].contains(key)
                                                      : plain.isSet(key);
            },
            [&document, plain, isSize](Theme &theme, const std::string &key, const std::optional<Value> &value) {
                if (isSize(key))
                    resizeStage(theme, document.look(), document.layout(), key,
                                value ? std::optional(std::get<double>(*value)) : std::nullopt,
                                document.package().parentLook(theme));
                else
                    plain.write(theme, key, value);
            }};
}

} // namespace

InspectorPanel::InspectorPanel(Document &document)
    : Panel(document)
    , m_heading(new QLabel)
    , m_units(new QComboBox)
    , m_layoutOnly(new QCheckBox(tr("Restyle in this layout only")))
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
    m_layoutOnly->setObjectName("layoutOnly");
    m_layoutOnly->setToolTip(
        tr("Places always belong to one layout. Pictures, colours and text are shared, unless this is ticked."));
    auto *indented = new QHBoxLayout;
    indented->setContentsMargins(9, 2, 9, 4);
    indented->addWidget(m_layoutOnly);
    column().addLayout(indented);
    column().addWidget(m_form, 1);
    connect(&document, &Document::replaced, this, [this] {
        m_sizeBefore.reset();
        refresh();
    });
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
    m_layoutOnly->setVisible(document().layout().isSecond && !document().selection().empty());
    std::vector<std::pair<std::string, PartKind>> selected;
    for (const std::string &id : document().selection())
        selected.emplace_back(id, document().layout().find(id)->kind);
    const std::optional<ClipOwner> &subject = document().subject();
    if (m_built != selected || m_builtSubject != subject) {
        m_built = selected;
        m_builtSubject = subject;
        rebuild();
    }
    m_heading->setText(subject                ? subjectTitle(document(), *subject)
                       : selected.empty()     ? tr("Nothing selected")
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
    if (m_builtSubject) {
        addSubjectFields(*m_form, document(), *m_builtSubject);
        return;
    }
    if (m_built->empty()) {
        add(schemaOf(Section::Stage), stageProperties(document()));
        addScaleOffer();
        add(schemaOf(Section::Palette), sectionProperties(document(), Section::Palette));
        return;
    }
    Schema shared = schemaOf(m_built->front().second, m_built->front().first);
    std::erase_if(shared, [this](const PropertySpec &spec) {
        return std::ranges::any_of(
            *m_built, [&](const auto &part) { return !findSpec(schemaOf(part.second, part.first), spec.key); });
    });
    if (document().selection() == PartIds{"anticipation-glow"})
        addAnticipationFields(*m_form, document());
    // What an emitter does matters more than where it is.
    if (m_built->front().second == PartKind::Emitter)
        std::ranges::stable_partition(
            shared, [own = emitterSchema()](const PropertySpec &spec) { return findSpec(own, spec.key) != nullptr; });
    add(shared, partProperties(document(), document().selection(), [this] { return m_layoutOnly->isChecked(); }));
}

void InspectorPanel::addScaleOffer()
{
    auto *scale = new QPushButton(tr("Scale everything with the stage"));
    const auto stageNow = [this] {
        const Layout &layout = document().layout();
        return StageSize{document().theme().id, layout.isSecond, {layout.stage.width, layout.stage.height}};
    };
    const auto factor = [this, stageNow] {
        const StageSize now = stageNow();
        if (!m_sizeBefore || m_sizeBefore->theme != now.theme || m_sizeBefore->isSecond != now.isSecond)
            m_sizeBefore = now;
        return std::min(now.size.width() / m_sizeBefore->size.width(), now.size.height() / m_sizeBefore->size.height());
    };
    connect(scale, &QPushButton::clicked, this, [this, factor] {
        const double by = factor();
        m_sizeBefore.reset();
        document().editTheme(tr("Scale with the stage"),
                             [&](Theme &theme) { scaleParts(theme, document().look(), document().layout(), by); });
        m_form->refresh();
    });
    m_form->showWhile(m_form->addRow("scaleParts", {}, scale), [factor] { return factor() != 1; });
}

bool InspectorPanel::reveal(const Place &place)
{
    const bool isPart = place.step(0) == "parts";
    if (place.theme.empty() || (!isPart && place.step(0) != "stage" && place.step(0) != "palette"))
        return false;
    const bool inLayout = isPart && (place.step(2) == "landscape" || place.step(2) == "portrait");
    if (inLayout)
        document().showLayout(place.step(2) == "portrait" ? Orientation::Portrait : Orientation::Landscape);
    else if (isPart && place.step(2).empty() && document().layout().isSecond)
        document().setViewing({});
    document().select(isPart && document().layout().find(place.step(1)) ? PartIds{place.step(1)} : PartIds());
    m_form->focusField(place.step(inLayout ? 3 : isPart ? 2 : 1));
    return true;
}

} // namespace rw
