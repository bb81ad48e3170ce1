#include "core/interchange/minislots/mod_reader.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw::minislots {
namespace {

constexpr size_t mostDoubtsTried = 64;
constexpr size_t mostDoubtsNamed = 8;
/// The answers to a lacking function that are a plain number and a plain string.
constexpr int plainAnswers[] = {1, 2};

/// A machine pays the same without these.
bool isOnlyWords(const std::string &key)
{
    return key == "description" || key == "paytable_desc" || key == "paylines_desc";
}

std::vector<Doubt> lackingIn(const ModRun &run)
{
    std::vector<Doubt> lacking = run.doubts;
    std::erase_if(lacking, [](const Doubt &doubt) { return doubt.kind != Doubt::Kind::Lacking; });
    return lacking;
}

std::string listOf(const std::vector<Doubt> &doubts)
{
    std::vector<std::string> names;
    for (const Doubt &doubt : doubts)
        names.push_back(doubt.name);
    if (names.size() > mostDoubtsNamed) {
        names.resize(mostDoubtsNamed);
        names.emplace_back("…");
    }
    return joined(names, ", ");
}

/// The engine's keys that the two runs give differently. A run that got no further shows no difference.
std::set<std::string> differingKeys(const ModRun &usual, const ModRun &other)
{
    std::set<std::string> keys;
    if (!usual.definition.table.isTable() || !other.definition.table.isTable())
        return keys;
    for (const ModRun *run : {&usual, &other}) {
        for (const LuaValue &field : run->definition.table.fields) {
            if (isEngineKey(field.key) && usual.definition[field.key] != other.definition[field.key])
                keys.insert(field.key);
        }
    }
    if (std::ranges::all_of(keys, isOnlyWords) && usual.isWhole() && other.isWhole()
        && (usual.machine.spin != other.machine.spin || usual.machine.features != other.machine.features))
        keys.insert("initiate_bonus");
    return keys;
}

class ModReader
{
public:
    ModReader(const ModFolder &folder, std::string wanted, Job &job)
        : m_folder(folder)
        , m_wanted(std::move(wanted))
        , m_job(job)
    {
    }

    ModRun read(std::vector<RegisteredMachine> &registered)
    {
        m_usual = runMod(m_folder, m_wanted, {}, m_job);
        do {
            registered = m_usual.registered;
            refuseUnknowns();
        } while (!m_usual.isWhole() && !m_usual.isSpent && getFurtherWithAPlainAnswer());
        if (m_wanted.empty() && !registered.empty())
            m_wanted = registered.front().name;
        tryDoubts();
        if (!m_usual.failure.empty())
            throw Error(m_usual.failure + lackingHint());
        leaveOutUnknownWords();
        return std::move(m_usual);
    }

private:
    ModRun runWith(const Doubt &doubt, int answer) const
    {
        Answers answers = m_answers;
        answers[doubt.number] = answer;
        return runMod(m_folder, m_wanted, answers, m_job);
    }

    std::string describeUnknown(const LuaValue &unknown, const std::string &key) const
    {
        const auto doubt = std::ranges::find(m_usual.doubts, unknown.text, &Doubt::name);
        return describeDependence(
            doubt == m_usual.doubts.end() ? Doubt{.name = unknown.text, .place = m_usual.definition.place} : *doubt,
            {key});
    }

    /// For what we lack and has itself become a part of the machine.
    void refuseUnknowns() const
    {
        for (const LuaValue &field : m_usual.definition.table.fields) {
            if (const LuaValue *unknown = field.findUnknown();
                unknown && isEngineKey(field.key) && !isOnlyWords(field.key))
                throw Error(describeUnknown(*unknown, field.key));
        }
        if (const auto paid = std::ranges::find_if(m_usual.doubts, &Doubt::isPaid); paid != m_usual.doubts.end())
            throw Error(describeDependence(*paid, {"initiate_bonus"}));
    }

    void leaveOutUnknownWords()
    {
        std::erase_if(m_usual.definition.table.fields, [&](const LuaValue &field) {
            const LuaValue *unknown = isOnlyWords(field.key) ? field.findUnknown() : nullptr;
            if (unknown && std::ranges::count(m_noted, field.key) == 0)
                m_usual.notes.push_back(describeUnknown(*unknown, field.key));
            return unknown != nullptr;
        });
    }

