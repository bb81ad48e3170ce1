#include "core/interchange/tables/advice.h"

#include <algorithm>

namespace rw {
namespace {

struct AdviceTrial {
    const std::function<void(const TableOptions &, TableReading &)> &read;
    std::ptrdiff_t cellsLeft = 400'000;

    /// What still stops the reading when the advice is taken. Once the budget is spent, advice stands untried.
    std::optional<TableError> obstacle(const TableOptions &before, const Remedy &remedy, std::set<std::string> taken)
    {
        const TableOptions options = following(before, remedy);
        for (const TableSetting &setting : tableSettings()) {
            const QString value = options.value(setting.key);
            if (!value.isEmpty() && !(setting.goesWith(options.kind) && setting.accepts(value)))
                return TableError(setting.key);
        }
        // Lists may grow, but no other answer is taken back.
        taken.insert({"as", remedy.key == "skip" || remedy.key == "keep" || remedy.key == "codes" ? "as" : remedy.key});
        TableReading reading;
        try {
            if (cellsLeft > 0)
                read(options, reading);
            cellsLeft -= std::ssize(reading.sheet.cells);
        } catch (const TableError &error) {
            cellsLeft -= std::ssize(reading.sheet.cells) + 2'000;
            if (std::ranges::all_of(error.remedies, [&](const Remedy &next) {
                    return taken.contains(next.key) || obstacle(options, next, taken);
                }))
                return error;
        }
        return std::nullopt;
    }
};

} // namespace

TableOptions following(TableOptions options, const Remedy &remedy)
{
    const QString value = QString::fromStdString(remedy.value);
    const std::vector<std::string> &kinds = tableKindKeywords();
    if (remedy.key == "as")
        options.kind = TableKind(std::ranges::find(kinds, remedy.value) - kinds.begin());
    else if (remedy.key == "sheet")
        options.sheet = value;
    else if (remedy.key == "reshape")
        options.reshape = true;
    else if (remedy.key == "codes")
        options.codes[value.section('=', 0, 0)] = value.section('=', 1);
    else
        options.settings[remedy.key] = value;
    return options;
}

void withTriedAdvice(const TableOptions &options, TableReading &reading,
                     const std::function<void(const TableOptions &, TableReading &)> &read)
{
    try {
        read(options, reading);
    } catch (const TableError &error) {
        AdviceTrial trial{read};
        Remedies working;
        std::string further;
        for (const Remedy &remedy : error.remedies) {
            const std::optional<TableError> obstacle = trial.obstacle(options, remedy, {});
            if (!obstacle)
                working.push_back(remedy);
            else if (further.empty() && remedy.key != "as" && obstacle->cause != error.cause)
                further = obstacle->cause;
        }
        TableError tried(working.empty() && !further.empty()
                             ? tr("%1; and once that is settled: %2").arg(error.cause, further)
                             : error.cause,
                         working);
        tried.cell = error.cell;
        throw tried;
    }
}

} // namespace rw
