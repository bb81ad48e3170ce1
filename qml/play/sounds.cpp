#include "qml/play/sounds.h"

#include "qml/art/asset_check.h"
#include "qml/art/words.h"

#include <utility>

namespace rw {

void Sounds::setTheme(const Theme &theme)
{
    std::map<std::string, AssetRef> own;
    for (const auto &[event, file] : theme[Section::Sounds]) {
        // A missing or broken file gives way to the built-in sound; an empty name asks for silence.
        const AssetRef asset = theme.file(std::get<std::string>(file));
        if (std::get<std::string>(file).empty() || (asset && !checkAsset(*asset, AssetKind::Sound)))
            own[event] = asset;
    }
    if (std::exchange(m_own, own) != own)
        updateLoops();
}

void Sounds::setMuted(bool muted)
{
    m_muted = muted;
    updateLoops();
}

void Sounds::playReelStop(int reel)
{
    const std::string own = "reel_stop_" + std::to_string(reel);
    play(m_own.contains(own) ? own : "reel_stop");
}

void Sounds::setLooping(const std::string &event, bool looping)
{
    if (std::exchange(m_loops[event], looping) == looping)
        return;
    if (looping)
        emit cued(qs(event));
    updateLoops();
}

} // namespace rw
