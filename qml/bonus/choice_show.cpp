#include "qml/bonus/choice_show.h"

#include "core/features/choice/choice.h"
#include "qml/art/words.h"
#include "qml/show/director.h"

#include <numeric>

namespace rw {
namespace {

constexpr double choiceDrawTime = 2000;
constexpr double choiceRestTime = 1100;

QStringList choiceHelp(const BonusRules &any)
{
    const auto &rules = static_cast<const ChoiceRules &>(any);
    const auto total = double(std::accumulate(rules.weights.begin(), rules.weights.end(), std::uint64_t(0)));
    QStringList options;
    for (int option = 0; option < std::ssize(rules.options); ++option) {
        const double percent = 100 * double(rules.weights[size_t(option)]) / total;
        if (rules.by == Chooser::Player)
            options << qs(rules.describe(option));
        else if (percent > 0)
            options << ChoiceShow::tr("%1 (%2%)").arg(qs(rules.describe(option)), QLocale().toString(percent, 'g', 3));
    }
    return {(rules.by == Chooser::Player ? ChoiceShow::tr("You choose one of these: %1.")
                                         : ChoiceShow::tr("One of these is drawn: %1."))
                .arg(options.join(" · "))};
}

} // namespace

template <>
BonusPresenter bonusPresenter<FeatureChoice>()
{
    const auto title = [](const BonusRules &rules) {
        return static_cast<const ChoiceRules &>(rules).by == Chooser::Player ? ChoiceShow::tr("Choose your bonus")
                                                                             : ChoiceShow::tr("Bonus draw");
    };
    return {.title = title,
            .help = choiceHelp,
            .qmlType = "ChoiceScreen",
            .makeShow = [](Director &director) { return new ChoiceShow(director); },
            .hasBanners = false};
}

void ChoiceShow::layOut(const BonusRules &rules)
{
    const Session &session = performance().session;
    const std::vector<ChoiceTerms::Option> &options = static_cast<const ChoiceRules &>(rules).options;
    const bool namesDiffer =
        std::ranges::count(options, options[0].name, &ChoiceTerms::Option::name) < std::ssize(options);
    m_headlines.clear();
    m_details.clear();
    for (const ChoiceTerms::Option &option : options) {
        const FeatureRules &feature = session.game()->features[size_t(option.feature)];
        QStringList lines;
        if (feature.bonus()) {
            lines << presenterOf(keywordOf(session.machine(), feature)).title(*feature.bonus());
        } else {
            lines << tr("free spin(s)", nullptr, int(option.times));
            if (const Decimal multiplier = session.machine().spinOf(option.feature).multiplier; multiplier != 1)
                lines << tr("All wins %1").arg(multiplierText(toRational(multiplier)));
        }
        if (namesDiffer)
            lines << qs(option.name);
        m_headlines << QLocale().toString(qlonglong(option.times));
        m_details << lines.join('\n');
    }
    emit laidOut();
    mark(-1, -1);
}

void ChoiceShow::mark(int lit, int taken)
{
    m_lit = lit;
    m_taken = taken;
    emit moved();
}

void ChoiceShow::show(const BonusStepped &stepped, const BonusRules &rules)
{
    Performance &stage = performance();
    const std::optional<int> option = std::any_cast<const OptionTaken &>(stepped.step.shown).option;
    if (stepped.first) {
        stage.board.clearWins();
        stage.sounds.play("feature");
        stage.motion().clock().mark("choice");
        layOut(rules);
    }
    if (!option) {
        stage.scene.message = tr("Choose one");
        // Long enough that a press meant to skip the win does not choose.
        stage.timeline.wait(choiceRestTime / 2);
        return;
    }
    stage.scene.message.clear();
    if (stepped.first) {
        stage.move(choiceDrawTime, [this, taken = *option, count = int(m_headlines.size())](double time) {
            const auto hopsLeft = int(std::ceil(14 * std::pow(1 - time / choiceDrawTime, 2)));
            mark(((taken - hopsLeft) % count + count) % count, -1);
        });
    }
    stage.timeline.call([this, taken = *option] {
        mark(taken, taken);
        performance().sounds.play("pick");
    });
    stage.timeline.wait(choiceRestTime);
    stage.then([](Scene &scene) { scene.cover.clear(); });
}

void ChoiceShow::pose(const BonusRules &rules, Scene & /*scene*/)
{
    layOut(rules);
    mark(0, -1);
}

} // namespace rw
