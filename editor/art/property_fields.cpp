#include "editor/art/property_fields.h"

#include "core/base/text.h"
#include "core/theme/layouts.h"
#include "core/theme/moments.h"
#include "editor/art/attachments.h"
#include "editor/art/colour_field.h"
#include "editor/art/file_field.h"
#include "editor/art/markup_field.h"
#include "editor/art/moment_field.h"
#include "editor/art/slice_field.h"
#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>

namespace rw {
namespace {

void store(Properties &properties, const std::string &key, const std::optional<Value> &value)
{
    if (value)
        properties[key] = *value;
    else
        properties.erase(key);
}

/// A picture for the title or the banner has its own words, so ours go when it comes, and come back when it goes.
void makeWayForPicture(Properties &own, const Part &part, bool hasPicture)
{
    const bool isTitle = part.id == "title";
    if ((!isTitle && part.role != PartRole::Announcement) || hasPicture == !part.text("image").empty())
        return;
    const std::pair<std::string, Value> quiet(isTitle ? "text" : "words", std::string(isTitle ? "" : "detail"));
    if (hasPicture)
        own.underlay({quiet});
    else if (own.contains(quiet.first) && own.at(quiet.first) == quiet.second)
        own.erase(quiet.first);
}

/// Some properties mean nothing until another has been set. Null for the rest.
std::function<bool()> relevanceOf(const std::string &key, const PropertyOwner &owner)
{
    const auto text = [owner](const char *other) { return std::get<std::string>(owner.value(other)); };
    if (key.starts_with("slice_"))
        return [text] { return text("fit") == "slice"; };
    if (key.starts_with("text_shadow_"))
        return [text] { return !text("text_shadow").empty(); };
    if (key == "glyph_characters" || key == "glyph_columns" || key == "glyph_spacing")
        return [text] { return !text("glyph_sheet").empty(); };
    return {};
}

/// A spin box without trailing zeros.
class NumberBox : public QDoubleSpinBox
{
    QString textFromValue(double number) const override
    {
        return locale().toString(number, 'g', 8).remove(locale().groupSeparator());
    }
};

class FieldMaker
{
public:
    FieldMaker(Form &form, Document &document, const PropertySpec &spec, const PropertyOwner &owner)
        : m_form(form)
        , m_document(document)
        , m_spec(spec)
        , m_owner(owner)
        , m_label(changeLabel(qs(spec.label)))
    {
    }

    QWidget *make() const
    {
        switch (m_spec.type) {
        case PropertyType::Flag:
            return flagField();
        case PropertyType::Number:
        case PropertyType::Length:
            return numberField();
        case PropertyType::Text:
            return m_spec.key == "on" ? momentField() : m_spec.key == "parent" ? choiceField() : textField();
        case PropertyType::Markup:
            return refreshed(new MarkupField(m_document, binding<std::string>()));
        case PropertyType::Choice:
        case PropertyType::Theme:
            return choiceField();
        case PropertyType::Colour:
            return refreshed(
                new ColourField(m_document, binding<std::string>(), !findSpec(schemaOf(Section::Palette), m_spec.key)));
        default:
            return refreshed(new FileField(m_document, m_spec, m_owner));
        }
    }

private:
    template <typename Type>
    Binding<Type> binding() const
    {
        return {[owner = m_owner, key = m_spec.key] { return std::get<Type>(owner.value(key)); },
                [&document = m_document, owner = m_owner, key = m_spec.key](const Type &value, const EditTag &tag) {
                    document.editTheme(tag, [&](Theme &theme) { owner.write(theme, key, value); });
                }};
    }

    template <typename Field>
    QWidget *refreshed(Field *field) const
    {
        m_form.onRefresh([field] { field->refresh(); });
        return field;
    }

    QWidget *flagField() const
    {
        auto *box = new QCheckBox;
        QObject::connect(box, &QCheckBox::clicked, box,
                         [value = binding<bool>(), label = m_label](bool on) { value.set(on, label); });
        m_form.onRefresh([box, value = binding<bool>()] { box->setChecked(value.get()); });
        return box;
    }

