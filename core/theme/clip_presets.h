#pragma once

#include "core/theme/clip.h"

namespace rw {

struct ClipPreset {
    std::string keyword;
    /// Translated.
    std::string label;
    bool loops = false;
    Tracks tracks;
    /// 0 ends it at its last key.
    double length = 0;
};

const std::vector<ClipPreset> &clipPresets();
/// Null for a keyword that is none.
const ClipPreset *findClipPreset(const std::string &keyword);

/// As it is played: its preset's tracks and its own, at its strength and speed.
Tracks tracksOf(const Clip &clip);
/// Of one round as it is played, without the delay.
double lengthOf(const Clip &clip);
/// Unless it says otherwise, it loops if it is only for idle, or if its preset does.
Playback playbackOf(const Clip &clip);
/// Turns its preset, strength and speed into plain keys that play the same.
void bakePreset(Clip &clip);

/// What every symbol does at the moments for which it has no clip.
const Clips &usualSymbolClips();
/// Likewise for one of the machine's own parts.
const Clips &usualPartClips(const std::string &partId);
/// `own`, and those of `usual` for the moments that it has no clip for.
Clips withUsualClips(Clips own, const Clips &usual);

} // namespace rw
