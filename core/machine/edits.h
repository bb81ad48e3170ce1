#pragma once

#include "core/machine/machine.h"

namespace rw {

/// Gives the machine one reel for each of `rows`, adapting strips, lines, patterns and count tables.
/// Returns a sentence for each thing that was lost.
std::vector<std::string> reshape(Machine &machine, const std::vector<int> &rows);

/// Renames it in every spin.
void renameSymbol(Machine &machine, const std::string &from, const std::string &to);
/// Removes it from the symbol list that `spin` plays with, and from the strips, rules and parts of
/// every spin that shares that list. Returns what was lost with it.
std::vector<std::string> removeSymbol(Machine &machine, const SpinId &spin, const std::string &id);

void renameFeature(Machine &machine, int feature, const std::string &to);
/// The modes and options that started it go too, and so do the rules, unless they also pay.
void removeFeature(Machine &machine, int feature);

/// Stores a spin, which from then on gives itself the keys that changed.
void setSpin(Machine &machine, const SpinId &id, const SpinDesign &spin);
/// Gives a free spin, a mode or a variant its own copy of a key, or takes it away.
void setOwnKey(Machine &machine, const SpinId &id, SpinKey key, bool own);

/// Replaces the lines, keeping the line buttons within their number.
void setLines(Machine &machine, std::vector<Line> lines);
/// Up to `count` different lines for the window: the straight ones, then the usual shapes, smoothest first.
std::vector<Line> usualLines(const std::vector<int> &rows, int count);

/// The rule as another kind, keeping what both have.
Rule convertedRule(Rule rule, RuleKind kind, int reels);
/// `stem`, or `stem` with the first number that makes it different from all of `taken`.
std::string unusedName(const std::string &stem, const std::vector<std::string> &taken);

} // namespace rw
