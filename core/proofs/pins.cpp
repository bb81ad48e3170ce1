#include "core/proofs/pins.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/formats/checksum.h"
#include "core/formats/machine_json.h"
#include "core/io/json_writer.h"

#include <QCryptographicHash>

#include <cmath>

namespace rw {
namespace {

using PinnedFigures = std::map<std::string, double>;

const std::string pinnedErrorEnding = "_error";
const std::string pinnedDigestStart = "sha256:";

Json pinnedDigestOf(const Json &value)
{
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(formatJson(value)), QCryptographicHash::Sha256);
    return pinnedDigestStart + hash.toHex().left(12).toStdString();
}

/// Strips are most of a machine, so only a digest of each is kept.
void digestPinnedStrips(Json &value)
{
    const bool holdsStrips = value.key == "reels" && value.type == Json::Type::List;
    for (Json &item : value.items) {
        if (holdsStrips && item.isContainer())
            item = pinnedDigestOf(item);
        else
            digestPinnedStrips(item);
    }
}

Json pinnedMathsOf(const Machine &machine)
{
    Json maths = checksummedJson(machine);
    digestPinnedStrips(maths);
    return maths;
}

bool isQuotablePin(const Json &value)
{
    return !value.isContainer() && !value.text.starts_with(pinnedDigestStart);
}

/// Either may be null.
void addPinChanges(const std::string &path, const Json *was, const Json *now, std::vector<std::string> &changes)
{
    if (!was) {
        changes.push_back(isQuotablePin(*now) ? tr("%1 is new, and is %2").arg(path, now->text)
                                              : tr("%1 is new").arg(path));
    } else if (!now) {
        changes.push_back(isQuotablePin(*was) ? tr("%1 was %2, and is now left out").arg(path, was->text)
                                              : tr("%1 is gone").arg(path));
    } else if (was->type == Json::Type::Object && now->type == was->type) {
        for (const Json &member : was->items)
            addPinChanges(keyPath(path, member.key), &member, now->find(member.key), changes);
        for (const Json &member : now->items) {
            if (!was->find(member.key))
                addPinChanges(keyPath(path, member.key), nullptr, &member, changes);
        }
    } else if (was->type == Json::Type::List && now->type == was->type) {
        if (was->items.size() != now->items.size()) {
            changes.push_back(
                tr("the length of %1 was %2, and is now %3").arg(path, was->items.size(), now->items.size()));
            return;
        }
        for (size_t index = 0; index < was->items.size(); ++index)
            addPinChanges(indexPath(path, index), &was->items[index], &now->items[index], changes);
    } else if (was->type != now->type || was->text != now->text) {
        changes.push_back(isQuotablePin(*was) && isQuotablePin(*now)
                              ? tr("%1 was %2, and is now %3").arg(path, was->text, now->text)
                              : tr("%1 has changed").arg(path));
    }
}

/// Of a sample, only the RTP is steady enough to pin.
void addPinnedFigures(PinnedFigures &pinned, const Machine &machine, const Wager &wager, Job &job)
{
    const Figures figures =
        analyse(compileGame(machine, wager), {.patienceSeconds = 2, .samplingSeconds = 1, .wantedError = 0.002}, job);
    const auto pin = [&](const std::string &name, double value) {
        // The last digits depend on the order in which threads add up.
        pinned[wager.mode.empty() ? name : "modes." + wager.mode + '.' + name] =
            QString::number(value, 'g', 11).toDouble();
    };
    pin("rtp", figures.rtp);
    if (!figures.isRtpExact || figures.rtpError > 0) {
        pin("rtp" + pinnedErrorEnding, figures.rtpError);
        return;
    }
    for (const RtpPart &part : figures.parts) {
        if (part.feature >= 0)
            pin("features." + machine.features[size_t(part.feature)].name + ".rtp", part.rtp);
    }
    if (figures.exact) {
        pin("hit_frequency", figures.hitFrequency);
        pin("std_dev", figures.stdDev);
        pin("max_win", toCredits(figures.maxWin).toDouble());
    }
}

PinnedFigures pinnedFiguresOf(const Machine &machine, Job &job)
{
    PinnedFigures pinned;
    Wager wager = machine.defaultWager();
    addPinnedFigures(pinned, machine, wager, job);
    for (const BetMode &mode : machine.modes) {
        wager.mode = mode.id;
        addPinnedFigures(pinned, machine, wager, job);
    }
    return pinned;
}

double pinnedErrorOf(const PinnedFigures &figures, const std::string &name)
{
    const auto error = figures.find(name + pinnedErrorEnding);
    return error == figures.end() ? 0 : error->second;
}

std::string pinnedFigureText(const PinnedFigures &figures, const std::string &name)
{
    const bool isShare = name.ends_with("rtp") || name.ends_with("hit_frequency");
    const auto spell = [&](double value, int digits) {
        return localDecimal(QString::number(isShare ? value * 100 : value, 'g', digits).toStdString())
               + (isShare ? "%" : "");
    };
    const double error = pinnedErrorOf(figures, name);
    return error > 0 ? spell(figures.at(name), 4) + " ± " + spell(error, 2) : spell(figures.at(name), 8);
}

} // namespace

MathsPin pinMaths(const std::string &edition, const Machine &machine, Job &job)
{
    return {edition, mathsChecksum(machine).toStdString(), pinnedFiguresOf(machine, job), pinnedMathsOf(machine)};
}

std::vector<std::string> keysChangedSince(const MathsPin &pin, const Machine &machine)
{
    constexpr size_t mostNamed = 40;
    const std::string checksum = mathsChecksum(machine).toStdString();
    std::vector<std::string> changes;
    if (checksum == pin.checksum)
        return changes;
    const Json now = pinnedMathsOf(machine);
    if (!pin.maths.items.empty())
        addPinChanges({}, &pin.maths, &now, changes);
    if (const auto more = std::ssize(changes) - std::ptrdiff_t(mostNamed); more > 0) {
        changes.resize(mostNamed);
        changes.push_back(tr("%n more key(s) changed", nullptr, more));
    }
    changes.push_back(tr("the checksum was %1, and is now %2").arg(pin.checksum.substr(0, 12), checksum.substr(0, 12)));
    return changes;
}

std::vector<std::string> figuresChangedSince(const MathsPin &pin, const Machine &machine, Job &job)
{
    std::vector<std::string> changes;
    // Another sample of the same maths would only show its noise.
    const bool isSame = mathsChecksum(machine).toStdString() == pin.checksum;
    if (pin.figures.empty() || (isSame && pinnedErrorOf(pin.figures, "rtp") > 0))
        return changes;
    const PinnedFigures now = pinnedFiguresOf(machine, job);
    for (const auto &[name, was] : pin.figures) {
        const double error = pinnedErrorOf(pin.figures, name) + pinnedErrorOf(now, name);
        if (name.ends_with(pinnedErrorEnding) || !now.contains(name) || (isSame && error > 0)
            || std::abs(now.at(name) - was) <= error + 1e-8 * std::abs(was))
            continue;
        const std::string before = pinnedFigureText(pin.figures, name), after = pinnedFigureText(now, name);
        if (name == "rtp")
            changes.insert(changes.begin(), tr("the RTP was %1, and is now %2").arg(before, after));
        else
            changes.push_back(tr("the figure %1 was %2, and is now %3").arg(name, before, after));
    }
    return changes;
}

} // namespace rw
