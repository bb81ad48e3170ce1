#include "editor/exchange/report/par_sheet.h"

#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "core/io/file_writing.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "core/review/odds_view.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

#include <QFileInfo>

namespace rw {
namespace {

using ReportWriter = QByteArray (*)(const ReportBook &, const Job &);

ReportWriter writerFor(const QString &file)
{
    const QString ending = QFileInfo(file).suffix().toLower();
    return ending == "xlsx" ? reportAsXlsx : ending == "pdf" ? reportAsPdf : ending == "html" ? reportAsHtml : nullptr;
}

/// Looks at the job before the odds of the round are worked out, which may sample rounds of exact spins.
class SpinBasis : public EstimateWatcher
{
public:
    explicit SpinBasis(const Job &job)
        : m_job(job)
    {
    }

    void take(const Figures & /*figures*/) override { isExact = !m_job.isSimulating(); }

    bool isExact = true;

private:
    const Job &m_job;
};

ParFacts factsOf(const Machine &machine, const Wager &wager, Job &job, const std::vector<double> &thresholds)
{
    if (Faults faults = validate(machine); hasErrors(faults))
        throw FaultsError(std::move(faults));
    ParFacts facts{machine, compileGame(machine, wager), mathsChecksum(machine), thresholds};
    // Cached figures do not tell a simulated bonus from simulated spins; the job of a fresh analysis does.
    const bool hasSlowBonus = std::ranges::any_of(facts.game.features, [](const FeatureRules &feature) {
        return feature.bonus() && !feature.bonus()->isQuicklyExact();
    });
    const std::vector<double> unusual = unusualThresholds(facts.game, thresholds);
    SpinBasis spins(job);
    const AnalysisOptions options{.wholeRound = true, .thresholds = unusual, .watcher = &spins};
    facts.figures = hasSlowBonus ? analyse(facts.game, options, job) : analyseCached(facts.game, options, job);
    facts.spinsExact = hasSlowBonus ? spins.isExact : facts.figures.exact;

    facts.buttons = reviewMachine(machine, job).buttons;
    for (ButtonReturn &button : facts.buttons) {
        if (button.rtp && button.wager != wager)
            continue;
        try {
            const Figures figures =
                button.wager == wager ? facts.figures : analyseCached(compileGame(machine, button.wager), {}, job);
            button = {button.wager, figures.rtp, figures.isRtpExact};
        } catch (const Error &) {
            // Its row says that this button cannot be played.
            continue;
        }
    }
    return facts;
}

} // namespace

bool isParSheetName(const QString &file)
{
    return writerFor(file) != nullptr;
}

ReportBook parSheet(const Machine &machine, const Wager &wager, Job &job, const std::vector<double> &thresholds,
                    const ParEditions &editions)
{
    const ParFacts facts = factsOf(machine, wager, job, thresholds);
    const Text subtitle = wager.lines > 0 ? tr("PAR sheet at lines %3, bet %1: a stake of %2. Amounts are in credits.")
                                          : tr("PAR sheet at bet %1: a stake of %2. Amounts are in credits.");
    ReportBook book{
        qs(machine.name),
        qs(subtitle.arg(moneyText(wager.bet).toStdString(), moneyText(facts.game.stake).toStdString(), wager.lines)),
        qs(tr("Maths checksum %1")).arg(facts.checksum),
        {parSummary(facts), parReturn(facts), parCombinations(facts), parParameters(machine), parSymbolCounts(machine),
         parStrips(machine)}};
    std::vector<std::string> labels;
    if (!machine.version.empty())
        labels.push_back(tr("Version %1").arg(machine.version));
    if (!editions.shown.empty())
        labels.push_back(tr("Edition “%1”").arg(editions.shown));
    if (!labels.empty())
        book.subtitle.prepend(qs(joined(labels, " · ") + " · "));
    if (facts.game.mode >= 0)
        book.subtitle += ' '
                         + qs(tr("%1: a round costs %2, and every return is a share of that.")
                                  .arg(modeTitle(machine.modes[size_t(facts.game.mode)]),
                                       moneyText(facts.game.price).toStdString()));
    if (!machine.modes.empty())
        book.sections.front().tables.push_back(parModes(facts, job));
    if (editions.all.size() > 1)
        book.sections.push_back(parEditions(facts, editions, job));
    addFormulas(facts, book, job);
    return book;
}

void writeParSheet(const Machine &machine, const Wager &wager, const QString &file, Job &job,
                   const std::vector<double> &thresholds, const ParEditions &editions)
{
    const ReportWriter write = writerFor(file);
    if (!write)
        throw Error(tr("The name of a PAR sheet must end in .xlsx, .pdf or .html."));
    const QByteArray bytes = write(parSheet(machine, wager, job, thresholds, editions), job);
    job.throwIfCancelled();
    writeFileAtomically(file, {bytes.constData(), size_t(bytes.size())});
}

} // namespace rw