    QWidget *numberField() const
    {
        auto *box = new NumberBox;
        const auto unit = m_spec.type == PropertyType::Length ? m_owner.unit : PropertyOwner().unit;
        const auto gesture = std::make_shared<int>(newGesture());
        box->setDecimals(3);
        followDocumentUndo(box);
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                         [value = binding<double>(), label = m_label, unit, gesture, spec = m_spec](double shown) {
                             value.set(std::clamp(std::round(shown * unit() * 1000) / 1000, spec.least, spec.most),
                                       {label, *gesture});
                         });
        QObject::connect(box, &QDoubleSpinBox::editingFinished, box, [gesture] { *gesture = newGesture(); });
        m_form.onRefresh([box, value = binding<double>(), unit, spec = m_spec] {
            const QSignalBlocker quiet(box);
            if (box->maximum() != spec.most / unit()) {
                box->setRange(spec.least / unit(), spec.most / unit());
                box->setSingleStep(spec.most <= 20 ? 0.05
                                   : unit() > 1    ? 0.25
                                   : spec.type == PropertyType::Number && spec.most >= 3000 && spec.key != "radius"
                                           && !spec.key.starts_with("slice_")
                                       ? 50
                                       : 1);
            }
            if (std::abs(box->value() - value.get() / unit()) > 5e-4)
                box->setValue(value.get() / unit());
        });
        return box;
    }

    QWidget *textField() const
    {
        auto *line = new QLineEdit;
        const auto gesture = std::make_shared<int>(newGesture());
        followDocumentUndo(line);
        QObject::connect(line, &QLineEdit::textEdited, line,
                         [value = binding<std::string>(), label = m_label, gesture](const QString &text) {
                             value.set(text.toStdString(), {label, *gesture});
                         });
        QObject::connect(line, &QLineEdit::editingFinished, line, [gesture] { *gesture = newGesture(); });
        m_form.onRefresh([line, value = binding<std::string>()] {
            if (line->text() != qs(value.get()))
                line->setText(qs(value.get()));
        });
        return line;
    }

    QWidget *momentField() const
    {
        const Binding<std::string> text = binding<std::string>();
        return refreshed(
            new MomentField(m_document, {[text] { return momentsIn(text.get()); },
                                         [text](const std::vector<std::string> &moments, const EditTag &tag) {
                                             text.set(joined(moments, " "), tag);
                                         }}));
    }

    QWidget *choiceField() const
    {
        auto *box = new QComboBox;
        followDocumentUndo(box);
        QObject::connect(box, &QComboBox::activated, box, [box, value = binding<std::string>(), label = m_label] {
            value.set(box->currentData().toString().toStdString(), label);
        });
        m_form.onRefresh([box, &document = m_document, value = binding<std::string>(), spec = m_spec,
                          parents = m_owner.parents, shown = decltype(m_spec.choices)()]() mutable {
            auto choices = spec.choices;
            if (spec.type == PropertyType::Theme) {
                choices.emplace_back("", tr("None"));
                for (const Theme &theme : document.package().themes)
                    choices.emplace_back(theme.id, theme.title());
            } else if (spec.key == "parent") {
                choices = parents();
                choices.emplace(choices.begin(), "", tr("None"));
            }
            if (std::exchange(shown, choices) != choices) {
                box->clear();
                for (const auto &[keyword, label] : choices)
                    box->addItem(qs(label), qs(keyword));
            }
            box->setCurrentIndex(box->findData(qs(value.get())));
        });
        return box;
    }

    Form &m_form;
    Document &m_document;
    const PropertySpec &m_spec;
    const PropertyOwner &m_owner;
    QString m_label;
};

QWidget *resetButton(Form &form, Document &document, const PropertySpec &spec, const PropertyOwner &owner)
{
    auto *button = new QToolButton;
    button->setObjectName("reset_" + qs(spec.key));
    button->setIcon(icon("undo"));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(qs(tr("Back to the default")));
    QObject::connect(button, &QToolButton::clicked, button, [&document, owner, spec] {
        document.editTheme(qs(tr("Reset “%1”").arg(spec.label)),
                           [&](Theme &theme) { owner.write(theme, spec.key, std::nullopt); });
    });
    form.onRefresh([button, owner, key = spec.key] { button->setEnabled(owner.isSet(key)); });
    return button;
}

} // namespace

