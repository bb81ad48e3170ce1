#include "editor/exchange/art_import.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "qml/art/words.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

namespace rw {
namespace {

using Kind = ArtSlot::Kind;

/// Groups: what comes before the last number or glyph name, that, and the rest.
const QRegularExpression &memberPattern()
{
    static const QRegularExpression pattern(R"(^(.*?)(\d+|point|comma)(\D*\.\w+)$)");
    return pattern;
}

/// Sorts "frame2" before "frame10", in any locale.
QString naturalKey(const QString &path)
{
    static const QRegularExpression piece(R"(\d+|\D+)");
    QString key;
    for (const QRegularExpressionMatch &match : piece.globalMatch(path.toLower()))
        key += match.captured()[0].isDigit() ? match.captured().rightJustified(20, '0') : match.captured();
    return key;
}

QStringList filesIn(const QStringList &paths, Job &job)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            job.throwIfCancelled();
            if (const QString file = entries.next(); assetKindOf(file) != AssetKind::Other)
                files << file;
        }
    }
    std::ranges::sort(files, {}, naturalKey);
    return files;
}

QString folderFor(AssetKind kind)
{
    return kind == AssetKind::Sound ? "sounds/" : kind == AssetKind::Font ? "fonts/" : "images/";
}

/// "#" marks a set, and a theme's paths use no backslash.
QString safeName(QString name)
{
    return name.replace('#', '_').replace('\\', '_');
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    return text.toLower().split(separators, Qt::SkipEmptyParts);
}

QStringList namesOf(const ArtSlot &slot, const Theme &look)
{
    QStringList names{qs(slot.id)};
    if (slot.kind == Kind::Symbol || slot.kind == Kind::Animation)
        names << qs(look.symbolName(slot.id));
    if (slot.kind == Kind::Part && slot.id == "backdrop")
        names << "background" << "bg";
    if (slot.kind == Kind::Part && slot.id == "title")
        names << "logo";
    const QString suffix = slot.kind == Kind::Animation ? qs(slot.key)
                           : slot.kind == Kind::Part    ? qs(slot.key).section('_', 1)
                                                        : QString();
    for (QString &name : names)
        name = wordsOf(name).join("") + suffix;
    return names;
}

/// 0 for no match; more for a longer one, and most for the whole name. Words may come before it, as in "sym_cherry".
qsizetype matchStrength(QStringList words, const ArtSlot &slot, const Theme &look)
{
    static const QRegularExpression frameNumber(R"(\d+$)");
    if (slot.kind == Kind::Animation && !words.isEmpty())
        words.last().remove(frameNumber);
    const QStringList names = namesOf(slot, look);
    for (qsizetype first = 0; first < words.size(); ++first) {
        if (const QString tail = words.mid(first).join(""); !tail.isEmpty() && names.contains(tail)) {
            // A bare number after other words is more likely a frame's or a line's than a symbol's id.
            const bool doubtful =
                first > 0 && (slot.kind == Kind::Part || (tail.toInt() > 0 && !words[first - 1].startsWith("sym")));
            return doubtful ? 0 : (first == 0 ? 1000 : 0) + tail.size();
        }
    }
    return 0;
}

} // namespace

LooseFiles readLooseFiles(const QStringList &paths, Job &job)
{
    LooseFiles loose;
    const QStringList files = filesIn(paths, job);
    qint64 room = largestPackageBytes;
    for (qsizetype index = 0; index < files.size(); ++index) {
        job.throwIfCancelled();
        job.setProgress(double(index) / double(files.size()));
        LooseFile file{QFileInfo(files[index]).fileName(), assetKindOf(files[index])};
        try {
            if (file.kind == AssetKind::Other)
                throw Error(tr("only PNG, JPEG, WebP, SVG, WAV, Ogg, FLAC, MP3, TTF and OTF files can be used"));
            file.asset = makeAsset(readFile(files[index], room));
            const std::optional<AssetProblem> problem = checkAsset(*file.asset, file.kind);
            if (!problem || problem->usable) {
                room -= std::ssize(file.asset->bytes);
                loose.files.push_back(file);
            }
            if (problem)
                throw Error(problem->message);
        } catch (const Error &error) {
            loose.complaints << file.name + ": " + qs(error.what());
        }
    }
    return loose;
}

QStringList filesOfSet(const QString &file)
{
    const QFileInfo info(file);
    const QRegularExpressionMatch chosen = memberPattern().match(info.fileName());
    QStringList files;
    for (const QFileInfo &other : info.dir().entryInfoList(QDir::Files)) {
        const QRegularExpressionMatch match = memberPattern().match(other.fileName());
        if (other == info
            || (chosen.hasMatch() && match.captured(1) == chosen.captured(1)
                && match.captured(3) == chosen.captured(3)))
            files << other.filePath();
    }
    return files;
}

std::string addFile(Theme &theme, const LooseFile &file)
{
    const QFileInfo name(safeName(file.name));
    for (int number = 1;; ++number) {
        const QString stem = name.completeBaseName() + (number > 1 ? '-' + QString::number(number) : QString());
        const std::string path = (folderFor(file.kind) + stem + '.' + name.suffix()).toStdString();
        if (theme.files.try_emplace(path, file.asset).first->second->bytes == file.asset->bytes)
            return path;
    }
}

