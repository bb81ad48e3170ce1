#include "editor/art/subject_fields.h"

#include "core/base/text.h"
#include "core/theme/sequences.h"
#include "editor/art/property_fields.h"
#include "qml/art/words.h"

#include <QLabel>

namespace rw {
namespace {

Properties propertiesAmong(const std::vector<Animated> &all, const std::string &id)
{
    const auto found = std::ranges::find(all, id, &Animated::id);
    return found == all.end() ? Properties() : found->properties;
}

Properties &editAmong(std::vector<Animated> &all, const std::string &id)
{
    const auto found = std::ranges::find(all, id, &Animated::id);
    return (found == all.end() ? all.emplace_back(Animated{id}) : *found).properties;
}

void addSectionField(Form &form, Document &document, Section section, const std::string &key)
{
    PropertySpec spec = *findSpec(schemaOf(section), key);
    spec.heading.clear();
    addPropertyFields(form, document, {spec}, sectionProperties(document, section));
}

/// For a tier or a layer.
void addIdFieldOf(Form &form, Document &document, const ClipOwner &subject)
{
    const bool isTier = subject.kind == ClipOwner::Kind::Tier;
    const std::string old = isTier ? subject.id : subject.layer;
    const auto siblings = [&document, subject, isTier](Theme &theme) -> std::vector<Animated> & {
        return isTier ? editTiers(theme, document.look()) : editLayers(theme, document.look(), subject.id);
    };
    const auto rename = [=, &document](const std::string &id, const EditTag &tag) {
        ClipOwner renamed = subject;
        (isTier ? renamed.id : renamed.layer) = id;
        document.editTheme(tag, [&](Theme &theme) {
            for (Animated &each : siblings(theme)) {
                each.id = each.id == old ? id : each.id;
                if (!isTier && each.properties.text("parent") == old)
                    each.properties["parent"] = id;
            }
            if (isTier)
                renameSubject(theme, MomentKind::Subject::Tier, old, id);
        });
        document.selectSubject(renamed);
    };
    const auto unused = [old, siblings](const QString &text) {
        const std::string id = text.trimmed().toStdString();
        Theme scratch;
        const bool isFree = id == old || std::ranges::count(siblings(scratch), id, &Animated::id) == 0;
        return isFree && !id.empty() ? std::optional(id) : std::nullopt;
    };
    form.addParsed<std::string>("subjectId", qs(tr("Id")), {[old] { return old; }, rename}, qs, unused, false);
}

PropertyOwner subjectProperties(const Document &document, const Schema &schema, const ClipOwner &subject)
{
    PropertyOwner owner = storedProperties(
        document, schema,
        [&document, subject](Theme &theme) -> Properties & { return editProperties(theme, document.look(), subject); },
        [subject](const Theme &theme) { return propertiesOf(theme, subject); });
    if (subject.kind >= ClipOwner::Kind::Tier) {
        // What a card does not say, the banner does.
        owner.value = [&document, subject, own = owner.value](const std::string &key) {
            const Part &banner = *document.layout().find("banner");
            const bool isBanners =
                !propertiesOf(document.look(), subject).contains(key) && findSpec(banner.schema(), key);
            return isBanners ? banner.value(key) : own(key);
        };
    }
    owner.parents = [&document, subject] {
        std::vector<std::pair<std::string, std::string>> layers;
        if (const auto symbol = document.look().symbols.find(subject.id); symbol != document.look().symbols.end()) {
            for (const Animated &layer : symbol->second.layers) {
                if (layer.id != subject.layer)
                    layers.emplace_back(layer.id, layer.id);
            }
        }
        return layers;
    };
    return owner;
}

} // namespace

QString subjectTitle(const Document &document, const ClipOwner &owner)
{
    const Theme &look = document.look();
    const std::string feature = owner.id == everyOne ? tr("Every feature") : owner.id;
    switch (owner.kind) {
    case ClipOwner::Kind::Part:
        return qs(document.layout().find(owner.id)->name);
    case ClipOwner::Kind::Group:
        return qs(owner.id);
    case ClipOwner::Kind::Symbol:
        return qs(owner.id == everyOne ? tr("Every symbol") : look.symbolName(owner.id));
    case ClipOwner::Kind::Layer:
        return qs(look.symbolName(owner.id) + ": " + owner.layer);
    case ClipOwner::Kind::Tier: {
        const std::string words = propertiesOf(look, owner).text("text");
        return qs(words.empty() ? owner.id : words);
    }
    case ClipOwner::Kind::Intro:
        return qs(tr("%1: intro").arg(feature));
    case ClipOwner::Kind::Outro:
        break;
    }
    return qs(tr("%1: outro").arg(feature));
}

Properties propertiesOf(const Theme &look, const ClipOwner &owner)
{
    const auto symbol = look.symbols.find(owner.id);
    switch (owner.kind) {
    case ClipOwner::Kind::Part:
        return look.findPart(owner.id) ? look.findPart(owner.id)->properties : Properties();
    case ClipOwner::Kind::Group:
        return propertiesAmong(look.groups, owner.id);
    case ClipOwner::Kind::Symbol:
        return symbol == look.symbols.end() ? Properties() : symbol->second.properties;
    case ClipOwner::Kind::Layer:
        return symbol == look.symbols.end() ? Properties() : propertiesAmong(symbol->second.layers, owner.layer);
    case ClipOwner::Kind::Tier:
        return propertiesAmong(tiersOf(look), owner.id);
    case ClipOwner::Kind::Intro:
        return featureLookOf(look, owner.id).intro.properties;
    case ClipOwner::Kind::Outro:
        break;
    }
    return featureLookOf(look, owner.id).outro.properties;
}

Properties &editProperties(Theme &theme, const Theme &look, const ClipOwner &owner)
{
    switch (owner.kind) {
    case ClipOwner::Kind::Part:
        return theme.part(owner.id).properties;
    case ClipOwner::Kind::Group:
        return editAmong(theme.groups, owner.id);
    case ClipOwner::Kind::Symbol:
        return theme.symbols[owner.id].properties;
    case ClipOwner::Kind::Layer:
        return editAmong(editLayers(theme, look, owner.id), owner.layer);
    case ClipOwner::Kind::Tier:
        return editAmong(editTiers(theme, look), owner.id);
    case ClipOwner::Kind::Intro:
        return theme.features[owner.id].intro.properties;
    case ClipOwner::Kind::Outro:
        break;
    }
    return theme.features[owner.id].outro.properties;
}

void addSubjectFields(Form &form, Document &document, const ClipOwner &subject)
{
    using enum ClipOwner::Kind;
    const auto hint = [&](const std::string &text) { form.addRow({}, {}, hintLabel(qs(text))); };
    if (subject.kind == Intro || subject.kind == Outro) {
        addPropertyFields(form, document, featureLookSchema(),
                          storedProperties(
                              document, featureLookSchema(),
                              [id = subject.id](Theme &theme) -> Properties & { return theme.features[id].properties; },
                              [id = subject.id](const Theme &theme) { return featureLookOf(theme, id).properties; }));
        addSectionField(form, document, Section::Timing, "music_fade");
        hint(subject.kind == Intro ? tr("In the words, # is the number of spins.")
                                   : tr("In the words, # is the amount won."));
    } else if (subject.kind == Layer) {
        hint(tr("Its place and size are in percent of the symbol's picture."));
    } else if (subject.kind == Symbol && subject.id == everyOne) {
        hint(tr("A symbol plays these clips at the moments for which it has none of its own."));
        return;
    }
    if (subject.kind == Tier || subject.kind == Layer)
        addIdFieldOf(form, document, subject);
    const Schema &schema = subject.kind == Group    ? groupSchema()
                           : subject.kind == Symbol ? symbolSchema()
                           : subject.kind == Layer  ? symbolLayerSchema()
                           : subject.kind == Tier   ? tierSchema()
                                                    : cardSchema();
    addPropertyFields(form, document, schema, subjectProperties(document, schema, subject));
}

void addAnticipationFields(Form &form, Document &document)
{
    addSectionField(form, document, Section::Timing, "anticipation");
    PropertySpec sound = *findSpec(schemaOf(Section::Sounds), "anticipation");
    sound.heading.clear();
    sound.label = tr("Sound");
    addPropertyFields(form, document, {sound}, sectionProperties(document, Section::Sounds));
}

} // namespace rw
