#include "core/formats/machine_json.h"
#include "core/formats/package_file.h"
#include "core/formats/theme_json.h"
#include "core/formats/theme_schema.h"
#include "core/io/json_writer.h"
#include "tests/support/random_machine.h"
#include "tests/support/schema.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::schemas_test {

namespace {

Json parsed(const std::string &text)
{
    Faults faults;
    return parseJson(text, faults).value().root;
}

Json shippedSchema(const QString &name)
{
    return parsed(readFile(REELWRIGHT_TESTS_DIR "/../resources/schemas/" + name + ".schema.json", limits::fileBytes));
}

/// What neither the bundled machines nor the random ones have.
const std::string rareKeys = R"({"$schema": "machine.schema.json", "format": 2, "name": 7, "version": "1.0",
  "symbols": {"a": {}}, "reels": [["a"]], "pays": [],
  "cabinet": {"theme": "t", "casino": "c", "currency": "c", "currency_label": "c", "least_note": 1, "largest_note": 5,
              "max_balance": 99, "bet_starts_spin": true, "target": "minislots"},
  "features": {"m": {"kind": "minefield", "width": 9, "height": 9, "mines": 9, "safe_pay": 1},
    "h": {"kind": "hold_and_spin", "chance": 0.1, "respins": 2, "values": [{"pay": 1}]},
    "s": {"kind": "script", "start": "a", "before": [{"sound": "win"}], "after": [{"end": true}],
          "states": {"a": [{"menu": [{"label": "x", "goto": "a"}]}, {"draw": "x", "from": [{"value": 1, "weight": 2}]}]},
          "track": {"pawn": "x", "squares": [{"label": "x", "prize": 1}]}}},
  "targets": {"rtp": 0.9, "hit_frequency": 0.3, "volatility": 4, "feature_frequency": 0.01, "base": 0.6,
              "parts": {"m": 0.2}, "frequencies": {"m": 0.01}, "modes": {"b": 0.9}, "odds": {"100": 0.001},
              "lines": 1, "bet": 1, "by": "pays", "step": 0.1},
  "constraints": {"locked_reels": [0], "locked_strips": [{"feature": "f", "mode": "b", "variant": 0, "reel": 0}],
                  "locked_symbols": ["a"], "length": {"least": 1, "most": 9}, "stacks": {"a": 2}, "scatter_distance": 2,
                  "change_weights": false, "tune": ["coins"]},
  "editions": {}})";

std::vector<Json> sampleMachines()
{
    std::vector<Json> samples{parsed(rareKeys)};
    for (std::uint64_t seed = 0; seed < 150; ++seed)
        samples.push_back(machineToJson(seed % 3 ? randomMechanics(seed) : randomMachine(seed)));
    for (const QString &id : bundledMachineIds())
        samples.push_back(machineToJson(loadMachine(bundledMachinePath(id))));
    return samples;
}

std::vector<Json> sampleThemes()
{
    std::vector<Json> samples;
    for (const QString &id : bundledMachineIds()) {
        for (const Theme &theme : loadPackage(bundledMachinePath(id)).themes)
            samples.push_back(parsed(themeText(theme)));
    }
    return samples;
}

bool readsAsMachine(const Json &json)
{
    return parseMachine(formatJson(json)).readWhole;
}

bool readsAsTheme(const Json &json)
{
    Theme theme;
    Faults faults;
    readTheme(formatJson(json), theme, faults);
    return faults.empty();
}

/// Makes small faulty and sound variations of files, a few for each key at each kind of place.
class Mutator
{
public:
    /// The keys of these objects are the user's own names.
    Mutator(std::set<std::string> named, bool (*reads)(const Json &))
        : m_named(std::move(named))
        , m_reads(reads)
    {
    }

    void add(Json root) { visit(root, root, {}); }

    /// The places at which the reader and the schema do not agree.
    QString disagreements(const QString &schema) const
    {
        const QStringList verdicts = schemaVerdicts(schema, m_texts);
        QStringList found;
        for (size_t index = 0; index < m_tried.size(); ++index) {
            if (verdicts[qsizetype(index)].isEmpty() != m_tried[index].second)
                found << QString::fromStdString(m_tried[index].first) + ' ' + verdicts[qsizetype(index)];
        }
        return found.join('\n');
    }
    size_t count() const { return m_tried.size(); }

private:
    void note(const Json &root, const std::string &what)
    {
        m_texts += formatJson(root);
        m_tried.emplace_back(what, m_reads(root));
    }

    void visit(Json &root, Json &node, const std::string &place)
    {
        const bool isObject = node.type == Json::Type::Object, isNamed = m_named.contains(node.key);
        if (isObject && !isNamed && m_seen.insert(place + " unknown").second) {
            node.add("unheard_of", 1);
            note(root, place + " with an unknown key");
            node.items.pop_back();
        }
        for (size_t index = 0; index < node.items.size(); ++index) {
            // A key counts once under each key that holds it, whatever names lie between.
            const std::string holder = place.substr(place.find('.') + 1);
            const bool isOwnName = isNamed || !isObject || std::isdigit(node.items[index].key[0]);
            const std::string inner = isOwnName ? place + "[]" : holder + '.' + node.items[index].key;
            if (m_seen.insert(inner + char('0' + int(node.items[index].type))).second)
                vary(root, node, index, inner);
            visit(root, node.items[index], inner);
        }
    }

