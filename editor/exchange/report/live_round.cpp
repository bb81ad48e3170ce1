#include "core/analysis/breakdown.h"
#include "core/base/text.h"
#include "editor/exchange/report/live_spin.h"
#include "qml/art/words.h"

namespace rw {
namespace {

constexpr Mechanics mechanicsInFormulas{Mechanic::Patterns,  Mechanic::Runs,      Mechanic::Ways,
                                        Mechanic::Scatters,  Mechanic::HalfStops, Mechanic::IndependentCells,
                                        Mechanic::FreeSpins, Mechanic::Bonuses,   Mechanic::Modes};

/// Works the round out in formulas, from the book's pays and symbol counts to its hits and RTP.
class LiveRound
{
public:
    LiveRound(const ParFacts &facts, ReportBook &book, const Job &job)
        : m_facts(facts)
        , m_work(book)
        , m_job(job)
    {
    }

    std::vector<ReportTable> tables()
    {
        for (const int feature : m_facts.game.spins())
            addSpin(feature);
        std::vector<ReportTable> all(1);
        std::set<int> bonuses;
        for (auto &[feature, spin] : m_spins) {
            std::ranges::move(spin.tables, std::back_inserter(all));
            for (const auto &[entry, plays] : spin.starts) {
                if (!m_spins.contains(entry))
                    bonuses.insert(entry);
            }
        }
        const std::map<int, Formula> means = meanBonusWins(m_facts, bonuses, m_work, all, m_job);
        ReportTable steps{
            qs(tr("Plays of free spins")),
            qs(tr("The steps from what each spin starts to the plays in a round. Without loops among free "
                  "spins, they are the retriggers of one spin, and then the starts ÷ (1 − retriggers).")),
            {{qs(tr("Part")), ReportColumn::Name}, {qs(tr("Value"))}}};
        all[0] = roundTable(playsOfSpins(steps), means);
        if (!steps.rows.empty())
            all.insert(all.begin() + 1, std::move(steps));
        return all;
    }

private:
    /// What spins inherit is an input in the first of them, and the others follow that.
    Formula sharedInput(const QString &origin, const QString &cell)
    {
        if (const auto found = m_inputs.find(origin); found != m_inputs.end())
            return m_work.bind(cell, found->second);
        return m_inputs[origin] = m_work.input(cell);
    }

    void addSpin(int feature)
    {
        const SpinId id = m_facts.game.idOf(feature);
        LiveSpin &spin =
            m_spins.emplace(feature, LiveSpin{m_work, m_facts.game.spinOf(feature), id, m_facts.spinName(id)})
                .first->second;
        addReels(spin);
        ReportTable wins = winsTable(spin);
        workOutLines(spin, m_job);
        for (const PayRule &rule : spin.rules.rules) {
            m_job.throwIfCancelled();
            if (rule.kind == RuleKind::Ways)
                workOutWays(spin, rule);
            else if (rule.kind == RuleKind::Scatter)
                workOutScatter(spin, rule);
        }
        for (size_t row = 0; LiveCombination & each : spin.combinations) {
            wins.rows[row].push_back(m_work.cell(each.hits));
            wins.rows[row++].push_back(m_work.cell(each.credits, 2));
        }
        if (!wins.rows.empty())
            spin.tables.insert(spin.tables.begin() + 1, std::move(wins));
    }

    void addReels(LiveSpin &spin)
    {
        const bool hasOwnCounts =
            m_facts.machine.gives(spin.id, SpinKey::Reels) || m_facts.machine.gives(spin.id, SpinKey::Symbols);
        ReportTable table = spin.reelTable(
            tr("Reels"),
            tr("A reel's outcomes are its equally likely ways to stop. Where stops differ in weight, the weights that "
               "put a symbol on the other rows are counted from the strip."),
            tr("Figure"));
        table.rows = {ReportRow{qs(tr("Total weight"))}, ReportRow{qs(tr("Outcomes"))}};
        std::map<std::pair<int, size_t>, ReportRow> otherRows;
        spin.cycle = 1;
        for (int index = 0; const ReelRules &reel : spin.rules.reels) {
            std::vector<Formula> counts;
            Formula total;
            for (size_t symbol = 0; symbol < spin.rules.symbols.size(); ++symbol) {
                counts.push_back(
                    m_work.input(cellName("count", hasOwnCounts ? spin.id : SpinId(), index, int(symbol))));
                total = total + counts.back();
            }
            const bool areRowsAlike =
                spin.rules.independentCells || std::ranges::count(reel.weights, reel.weights.front()) == reel.length();
            auto &rows = spin.weights.emplace_back(size_t(areRowsAlike ? 1 : reel.rows), counts);
            for (int row = 0; !areRowsAlike && row < reel.rows; ++row) {
                if (reel.topOf(0) + row == 0)
                    continue;
                std::vector<double> weights(counts.size());
                for (int stop = 0; stop < reel.length(); ++stop)
                    weights[reel.at(reel.topOf(stop) + row)] += double(reel.weights[size_t(stop)]);
                for (size_t symbol = 0; symbol < weights.size(); ++symbol) {
                    ReportRow &cells = otherRows.try_emplace({row, symbol}, table.columns.size()).first->second;
                    cells[0] = qs(tr("%1 on row %2").arg(spin.rules.symbols[symbol].id, row));
                    cells[size_t(index) + 1] = m_work.inputCell(rows[size_t(row)][symbol] = weights[symbol]);
                }
            }
            table.rows[0].push_back(m_work.cell(total));
            spin.totalWeights.push_back(total);
            Formula outcomes = total * spin.otherCells(index++) * spin.rules.halfStop.get_den().get_d();
            table.rows[1].push_back(m_work.cell(outcomes));
            spin.outcomes.push_back(outcomes);
            spin.cycle = spin.cycle * outcomes;
        }
        table.rows.emplace_back(table.columns.size());
        table.rows.back()[0] = qs(tr("Cycle"));
        table.rows.back()[1] = m_work.cell(spin.cycle);
        for (auto &[place, cells] : otherRows)
            table.rows.push_back(std::move(cells));
        spin.tables.push_back(std::move(table));
    }

