#include "tests/support/minislots_mod.h"

#include "core/io/file_source.h"
#include "core/io/file_writing.h"

namespace rw::test {

ModOnDisk::ModOnDisk(const QByteArray &script)
{
    write("init.lua", script);
    write("mod.conf", "name = orchard\ndepends = minislots_engine, dye\n");
    write("machine.lua", R"(return {
        name = "orchard", description = "Orchard",
        symbols = {"plum", "pear", "wild", "fig", "scatter", "plum", "bonus", "crown"},
        lines = {{0, 0, 0}, {-1, -1, -1}, {1, 0, -1}},
        linebuttons = {1, 3}, betbuttons = {1, 2, 5},
        matches = {
            {9, "pear", nil, "pear"},
            {2, "plum", "plum"},
            {4, {"plum", "fig"}, {"plum", "fig"}, {"plum", "fig"}},
            {50, "crown", "crown", "crown"},
        },
        wild_doesnt_match = {crown = true}, wild_multiplier = 3, half_stops_weight = 11,
        min_scatter = 2, scatter_value = 2,
        min_bonus = 2, initiate_bonus = function() return 7 end,
        maxbalance = 5000, currency_min = 1, currency_max = 50, bet_initiates_spin = true,
    })");
}

QByteArray ModOnDisk::scriptWith(const QByteArray &changes)
{
    return "local def = dofile(core.get_modpath(core.get_current_modname()) .. '/machine.lua')\n" + changes
           + "\nminislots.register_machine(def)\n";
}

void ModOnDisk::write(const QString &inside, const QByteArray &bytes) const
{
    writeFileAtomically(QDir::cleanPath(path(inside)), bytes.toStdString());
}

} // namespace rw::test
