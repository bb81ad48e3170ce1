// The ClipDesk's edits of clips and keys.

#include "editor/timeline/clip_desk.h"

#include "core/theme/clip_presets.h"
#include "qml/art/words.h"

namespace rw {
namespace {

constexpr double newClipLength = 1000;
constexpr int tickInterval = 16;

} // namespace

ClipDesk::ClipDesk(Document &document, StageView &stage, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_stage(stage)
{
    m_ticker.setInterval(tickInterval);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &ClipDesk::tick);
    connect(&stage, &StageView::modeChanged, this, &ClipDesk::followScreen);
    connect(&document, &Document::selectionChanged, this, &ClipDesk::followSelection);
    connect(&document, &Document::changed, this, &ClipDesk::followDocument);
    connect(&document, &Document::replaced, this, &ClipDesk::followScreen);
}

std::optional<ClipOwner> ClipDesk::owner() const
{
    const PartIds &ids = m_document.selection();
    if (ids.empty())
        return m_document.subject();
    if (ids.size() == 1)
        return ClipOwner{ClipOwner::Kind::Part, ids[0]};
    const std::string group = m_document.layout().find(ids[0])->properties.text("group");
    if (!group.empty() && std::ranges::is_permutation(ids, withGroups(m_document.layout(), {ids[0]})))
        return ClipOwner{ClipOwner::Kind::Group, group};
    return std::nullopt;
}

Clips ClipDesk::clips() const
{
    return owner() ? clipsOf(m_document.look(), *owner()) : Clips();
}

int ClipDesk::clipIndex() const
{
    const Clips all = clips();
    const Occurrence held{ownMoment()};
    const auto answers = [&](const Clip &each) {
        return std::ranges::any_of(each.on, [&](const std::string &binding) { return held.answers(binding); });
    };
    if (m_clip >= 0 && m_clip < std::ssize(all) && answers(all[size_t(m_clip)]))
        return m_clip;
    auto found = std::ranges::find_if(all, [this](const Clip &each) { return std::ranges::count(each.on, m_moment); });
    if (found == all.end())
        found = std::ranges::find_if(all, answers);
    return found == all.end() ? -1 : int(found - all.begin());
}

std::optional<Clip> ClipDesk::clip() const
{
    const int index = clipIndex();
    return index < 0 ? std::nullopt : std::optional(clips()[size_t(index)]);
}

void ClipDesk::chooseClip(int index)
{
    const std::vector<std::string> on = clips().at(size_t(index)).on;
    if (std::exchange(m_clip, index) != index)
        m_selectedKeys.clear();
    hold(on.empty() || std::ranges::count(on, m_moment) > 0 ? m_moment : on.front());
}

Clip ClipDesk::newClip() const
{
    return {.on = {m_moment}, .length = newClipLength};
}

void ClipDesk::addClip(const QString &label, const Clip &added)
{
    const int index = int(clips().size());
    m_document.editTheme(label, [&](Theme &theme) { editClips(theme, m_document.look(), *owner()).push_back(added); });
    if (index < std::ssize(clips()))
        chooseClip(index);
}

void ClipDesk::addPreset(const std::string &preset)
{
    const int before = int(clips().size());
    addClip(tr("Add “%1”").arg(qs(findClipPreset(preset)->label)), {.on = {m_moment}, .preset = preset});
    if (before < std::ssize(clips())) {
        setTime(0);
        setPlaying(true);
    }
}

void ClipDesk::removeClip()
{
    const int index = clipIndex();
    if (index < 0)
        return;
    const Clip removed = *clip();
    m_document.editTheme(tr("Delete a clip"), [&](Theme &theme) {
        Clips &own = editClips(theme, m_document.look(), *owner());
        own.erase(own.begin() + index);
        // A usual or inherited clip would come back, unless an empty one stands in its place.
        if (!keysOf(removed).empty()
            && std::ranges::count(clipsOf(flattened(theme, m_document.package().themes), *owner()), removed)
                   > std::ranges::count(own, removed))
            own.insert(own.begin() + index, Clip{.on = removed.on});
    });
}

Clip &ClipDesk::clipIn(Theme &theme) const
{
    const int index = clipIndex();
    Clips &own = editClips(theme, m_document.look(), *owner());
    return index < 0 ? own.emplace_back(newClip()) : own[size_t(index)];
}

void ClipDesk::editClip(const EditTag &tag, const std::function<void(Clip &)> &change)
{
    if (owner())
        m_document.editTheme(tag, [&](Theme &theme) { change(clipIn(theme)); });
}

TimedKeys ClipDesk::keys() const
{
    TimedKeys all = keysOf(clip().value_or(Clip()));
    for (TimedKey &key : all)
        key.selected = m_selectedKeys.contains(key.id());
    return all;
}

void ClipDesk::selectKeys(const TimedKeys &keys)
{
    m_selectedKeys.clear();
    for (const TimedKey &key : selectedAmong(keys))
        m_selectedKeys.insert(key.id());
    emit changed();
}

void ClipDesk::setKeys(const EditTag &tag, const TimedKeys &keys)
{
    // While the edit is announced, the forms must not find that the selection has gone.
    for (const TimedKey &key : selectedAmong(keys))
        m_selectedKeys.insert(key.id());
    editClip(tag, [&](Clip &edited) { replaceKeys(edited, keys); });
    selectKeys(keys);
}

void ClipDesk::addKey(Channel channel, double time)
{
    TimedKeys all = keys();
    const auto there = std::ranges::find(all, std::pair(int(channel), time), &TimedKey::id);
    const TimedKey key = there != all.end()
                             ? *there
                             : TimedKey{int(channel), {time, shownValue(clip().value_or(Clip()), channel, time)}};
    setKeys(tr("Add a key"), withKeysAt(all, {key}, time));
    setTime(time);
}

void ClipDesk::removeKeys()
{
    TimedKeys all = keys();
    if (std::erase_if(all, [](const TimedKey &key) { return key.selected; }) > 0)
        setKeys(tr("Delete keys"), all);
}

} // namespace rw
