#include "qml/bonus/mine_show.h"

#include "core/features/minefield/mine_game.h"
#include "core/features/minefield/mine_solver.h"
#include "core/features/minefield/minefield.h"
#include "qml/art/words.h"
#include "qml/bonus/mine_times.h"
#include "qml/show/director.h"

#include <QScopedValueRollback>

namespace rw {
namespace {

constexpr double replayedMoveTime = 350;
constexpr double endingTime = 1400;
constexpr double countingTime = 1800;

} // namespace

template <>
BonusPresenter bonusPresenter<Minefield>()
{
    const auto help = [](const BonusRules &any) {
        const auto &rules = static_cast<const MineRules &>(any);
        QStringList sentences{MineShow::tr("Open the safe cells of a field (%1). A number counts the mines around it, "
                                           "and the first click is safe.")
                                  .arg(fieldSizeText(rules.size)),
                              MineShow::tr("A right click or G plants a flag. A click on a number with all its flags "
                                           "opens its other neighbours.")};
        if (rules.safePay > 0)
            sentences << MineShow::tr("Each safe cell pays %1.").arg(moneyText(rules.safePay));
        if (rules.clearPrize > 0)
            sentences << MineShow::tr("Clearing the field pays %1 more.").arg(moneyText(rules.clearPrize));
        return sentences << MineShow::tr("A mine ends the round, and you keep what you have won. Skill matters: the "
                                         "stated return is that of logical play.");
    };
    return {[](const BonusRules &) { return MineShow::tr("Minefield"); }, help, "MineScreen",
            [](Director &director) { return new MineShow(director); }};
}

MineShow::MineShow(Director &director)
    : BonusShow(director)
    , m_table(new MineTable(director.performance().sounds, this))
{
    connect(m_table, &MineTable::moved, this, &MineShow::choose);
}

MineShow &MineShow::of(Director &director)
{
    return static_cast<MineShow &>(director.bonusShow(Minefield().keyword()));
}

/// A move is played and shown before this returns, so there is no time in which a click could be lost.
void MineShow::choose(int choice)
{
    Performance &stage = performance();
    if (!stage.session.awaitsChoice() || stage.scene.cover != Minefield().keyword())
        return;
    stage.timeline.skip();
    const QScopedValueRollback choosing(m_choosing, true);
    // The clock is noted even behind the menu, where the Player takes no choices.
    if (FieldMove::of(choice).action == FieldMove::Wait)
        director().choose(choice);
    else
        emit chosen(choice);
    if (m_table->isLive())
        stage.timeline.skip();
}

void MineShow::show(const BonusStepped &stepped, const BonusRules &rules)
{
    using Mode = MineTable::Mode;
    const auto &view = std::any_cast<const FieldView &>(stepped.step.shown);
    Performance &stage = performance();
    const Mode mode = stage.session.isReplaying() ? Mode::Watched : m_choosing ? Mode::Playing : Mode::Resumed;
    const bool changes = stepped.first || view.faces != m_table->view().faces;
    if (stepped.first)
        m_table->begin(view, mode);
    else
        m_table->advance(view, mode);
    showMoney(rules);

    if (stepped.last) {
        if (m_choosing && m_table->isCleared() && !stage.session.isPractice())
            m_table->recordTime(m_playerName);
        showEnding(stepped.step.win);
    } else if (mode == Mode::Watched) {
        stage.timeline.wait(changes ? replayedMoveTime : 0);
    } else if (m_choosing) {
        // At once, or the buttons that work during a choice would blink and drop a press.
        stage.then([](Scene &scene) { scene.awaitsChoice = true; });
        stage.timeline.skip();
    }
    if (!stepped.last && changes && mode != Mode::Watched) {
        stage.then([begun = view.opened > 0](Scene &scene) {
            scene.message = begun ? tr("A number counts the mines around it") : tr("Open any cell: the first is safe");
        });
    }
}

void MineShow::showMoney(const BonusRules &any)
{
    const auto &rules = static_cast<const MineRules &>(any);
    m_won = moneyText(rules.winOf(m_table->view()));
    m_pays = rules.clearPrize > 0
                 ? tr("%1 a cell · %2 for clearing").arg(moneyText(rules.safePay), moneyText(rules.clearPrize))
                 : tr("%1 a cell").arg(moneyText(rules.safePay));
    emit changed();
}

void MineShow::showEnding(Money win)
{
    performance().timeline.wait(endingTime);
    wins().countUp(win, countingTime, {}, 0,
                   [win](Scene &scene) { scene.message = tr("The minefield pays %1").arg(moneyText(win)); });
}

void MineShow::pose(const BonusRules &rules, Scene & /*scene*/)
{
    const FieldSize &size = static_cast<const MineRules &>(rules).size;
    // A lost game shows the artist every picture: the solver plays half of it, and then flags and clicks blindly.
    Random random(2);
    MineGame game(size);
    while (!game.view().isOver() && game.view().opened * 2 < size.safeCells())
        game.play({.cell = MineSolver(game.view()).advise().cell, .tenths = 270}, random);
    MineGame rash = game;
    for (int cell = 0; !rash.view().isOver(); ++cell) {
        if (!rash.view().isOpen(cell))
            rash.play({.cell = cell, .tenths = 270}, random);
    }
    FieldView view = rash.view();
    for (size_t cell = 0; cell < view.faces.size() / 2; ++cell) {
        if (view.faces[cell] == FieldView::Mine) {
            view.faces[cell] = FieldView::Flag;
            ++view.flags;
        }
    }
    m_table->begin(view, MineTable::Mode::Posed);
    showMoney(rules);
}

} // namespace rw
