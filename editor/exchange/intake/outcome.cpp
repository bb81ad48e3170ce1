#include "editor/exchange/intake/outcome.h"

#include "core/theme/file_uses.h"
#include "core/theme/named_files.h"
#include "core/theme/skins.h"
#include "editor/exchange/intake/animated_file.h"
#include "editor/exchange/intake/dresser.h"
#include "qml/art/symbol_fit.h"
#include "qml/art/words.h"

namespace rw {
namespace {

using Pairings = std::map<std::string, Pairing>;

/// Gives the frames the margins that the symbol's still has, so that it does not jump in size as it starts to move.
void padLikeStill(Animation &animation, const ArtPiece &piece, const AssetRef &still)
{
    PictureCache cache;
    const QSize stillSize = cache.naturalSize(still);
    const PictureTraits resting = traitsOf(cache.picture(still, sampleSize(stillSize), Fit::Stretch), stillSize);
    const PictureTraits &moving = piece.traits;
    if (resting.drawn.isEmpty() || moving.fill() < 1.25 * resting.fill())
        return;
    const double side = std::max(moving.size.width(), moving.size.height()) * moving.fill() / resting.fill();
    const QSize canvas = QSizeF(stillSize).scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo(moving.size);
    if (std::max(canvas.width(), canvas.height()) > largestImageSide)
        return;
    const auto offset = [](double restingMiddle, int room, double movingMiddle, int own) {
        return std::clamp(qRound(restingMiddle * room - movingMiddle * own), 0, room - own);
    };
    const int x = offset(resting.drawn.center().x(), canvas.width(), moving.drawn.center().x(), moving.size.width());
    const int y = offset(resting.drawn.center().y(), canvas.height(), moving.drawn.center().y(), moving.size.height());
    for (Frame &frame : animation.frames) {
        frame.within = {std::min(frame.within[0] + x, largestImageSide),
                        std::min(frame.within[1] + y, largestImageSide), canvas.width(), canvas.height()};
    }
}

/// What goes into the theme for one of the row's sources.
LooseFile fileFor(const IntakeRow &row, const PieceSource &source, Job &job)
{
    if (row.role.kind == Role::Kind::Animation || row.piece->kind != AssetKind::Picture)
        return source.file;
    return needsJoining(*row.piece, row.role) ? animatedFileOf(*row.piece, job) : stillOf(*row.piece);
}

class Importer
{
public:
    Importer(const Intake &intake, Package &package)
        : m_intake(intake)
        , m_package(package)
        , m_before(package)
        , m_lookBefore(package.look(intake.themeId()))
        , m_earlier(intake.remembers ? theme().pairings : Pairings())
        , m_named(package, theme().id)
    {
    }

    Change fill(const IntakeRow &row, Job &job)
    {
        const ArtPiece &piece = *row.piece;
        const std::string role = row.role.text();
        const bool isAnimation = row.role.kind == Role::Kind::Animation;
        const bool isCut = !piece.frames.empty() && (piece.frames[0].rect[2] > 0 || piece.frames[0].page > 0);
        std::vector<PieceSource> sources = piece.sources;
        const bool joins = needsJoining(piece, row.role);
        sources.resize(isAnimation || joins ? sources.size() : 1);
        const bool wasFilled =
            std::ranges::any_of(m_earlier, [&](const auto &each) { return each.second.role == role; });
        const Pairings held = earlierRevisionOf(sources, role);
        // A file that is only renamed is the same, but frames that have swapped their names are not.
        const bool isSame =
            held.size() == sources.size() && std::ranges::all_of(sources, [&](const PieceSource &source) {
                return std::ranges::any_of(held, [&](const auto &each) {
                    return each.second.digest == source.digest
                           && (each.first == source.key || (held.size() == 1 && !isAnimation && !isCut));
                });
            });
        std::erase_if(theme().pairings, [&](const auto &each) { return each.second.role == role; });

        std::map<std::string, std::string> stored;
        bool differs = held.size() != sources.size();
        for (const PieceSource &source : sources) {
            const auto earlier = std::ranges::find_if(held, [&](const auto &each) {
                return each.first == source.key || (held.size() == 1 && sources.size() == 1) || joins;
            });
            const std::string old = earlier == held.end() ? std::string() : earlier->second.file;
            // An unchanged file leaves alone the copy, which the artist may have retouched.
            const bool isUnchanged = !old.empty() && earlier->second.digest == source.digest
                                     && (isAnimation || !isCut || earlier->first == source.key);
            if (joins ? isSame : isUnchanged) {
                stored[source.key] = old;
            } else {
                const LooseFile file = fileFor(row, source, job);
                const AssetRef was = m_lookBefore.file(old);
                differs = differs || !was || was->bytes != file.asset->bytes;
                stored[source.key] = store(file, old, role);
            }
            theme().pairings[source.key] = {role, stored[source.key], source.digest};
        }
        if (isSame)
            return Change::None;
        if (isAnimation) {
            differs = animate(row, stored, !held.empty()) || differs;
        } else if (held.empty()) {
            Dresser(m_package, m_intake.themeId()).dress(row.role, stored.begin()->second, piece.traits);
        } else if (const std::string &old = held.begin()->second.file; old != stored.begin()->second) {
            relink(row, old, stored.begin()->second);
        }
        if (row.role.kind == Role::Kind::Symbol && row.role.key == "image" && differs)
            m_newStills.insert(row.role.id);
        return !wasFilled ? Change::Added : differs ? Change::Replaced : Change::None;
    }

