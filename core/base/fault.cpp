#include "core/base/fault.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw {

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