    /// Its last two columns are left for later.
    ReportTable winsTable(LiveSpin &spin)
    {
        const Machine &machine = m_facts.machine;
        ReportTable table{spin.title + " › " + qs(tr("Wins")),
                          qs(tr("Win is the pay in credits, with the multiplier but before wilds. Hits and Credits are "
                                "for one cycle, from the tables below.")),
                          {{qs(tr("Symbols")), ReportColumn::Name},
                           {qs(tr("Number", "of a row"))},
                           {qs(tr("Count"))},
                           {qs(tr("Win"))},
                           {qs(tr("Hits"))},
                           {qs(tr("Credits"))}}};
        for (const CombinationFigures &figures : m_facts.figures.combinations) {
            if (figures.feature != spin.id.feature)
                continue;
            const Rule &rule = machine.rulesOf(spin.id)[size_t(figures.rule)];
            const auto name = [&](const char *what) { return cellName(what, spin.id, figures.rule, figures.count); };
            std::int64_t key = 0;
            for (const CountRow &row : rule.payRows())
                key = row.count <= figures.count ? std::max(key, row.count) : key;
            const Formula pay =
                key == 0 ? Formula()
                         : sharedInput(cellName("pay", machine.ownerOf(spin.id, SpinKey::Pays), figures.rule, key),
                                       name("pay"));
            const Formula multiplier =
                sharedInput(cellName("multiplier", machine.ownerOf(spin.id, SpinKey::Multiplier)), name("multiplier"));
            LiveCombination each{&*std::ranges::find(spin.rules.rules, figures.rule, &PayRule::index), figures.count,
                                 roundedTo(pay * multiplier * m_facts.creditsOf(rule.per), 8)};
            table.rows.push_back({qs(namedSymbols(rule)), ReportCell::number(double(table.rows.size() + 1)),
                                  ReportCell::number(double(figures.count)), m_work.cell(each.win, 2)});
            spin.combinations.push_back(std::move(each));
        }
        return table;
    }

    /// Solves plays = starts × plays for the free spins, by elimination. Its steps become rows of `steps`.
    std::map<int, Formula> playsOfSpins(ReportTable &steps)
    {
        const auto kept = [&](int feature, Formula formula) {
            if (formula.text != "0")
                steps.rows.push_back({m_spins.at(feature).title, m_work.cell(formula, 9)});
            return formula;
        };
        // By spin: how many of it one play of each spin starts.
        std::map<int, std::map<int, Formula>> from;
        for (const auto &[feature, spin] : m_spins) {
            for (const auto &[entry, plays] : spin.starts) {
                if (m_spins.contains(entry))
                    from[entry][feature] = plays / spin.cycle;
            }
        }
        for (auto &[feature, own] : from) {
            const Formula again = kept(feature, own[feature]);
            own.erase(feature);
            for (auto &[other, share] : own)
                share = kept(feature, share / (1 - again));
            for (auto &[later, theirs] : from) {
                const auto through = theirs.extract(feature);
                for (const auto &[other, share] : through ? own : std::map<int, Formula>())
                    theirs[other] = kept(later, theirs[other] + through.mapped() * share);
            }
        }
        std::map<int, Formula> plays;
        for (const auto &[feature, spin] : m_spins)
            plays[feature] = feature < 0 ? Formula(1) : from[feature][-1];
        return plays;
    }