    void leaveOut(const IntakeRow &row)
    {
        for (const PieceSource &source : row.piece->sources)
            theme().pairings[source.key] = {};
    }

    void finish(Job &job)
    {
        if (m_intake.evensOut && !m_newStills.empty())
            evenOut(job);
        for (Theme &each : m_package.themes)
            std::erase_if(each.parts, [](const PartLook &part) { return part.saysNothing(); });
        if (!m_intake.remembers)
            theme().pairings = m_before.theme(m_intake.themeId()).pairings;
        keepSkinsFiles(m_before, m_package);
        const NamedFiles named(m_package, theme().id);
        for (const auto &[key, pairing] : m_earlier) {
            if (m_named.covers(pairing.file) && !named.covers(pairing.file))
                theme().files.erase(pairing.file);
        }
    }

private:
    Theme &theme() { return m_package.theme(m_intake.themeId()); }

    /// The pairings that put these files, or an earlier version of them, in a role that they still have.
    Pairings earlierRevisionOf(const std::vector<PieceSource> &sources, const std::string &role) const
    {
        const auto identityOf = [](const std::string &key) { return PathWords(withoutEnding(qs(key))).identity(); };
        Pairings held;
        bool isRelated = false;
        for (const auto &[key, pairing] : m_earlier) {
            if (pairing.role != role || !m_lookBefore.file(pairing.file)
                || !(m_named.covers(pairing.file) || isNotice(pairing.file)))
                continue;
            held[key] = pairing;
            isRelated = isRelated || pairing.digest == sources.front().digest
                        || identityOf(key) == identityOf(sources.front().key);
        }
        return isRelated ? held : Pairings();
    }

    bool isShared(const std::string &file, const std::string &role) const
    {
        return std::ranges::any_of(
            m_earlier, [&](const auto &each) { return each.second.file == file && each.second.role != role; });
    }

    /// In the place of `old` if that is of the same format and serves no other role; otherwise under a name that no
    /// theme of the machine has for other bytes, since a skin's file hides its parent's.
    std::string store(const LooseFile &file, const std::string &old, const std::string &role)
    {
        if (const auto known = m_stored.find(file.asset->serial); known != m_stored.end())
            return known->second;
        std::string path = old;
        if (old.empty() || isShared(old, role)
            || qs(old).section('.', -1).compare(file.name.section('.', -1), Qt::CaseInsensitive) != 0) {
            Theme all{.files = theme().files};
            for (const Theme &each : m_package.themes) {
                if (m_package.inheritsFrom(each.id, theme().id) || m_package.inheritsFrom(theme().id, each.id))
                    all.files.insert(each.files.begin(), each.files.end());
            }
            path = addFile(all, file);
        }
        if (AssetRef &own = theme().files[path]; !own || own->bytes != file.asset->bytes)
            own = file.asset;
        return m_stored[file.asset->serial] = path;
    }

    void relink(const IntakeRow &row, const std::string &old, const std::string &now)
    {
        if (isShared(old, row.role.text())) {
            Dresser(m_package, m_intake.themeId()).dress(row.role, now, row.piece->traits);
            return;
        }
        for (Theme &each : m_package.themes) {
            if (each.id == theme().id || (m_package.inheritsFrom(each.id, theme().id) && !each.file(old)))
                relinkFile(each, old, now);
        }
    }

    /// Whether the frames differ from those that were there.
    bool animate(const IntakeRow &row, const std::map<std::string, std::string> &stored, bool isRevision)
    {
        const ArtPiece &piece = *row.piece;
        SymbolLook now = m_package.look(theme().id).symbols[row.role.id];
        const Animation &before = now.animations[row.role.key];
        Animation animation{piece.frames, isRevision ? before.loop : row.role.key != "landing"};
        const bool keepsTimes =
            isRevision && before.frames.size() == piece.frames.size()
            && std::ranges::count(piece.frames, Frame().milliseconds, &Frame::milliseconds) == std::ssize(piece.frames);
        for (size_t index = 0; index < animation.frames.size(); ++index) {
            Frame &frame = animation.frames[index];
            frame.image = stored.at(frame.image);
            frame.milliseconds = keepsTimes ? before.frames[index].milliseconds : frame.milliseconds;
        }
        if (const std::string still = now.properties.text("image"); still.empty()) {
            const std::string first = store(stillOf(piece), {}, {});
            theme().symbols[row.role.id].properties["image"] = first;
            m_newStills.insert(row.role.id);
        } else if (m_intake.evensOut || now.properties.contains("scale")) {
            padLikeStill(animation, piece, m_package.look(theme().id).file(still));
        }
        theme().symbols[row.role.id].animations[row.role.key] = animation;
        return animation != before;
    }

