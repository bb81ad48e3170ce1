#include "app/command.h"
#include "app/output.h"
#include "core/formats/machine_file.h"
#include "core/machine/keywords.h"
#include "core/rules/evaluator.h"

namespace rw {
namespace {

int freeSpinNamed(const Machine &machine, const std::string &name)
{
    const int feature = machine.findFeature(name);
    if (feature < 0)
        throw Error(tr("unknown feature %1").arg(inQuotes(name)) + didYouMean(name, machine.featureNames()));
    if (!machine.freeSpin(feature))
        throw Error(tr("the feature %1 is not a free spin, so it has no stops").arg(inQuotes(name)));
    return feature;
}

Json windowJson(const SpinRules &spin, const Window &window)
{
    return Json::listOf(window, [&](const std::vector<SymbolIndex> &cells) {
        return Json::listOf(cells,
                            [&](SymbolIndex cell) { return cell == emptyCell ? Json() : spin.symbols[cell].id; });
    });
}

Json winJson(const Win &win, size_t step)
{
    Json json = Json::object({{"rule", win.rule}, {"win", toCredits(win.amount)}});
    json.add("cells", Json::listOf(win.cells, [](Cell cell) { return Json::list({cell.reel, cell.row}); }));
    if (win.line >= 0)
        json.add("line", win.line);
    if (win.ways > 0)
        json.add("ways", win.ways);
    json.add("step", step);
    return json;
}

Json spinJson(const Game &game, const SpinRules &spin, const SpinResult &result)
{
    Json wins = Json::list(), starts = Json::object();
    for (size_t step = 0; step < result.windows.size(); ++step) {
        for (const Win &win : result.windows[step].wins) {
            if (win.amount > 0)
                wins.items.push_back(winJson(win, step));
        }
    }
    for (const auto &[feature, times] : result.starts)
        starts.add(game.features[feature].name, times);
    const auto eachWindow = [&](const JudgedWindow &judged) { return windowJson(spin, judged.window); };
    Json json = Json::object({{"window", eachWindow(result.windows[0])},
                              {"wins", wins},
                              {"win", toCredits(result.win)},
                              {"starts", starts},
                              {"stake", toCredits(game.stake)},
                              {"steps", Json::listOf(result.windows, eachWindow)}});
    if (result.variant >= 0)
        json.add("variant", result.variant);
    if (result.special != emptyCell)
        json.add("special", spin.symbols[result.special].id);
    if (!result.modified.empty())
        json.add("before_modifiers", windowJson(spin, result.modified[0].window));
    return json;
}

std::string windowText(const SpinRules &spin, const Window &window)
{
    Table table;
    const auto rows = int(std::ranges::max(window, {}, &std::vector<SymbolIndex>::size).size());
    for (int row = 0; row < rows; ++row) {
        std::vector<std::string> cells{""};
        for (const std::vector<SymbolIndex> &reel : window)
            cells.push_back(row >= std::ssize(reel) ? "" : reel[row] == emptyCell ? "-" : spin.symbols[reel[row]].id);
        table.addRow(cells);
    }
    return table.text();
}

std::string winsText(const std::vector<Win> &wins)
{
    Table table("llllr");
    for (const Win &win : wins) {
        const std::string where = win.line >= 0  ? tr("line %1").arg(win.line)
                                  : win.ways > 0 ? tr("ways: %1").arg(win.ways)
                                                 : tr("cells: %1").arg(win.cells.size());
        table.addRow({"", tr("rule %1").arg(win.rule), keyword(win.kind), where, creditsText(win.amount)});
    }
    return table.text();
}

std::string spinText(const Game &game, const SpinRules &spin, const SpinResult &result)
{
    std::string text;
    for (size_t step = 0; step < result.windows.size(); ++step) {
        const JudgedWindow &judged = result.windows[step];
        if (step > 0)
            text += tr("After refill %1:").arg(step) + '\n';
        text += windowText(spin, judged.window) + '\n' + winsText(judged.wins) + (judged.wins.empty() ? "" : "\n");
    }
    Table totals("lr");
    if (result.variant >= 0)
        totals.addRow({tr("Variant"), spin.name.empty() ? std::to_string(result.variant) : spin.name});
    if (result.special != emptyCell)
        totals.addRow({tr("Special symbol"), spin.symbols[result.special].id});
    totals.addRow({tr("Stake"), creditsText(game.stake)});
    totals.addRow({tr("Win"), creditsText(result.win)});
    for (const auto &[feature, times] : result.starts)
        totals.addRow({tr("Starts %1").arg(game.features[feature].name), "× " + grouped(times)});
    return text + totals.text();
}

int runSpin(const Arguments &arguments)
{
    const Stops stops = stopsFrom(arguments);
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    const Game game = gameFrom(arguments, machine);
    if (!game.bought.empty() && !arguments.has("feature"))
        throw Error(tr("the mode %1 starts a feature in place of the paid spin").arg(inQuotes(game.wager.mode)));
    const SpinRules &whole =
        game.spinOf(arguments.has("feature") ? freeSpinNamed(machine, arguments.value("feature").toStdString()) : -1);
    Carried carried;
    Random random(arguments.whole("seed", 1));
    const SpinResult result = playSpin(whole, carried, random, stops);
    const SpinRules &spin = whole.variant(result.variant);
    if (arguments.json())
        printJson(spinJson(game, spin, result));
    else
        print(spinText(game, spin, result));
    return Done;
}

const CommandRegistration spinCommand(60, [] {
    return Command{"spin",
                   tr("Judge one spin, with its cascades"),
                   "M",
                   {stopsOption(true),
                    {"feature", "F", tr("Judge it as a spin of this free-spin feature")},
                    {"seed", "S", tr("Makes the draws that the stops do not fix (default: 1)")},
                    linesOption(),
                    betOption(),
                    modeOption(),
                    jsonOption()},
                   runSpin};
});

} // namespace
} // namespace rw
