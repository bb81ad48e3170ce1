#include "core/formats/editions.h"

#include "core/base/text.h"
#include "core/formats/machine_json.h"
#include "core/io/json_field.h"
#include "core/io/merge_patch.h"

#include <algorithm>

namespace rw {
namespace {

const std::vector<std::string> sharedKeys{"format", "cabinet", "editions"};

/// What a patch is applied to.
Json inheritedJson(const Machine &own)
{
    Json json = machineToJson(own);
    std::erase_if(json.items, [](const Json &member) { return member.key == "targets"; });
    return json;
}

Json patchFor(const Machine &own, const Machine &machine)
{
    Json patch = mergePatchBetween(inheritedJson(own), machineToJson(machine));
    std::erase_if(patch.items, [](const Json &member) { return std::ranges::count(sharedKeys, member.key) > 0; });
    return patch;
}

/// Reading fills in defaults and tidies, so machines are compared as they are written.
bool isWrittenAlike(const Machine &one, const Machine &other)
{
    return machineToJson(one) == machineToJson(other);
}

/// Only while no edition is in use.
void storeEdition(Package &package, const std::string &id, Machine machine)
{
    machine.cabinet = package.machine.cabinet;
    const Edition edition{id, patchFor(package.machine, machine)};
    if (!isWrittenAlike(mathsOf(package.machine, edition).machine, machine)) {
        throw Error(tr("an edition cannot change the order of symbols, features or modes, nor switch off a key that a "
                       "spin inherits; make that change in the machine's own maths"));
    }
    const auto stored = std::ranges::find(package.editions, id, &Edition::id);
    if (stored != package.editions.end())
        *stored = edition;
    else if (std::ssize(package.editions) < limits::editions)
        package.editions.push_back(edition);
    else
        throw Error(tr("a machine can have at most %1 editions").arg(limits::editions));
}

void leaveEdition(Package &package)
{
    if (!package.inUse)
        return;
    const std::string id = package.inUse->id;
    Machine edited = std::exchange(package.machine, package.inUse->own);
    package.inUse.reset();
    package.machine.cabinet = edited.cabinet;
    if (editionNamed(package.machine, package.editions, id).machine.name == package.machine.name)
        package.machine.name = edited.name;
    const EditionMaths stored = editionNamed(package.machine, package.editions, id);
    if (isWrittenAlike(stored.machine, edited))
        return;
    if (!stored.readWhole)
        throw Error(
            tr("the edition cannot be changed until its text is mended: %1").arg(stored.faults.front().describe()));
    storeEdition(package, id, std::move(edited));
}

} // namespace

std::vector<Edition> readEditions(const Json &root, Faults &faults)
{
    const Field field = Field(&root, {}, faults)["editions"];
    std::vector<Edition> editions;
    for (const Field &member : field.members()) {
        if (member.key().empty()) {
            member.fail(tr("an edition needs a name"));
        } else if (std::ssize(editions) == limits::editions) {
            field.fail(tr("a machine can have at most %1 editions").arg(limits::editions));
            break;
        } else {
            editions.push_back({member.key(), *root.find("editions")->find(member.key())});
            editions.back().patch.key.clear();
        }
    }
    return editions;
}

EditionMaths mathsOf(const Machine &own, const Edition &edition)
{
    EditionMaths maths{edition.id, own};
    Json patch = edition.patch;
    const Field field(&edition.patch, {}, maths.faults);
    for (const Field &member : field.members()) {
        if (std::ranges::count(sharedKeys, member.key()) > 0)
            member.fail(tr("all editions share this key, so none can change it"));
    }
    std::erase_if(patch.items, [](const Json &member) { return std::ranges::count(sharedKeys, member.key) > 0; });
    if (patch.type == Json::Type::Object)
        maths.machine = machineFromJson(mergePatched(inheritedJson(own), patch), maths.faults).value_or(own);
    maths.readWhole = maths.faults.empty();
    addFaultsOfMeaning(maths.machine, maths.faults);
    maths.faults = inEdition(edition.id, std::move(maths.faults));
    return maths;
}

Faults inEdition(const std::string &id, Faults faults)
{
    for (Fault &fault : faults)
        fault.path = keyPath("editions", id) + (fault.path.empty() ? "" : ".") + fault.path;
    return faults;
}

EditionMaths editionNamed(const Machine &own, const std::vector<Edition> &editions, const std::string &id)
{
    std::vector<std::string> ids;
    for (const Edition &edition : editions) {
        if (edition.id == id)
            return mathsOf(own, edition);
        ids.push_back(edition.id);
    }
    throw Error(ids.empty() ? tr("unknown edition %1: the machine has no editions").arg(inQuotes(id))
                            : tr("unknown edition %1").arg(inQuotes(id)) + didYouMean(id, ids));
}

std::vector<EditionMaths> everyEdition(const Package &package)
{
    Package stored = package;
    leaveEdition(stored);
    std::vector<EditionMaths> all{{{}, stored.machine}};
    for (const Edition &edition : stored.editions)
        all.push_back(mathsOf(stored.machine, edition));
    return all;
}

std::vector<std::string> editionIds(const Package &package)
{
    std::vector<std::string> ids;
    std::ranges::transform(package.editions, std::back_inserter(ids), &Edition::id);
    return ids;
}

void useEdition(Package &package, const std::string &id)
{
    leaveEdition(package);
    if (id.empty())
        return;
    Machine machine = editionNamed(package.machine, package.editions, id).machine;
    package.inUse = {id, std::exchange(package.machine, std::move(machine))};
}

std::shared_ptr<const Package> inSoundEdition(const std::shared_ptr<const Package> &package, const std::string &id)
{
    if (id == package->edition())
        return package;
    const auto edition = std::ranges::find(package->editions, id, &Edition::id);
    if (!id.empty() && (edition == package->editions.end() || !mathsOf(package->ownMachine(), *edition).faults.empty()))
        return nullptr;
    auto changed = std::make_shared<Package>(*package);
    useEdition(*changed, id);
    return changed;
}

void keepInEdition(Package &package)
{
    if (!package.inUse)
        return;
    Package stored = package;
    leaveEdition(stored);
    package.editions = std::move(stored.editions);
    package.inUse->own = std::move(stored.machine);
}

void setEdition(Package &package, const std::string &id, const Machine &machine)
{
    const std::string inUse = package.edition();
    leaveEdition(package);
    if (id.empty())
        package.machine = machine;
    else
        storeEdition(package, id, machine);
    useEdition(package, inUse);
}

void changeEveryEdition(Package &package, const std::function<void(Package &)> &change)
{
    const std::string inUse = package.edition();
    leaveEdition(package);
    const Package before = package;
    change(package);
    for (const Edition &edition : before.editions) {
        Package each = before;
        const EditionMaths maths = mathsOf(before.machine, edition);
        each.machine = maths.machine;
        change(each);
        if (maths.readWhole)
            storeEdition(package, edition.id, each.machine);
    }
    useEdition(package, inUse);
}

} // namespace rw
