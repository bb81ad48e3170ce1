#include "qml/show/symbol_values.h"

#include "qml/art/words.h"

namespace rw {
namespace {

void addTags(const SpinRules &spin, QHash<QString, QString> &tags)
{
    for (size_t index = 0; index < spin.symbols.size(); ++index) {
        const SymbolRules &symbol = spin.symbols[index];
        QStringList texts;
        for (const PayRule &rule : spin.rules) {
            if (rule.kind != RuleKind::Collect || !rule.matches[0].natural[index] || symbol.value == 0)
                continue;
            texts << exactMoneyText(toRational(symbol.value) * rule.pays[0].value);
        }
        for (const BoostRules &boost : spin.parts.boosts) {
            if (boost.values && boost.count.symbols[index])
                texts << multiplierText(toRational(symbol.value));
        }
        texts.removeDuplicates();
        if (!texts.isEmpty())
            tags[qs(symbol.id)] = texts.join(' ');
    }
}

} // namespace

QHash<QString, QString> valueTags(const Game &game, const SpinRules &spin)
{
    QHash<QString, QString> tags;
    if (!game.mechanics.has(Mechanic::Collectors) && !game.mechanics.has(Mechanic::Boosts))
        return tags;
    for (const int other : game.spins()) {
        for (const SpinRules *played : game.spinOf(other).playedSpins())
            addTags(*played, tags);
    }
    addTags(spin, tags);
    return tags;
}

} // namespace rw