    ReportTable roundTable(std::map<int, Formula> plays, const std::map<int, Formula> &bonusMeans)
    {
        ReportTable table{qs(tr("The whole round")),
                          qs(tr("RTP is the plays in a round, times the mean win of one, over the price. A mean win "
                                "that is no formula is worked out by Reelwright from the parameters.")),
                          {{qs(tr("Part")), ReportColumn::Name},
                           {qs(tr("Plays in a round"))},
                           {qs(tr("Win per play"))},
                           {qs(tr("RTP"))}}};
        const double price = double(m_facts.game.price) / oneCredit;
        const auto shareCellOf = [this](Formula &share) {
            const ReportCell plain = m_work.cell(share);
            ReportCell made = ReportCell::percent(share.value).named(plain.name);
            made.formula = plain.formula;
            return made;
        };
        Formula whole;
        const auto addPart = [&](const QString &name, Formula &played, Formula mean) {
            ReportRow &row = table.rows.emplace_back(ReportRow{name, m_work.cell(played, 9), m_work.cell(mean, 4)});
            Formula rtp = played * mean / price;
            row.push_back(shareCellOf(rtp));
            whole = whole + rtp;
            return rtp;
        };
        for (const auto &[feature, spin] : m_spins) {
            Formula credits;
            for (const LiveCombination &each : spin.combinations)
                credits = credits + each.credits;
            const Formula rtp = addPart(spin.title, plays[feature], credits / spin.cycle);
            if (feature < 0)
                m_work.bind("baseRtp", rtp);
        }
        for (const auto &[entry, mean] : bonusMeans) {
            Formula started;
            for (const auto &[feature, spin] : m_spins) {
                if (spin.starts.contains(entry))
                    started = started + plays[feature] * spin.starts.at(entry) / spin.cycle;
            }
            addPart(entryTitle(entry), started, mean);
        }
        table.rows.push_back({qs(tr("Return to player (RTP)")), {}, {}, shareCellOf(whole)});
        table.rows.push_back({qs(tr("As Reelwright works it out")), {}, {}, ReportCell::percent(m_facts.figures.rtp)});
        m_work.bind("rtp", whole);
        for (const auto &[feature, spin] : m_spins)
            bindCombinations(spin, plays[feature] / price, whole);
        return table;
    }

    QString entryTitle(int entry) const
    {
        const std::string &name = m_facts.game.features[size_t(entry)].name;
        for (const auto &[feature, spin] : m_spins) {
            for (const PayRule &rule : spin.rules.rules) {
                if (const auto count = std::ranges::find(rule.featureByCount, entry);
                    count != rule.featureByCount.end())
                    return qs(tr("Feature “%1”, started by %2").arg(name, count - rule.featureByCount.begin()));
            }
        }
        return qs(tr("Feature “%1”").arg(name));
    }

    void bindCombinations(const LiveSpin &spin, const Formula &playsPerCredit, const Formula &whole)
    {
        for (const LiveCombination &each : spin.combinations) {
            const auto name = [&](const char *what) { return cellName(what, spin.id, each.rule->index, each.count); };
            m_work.bind(name("hits"), each.hits, 0.5);
            if (m_work.has(name("odds")))
                m_work.bind(name("odds"), ifEqual(each.hits, 0, 0, spin.cycle / each.hits));
            const Formula rtp = m_work.bind(name("rtp"), each.credits / spin.cycle * playsPerCredit);
            m_work.bind(name("share"), ifEqual(whole, 0, 0, rtp / whole));
        }
        if (spin.id.feature < 0 && m_work.has("cycle"))
            m_work.bind("cycle", spin.cycle);
    }

    const ParFacts &m_facts;
    Workings m_work;
    const Job &m_job;
    std::map<int, LiveSpin> m_spins;
    std::map<QString, Formula> m_inputs;
};

} // namespace

void addFormulas(const ParFacts &facts, ReportBook &book, const Job &job)
{
    ReportSection section{.title = qs(tr("Calculation")), .isForWorkbook = true};
    try {
        if (!facts.game.mechanics.areWithin(mechanicsInFormulas))
            throw NoFormulas{tr("Formulas cover plain line and ways games. This one has %1.")
                                 .arg(facts.game.mechanics.namesBeyond(mechanicsInFormulas))};
        ReportBook live = book;
        section.tables = LiveRound(facts, live, job).tables();
        book = std::move(live);
    } catch (const NoFormulas &none) {
        section.tables = {{qs(tr("No formulas")),
                           qs(tr("The figures in this workbook are numbers, and do not follow a change.")),
                           {{qs(tr("Part")), ReportColumn::Name}, {qs(tr("Meaning")), ReportColumn::Prose}},
                           {ReportRow{qs(tr("Cause")), qs(none.reason)}}}};
    }
    book.sections.push_back(std::move(section));
}

} // namespace rw
