#include "core/theme/named_files.h"

#include "core/theme/file_uses.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {

NamedFiles::NamedFiles(const Package &package, const std::string &themeId)
{
    for (const Theme &theme : package.themes) {
        if (theme.id != themeId && !package.inheritsFrom(theme.id, themeId) && !package.inheritsFrom(themeId, theme.id))
            continue;
        for (const FileUse &use : fileUses(theme))
            (use.type == PropertyType::ImageSet && use.file.find('#') != std::string::npos ? patterns : paths)
                .insert(use.file);
    }
    for (const std::string &name : offStageTextures())
        paths.insert("images/" + name + ".png");
}

bool NamedFiles::covers(const std::string &path) const
{
    return paths.contains(path)
           || std::ranges::any_of(patterns, [&](const std::string &pattern) { return isInSet(pattern, path); });
}

const std::set<std::string> &offStageTextures()
{
    static const std::set<std::string> names{"button_quit",      "button_show_paylines", "button_show_paytable",
                                             "cabinet_graphics", "glyph_colon",          "glyph_lparen",
                                             "glyph_rparen",     "highlight_bonus",      "label_linewin",
                                             "label_scatterwin", "label_bonuswin"};
    return names;
}

Package withOnlyNamedFiles(Package package)
{
    for (Theme &theme : package.themes) {
        const NamedFiles named(package, theme.id);
        std::erase_if(theme.files,
                      [&](const auto &file) { return !named.covers(file.first) && !isNotice(file.first); });
    }
    return package;
}

} // namespace rw