    /// A script stops where it compares an unknown or hands it to Lua's library, though that may be far from its
    /// machine. Whether the answer that gets it past that matters is then tried like any other.
    bool getFurtherWithAPlainAnswer()
    {
        constexpr size_t mostAnswersGiven = 16, mostCandidates = 8;
        const std::vector<Doubt> lacking = lackingIn(m_usual);
        if (m_answers.size() == mostAnswersGiven)
            return false;
        for (size_t back = 1; back <= std::min(lacking.size(), mostCandidates); ++back) {
            const Doubt &doubt = lacking[lacking.size() - back];
            if (m_answers.contains(doubt.number))
                continue;
            for (const int answer : plainAnswers) {
                ModRun run = runWith(doubt, answer);
                if (run.isWhole() || run.doubts.size() > m_usual.doubts.size()
                    || (run.definition.table.isTable() && !m_usual.definition.table.isTable())) {
                    m_answers[doubt.number] = answer;
                    m_usual = std::move(run);
                    return true;
                }
            }
        }
        return false;
    }

    std::vector<std::string> keysDecidedBy(const Doubt &doubt) const
    {
        std::set<std::string> keys;
        for (int answer = 1; answer <= doubt.otherAnswers && std::ranges::all_of(keys, isOnlyWords); ++answer) {
            const ModRun other = runWith(doubt, answer);
            keys.merge(differingKeys(m_usual, other));
            if (other.isSpent)
                break;
        }
        return {keys.begin(), keys.end()};
    }

    void tryDoubts()
    {
        if (!m_usual.definition.table.isTable())
            return;
        std::vector<Doubt> idle, untried;
        for (size_t index = 0; index < m_usual.doubts.size(); ++index) {
            const Doubt &doubt = m_usual.doubts[index];
            if (index >= mostDoubtsTried) {
                untried.push_back(doubt);
                continue;
            }
            m_job.setProgress(double(index) / double(std::min(m_usual.doubts.size(), mostDoubtsTried)));
            const std::vector<std::string> keys = keysDecidedBy(doubt);
            if (doubt.kind == Doubt::Kind::Lacking && !std::ranges::all_of(keys, isOnlyWords))
                throw Error(describeDependence(doubt, keys));
            if (!keys.empty() || doubt.kind == Doubt::Kind::File)
                m_usual.notes.push_back(describeDependence(doubt, keys));
            else if (doubt.kind == Doubt::Kind::Lacking)
                idle.push_back(doubt);
            if (doubt.kind == Doubt::Kind::Lacking)
                m_noted.insert(m_noted.end(), keys.begin(), keys.end());
        }
        if (!idle.empty())
            m_usual.notes.push_back(tr("The script uses what only a running Luanti has: %1. Several answers were "
                                       "tried, and none changed the machine.")
                                        .arg(listOf(idle)));
        if (!untried.empty())
            m_usual.notes.push_back(tr("The script asks too much of Luanti for all of it to be tried. The machine may "
                                       "also depend on %1.")
                                        .arg(listOf(untried)));
    }

    /// Names the latest first, as the likeliest cause.
    std::string lackingHint() const
    {
        std::vector<Doubt> lacking = lackingIn(m_usual);
        std::ranges::reverse(lacking);
        if (lacking.empty())
            return {};
        return '\n' + tr("The cause may be that it uses what only a running Luanti has: %1.").arg(listOf(lacking));
    }

    const ModFolder &m_folder;
    std::string m_wanted;
    Job &m_job;
    /// What the usual run was given.
    Answers m_answers;
    ModRun m_usual;
    /// The keys that a note has already said depend on something that we lack.
    std::vector<std::string> m_noted;
};

} // namespace

ModRun readMod(const ModFolder &folder, const std::string &wanted, std::vector<RegisteredMachine> &registered, Job &job)
{
    return ModReader(folder, wanted, job).read(registered);
}

} // namespace rw::minislots
