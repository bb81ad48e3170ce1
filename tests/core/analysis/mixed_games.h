#pragma once

#include "core/features/game.h"
#include "tests/support/random_machine.h"

#include <QByteArray>

namespace rw::test {

/// A random mix of the parts of format 2, in one of its modes.
inline Game mixedGame(std::uint64_t seed)
{
    const Machine machine = randomMechanics(seed);
    return compileGame(machine, {int(machine.lines.size()), seed % 2 == 0 ? oneCredit : 35,
                                 seed % 5 == 3   ? "ante"
                                 : seed % 5 == 4 ? "buy"
                                                 : ""});
}

inline QByteArray seedLabel(std::uint64_t seed)
{
    return "seed " + QByteArray::number(qulonglong(seed));
}

} // namespace rw::test
