#include "core/base/fault.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw {

constexpr size_t mostFaults = 5000;

std::string Fault::describe() const
{
    std::string place = path;
    if (line > 0) {
        const std::string position = tr("line %1, column %2").arg(line, column);
        place = path.empty() ? position : path + " (" + position + ')';
    }
    std::vector<std::string> pieces{file, place, message};
    std::erase(pieces, "");
    return joined(pieces, ": ");
}

bool hasErrors(const Faults &faults)
{
    return std::ranges::any_of(faults, [](const Fault &fault) { return fault.severity == Severity::Error; });
}

void addFault(Faults &faults, Fault fault)
{
    if (faults.size() == mostFaults)
        fault = {
            fault.severity, {}, tr("there are more faults; only the first %1 are listed").arg(grouped(mostFaults))};
    if (!isFull(faults))
        faults.push_back(std::move(fault));
}

bool isFull(const Faults &faults)
{
    return faults.size() > mostFaults;
}

std::string keyPath(const std::string &parent, const std::string &key)
{
    return parent.empty() ? key : parent + '.' + key;
}

std::string indexPath(const std::string &parent, size_t index)
{
    return parent + '[' + std::to_string(index) + ']';
}

bool isWithin(const std::string &path, const std::string &ancestor)
{
    return path.starts_with(ancestor)
           && (path.size() == ancestor.size() || path[ancestor.size()] == '.' || path[ancestor.size()] == '[');
}

std::string didYouMean(const std::string &word, const std::vector<std::string> &candidates)
{
    const std::string best = nearest(word, candidates);
    return best.empty() ? std::string() : tr("; did you mean %1?").arg(inQuotes(best));
}

} // namespace rw
