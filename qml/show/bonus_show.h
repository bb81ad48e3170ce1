#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "core/features/game.h"

namespace rw {

class Director;
class WinShow;
struct Performance;
struct Scene;

/// What the screen of one of the BonusKinds shows, for its QML to draw. It is told only what the player may see.
class BonusShow : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Director owns it")

public:
    explicit BonusShow(Director &director);

    /// Puts one step on the timeline, with a countUp() of its win. The screen is open by then, and the
    /// Director goes on afterwards. To resume a round every step is skipped through, so nothing may wait on real time.
    /// To seek back the round is shown again, so a first step must set up the whole screen.
    virtual void show(const BonusStepped &stepped, const BonusRules &rules) = 0;
    /// Sets up a still of a play that is under way, for the canvas and for pictures.
    virtual void pose(const BonusRules &rules, Scene &scene) = 0;

protected:
    Director &director() const { return m_director; }
    Performance &performance() const;
    WinShow &wins() const;

private:
    Director &m_director;
};

/// How the player presents one of the BonusKinds.
struct BonusPresenter {
    /// Translated, as are all its words.
    std::function<QString(const BonusRules &)> title;
    /// The rules in sentences, with amounts at the present bet.
    std::function<QStringList(const BonusRules &)> help;
    /// The name of a type of this QML module with the required properties `part` and `player`.
    QString qmlType;
    std::function<BonusShow *(Director &)> makeShow;
    /// For its banner and its screen. Empty is the title in capitals.
    QString headline;
    /// What the pay table calls it. Empty is "bonus".
    QString prizeName;
    /// Whether banners come before and after its screen.
    bool hasBanners = true;

    QString headlineFor(const BonusRules &rules) const
    {
        return headline.isEmpty() ? title(rules).toUpper() : headline;
    }
};

/// Each kind defines its own.
template <typename Kind>
BonusPresenter bonusPresenter();

/// In the present language. The keyword must be a bonus's.
BonusPresenter presenterOf(const std::string &keyword);
/// `bonus` must be one of the machine's bonuses, compiled.
std::string keywordOf(const Machine &machine, const FeatureRules &bonus);

} // namespace rw
