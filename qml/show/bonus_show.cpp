#include "qml/show/bonus_show.h"

#include "core/features/bonus_kinds.h"
#include "qml/show/director.h"

namespace rw {

BonusShow::BonusShow(Director &director)
    : QObject(&director)
    , m_director(director)
{
}

Performance &BonusShow::performance() const
{
    return m_director.performance();
}

WinShow &BonusShow::wins() const
{
    return m_director.wins();
}

std::string keywordOf(const Machine &machine, const FeatureRules &bonus)
{
    return (*machine.bonus(bonus.origin))->keyword();
}

BonusPresenter presenterOf(const std::string &keyword)
{
    const std::vector<BonusPresenter> presenters = []<typename... Kinds>(KindList<Kinds...>) {
        return std::vector{bonusPresenter<Kinds>()...};
    }(BonusKinds());
    return presenters.at(size_t(bonusKindOf(keyword)));
}

} // namespace rw