std::string addFileSet(Theme &theme, const std::vector<LooseFile> &files)
{
    QString folder = "sets/1/";
    const auto isUsed = [&](const auto &file) { return qs(file.first).startsWith(folder); };
    for (int number = 2; std::ranges::any_of(theme.files, isUsed); ++number)
        folder = QString("sets/%1/").arg(number);
    QString pattern;
    for (const LooseFile &file : files) {
        const QRegularExpressionMatch match = memberPattern().match(safeName(file.name));
        const QString member = match.hasMatch() && match.captured(2)[0].isDigit()
                                   ? QString::number(match.captured(2).toLongLong())
                                   : match.captured(2);
        pattern = folder + (match.hasMatch() ? match.captured(1) + '#' + match.captured(3) : safeName(file.name));
        theme.files[fileInSet(pattern.toStdString(), member.toStdString())] = file.asset;
    }
    return pattern.toStdString();
}

std::vector<ArtSlot> slotsFor(AssetKind kind, const Machine &machine, const Theme &look, const Layout &layout)
{
    std::vector<ArtSlot> found;
    if (kind == AssetKind::Font)
        return {{Kind::Font, "font", {}, qs(tr("The stage's font"))}};
    if (kind == AssetKind::Sound) {
        for (const PropertySpec &spec : schemaOf(Section::Sounds))
            found.push_back({Kind::Sound, spec.key, {}, qs(tr("Sound: %1").arg(spec.label))});
        return found;
    }
    for (const std::string &id : machine.allSymbolIds())
        found.push_back({Kind::Symbol, id, "image", qs(tr("Symbol: %1").arg(look.symbolName(id)))});
    for (const Part &part : layout.parts) {
        for (const char *key : {"image", "image_on", "image_disabled"}) {
            const PropertySpec *spec = findSpec(part.schema(), key);
            if (spec && part.parent.empty())
                found.push_back({Kind::Part, part.id, key,
                                 qs(spec->key == "image" ? part.name : part.name + ": " + spec->heading)});
        }
    }
    for (const std::string &id : machine.allSymbolIds()) {
        for (const std::string &name : animationNames())
            found.push_back({Kind::Animation, id, name, qs(tr("Frame of %1: %2").arg(look.symbolName(id), name))});
    }
    return found;
}

std::vector<ArtSlot> guessSlots(const std::vector<LooseFile> &files, const Machine &machine, const Theme &look,
                                const Layout &layout)
{
    std::map<AssetKind, std::vector<ArtSlot>> candidates;
    std::vector<ArtSlot> guesses(files.size());
    std::vector<qsizetype> strengths(files.size());
    for (size_t index = 0; index < files.size(); ++index) {
        const AssetKind kind = files[index].kind;
        if (!candidates.contains(kind))
            candidates[kind] = slotsFor(kind, machine, look, layout);
        const QStringList words = wordsOf(QFileInfo(files[index].name).completeBaseName());
        for (const ArtSlot &slot : candidates[kind]) {
            if (const qsizetype strength = kind == AssetKind::Font ? 1 : matchStrength(words, slot, look);
                strength > strengths[index]) {
                strengths[index] = strength;
                guesses[index] = slot;
            }
        }
    }
    // Of several files for one slot the best match takes it, and the others are left for the artist.
    for (size_t index = 0; index < files.size(); ++index) {
        for (size_t other = 0; other < index && guesses[index].kind != Kind::Animation; ++other) {
            if (guesses[other] == guesses[index])
                guesses[strengths[index] > strengths[other] ? other : index] = {};
        }
    }
    return guesses;
}

void fillSlots(Theme &theme, const std::vector<LooseFile> &files, const std::vector<ArtSlot> &targets)
{
    std::set<std::pair<std::string, std::string>> begun;
    for (size_t index = 0; index < files.size(); ++index) {
        const ArtSlot &slot = targets[index];
        if (slot.kind == Kind::None)
            continue;
        const std::string path = addFile(theme, files[index]);
        if (slot.kind == Kind::Symbol) {
            theme.symbols[slot.id].properties[slot.key] = path;
        } else if (slot.kind == Kind::Part) {
            theme.part(slot.id).properties[slot.key] = path;
            // A picture of a title or a button has its words in it.
            if (slot.key == "image" && (slot.id == "title" || builtInKind(slot.id) == PartKind::Button))
                theme.part(slot.id).properties.emplace("text", std::string());
        } else if (slot.kind == Kind::Animation) {
            Animation &animation = theme.symbols[slot.id].animations[slot.key];
            if (begun.emplace(slot.id, slot.key).second)
                animation = {{}, slot.key != "landing"};
            animation.frames.push_back({path});
        } else {
            theme[slot.kind == Kind::Sound ? Section::Sounds : Section::Stage][slot.id] = path;
        }
    }
}

} // namespace rw
