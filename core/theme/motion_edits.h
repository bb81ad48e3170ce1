#pragma once

#include "core/base/fault.h"
#include "core/theme/moments.h"
#include "core/theme/theme.h"

// In all of these, `look` is `theme` flattened.
namespace rw {

/// Something that can have clips.
struct ClipOwner {
    enum class Kind { Part, Group, Symbol, Layer, Tier, Intro, Outro };
    Kind kind = Kind::Part;
    /// Of the part, group, symbol, tier or feature.
    std::string id;
    /// For a Layer: its id within the symbol.
    std::string layer;
    bool operator==(const ClipOwner &) const = default;
};

/// Those that it plays: its own, and the usual ones for other moments.
Clips clipsOf(const Theme &look, const ClipOwner &owner);
/// Its clips in `theme`, which are first made those of clipsOf(), so that an index means the same in both.
/// A layer or a tier that does not exist is added.
Clips &editClips(Theme &theme, const Theme &look, const ClipOwner &owner);
/// The theme's own tiers, which are first made those of tiersOf().
std::vector<Animated> &editTiers(Theme &theme, const Theme &look);
/// The symbol's own layers, which are first made those that it inherits.
std::vector<Animated> &editLayers(Theme &theme, const Theme &look, const std::string &symbolId);

/// Adds a key, or changes the value of the one at that time. A preset is baked first.
void setKey(Clip &clip, Channel channel, double time, double value);
/// A track goes with its last key.
void removeKey(Clip &clip, Channel channel, double time);

/// Makes all that is bound to a moment of that symbol, tier or feature follow its new name. A feature's look does too.
void renameSubject(Theme &theme, MomentKind::Subject kind, const std::string &from, const std::string &to);

/// Errors for what is past a limit and for parents in a circle. The reader gives the same.
Faults motionFaults(const Theme &theme);
/// Warnings for what flashes too fast, and for parents that do not exist.
Faults motionWarnings(const Theme &look);

} // namespace rw