PropertyOwner storedProperties(const Document &document, const Schema &schema,
                               const std::function<Properties &(Theme &)> &locate,
                               const std::function<Properties(const Theme &)> &read)
{
    return {[&document, &schema, read](const std::string &key) {
                const Properties properties = read(document.look());
                return properties.contains(key) ? properties.at(key) : findSpec(schema, key)->fallback;
            },
            [&document, read](const std::string &key) { return read(document.theme()).contains(key); },
            [locate](Theme &theme, const std::string &key, const std::optional<Value> &value) {
                store(locate(theme), key, value);
            }};
}

PropertyOwner sectionProperties(const Document &document, Section section)
{
    return storedProperties(
        document, schemaOf(section), [section](Theme &theme) -> Properties & { return theme[section]; },
        [section](const Theme &theme) { return theme[section]; });
}

PropertyOwner partProperties(const Document &document, const PartIds &ids, const std::function<bool()> &layoutOnly)
{
    const auto write = [&document, ids, layoutOnly](Theme &theme, const std::string &key,
                                                    const std::optional<Value> &value) {
        const Layout &layout = document.layout();
        for (const std::string &id : ids) {
            const Part &part = *layout.find(id);
            if (value && placeOf({}).contains(key)) {
                Part moved{.properties = placeOf(part.onStage(part.rect()))};
                moved.properties[key] = *value;
                const Rect to = moved.rect();
                Arranger(theme, document.look(), layout)
                    .place(id, {to.x + part.shift.x, to.y + part.shift.y, to.width + part.shift.width,
                                to.height + part.shift.height});
                continue;
            }
            Properties &own = value && layoutOnly() ? placeIn(theme.part(id), layout)
                                                    : propertiesFor(theme, document.look(), layout, id, key);
            store(own, key, value);
            // A group that is renamed whole keeps its motion.
            if (const std::string group = part.properties.text("group");
                key == "group" && !own.text("group").empty()
                && std::ranges::is_permutation(ids, membersOf(layout, group))
                && std::ranges::count(theme.groups, own.text("group"), &Animated::id) == 0) {
                for (Animated &each : theme.groups)
                    each.id = each.id == group ? own.text("group") : each.id;
            }
            // Text that is typed for a page is meant to be seen.
            if (key == "markup" && value)
                own["content"] = std::string("custom");
            if (key == "image")
                makeWayForPicture(own, part, value && !std::get<std::string>(*value).empty());
        }
    };
    return {[&document, ids](const std::string &key) {
                const Part &part = *document.layout().find(ids[0]);
                const Properties place = placeOf(part.onStage(part.rect()));
                return place.contains(key) ? place.at(key) : part.value(key);
            },
            [&document, ids](const std::string &key) {
                const PartLook *own = document.theme().findPart(ids[0]);
                return own
                       && (placeIn(*own, document.layout()).contains(key)
                           || (!belongsToLayout(key) && key != "hidden" && own->properties.contains(key)));
            },
            write, PropertyOwner().unit, [&document, ids] { return possibleParents(document.layout(), ids); }};
}

void addPropertyFields(Form &form, Document &document, const Schema &schema, const PropertyOwner &owner)
{
    std::vector<std::string> headings;
    for (const PropertySpec &spec : schema) {
        if (std::ranges::count(headings, spec.heading) == 0)
            headings.push_back(spec.heading);
    }
    for (const std::string &heading : headings) {
        if (!heading.empty())
            form.addHeading(qs(heading));
        for (const PropertySpec &spec : schema) {
            if (spec.heading != heading)
                continue;
            QWidget *field = FieldMaker(form, document, spec, owner).make();
            field->setObjectName(qs(spec.key));
            field->setAccessibleName(qs(spec.label));
            field->setSizePolicy(QSizePolicy::Ignored, field->sizePolicy().verticalPolicy());
            const std::function<bool()> isRelevant = relevanceOf(spec.key, owner);
            if (spec.key == "slice_left") {
                auto *borders = new SliceField(document, owner);
                form.onRefresh([borders] { borders->update(); });
                form.showWhile(form.addRow("sliceBorders", {}, borders), isRelevant);
            }
            QWidget *row = spec.type == PropertyType::Markup
                               ? form.addRow(qs(spec.key), {}, field)
                               : form.addRow({}, qs(spec.label),
                                             owner.isSet ? sideBySide({field, resetButton(form, document, spec, owner)})
                                                         : sideBySide({field}));
            if (isRelevant)
                form.showWhile(row, isRelevant);
        }
    }
}

} // namespace rw
