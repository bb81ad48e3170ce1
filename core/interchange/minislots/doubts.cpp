#include "core/interchange/minislots/doubts.h"

#include "core/base/text.h"
#include "core/interchange/minislots/sandbox.h"

#include <algorithm>

namespace rw::minislots {

std::vector<Doubt> doubtsOf(Sandbox &sandbox)
{
    static const QStringList kinds{"lacking", "order", "chance", "clock", "world", "file"};
    const auto upTo = [](const LuaValue &value, double most) {
        return int(std::clamp(value.toNumber().value_or(0), 0.0, most));
    };
    std::vector<Doubt> doubts;
    const LuaValue listed = sandbox.call("doubts");
    for (const LuaValue &each : listed.items) {
        const qsizetype kind = kinds.indexOf(QString::fromStdString(each["kind"].text));
        doubts.push_back({Doubt::Kind(std::max<qsizetype>(kind, 0)),
                          QString::fromStdString(each["name"].text).simplified().left(120).toStdString(),
                          sandbox.placeOf(each), upTo(each["number"], 1e9), upTo(each["others"], 32),
                          each["is_paid"].isTrue()});
    }
    return doubts;
}

std::string describeDependence(const Doubt &doubt, const std::vector<std::string> &keys)
{
    const auto filled = [&](const Text &text) { return text.arg(doubt.place, doubt.name, joined(keys, ", ")); };
    switch (doubt.kind) {
    case Doubt::Kind::Lacking:
        return filled(tr("%1: %2 decides %3, and only a running Luanti can tell what it gives. Write that value into "
                         "the script in its place."));
    case Doubt::Kind::Order:
        return filled(tr("%1: the order of %2 decides %3. In Luanti it can change from one start to the next; here it "
                         "is alphabetical."));
    case Doubt::Kind::Chance:
        return filled(tr("%1: random numbers from %2 decide %3 as the mod loads, so in Luanti the machine differs from "
                         "one start to the next. This is one of its forms."));
    case Doubt::Kind::Clock:
        return filled(tr("%1: the time from %2 decides %3, so in Luanti the machine is not always the same. This is "
                         "one of its forms."));
    case Doubt::Kind::World:
        return filled(tr("%1: %2 decides %3. It is taken as in a new world, with the default settings and only the "
                         "mods that this one needs."));
    case Doubt::Kind::File:
        break;
    }
    return filled(tr("%1: the script looks for the world's file %2, which is taken to be absent, as in a new world."));
}

} // namespace rw::minislots
