#include "editor/exchange/intake/intake.h"

#include "core/machine/edits.h"
#include "core/theme/named_files.h"
#include "editor/exchange/intake/animated_file.h"
#include "qml/art/words.h"

namespace rw {
namespace {

constexpr int rememberedScore = 1000;

/// What rivals for a role are judged by, in that order.
struct Merit {
    Merit(const ArtPiece &piece, int ofGuess)
        : score(ofGuess)
    {
        const PathWords wording(withoutEnding(piece.name));
        const QString ending = piece.sources.front().file.name.section('.', -1).toLower();
        isCurrent = !wording.says("old");
        version = wording.version;
        isFinal = wording.says("final new latest updated fixed approved");
        pixels = ending == "svg" ? INT_MAX : qint64(piece.traits.size.width()) * piece.traits.size.height();
        isLossless = QStringList{"png", "wav", "flac"}.contains(ending);
    }
    auto operator<=>(const Merit &) const = default;

    bool isCurrent = false;
    int score = 0;
    std::vector<qint64> version;
    bool isFinal = false;
    qint64 pixels = 0;
    bool isLossless = false;
};

QString whyPassedOverFor(const ArtPiece &piece, const ArtPiece &winner, const Role &role)
{
    const Merit own(piece, 0), other(winner, 0);
    const std::string name = winner.name.toStdString();
    if (own.isCurrent < other.isCurrent || own.version < other.version)
        return qs(tr("“%1” is a later version").arg(name));
    if (own.pixels < other.pixels
        && PathWords(withoutEnding(piece.name)).identity() == PathWords(withoutEnding(winner.name)).identity())
        return qs(tr("“%1” has a higher resolution").arg(name));
    return qs(tr("“%1” is used for “%2” instead").arg(name, role.label.toStdString()));
}

/// "Sym_03 Red Parrot@2x.png" gives "red-parrot". A part keeps the words of the trade, and a symbol does not.
std::string idFor(const ArtPiece &piece, bool isSymbol)
{
    const PathWords wording(withoutEnding(piece.name));
    const QStringList aside{"symbol", "icon", "animation", "sheet", "win", "idle", "landing", "loop", "blur"};
    for (const int depth : {0, 1}) {
        QStringList words;
        for (size_t at = 0; at < wording.words.size(); ++at) {
            const Word &word = wording.words[at];
            // The number of "H1" is part of its name.
            const bool isRank = word.isCount && !words.isEmpty() && words.last().size() <= 2
                                && wording.words[at - 1].at + wording.words[at - 1].length == word.at;
            if (word.depth == depth && isRank)
                words.last() += word.spelled;
            else if (word.depth == depth && !word.isNoise && !(isSymbol && aside.contains(word.meaning)))
                words << word.spelled;
        }
        if (const QString id = words.join('-').left(40); !id.isEmpty())
            return (id.size() == 1 ? id.toUpper() : id).toStdString();
    }
    return isSymbol ? "symbol" : "picture";
}

} // namespace

Intake::Intake(const QStringList &paths, const Package &package, const std::string &themeId, Job &job)
    : m_machine(package.machine)
    , m_look(package.look(themeId))
    , m_themeId(m_look.id)
{
    m_look.pairings = package.theme(themeId).pairings;
    for (const auto &[key, pairing] : m_look.pairings) {
        if (const QString identity = PathWords(withoutEnding(qs(key))).identity();
            !pairing.role.empty() && !identity.isEmpty())
            m_keysByIdentity[{assetKindOf(qs(pairing.file)), identity}] = key;
    }
    const NamedFiles named(package, m_themeId);
    for (const auto &[path, asset] : m_look.files) {
        if (named.covers(path) || isNotice(path))
            m_filesInUse.insert(path);
    }
    const SymbolSpotter names(m_machine, m_look);
    Delivery delivery = readDelivery(
        paths,
        [&](const QString &path) { return names.find(names.wordingOf(path)).value_or(SymbolSpotter::Mention()).id; },
        job);
    m_folder = delivery.name;
    for (ArtPiece &piece : delivery.pieces) {
        // Numbered files that the artist took apart and paired one by one stay apart.
        std::set<std::string> roles;
        for (const ArtPiece &member : piece.members) {
            if (const auto found = m_look.pairings.find(member.sources.front().key); found != m_look.pairings.end())
                roles.insert(found->second.role);
        }
        bool wasCutUp = false;
        for (size_t number = 1; piece.moves() && number <= piece.frames.size(); ++number)
            wasCutUp = wasCutUp || m_look.pairings.contains(piece.sources.front().key + '/' + std::to_string(number));
        for (ArtPiece &each : roles.size() > 1 || wasCutUp ? takenApart(piece) : std::vector{std::move(piece)})
            m_rows.push_back({std::make_shared<ArtPiece>(std::move(each))});
    }
    matchUnsettled();

    double least = 1, most = 0;
    for (const IntakeRow &row : m_rows) {
        if (row.role.kind == Role::Kind::Symbol && row.role.key == "image") {
            least = std::min(least, row.piece->traits.fill());
            most = std::max(most, row.piece->traits.fill());
        }
    }
    evensOut = least < 0.65 * most;
}

std::optional<Guess> Intake::remembered(const ArtPiece &piece) const
{
    if (!piece.problem.isEmpty() || piece.kind == AssetKind::Other)
        return std::nullopt;
    const PieceSource &source = piece.sources.front();
    auto found = m_look.pairings.find(source.key);
    const bool isSameFile = found != m_look.pairings.end();
    if (!isSameFile) {
        // A revision may have a new version in its name, or be in another format.
        const auto alike = m_keysByIdentity.find({piece.kind, PathWords(withoutEnding(qs(source.key))).identity()});
        found = alike == m_keysByIdentity.end() ? m_look.pairings.end() : m_look.pairings.find(alike->second);
    }
    if (found == m_look.pairings.end())
        return std::nullopt;
    const Pairing &pairing = found->second;
    if (pairing.role.empty())
        return Guess{{}, 0, qs(tr("it was left out of an earlier import"))};
    const auto role = std::ranges::find(m_roles, pairing.role, &Role::text);
    if (role == m_roles.end() || role->takes() != piece.kind)
        return std::nullopt;
    // Its shape, and not its name, may have been what told one backdrop from the other.
    if (!isSameFile && role->kind == Role::Kind::Backdrop && (role->id == "portrait") != (piece.traits.aspect() < 1))
        return std::nullopt;
    if (pairing.digest == source.digest && !m_filesInUse.contains(pairing.file))
        return Guess{{}, 0, qs(tr("it has not changed, and was taken out of the theme since the last import"))};
    return Guess{*role, rememberedScore};
}

void Intake::matchUnsettled()
{
    QStringList names;
    for (const IntakeRow &row : m_rows) {
        if (row.piece->problem.isEmpty())
            names << row.piece->name;
    }
    const Matcher matcher(m_machine, m_look, m_folder, names);
    m_roles = matcher.roles();
    m_roles.insert(m_roles.end(), m_newParts.begin(), m_newParts.end());

    std::map<std::string, std::pair<size_t, Merit>> holders;
    for (size_t index = 0; index < m_rows.size(); ++index) {
        IntakeRow &row = m_rows[index];
        Guess guess{row.role, 2 * rememberedScore, row.reason};
        if (!row.isSettled) {
            const std::optional<Guess> earlier = remembered(*row.piece);
            guess = earlier ? *earlier : matcher.guess(*row.piece);
        }
        if (const std::string excess = whyNotJoined(*row.piece, guess.role); !excess.empty())
            guess = {{}, 0, qs(excess)};
        row.role = guess.role;
        row.reason = guess.reason;
        if (!row.role)
            continue;
        Merit merit(*row.piece, guess.score);
        merit.isCurrent = merit.isCurrent || row.isSettled;
        if (const auto [holder, isFirst] = holders.try_emplace(row.role.text(), index, merit);
            holder->second.second < merit)
            holder->second = {index, merit};
    }
    for (size_t index = 0; index < m_rows.size(); ++index) {
        IntakeRow &row = m_rows[index];
        if (const size_t holder = row.role ? holders.at(row.role.text()).first : index; holder != index)
            row.reason = whyPassedOverFor(*row.piece, *m_rows[holder].piece, std::exchange(row.role, {}));
    }
}

bool Intake::suits(size_t row, const Role &role) const
{
    const ArtPiece &piece = *m_rows[row].piece;
    return piece.problem.isEmpty() && (!role || role.takes() == piece.kind);
}

void Intake::pair(size_t row, const Role &role)
{
    if (!suits(row, role))
        return;
    if (const std::string excess = whyNotJoined(*m_rows[row].piece, role); !excess.empty()) {
        m_rows[row] = {m_rows[row].piece, {}, qs(excess)};
        return;
    }
    for (IntakeRow &other : m_rows) {
        if (role && other.role == role)
            other = {other.piece,
                     {},
                     qs(tr("“%1” is used for “%2” instead")
                            .arg(m_rows[row].piece->name.toStdString(), role.label.toStdString())),
                     true};
    }
    m_rows[row] = {m_rows[row].piece, role, role ? QString() : qs(tr("you left it out")), true};
}

void Intake::makeSymbol(size_t row)
{
    const ArtPiece &piece = *m_rows[row].piece;
    if (!suits(row, {Role::Kind::Symbol}))
        return;
    std::string id = idFor(piece, true);
    // Its still and its animations may be chosen together.
    if (std::ranges::count(m_newSymbols, id) > 0 && m_rows[row].role.id == id)
        return;
    id = unusedName(id, m_machine.allSymbolIds());
    m_newSymbols.push_back(id);
    m_machine.spin.symbols.push_back({id});
    m_rows[row].isSettled = false;
    matchUnsettled();
    if (m_rows[row].role.id != id) {
        pair(row, *std::ranges::find_if(m_roles, [&](const Role &role) {
                 return role.id == id && role.key == (piece.moves() ? "win" : "image");
             }));
    }
}

void Intake::makePart(size_t row)
{
    if (!suits(row, {Role::Kind::Part}))
        return;
    std::vector<std::string> taken = builtInPartIds();
    std::ranges::transform(m_roles, std::back_inserter(taken), [](const Role &role) {
        return role.kind == Role::Kind::Symbol || role.kind == Role::Kind::Animation ? std::string() : role.id;
    });
    const std::string id = unusedName(idFor(*m_rows[row].piece, false), taken);
    m_roles.push_back(m_newParts.emplace_back(Role{Role::Kind::Part, id, "image", false, qs(id)}));
    pair(row, m_newParts.back());
}

void Intake::replace(size_t row, std::vector<ArtPiece> pieces)
{
    auto place = m_rows.erase(m_rows.begin() + qsizetype(row));
    for (ArtPiece &piece : pieces)
        place = m_rows.insert(place, {std::make_shared<ArtPiece>(std::move(piece))}) + 1;
    matchUnsettled();
}

} // namespace rw
