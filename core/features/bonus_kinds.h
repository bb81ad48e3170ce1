#pragma once

namespace rw {

template <typename... Kinds>
struct KindList {
};

/// Every kind of bonus round beyond free spins, the wheel and the pick round. Naming a kind here is its one
/// registration. Its own files then define bonusFormat<Kind>(), bonusPresenter<Kind>() and bonusEditor<Kind>(), and the
/// linker says which is missing.
using BonusKinds = KindList<struct HoldAndSpin, struct Minefield, struct Scripted>;

} // namespace rw
