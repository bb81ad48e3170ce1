#include "qml/art/theme_check.h"

#include "core/formats/package_file.h"
#include "core/theme/file_uses.h"
#include "core/theme/layout_check.h"
#include "core/theme/markup.h"
#include "core/theme/motion_edits.h"
#include "qml/art/asset_check.h"
#include "qml/art/part_picture.h"
#include "qml/art/raster_file.h"

namespace rw {
namespace {

void checkUse(const FileUse &use, const Theme &look, Faults &faults)
{
    bool found = false;
    for (const auto &[path, asset] : look.files) {
        if (!use.covers(path))
            continue;
        found = true;
        if (const std::optional<AssetProblem> problem = checkAsset(*asset, assetKindOf(use.type)))
            faults.push_back({problem->severity, use.place, inQuotes(path) + ": " + problem->message});
    }
    if (found)
        return;
    std::vector<std::string> alike;
    for (const auto &[path, asset] : look.files) {
        if (QString::fromStdString(path).section('/', -1).compare(QString::fromStdString(use.file).section('/', -1),
                                                                  Qt::CaseInsensitive)
            == 0)
            alike.push_back(path);
    }
    faults.push_back({Severity::Warning, use.place,
                      tr("the file %1 is missing").arg(inQuotes(use.file)) + didYouMean(use.file, alike)});
}

Faults placeWarnings(const Machine &machine, const Theme &look)
{
    PictureCache cache;
    return layoutWarnings(machine, look, [&](const Part &part, Point point) {
        return pictureOpacityAt(cache, look, part, point) > 0.75;
    });
}

/// Empty unless the frame asks of a sound picture for what it does not have.
std::string faultOfFrame(const Frame &frame, const AssetRef &asset)
{
    const QSize size = PictureCache().naturalSize(asset);
    if (size.isEmpty())
        return {};
    if (frame.rect[2] > 0 && frame.rect[3] > 0 && (frame.rect[0] >= size.width() || frame.rect[1] >= size.height()))
        return tr("the frame %1 lies outside its picture").arg(inQuotes(frame.image));
    const QByteArray bytes = bytesOf(*asset);
    if (frame.page > 0
        && frame.page >= (rasterFormat(bytes).isEmpty() ? 1 : RasterFile(bytes, largestImageSide).pageCount()))
        return tr("%1 has no page %2").arg(inQuotes(frame.image), frame.page);
    return {};
}

void checkFrames(const Theme &theme, const Theme &look, Faults &faults)
{
    for (const auto &[id, symbol] : theme.symbols) {
        for (const auto &[name, animation] : symbol.animations) {
            for (size_t index = 0; index < animation.frames.size(); ++index) {
                const Frame &frame = animation.frames[index];
                if (const std::string fault = faultOfFrame(frame, look.file(frame.image)); !fault.empty()) {
                    faults.push_back({Severity::Warning,
                                      indexPath(keyPath(keyPath("symbols", id), name) + ".frames", index), fault});
                    break;
                }
            }
        }
    }
}

Faults checkTheme(const Package &package, const Theme &theme)
{
    Faults faults;
    const auto checkThemeId = [&](Severity severity, const std::string &place, const std::string &id) {
        if (!id.empty() && !package.findTheme(id))
            faults.push_back(
                {severity, place, tr("there is no theme %1").arg(inQuotes(id)) + didYouMean(id, package.themeIds())});
    };
    checkThemeId(Severity::Error, "inherits", theme.inherits);
    checkThemeId(Severity::Warning, "stage.free_spin_skin", theme[Section::Stage].text("free_spin_skin"));
    if (package.inheritsFrom(theme.id, theme.id))
        faults.push_back({Severity::Error, "inherits", tr("the theme inherits from itself")});

    // A skin's own files may stand in for ones that only its parent names.
    const Theme look = package.look(theme.id);
    const std::vector<FileUse> ownUses = fileUses(theme);
    for (const FileUse &use : fileUses(look)) {
        if (theme.file(use.file) || std::ranges::find(ownUses, use.place, &FileUse::place) != ownUses.end())
            checkUse(use, look, faults);
    }
    checkFrames(theme, look, faults);
    for (const PartLook &part : theme.parts) {
        if (look.findPart(part.id)->properties.text("content") != "custom")
            continue;
        for (const std::string &warning : markupWarnings(part.properties.text("markup"), package.machine))
            faults.push_back({Severity::Warning, keyPath("parts", part.id) + ".markup", warning});
    }
    // A skin is not blamed for what its parent does too.
    const auto warningsOf = [&](const Theme &whole) {
        Faults warnings = placeWarnings(package.machine, whole);
        std::ranges::copy(motionWarnings(whole), std::back_inserter(warnings));
        return warnings;
    };
    const Faults inherited = theme.inherits.empty() ? Faults() : warningsOf(package.parentLook(theme));
    for (const Fault &fault : warningsOf(look)) {
        if (std::ranges::count(inherited, fault) == 0)
            faults.push_back(fault);
    }
    return faults;
}

} // namespace

void checkFiles(const Package &package, Job &job)
{
    std::vector<std::pair<AssetRef, AssetKind>> files;
    for (const Theme &theme : package.themes) {
        for (const auto &[path, asset] : theme.files) {
            if (const AssetKind kind = assetKindOf(QString::fromStdString(path)); kind != AssetKind::Other)
                files.emplace_back(asset, kind);
        }
    }
    for (size_t index = 0; index < files.size(); ++index) {
        job.throwIfCancelled();
        job.setProgress(double(index) / double(files.size()));
        checkAsset(*files[index].first, files[index].second);
    }
    job.throwIfCancelled();
}

Faults checkThemes(const Package &package, const std::string &prefix)
{
    Faults all;
    if (const std::string &first = package.machine.cabinet.theme;
        !first.empty() && !package.findTheme(first) && package.themes != Package().themes) {
        all.push_back({Severity::Warning, "cabinet.theme",
                       tr("there is no theme %1").arg(inQuotes(first)) + didYouMean(first, package.themeIds()),
                       prefix + "machine.json"});
    }
    for (const Theme &theme : package.themes) {
        Faults faults = checkTheme(package, theme);
        if (theme.source)
            theme.source->locate(faults);
        for (Fault &fault : faults) {
            fault.file = prefix + themePath(theme.id);
            addFault(all, std::move(fault));
        }
    }
    return all;
}

} // namespace rw
