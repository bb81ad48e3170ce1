#include "qml/bonus/script_show.h"

#include "core/features/script/script_rules.h"
#include "qml/art/words.h"
#include "qml/bonus/script_track.h"
#include "qml/show/director.h"

namespace rw {
namespace {

constexpr double hopTime = 190;
constexpr double tossTime = 950;
constexpr double propBurstTime = 700;
constexpr double readingTime = 750;

const ScriptRunner &runnerOf(const BonusRules &rules)
{
    return static_cast<const ScriptRules &>(rules).runner();
}

QString filled(const ScriptRunner &runner, const Wording &wording, const std::vector<Fraction> &values)
{
    return qs(runner.fill(wording, values, [](Money amount) { return moneyText(amount).toStdString(); }));
}

QStringList filled(const ScriptRunner &runner, const std::vector<Wording> &wordings,
                   const std::vector<Fraction> &values)
{
    QStringList texts;
    for (const Wording &wording : wordings)
        texts << filled(runner, wording, values);
    return texts;
}

/// A script may fail at a wager that check() did not get to.
std::vector<Fraction> openingValues(const ScriptRunner &runner)
{
    try {
        return runner.begin().values;
    } catch (const Error &) {
        return std::vector<Fraction>(runner.program().names.size());
    }
}

/// What a cue's animation shows. A value that is only shown may be too large, and must not stop the round.
QString faceOf(const ScriptCue &cue)
{
    try {
        return qs(cue.instruction->value.evaluate(cue.values).text());
    } catch (const Error &) {
        return {};
    }
}

QStringList helpFor(const BonusRules &rules)
{
    const ScriptRunner &runner = runnerOf(rules);
    const ScriptProgram &program = runner.program();
    const auto isChoice = [](const ScriptInstruction &each) {
        return each.verb == ScriptVerb::Menu && each.branches.size() > 1;
    };
    QStringList sentences{program.design.help.empty()
                              ? ScriptShow::tr("Follow the round on its own screen. Each prize is paid as you win it.")
                              : qs(program.design.help)};
    QStringList squares = filled(runner, program.squares, openingValues(runner));
    squares.removeAll(QString());
    if (!squares.isEmpty()) {
        sentences << (program.design.track->shape == TrackShape::Ladder
                          ? ScriptShow::tr("The rungs, from the bottom: %1.")
                          : ScriptShow::tr("The squares, in order: %1."))
                         .arg(squares.join(" · "));
    }
    if (program.hasMenus)
        sentences << ScriptShow::tr("Click an option, or use the arrow keys and Space.");
    if (std::ranges::any_of(program.instructions, isChoice))
        sentences << ScriptShow::tr("The stated return assumes the best choices.");
    return sentences;
}

} // namespace

template <>
BonusPresenter bonusPresenter<Scripted>()
{
    const auto title = [](const BonusRules &rules) {
        const std::string &own = runnerOf(rules).program().design.title;
        return own.empty() ? ScriptShow::tr("Bonus round") : qs(own);
    };
    return {title, helpFor, "ScriptScreen", [](Director &director) { return new ScriptShow(director); }};
}

std::function<void()> ScriptShow::readings(const ScriptRunner &runner, const std::vector<Fraction> &values)
{
    return [this, meters = filled(runner, runner.program().meters, values),
            labels = filled(runner, runner.program().squares, values)] {
        m_meterTexts = meters;
        m_squareLabels = labels;
        emit changed();
    };
}

std::function<void()> ScriptShow::menu(const ScriptRunner &runner, const ScriptStep &step)
{
    QStringList labels;
    for (const int option : step.options)
        labels << filled(runner, step.menu->branches[size_t(option)].label, step.values);
    return [this, labels, choices = QList<int>(step.options.begin(), step.options.end())] {
        m_options = labels;
        m_choices = choices;
        m_taken = -1;
        emit offered();
        emit changed();
    };
}

void ScriptShow::layOut(const ScriptRunner &runner, const std::vector<Fraction> &values)
{
    const Scripted &script = runner.program().design;
    const TrackLayout track =
        script.track ? layOutTrack(script.track->shape, int(script.track->squares.size())) : TrackLayout();
    m_squares = QVariantList(track.squares.begin(), track.squares.end());
    m_panel = track.panel;
    m_ladder = script.track && script.track->shape == TrackShape::Ladder;
    m_meterLabels.clear();
    for (const ScriptMeter &meter : script.meters)
        m_meterLabels << qs(meter.label);
    const auto first = std::ranges::find_if(runner.program().instructions, [](const ScriptInstruction &each) {
        return each.verb == ScriptVerb::Animation && ScriptAnimation(each.subject) != ScriptAnimation::Burst;
    });
    m_prop = first == runner.program().instructions.end() ? -1 : first->subject;
    m_face.clear();
    m_text.clear();
    m_pawn = m_pawnGoal = runner.squareOf(values);
    m_toss = m_burst = 1;
    readings(runner, values)();
    menu(runner, {})();
    emit laidOut();
    emit moved();
}

void ScriptShow::catchUp(const ScriptRunner &runner, const std::vector<Fraction> &values)
{
    const int from = std::exchange(m_pawnGoal, runner.squareOf(values)), count = int(m_squares.size());
    int hops = m_pawnGoal - from;
    if (hops != 0) {
        // Round a board it takes the shorter way.
        if (runner.program().design.track->shape == TrackShape::Board && 2 * std::abs(hops) > count)
            hops += hops < 0 ? count : -count;
        const double duration = hopTime * (1 + std::min(std::abs(hops), 8));
        performance().move(duration, [this, from, hops, count, duration](double time) {
            const double before = std::exchange(m_pawn, std::fmod(from + count + hops * (time / duration), count));
            if (int(before) != int(m_pawn))
                performance().sounds.play("button");
            emit moved();
        });
    }
    performance().timeline.call(readings(runner, values));
}

void ScriptShow::showCue(const ScriptRunner &runner, const ScriptCue &cue)
{
    Timeline &timeline = performance().timeline;
    const ScriptInstruction &action = *cue.instruction;
    if (action.verb == ScriptVerb::Award) {
        wins().countUp(cue.win, cue.win > 0 ? 900 : 0);
    } else if (action.verb == ScriptVerb::Sound) {
        timeline.call([this, sound = action.subject] { performance().sounds.play(scriptSounds()[size_t(sound)]); });
    } else if (action.verb == ScriptVerb::Text) {
        timeline.call([this, text = filled(runner, action.text, cue.values)] {
            m_text = text;
            emit changed();
        });
    } else if (ScriptAnimation(action.subject) == ScriptAnimation::Burst) {
        performance().move(propBurstTime, [this](double time) {
            m_burst = time / propBurstTime;
            emit moved();
        });
    } else {
        timeline.call([this] { performance().sounds.play("spin"); });
        performance().move(tossTime, [this, prop = action.subject, face = faceOf(cue)](double time) {
            m_prop = prop;
            m_face = face;
            m_toss = time / tossTime;
            emit moved();
            emit changed();
        });
        timeline.wait(400);
    }
}

void ScriptShow::show(const BonusStepped &stepped, const BonusRules &rules)
{
    const auto &step = std::any_cast<const ScriptStep &>(stepped.step.shown);
    const ScriptRunner &runner = runnerOf(rules);
    Timeline &timeline = performance().timeline;
    if (stepped.first) {
        layOut(runner, step.valuesBefore);
        timeline.wait(400);
    } else {
        m_taken = int(m_choices.indexOf(step.choice));
        emit changed();
        performance().sounds.play("pick");
        timeline.wait(performance().session.isReplaying() ? readingTime : 160);
        timeline.call([this] { m_text.clear(); });
        timeline.call(menu(runner, {}));
    }
    for (const ScriptCue &cue : step.cues) {
        catchUp(runner, cue.values);
        showCue(runner, cue);
        if (cue.instruction->verb == ScriptVerb::Text && &cue != &step.cues.back())
            timeline.wait(readingTime);
    }
    catchUp(runner, step.values);
    timeline.call(menu(runner, step));
    if (stepped.last || performance().session.isReplaying())
        timeline.wait(readingTime * (stepped.last ? 2 : 1));
}

void ScriptShow::pose(const BonusRules &rules, Scene & /*scene*/)
{
    const ScriptRunner &runner = runnerOf(rules);
    layOut(runner, openingValues(runner));
    try {
        Random random(1);
        const auto step = std::any_cast<ScriptStep>(rules.start({})->step(random, -1).shown);
        layOut(runner, step.values);
        for (const ScriptCue &cue : step.cues) {
            if (cue.instruction->verb == ScriptVerb::Text)
                m_text = filled(runner, cue.instruction->text, cue.values);
            else if (cue.instruction->verb == ScriptVerb::Animation && cue.instruction->subject == m_prop)
                m_face = faceOf(cue);
        }
        menu(runner, step)();
    } catch (const Error &error) {
        m_text = qs(error.what());
        emit changed();
    }
}

} // namespace rw
