#include "core/cabinet/ledger/audit.h"
#include "app/books.h"
#include "app/output.h"

namespace rw {
namespace {

void printReport(const AuditReport &report)
{
    Table table("lr");
    table.addRow({tr("Machines"), grouped(report.machines)});
    table.addRow({tr("Rounds"), grouped(report.rounds)});
    for (const auto &[edition, rounds] : report.editions)
        table.addRow({tr("Rounds on edition %1").arg(inQuotes(edition)), grouped(rounds)});
    table.addRow({tr("Rounds unfinished"), grouped(report.unfinishedRounds)});
    table.addRow({tr("Rounds played again"), grouped(report.replayedRounds)});
    table.addRow({tr("Cash movements"), grouped(report.movements)});
    print(table.text() + (report.ok() ? tr("The books balance.") : tr("The books did not pass the audit.")) + '\n');
}

int runAudit(const Arguments &arguments)
{
    return withBooks(arguments, [&](const QString &folder) {
        const AuditReport report = auditProfile(folder);
        for (const std::string &problem : report.problems)
            printMessage(folder.toStdString() + ": " + problem);
        if (arguments.json()) {
            Json editions = Json::object();
            for (const auto &[edition, rounds] : report.editions)
                editions.add(edition, rounds);
            printJson(Json::object({{"ok", report.ok()},
                                    {"rounds", report.rounds},
                                    {"unfinished", report.unfinishedRounds},
                                    {"replayed", report.replayedRounds},
                                    {"machines", report.machines},
                                    {"movements", report.movements},
                                    {"editions", editions},
                                    {"problems", Json::listOf(report.problems)}}));
        } else {
            printReport(report);
        }
        return report.ok() ? Done : BadInput;
    });
}

const CommandRegistration auditCommand(94, [] {
    return Command{
        "audit", tr("Check a profile's books, without changing them"), "", {booksOption(), jsonOption()}, runAudit};
});

} // namespace
} // namespace rw
