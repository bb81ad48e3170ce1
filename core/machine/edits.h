#pragma once

#include "core/machine/machine.h"

namespace rw {

/// Gives the machine one reel for each of `rows`, adapting strips, lines, patterns and count tables.
/// Returns a sentence for each thing that was lost.
std::vector<std::string> reshape(Machine &machine, const std::vector<int> &rows);

/// Renames it in the paid spin and in every free spin.
void renameSymbol(Machine &machine, const std::string &from, const std::string &to);
/// Removes it from the symbol list that `feature` plays with (-1 is the paid spin), and from the strips and rules of
/// every spin that shares that list. Returns what was lost with it.
std::vector<std::string> removeSymbol(Machine &machine, int feature, const std::string &id);

void renameFeature(Machine &machine, int feature, const std::string &to);
/// The scatter rules that started it go too, unless they also pay.
void removeFeature(Machine &machine, int feature);

/// Stores `spin` as the paid spin (-1) or a free spin, which from then on gives itself the keys that changed.
void setSpin(Machine &machine, int feature, const SpinDesign &spin);
/// Gives a free spin its own copy of a key, or takes it away.
void setOwnKey(Machine &machine, int feature, SpinKey key, bool own);

/// Replaces the lines, keeping the line buttons within their number.
void setLines(Machine &machine, std::vector<Line> lines);
/// Up to `count` different lines for the window: the straight ones, then the usual shapes, smoothest first.
std::vector<Line> usualLines(const std::vector<int> &rows, int count);

/// The rule as another kind, keeping what both have.
Rule convertedRule(Rule rule, RuleKind kind, int reels);
/// `stem`, or `stem` with the first number that makes it different from all of `taken`.
std::string unusedName(const std::string &stem, const std::vector<std::string> &taken);

} // namespace rw
