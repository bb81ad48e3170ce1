#include "core/review/edition_review.h"

#include "core/formats/editions.h"

namespace rw {

void addFaultsOfEditions(const Package &package, Faults &faults, Job &job, UnknownReturns unknown)
{
    const Faults shared = faults;
    for (const Edition &edition : package.editions) {
        if (edition.id == package.edition())
            continue;
        const EditionMaths maths = mathsOf(package.ownMachine(), edition);
        Faults found = maths.faults;
        if (found.empty()) {
            found = reviewMachine(maths.machine, job, unknown).faults;
            std::erase_if(found, [&](const Fault &fault) { return std::ranges::count(shared, fault) > 0; });
            found = inEdition(edition.id, found);
        }
        for (Fault &fault : found)
            addFault(faults, std::move(fault));
    }
}

} // namespace rw
