#include "core/theme/moments.h"

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/machine/mechanics_used.h"
#include "core/theme/sequences.h"

#include <algorithm>
#include <sstream>

namespace rw {
namespace {

using NamedMoments = std::vector<std::pair<std::string, std::string>>;

bool canCome(const MomentKind &kind, const Machine &machine, const Mechanics &used)
{
    using enum Mechanic;
    static const std::map<std::string, Mechanic> needs{{"retrigger", FreeSpins},
                                                       {"cascade", Cascades},
                                                       {"heights", Heights},
                                                       {"replace", Modifiers},
                                                       {"throw", Modifiers},
                                                       {"spread", Modifiers},
                                                       {"stick", StickyCells},
                                                       {"collect", Collectors},
                                                       {"multiply", Boosts},
                                                       {"meter", Meter},
                                                       {"variant", Variants},
                                                       {"choice", Choices},
                                                       {"special", SpecialSymbol},
                                                       {"expand", SpecialSymbol},
                                                       {"jackpot", Jackpots},
                                                       {"cap", WinCap},
                                                       {"mode", Modes}};
    if (kind.subject == MomentKind::Subject::Feature || kind.keyword == "anticipation")
        return !machine.features.empty();
    const auto need = needs.find(kind.keyword);
    return need == needs.end() || used.has(need->second) || (kind.keyword == "multiply" && used.has(Meter));
}

NamedMoments subjectsOf(const MomentKind &kind, const Machine &machine, const Theme &look)
{
    NamedMoments subjects;
    switch (kind.subject) {
    case MomentKind::Subject::None:
        break;
    case MomentKind::Subject::Reel:
        for (int reel = 0; reel < machine.reelCount(); ++reel)
            subjects.emplace_back(std::to_string(reel), tr("Reel %1").arg(reel + 1));
        break;
    case MomentKind::Subject::Symbol:
        for (const std::string &id : machine.allSymbolIds())
            subjects.emplace_back(id, look.symbolName(id));
        break;
    case MomentKind::Subject::Tier:
        for (const Animated &tier : tiersOf(look))
            subjects.emplace_back(tier.id, tier.properties.text("text", tier.id));
        break;
    case MomentKind::Subject::Feature:
        for (const std::string &name : machine.featureNames())
            subjects.emplace_back(name, name);
        break;
    }
    return subjects;
}

} // namespace

const std::vector<MomentKind> &momentKinds()
{
    using enum MomentKind::Subject;
    static const std::vector<MomentKind> kinds{{"idle", tr("Idle"), None, true},
                                               {"spin", tr("Spinning"), None, true},
                                               {"reel_stop", tr("Reel stops"), Reel},
                                               {"anticipation", tr("Anticipation"), None, true},
                                               {"land", tr("Symbol lands"), Symbol, false, true},
                                               {"win", tr("Symbol wins"), Symbol, true, true},
                                               {"tier", tr("Win tier"), Tier, true},
                                               {"intro", tr("Feature intro"), Feature, true},
                                               {"feature", tr("During a feature"), Feature, true},
                                               {"outro", tr("Feature outro"), Feature, true},
                                               {"retrigger", tr("More free spins")},
                                               {"cascade", tr("Cascade"), None, false, true},
                                               {"heights", tr("Reels change height")},
                                               {"replace", tr("Mystery symbols open"), None, false, true},
                                               {"throw", tr("Symbols fly in"), None, false, true},
                                               {"spread", tr("Symbols spread"), None, false, true},
                                               {"stick", tr("Symbols stick"), None, false, true},
                                               {"collect", tr("Values are collected"), None, false, true},
                                               {"multiply", tr("A win is multiplied"), None, false, true},
                                               {"meter", tr("The meter rises")},
                                               {"special", tr("The special symbol is drawn")},
                                               {"expand", tr("The special symbol expands"), None, false, true},
                                               {"variant", tr("A variant is played")},
                                               {"choice", tr("A choice is offered")},
                                               {"jackpot", tr("A jackpot is won"), None, true},
                                               {"cap", tr("The maximum win is reached")},
                                               {"mode", tr("A round starts in a mode")}};
    return kinds;
}

const MomentKind *kindOfMoment(const std::string &moment)
{
    const auto found =
        std::ranges::find(momentKinds(), std::string_view(moment).substr(0, moment.find(':')), &MomentKind::keyword);
    return found == momentKinds().end() ? nullptr : &*found;
}

std::string subjectOfMoment(const std::string &moment)
{
    const size_t colon = moment.find(':');
    return colon == std::string::npos ? std::string() : moment.substr(colon + 1);
}

std::string momentProblem(const std::string &moment)
{
    const MomentKind *kind = kindOfMoment(moment);
    if (!kind) {
        std::vector<std::string> known;
        std::ranges::transform(momentKinds(), std::back_inserter(known), &MomentKind::keyword);
        return tr("%1 is not a moment").arg(inQuotes(moment)) + didYouMean(moment.substr(0, moment.find(':')), known);
    }
    if (moment != kind->keyword && kind->subject == MomentKind::Subject::None)
        return tr("the moment %1 takes nothing after a colon").arg(inQuotes(kind->keyword));
    return {};
}

std::vector<std::string> momentsIn(const std::string &text)
{
    std::vector<std::string> moments;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        // The id of a symbol or a feature may have spaces in it.
        if (!moments.empty() && !kindOfMoment(word) && !subjectOfMoment(moments.back()).empty())
            moments.back() += ' ' + word;
        else
            moments.push_back(word);
    }
    return moments;
}

std::vector<std::pair<std::string, std::string>> momentsOf(const Machine &machine, const Theme &look)
{
    const Mechanics used = mechanicsOf(machine);
    NamedMoments moments;
    for (const MomentKind &kind : momentKinds()) {
        if (!canCome(kind, machine, used))
            continue;
        moments.emplace_back(kind.keyword, kind.label);
        for (const auto &[id, label] : subjectsOf(kind, machine, look))
            moments.emplace_back(kind.keyword + ':' + id, kind.label + ": " + label);
    }
    return moments;
}

bool Occurrence::answers(const std::string &binding) const
{
    return moment.starts_with(binding) && (moment.size() == binding.size() || moment.find(':') == binding.size());
}

} // namespace rw
