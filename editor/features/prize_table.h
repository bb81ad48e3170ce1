#pragma once

#include "editor/features/feature_form.h"
#include "editor/widgets/grid.h"

namespace rw {

constexpr int mostPrizeRows = 13;

/// A table with a row for each prize and a spare one; typing there adds a prize, and emptying a cell removes one.
template <typename Prize>
Grid *prizeTable(Form &form, const Binding<std::vector<Prize>> &binding, const QStringList &titles, const Prize &fresh,
                 const std::function<GridCell(const std::vector<Prize> &, size_t row, int column)> &show,
                 const std::function<bool(Prize &, int column, const QString &)> &read)
{
    auto *grid = new Grid("prizes");
    const auto shown = std::make_shared<std::vector<Prize>>();
    grid->contents().rowTitle = [shown](int row) { return row < std::ssize(*shown) ? QString::number(row + 1) : "+"; };
    grid->contents().cell = [shown, show](int row, int column) {
        return row < std::ssize(*shown) ? show(*shown, size_t(row), column) : GridCell{.editable = column == 0};
    };
    grid->contents().enter = [binding, fresh, read](int row, int column, const QString &text, int gesture) {
        std::vector<Prize> prizes = binding.get();
        prizes.resize(std::max(prizes.size(), size_t(row) + 1), fresh);
        if (text.isEmpty())
            prizes.erase(prizes.begin() + row);
        else if (!read(prizes[size_t(row)], column, text))
            return false;
        binding.set(prizes, {FeatureForm::tr("Change the prizes"), gesture});
        return true;
    };
    grid->fitHeight(mostPrizeRows);
    form.onRefresh([grid, binding, shown, titles] {
        *shown = binding.get();
        grid->contents().reshape(int(shown->size()) + 1, titles);
    });
    return grid;
}

} // namespace rw
