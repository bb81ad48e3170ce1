#include "core/formats/checksum.h"

#include "core/base/text.h"
#include "core/formats/machine_json.h"
#include "core/machine/mechanics_used.h"

#include <QCryptographicHash>

namespace rw {
namespace {

/// The order of an object's keys means nothing, and the lengths keep different values from running together.
void addToHash(QCryptographicHash &hash, Json &value)
{
    if (value.type == Json::Type::Object)
        std::ranges::sort(value.items, {}, &Json::key);
    const std::string head =
        joined({std::to_string(int(value.type)), std::to_string(value.items.size()), std::to_string(value.key.size()),
                std::to_string(value.text.size()), value.key + value.text},
               ",");
    hash.addData(QByteArrayView(head.data(), qsizetype(head.size())));
    for (Json &item : value.items)
        addToHash(hash, item);
}

} // namespace

Json checksummedJson(const Machine &machine)
{
    // A new member does not compile until it has been called maths, or not.
    const auto &[name, spin, rows, lines, bets, payScale, features, cabinet, modes, winCap, version, targets,
                 constraints] = machine;
    Machine bare;
    std::tie(bare.spin, bare.rows, bare.lines, bare.bets, bare.payScale, bare.features, bare.modes, bare.winCap) =
        std::tie(spin, rows, lines, bets, payScale, features, modes, winCap);
    Json maths = machineToJson(bare);
    std::erase_if(maths.items, [](const Json &item) { return item.key == "format" || item.key == "name"; });
    // Where plays depend on one another, so does the return on the order in which features play.
    if (!mechanicsOf(machine).areWithin(independentPlays))
        maths.add("order", Json::listOf(machine.featureNames()));
    return maths;
}

QString mathsChecksum(const Machine &machine)
{
    Json maths = checksummedJson(machine);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    addToHash(hash, maths);
    return hash.result().toHex();
}

} // namespace rw
