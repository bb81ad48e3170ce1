#include "editor/bonuses/script/script_handle.h"

#include "core/machine/validation.h"
#include "qml/art/words.h"

namespace rw {
namespace {

QString deedText(const ScriptAction &action)
{
    const QString subject = qs(action.subject);
    QStringList branches;
    for (const ScriptOutcome &outcome : action.outcomes)
        branches << qs(outcome.value);
    for (const ScriptOption &option : action.options)
        branches << qs(option.label);
    switch (action.verb) {
    case ScriptVerb::Set:
        return ScriptHandle::tr("Set %1 to %2").arg(subject, qs(action.value));
    case ScriptVerb::Draw:
        return ScriptHandle::tr("Draw %1 from %2").arg(subject, branches.join(", "));
    case ScriptVerb::Award:
        return ScriptHandle::tr("Award %1").arg(subject);
    case ScriptVerb::Menu:
        return ScriptHandle::tr("Offer %1").arg(branches.join(" · "));
    case ScriptVerb::Text:
        return ScriptHandle::tr("Say “%1”").arg(subject);
    case ScriptVerb::Animation:
        return ScriptHandle::tr("Show the animation “%1”").arg(subject);
    case ScriptVerb::Sound:
        return ScriptHandle::tr("Play the sound “%1”").arg(subject);
    case ScriptVerb::Goto:
        return ScriptHandle::tr("Go to %1").arg(subject);
    case ScriptVerb::End:
        break;
    }
    return ScriptHandle::tr("End the round");
}

} // namespace

ScriptHandle::ScriptHandle(Document &document, int feature)
    : m_document(document)
    , m_feature(feature)
    , m_featureCount(document.machine().features.size())
    , m_name(document.machine().features[size_t(feature)].name)
{
    follow();
    connect(&document, &Document::mathsChanged, this, &ScriptHandle::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_feature = -1;
        emit gone();
    });
}

void ScriptHandle::follow()
{
    const Machine &machine = m_document.machine();
    const bool mayBeRenamed = std::exchange(m_featureCount, machine.features.size()) == machine.features.size();
    if (const int named = machine.findFeature(m_name); m_feature >= 0 && (named >= 0 || !mayBeRenamed))
        m_feature = named;
    const Bonus *bonus = machine.bonus(m_feature);
    const Scripted *script = bonus ? bonus->as<Scripted>() : nullptr;
    if (!script) {
        m_feature = -1;
        emit gone();
        return;
    }
    m_name = machine.features[size_t(m_feature)].name;
    m_script = *script;
    m_sound =
        std::ranges::all_of(validate(machine), [](const Fault &fault) { return isWithin(fault.path, "features"); });
    m_mistakes = script->mistakes(path(), machine, m_sound);
    emit changed();
}

const Mistake *ScriptHandle::mistakeIn(const std::string &place) const
{
    const auto found =
        std::ranges::find_if(m_mistakes, [&](const Mistake &each) { return isWithin(each.path, place); });
    return found == m_mistakes.end() ? nullptr : &*found;
}

void ScriptHandle::edit(const EditTag &tag, const std::function<void(Scripted &)> &change)
{
    if (m_feature < 0)
        return;
    Scripted script = m_script;
    change(script);
    m_document.editMachine(tag, [&](Machine &machine) { machine.features[size_t(m_feature)].kind = Bonus(script); });
}

QString actionText(const ScriptAction &action)
{
    return action.condition.empty() ? deedText(action)
                                    : ScriptHandle::tr("If %1:  %2").arg(qs(action.condition), deedText(action));
}

QStringList verbLabels()
{
    return {
        ScriptHandle::tr("Set a variable"), ScriptHandle::tr("Draw by weight"), ScriptHandle::tr("Award"),
        ScriptHandle::tr("Offer a menu"),   ScriptHandle::tr("Show text"),      ScriptHandle::tr("Show an animation"),
        ScriptHandle::tr("Play a sound"),   ScriptHandle::tr("Go to a state"),  ScriptHandle::tr("End the round")};
}

} // namespace rw
