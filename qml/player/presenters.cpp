#include "qml/player/presenters.h"

#include "qml/player/button_presenters.h"
#include "qml/player/mechanic_presenters.h"
#include "qml/player/rig.h"
#include "qml/player/text_presenters.h"

namespace rw {
namespace {

/// The one place where a role gets its presenter.
std::unique_ptr<PartPresenter> presenterFor(const Part &part, const Rig &rig)
{
    using namespace presenters;
    using std::make_unique;
    switch (part.role) {
    case PartRole::None:
    case PartRole::Reel:
    case PartRole::CellValues:
    case PartRole::StuckCells:
    case PartRole::CellEffects:
    case PartRole::AnticipationGlow:
    case PartRole::BannerLight:
        break;
    case PartRole::Message:
        return make_unique<Message>(part, rig.preferences);
    case PartRole::Balance:
        return make_unique<Meter<&Readings::balance>>();
    case PartRole::Currency:
        return make_unique<Currency>(part);
    case PartRole::Stake:
        return make_unique<Meter<&Readings::stake>>();
    case PartRole::Win:
        return make_unique<WinMeter>();
    case PartRole::WinLabel:
        return make_unique<WinLabel>();
    case PartRole::SessionNet:
        return make_unique<SessionNet>(part, rig.look.layout());
    case PartRole::SessionLabel:
        return make_unique<SessionLabel>(part, rig.look.layout());
    case PartRole::FreeSpinCounter:
        return make_unique<FreeSpinCounter>();
    case PartRole::FreeSpinTotal:
        return make_unique<FreeSpinTotal>();
    case PartRole::Announcement:
        return make_unique<Announcement>();
    case PartRole::BonusScreen:
        return make_unique<BonusTitle>();
    case PartRole::CabinetScreen:
        return make_unique<SheetTitle>(part);
    case PartRole::Spin:
        return make_unique<SpinButton>();
    case PartRole::Help:
        return make_unique<HelpButton>();
    case PartRole::AddCash:
        return make_unique<AddCashButton>();
    case PartRole::CashOut:
        return make_unique<CashOutButton>();
    case PartRole::Autoplay:
        return make_unique<AutoplayButton>();
    case PartRole::Fast:
        return make_unique<FastButton>();
    case PartRole::Menu:
        return make_unique<MenuButton>();
    case PartRole::Lines:
        return make_unique<WagerButton>(Control{Control::Lines, part.argument}, rig.session);
    case PartRole::Bet:
        return make_unique<WagerButton>(Control{Control::Bet, part.argument}, rig.session);
    case PartRole::LinesStep:
        return make_unique<WagerButton>(Control{Control::LinesStep, part.argument}, rig.session);
    case PartRole::BetStep:
        return make_unique<WagerButton>(Control{Control::BetStep, part.argument}, rig.session);
    case PartRole::Mode:
        return make_unique<ModeButton>(part.argument, rig.session);
    case PartRole::Pot:
        return make_unique<PotPanel>(part.argument, rig.session.machine());
    case PartRole::WaysCount:
        return make_unique<WaysCount>();
    case PartRole::RoundMeter:
        return make_unique<MeterPanel>();
    case PartRole::SpecialSymbol:
        return make_unique<SpecialSymbol>();
    case PartRole::VariantName:
        return make_unique<VariantName>();
    }
    return make_unique<Decoration>();
}

} // namespace

void Presenters::rebuild(const Rig &rig)
{
    m_entries.clear();
    m_screens.reset();
    for (PartView *part : rig.look.parts())
        m_entries.push_back({part, presenterFor(part->part(), rig)});
}

void Presenters::update(Readings now)
{
    m_now = std::move(now);
    const bool screensChanged = std::exchange(m_screens, m_now.screens) != m_now.screens;
    for (size_t index = 0; index < m_entries.size(); ++index) {
        PartView &part = *m_entries[index].part;
        PartPresenter &presenter = *m_entries[index].presenter;
        if (std::optional<PartStatus> status = presenter.update(m_now)) {
            if (presenter.yieldsToOwnText() && part.part().properties.hasText("text")) {
                status->caption = qs(part.text("text"));
                status->detail.clear();
            }
            part.setStatus(*status);
        }
        if (screensChanged)
            part.setOnScreen(m_now.screens.show(part.part()));
    }
}

std::optional<Control> Presenters::controlOf(const PartView *part) const
{
    const auto found = std::ranges::find(m_entries, part, &Entry::part);
    return found == m_entries.end() ? std::nullopt : found->presenter->control();
}

} // namespace rw
