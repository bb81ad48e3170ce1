#include "editor/timeline/clip_forms.h"

#include "core/theme/clip_presets.h"
#include "editor/art/moment_field.h"
#include "editor/art/property_fields.h"
#include "editor/timeline/easing_view.h"
#include "qml/art/words.h"

#include <QHBoxLayout>

namespace rw {
namespace {

using namespace std::string_literals;

enum ClipTab { ClipSettings, KeySettings };

Schema clipSchema()
{
    const auto label = [](const QString &text) { return text.toStdString(); };
    std::vector<std::pair<std::string, std::string>> presets{{"", label(ClipForms::tr("None"))}};
    for (const ClipPreset &preset : clipPresets())
        presets.emplace_back(preset.keyword, preset.label);
    return {{"clipStrength", PropertyType::Number, label(ClipForms::tr("Strength")), {}, 1.0, -10, 10},
            {"clipSpeed", PropertyType::Number, label(ClipForms::tr("Speed")), {}, 1.0, 0.02, 10},
            {"clipPlay", PropertyType::Choice, label(ClipForms::tr("Plays")), {}, ""s, 0, 0, playbackNames()},
            {"clipLength", PropertyType::Number, label(ClipForms::tr("Length (ms)")), {}, 0.0, 0, longestClip},
            {"clipDelay", PropertyType::Number, label(ClipForms::tr("Delay (ms)")), {}, 0.0, 0, longestClip},
            {"clipPreset", PropertyType::Choice, label(ClipForms::tr("Preset")), {}, ""s, 0, 0, presets},
            {"clipTint", PropertyType::Colour, label(ClipForms::tr("Tint colour")), {}, Clip().tintColour}};
}

/// Empty where it leaves the playback to its moments and its preset.
Properties clipSettings(const Clip &clip)
{
    return {{"clipStrength", clip.strength},
            {"clipSpeed", clip.speed},
            {"clipPlay", clip.play ? playbackNames()[size_t(*clip.play)].first : ""s},
            {"clipLength", clip.length},
            {"clipDelay", clip.delay},
            {"clipPreset", clip.preset},
            {"clipTint", clip.tintColour}};
}

void applySettings(const Properties &settings, Clip &clip)
{
    const auto number = [&](const char *key) { return std::get<double>(settings.at(key)); };
    const auto text = [&](const char *key) { return std::get<std::string>(settings.at(key)); };
    clip.strength = number("clipStrength");
    clip.speed = number("clipSpeed");
    clip.length = number("clipLength");
    clip.delay = number("clipDelay");
    clip.preset = text("clipPreset");
    clip.tintColour = text("clipTint").empty() ? Clip().tintColour : text("clipTint");
    clip.play.reset();
    for (size_t index = 0; index < playbackNames().size(); ++index) {
        if (playbackNames()[index].first == text("clipPlay"))
            clip.play = Playback(index);
    }
}

} // namespace

ClipForms::ClipForms(ClipDesk &desk)
    : m_desk(desk)
    , m_clipForm(new Form)
    , m_keyForm(new Form)
    , m_curve(new EasingView(easing()))
{
    setObjectName("clipForms");
    auto *keyPage = new QWidget;
    auto *sides = new QHBoxLayout(keyPage);
    sides->setContentsMargins(0, 2, 4, 4);
    sides->setSpacing(0);
    sides->addWidget(m_keyForm, 1);
    sides->addWidget(m_curve);
    addTab(m_clipForm, tr("Clip"));
    addTab(keyPage, tr("Key", "of an animation"));
    setTabVisible(KeySettings, false);
    addClipFields();
    connect(&desk, &ClipDesk::changed, this, &ClipForms::refresh);
    refresh();
}

void ClipForms::addClipFields()
{
    const auto clip = [this] { return m_desk.clip().value_or(m_desk.newClip()); };
    auto *moments = new MomentField(m_desk.document(), {[clip] { return clip().on; },
                                                        [this](const std::vector<std::string> &on, const EditTag &tag) {
                                                            const int index = m_desk.clipIndex();
                                                            m_desk.editClip(tag, [&](Clip &edited) { edited.on = on; });
                                                            m_desk.chooseClip(index);
                                                        }});
    m_clipForm->addRow("clipMoments", tr("Starts on"), moments);
    m_clipForm->onRefresh([moments] { moments->refresh(); });
    addPropertyFields(
        *m_clipForm, m_desk.document(), clipSchema(),
        {[clip](const std::string &name) {
             Clip shown = clip();
             shown.play = playbackOf(shown);
             return clipSettings(shown).at(name);
         },
         [clip](const std::string &name) { return clipSettings(clip()).at(name) != clipSettings({}).at(name); },
         [this](Theme &theme, const std::string &name, const std::optional<Value> &value) {
             if (!m_desk.owner())
                 return;
             Clip &edited = m_desk.clipIn(theme);
             Properties settings = clipSettings(edited);
             settings[name] = value.value_or(clipSettings({}).at(name));
             applySettings(settings, edited);
         }});
}

TimedKey ClipForms::key() const
{
    const TimedKeys selected = selectedAmong(m_desk.keys());
    return selected.empty() ? TimedKey() : selected.front();
}

void ClipForms::changeKeys(Theme &theme, const std::function<void(TimedKey &)> &change) const
{
    TimedKeys keys = m_desk.keys();
    if (!selectedSpan(keys))
        return;
    for (TimedKey &each : keys) {
        if (each.selected && each.track == m_track)
            change(each);
    }
    std::erase_if(keys, [](const TimedKey &each) { return each.track == soundTrack && each.sound.empty(); });
    replaceKeys(m_desk.clipIn(theme), keys);
}

Binding<Easing> ClipForms::easing() const
{
    return {[this] { return key().frame.easing; },
            [this](const Easing &value, const EditTag &tag) {
                TimedKeys keys = m_desk.keys();
                for (TimedKey &each : keys)
                    each.frame.easing = each.selected ? value : each.frame.easing;
                m_desk.setKeys(tag, keys);
            }};
}

void ClipForms::addKeyFields(int track)
{
    m_keyForm
        ->addWhole("keyTime", tr("At (ms)"),
                   {[this] { return qRound(key().frame.time); },
                    [this](int time, const EditTag &tag) {
                        m_desk.setKeys(tag, shiftedKeys(m_desk.keys(), time - key().frame.time));
                    }},
                   0, int(longestClip))
        ->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (track == soundTrack) {
        addPropertyFields(*m_keyForm, m_desk.document(), {{"keySound", PropertyType::Sound, tr("Sound").toStdString()}},
                          {.value = [this](const std::string & /*name*/) { return key().sound; },
                           .write =
                               [this](Theme &theme, const std::string & /*name*/, const std::optional<Value> &value) {
                                   changeKeys(theme,
                                              [&](TimedKey &each) { each.sound = std::get<std::string>(*value); });
                               }});
        return;
    }
    const ChannelSpec &spec = specOf(Channel(track));
    addPropertyFields(
        *m_keyForm, m_desk.document(),
        {{"keyValue", PropertyType::Length, tr("Value").toStdString(), {}, spec.rest, spec.least, spec.most}},
        {.value = [this](const std::string & /*name*/) { return key().frame.value; },
         .write =
             [this](Theme &theme, const std::string & /*name*/, const std::optional<Value> &value) {
                 changeKeys(theme, [&](TimedKey &each) { each.frame.value = std::get<double>(*value); });
             }});
    QStringList names;
    for (const auto &[keyword, label] : easingNames())
        names << qs(label);
    const Binding<Easing> whole = easing();
    m_keyForm
        ->addEnum<Easing::Kind>(
            "keyEasing", tr("Easing"),
            {[whole] { return whole.get().kind; },
             [whole](Easing::Kind kind, const EditTag &tag) {
                 whole.set(kind == Easing::Kind::Curve ? Easing{kind, nearestCurve(whole.get())} : Easing{kind}, tag);
             }},
            names << tr("Own curve"))
        ->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ClipForms::refresh()
{
    const std::optional<int> track = selectedSpan(m_desk.keys()) ? std::optional(key().track) : std::nullopt;
    if (std::exchange(m_track, track) != track) {
        m_keyForm->clear();
        if (track)
            addKeyFields(*track);
        setTabVisible(KeySettings, track.has_value());
        setCurrentIndex(track ? KeySettings : ClipSettings);
    }
    m_curve->setVisible(track != soundTrack);
    m_curve->update();
    m_clipForm->widget()->setEnabled(m_desk.clipIndex() >= 0);
    m_clipForm->refresh();
    m_keyForm->refresh();
}

} // namespace rw
