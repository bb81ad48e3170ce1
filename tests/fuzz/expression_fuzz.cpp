// Needs: core/base/decimal.cpp core/base/fault.cpp core/base/money.cpp core/base/rational.cpp core/base/text.cpp
// Needs: core/features/script/expression.cpp core/features/script/expression_parser.cpp
// Needs: core/features/script/fraction.cpp core/features/script/wording.cpp

#include "core/features/script/wording.h"

#include <cstdlib>
#include <numeric>

using namespace rw;

namespace {

const std::vector<std::string> names{"a", "b", "big", "zero"};
const std::vector<Fraction> values{{3}, {-7, 2}, {Fraction::largest}, {}};

void require(bool holds)
{
    if (!holds)
        std::abort();
}

} // namespace

/// Any text is either refused at one of its columns, or gives a number in lowest terms that reads back as itself.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    const std::string text(data, data + size);
    const auto tryOut = [size](const auto &read) {
        try {
            read();
        } catch (const ScriptError &error) {
            require(error.mistake.column >= 1 && size_t(error.mistake.column) <= size + 1);
        }
    };
    tryOut([&] {
        const Fraction value = Expression(text, names).evaluate(values);
        require(value.bottom > 0 && std::gcd(value.top, value.bottom) == 1);
        require(Expression(value.text(), {}).evaluate({}) == value);
    });
    tryOut([&] { Wording(text, names).filled(values, [](Fraction value, bool) { return value.text(); }); });
    require(withNameChanged(text, "a", "a") == text && wordingWithNameChanged(text, "a", "a") == text);
    return 0;
}
