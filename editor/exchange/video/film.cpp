#include "editor/exchange/video/film.h"

#include "core/base/text.h"

#include <QQuickItem>

namespace rw {
namespace {

/// In milliseconds: before the first round, after a round that lost, after one that won, and after the last.
constexpr double filmLeadIn = 1200, filmRestAfterLoss = 500, filmRestAfterWin = 1000, filmLeadOut = 1500;
constexpr int freeSpinsBeforeCut = 2;

} // namespace

Film::Film(const Package &package, VideoPlan plan)
    : m_plan(std::move(plan))
    , m_package(std::make_shared<Package>(package))
    , m_window(m_package, m_plan.theme)
    , m_soundtrack(new Soundtrack(player().sounds()))
{
    Director &director = player().director();
    // The books are not to follow these rounds: a large win would be cashed out.
    QObject::disconnect(&director, &Director::roundEnded, &player(), nullptr);
    QObject::connect(&director, &Director::failed, &m_window, [this](const QString &why) { m_failure = why; });
    director.timeline().setHeld(true);
    player().setPreferences({});
    m_window.resize(m_plan.size);
    m_window.rootObject()->setSize(m_plan.size);

    Session &session = player().session();
    session.setWager(m_plan.rounds.front().round.record.wager);
    session.refill(m_package, m_plan.theme);
    m_soundtrack->moneyIn = session.balance();
    director.cut();
    player().sounds().setLooping("music", true);
}

void Film::run(const Job &job, const std::function<void()> &onFrame)
{
    int frames = 0;
    const auto shoot = [&] {
        job.throwIfCancelled();
        onFrame();
        // What the step sets off is heard as the frame that shows it comes up.
        m_soundtrack->now = ++frames * 1000.0 / m_plan.fps;
        advance();
    };
    const auto rest = [&](double time) {
        for (const double end = m_soundtrack->now + time; m_soundtrack->now < end;)
            shoot();
    };
    rest(filmLeadIn);
    for (const FilmedRound &filmed : m_plan.rounds) {
        begin(filmed.round);
        while (player().director().scene().busy) {
            if (filmed.isAbridged && isRepetitive()) {
                job.throwIfCancelled();
                m_soundtrack->dropLatest();
                advance();
            } else {
                shoot();
            }
        }
        if (!m_failure.isEmpty())
            throw Error(tr("%1 cannot be played: %2").arg(inQuotes(filmed.name), m_failure.toStdString()));
        rest(&filmed == &m_plan.rounds.back() ? filmLeadOut
             : filmed.round.win > 0           ? filmRestAfterWin
                                              : filmRestAfterLoss);
    }
}

QImage Film::picture()
{
    QImage image = m_window.grabWindow().convertToFormat(QImage::Format_RGB32);
    if (image.size() != m_plan.size)
        throw Error(tr("the picture could not be drawn"));
    return image;
}

void Film::begin(const RoundProgress &round)
{
    const Money price = m_package->machine.price(round.record.wager);
    const Money balance = player().session().balance(), covered = std::max(balance, price);
    m_soundtrack->moneyIn += covered - balance;
    m_depths.clear();
    player().director().reopen({.stake = price, .balanceBefore = covered, .progress = round});
}

void Film::advance()
{
    const double frameTime = 1000.0 / m_plan.fps;
    Timeline &timeline = player().director().timeline();
    const double before = timeline.time();
    timeline.seek(before + frameTime);
    // The timeline drives the motion only for as long as it has steps.
    if (const double left = frameTime - std::max(0.0, timeline.time() - before); left > 0)
        player().look()->animator()->clock().advance(left);
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool Film::isRepetitive()
{
    const Scene &scene = player().director().scene();
    if (!scene.freeSpins)
        return false;
    const int depth = m_depths.try_emplace(scene.freeSpins->feature, scene.featuresInPlay).first->second;
    return scene.featuresInPlay == depth && scene.cover.empty() && scene.freeSpins->played > freeSpinsBeforeCut
           && scene.freeSpins->played < scene.freeSpins->total;
}

} // namespace rw