    void vary(const Json &root, Json &parent, size_t index, const std::string &place)
    {
        const Json original = parent.items[index];
        for (Json other : {Json(true), Json()}) {
            other.key = original.key;
            parent.items[index] = other;
            note(root, place + " as " + formatJson(other));
        }
        if (parent.type == Json::Type::Object) {
            parent.items.erase(parent.items.begin() + std::ptrdiff_t(index));
            note(root, place + " left out");
            parent.items.insert(parent.items.begin() + std::ptrdiff_t(index), original);
        }
        parent.items[index] = original;
    }

    std::set<std::string> m_named;
    bool (*m_reads)(const Json &);
    std::set<std::string> m_seen;
    std::string m_texts;
    std::vector<std::pair<std::string, bool>> m_tried;
};

/// Long lists say nothing more of the form, and make validating slow.
void shorten(Json &json)
{
    if (json.type == Json::Type::List && json.items.size() > 4)
        json.items.resize(4);
    for (Json &item : json.items)
        shorten(item);
}

/// Each entry of a theme's sections as a theme of its own, likewise.
std::vector<Json> piecesOf(const Json &theme)
{
    std::vector<Json> pieces;
    for (const Json &section : theme.items) {
        const bool isCut = section.key == "parts" || section.key == "symbols";
        for (const Json &entry : isCut ? section.items : std::vector{section}) {
            Json piece = Json::object({{"format", 2}, {"inherits", "other"}});
            Json value = isCut ? Json::object({{entry.key, entry}}) : entry;
            // A parent that is not there is a fault, though not one of form.
            if (section.key == "parts")
                std::erase_if(value.items.front().items, [](const Json &each) { return each.key == "parent"; });
            if (!piece.find(section.key))
                piece.add(section.key, value);
            pieces.push_back(piece);
        }
    }
    return pieces;
}

void gatherKeys(const Json &json, bool areDeclared, std::set<std::string> &keys)
{
    for (const Json &item : json.items) {
        if (!areDeclared || json.key == "properties")
            keys.insert(item.key);
        gatherKeys(item, areDeclared, keys);
    }
}

} // namespace

class SchemasTest : public QObject
{
    Q_OBJECT

private slots:
    void theShippedThemeSchemaIsThatOfTheReadersTables()
    {
        QVERIFY2(shippedSchema("theme") == parsed(formatJson(themeJsonSchema())),
                 "run: reelwright schema theme > resources/schemas/theme.schema.json");
    }

    void whatIsWrittenIsValid()
    {
        std::string machines, themes;
        for (Json machine : sampleMachines()) {
            shorten(machine);
            machines += formatJson(machine);
        }
        for (const Json &theme : sampleThemes())
            themes += formatJson(theme);
        QCOMPARE(schemaFaults("machine", machines), "");
        QCOMPARE(schemaFaults("theme", themes), "");
    }

    void theMachineSchemaHasNoKeyThatTheReaderLacks()
    {
        std::set<std::string> declared, read;
        gatherKeys(shippedSchema("machine"), true, declared);
        for (const Json &machine : sampleMachines()) {
            QVERIFY(readsAsMachine(machine));
            gatherKeys(machine, false, read);
        }
        std::erase_if(declared, [&](const std::string &key) { return read.contains(key); });
        QCOMPARE(QString::fromStdString(joined({declared.begin(), declared.end()}, " ")), "");
    }

    void theMachineSchemaAndTheReaderRefuseTheSame()
    {
        Mutator mutator({"symbols", "features", "modes", "states", "variables", "editions"}, readsAsMachine);
        for (Json machine : sampleMachines()) {
            shorten(machine);
            mutator.add(machine);
        }
        QVERIFY(mutator.count() > 500);
        const QString found = mutator.disagreements("machine");
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void theThemeSchemaAndTheReaderRefuseTheSame()
    {
        Mutator mutator({"parts", "symbols", "groups", "features", "pairings"}, readsAsTheme);
        for (const Json &theme : sampleThemes()) {
            for (const Json &piece : piecesOf(theme)) {
                if (readsAsTheme(piece))
                    mutator.add(piece);
            }
        }
        QVERIFY(mutator.count() > 500);
        const QString found = mutator.disagreements("theme");
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aFileMayNameItsSchema()
    {
        const MachineFile file = parseMachine(rareKeys);
        Machine renamed = *file.machine;
        renamed.name = "Other";
        QVERIFY(machineText(renamed, file.json.get()).find("machine.schema.json") != std::string::npos);
    }
};

const Suite<SchemasTest> suite;

} // namespace rw::test::schemas_test

#include "schemas_test.moc"