    void evenOut(Job &job)
    {
        Theme look = m_package.look(theme().id);
        const Layout layout = layOut(m_package.machine, look);
        const Part *reel = layout.find("reel-0");
        const int rows = m_package.machine.rows.empty() ? 1 : std::max(1, m_package.machine.rows.front());
        std::erase_if(look.symbols, [&](const auto &each) { return !m_newStills.contains(each.first); });
        for (const auto &[id, fit] :
             evenedSymbols(look, reel ? QSizeF(reel->rect().width, reel->rect().height / rows) : QSizeF(1, 1), job))
            theme().symbols[id].properties.overlay(fit);
    }

    const Intake &m_intake;
    Package &m_package;
    const Package m_before;
    const Theme m_lookBefore;
    const Pairings m_earlier;
    const NamedFiles m_named;
    /// Paths in the theme, by the serial of what was put there.
    std::map<std::uint64_t, std::string> m_stored;
    std::set<std::string> m_newStills;
};

std::vector<FileFate> fatesOf(const std::vector<IntakeRow> &rows, const std::vector<Change> &changes)
{
    std::map<QString, FileFate> fates;
    for (size_t index = 0; index < rows.size(); ++index) {
        const IntakeRow &row = rows[index];
        const bool usesAll =
            row.role.kind == Role::Kind::Animation || row.piece->members.empty() || needsJoining(*row.piece, row.role);
        for (const QString &path : row.piece->paths) {
            FileFate &fate = fates.try_emplace(path, FileFate{path}).first->second;
            if (row.role && (usesAll || row.piece->members.front().paths.contains(path))) {
                fate.roles << qs(row.role.text());
                fate.change = std::max(fate.change, changes[index]);
            } else if (fate.reason.isEmpty()) {
                fate.reason = !row.role ? row.reason
                                        : qs(tr("“%1” takes one picture, which is the first of these numbered files")
                                                 .arg(row.role.label.toStdString()));
            }
        }
    }
    QStringList paths;
    for (const auto &[path, fate] : fates)
        paths << path;
    sortNaturally(paths);
    std::vector<FileFate> sorted;
    for (const QString &path : std::as_const(paths))
        sorted.push_back(fates.at(path));
    return sorted;
}

} // namespace

qsizetype IntakeOutcome::usedFiles() const
{
    return std::ranges::count_if(files, [](const FileFate &fate) { return !fate.roles.isEmpty(); });
}

IntakeOutcome carryOut(const Intake &intake, const Package &package, Job &job)
{
    const std::vector<IntakeRow> &rows = intake.rows();
    IntakeOutcome outcome{package, std::vector<Change>(rows.size())};
    for (const std::string &id : intake.newSymbols()) {
        const bool isPaired = std::ranges::any_of(rows, [&](const IntakeRow &row) {
            return row.role.id == id && (row.role.kind == Role::Kind::Symbol || row.role.kind == Role::Kind::Animation);
        });
        if (isPaired && std::ranges::count(outcome.package.machine.allSymbolIds(), id) == 0)
            outcome.package.machine.spin.symbols.push_back({id});
    }
    std::vector<size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t index) {
        const Role &role = rows[index].role;
        return std::tuple(role.kind, role.inFreeSpins, role.key != "image", role.id);
    });
    Importer importer(intake, outcome.package);
    for (size_t done = 0; done < order.size(); ++done) {
        job.throwIfCancelled();
        job.setProgress(double(done) / double(order.size()));
        if (const IntakeRow &row = rows[order[done]]; row.role)
            outcome.changes[order[done]] = importer.fill(row, job);
        else if (row.isSettled)
            importer.leaveOut(row);
    }
    importer.finish(job);
    outcome.files = fatesOf(rows, outcome.changes);
    // Of numbered files, only those that differ were replaced.
    const Pairings &was = package.theme(intake.themeId()).pairings,
                   &now = outcome.package.theme(intake.themeId()).pairings;
    for (FileFate &fate : outcome.files) {
        if (const std::string key = fate.file.toStdString();
            was.contains(key) && now.contains(key) && was.at(key) == now.at(key))
            fate.change = Change::None;
    }
    return outcome;
}

} // namespace rw
