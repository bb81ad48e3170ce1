#pragma once

#include "core/base/job.h"
#include "core/interchange/minislots/definition.h"
#include "core/interchange/minislots/mod_folder.h"
#include "core/machine/machine.h"
#include "core/theme/theme.h"

#include <QImage>

namespace rw::minislots {

/// Pixels in one unit of a mod's geometry.
constexpr double unit = 64;

/// Brings one machine's textures into a theme: minislots_NAME_PART.png becomes images/PART.png.
class ModTextures
{
public:
    /// `otherMachines` are the names of those whose textures are to be left alone. Throws Error or Cancelled.
    ModTextures(const ModFolder &folder, const std::string &machine, const std::vector<std::string> &otherMachines,
                Theme &theme, Notes &notes, const Job &job);

    static std::string pathOf(const std::string &part) { return "images/" + part + ".png"; }
    bool has(const std::string &part) const { return m_theme.files.contains(pathOf(part)); }
    /// Sets `key` to the texture and returns true, or remembers that it is missing.
    bool use(Properties &properties, const std::string &key, const std::string &part);
    /// Likewise for the numbered textures from `first` to `last`; `pattern` has "#" for the number.
    bool useSet(Properties &properties, const std::string &key, const std::string &pattern, int first, int last);
    /// As use(), with a darkened copy over which text can be read.
    void useDimmed(Properties &properties, const std::string &key, const std::string &part);
    /// The mean colour of what is opaque in it; empty if it is missing or clear.
    std::string colourOf(const std::string &part) const;
    /// Gives each symbol its cells of the four strip images, which are then dropped.
    void cutStrips(const Strip &strip, QSizeF cell);
    /// Notes what was missing, and what the stage does not show.
    void report();

private:
    void cutStrip(const std::string &part, const std::string &key, const Strip &strip, QSizeF cell);

    Theme &m_theme;
    Notes &m_notes;
    const Job &m_job;
    std::string m_prefix;
    std::map<std::string, AssetRef> m_strips;
    std::vector<std::string> m_missing;
};

} // namespace rw::minislots
