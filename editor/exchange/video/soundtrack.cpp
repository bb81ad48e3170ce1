#include "editor/exchange/video/soundtrack.h"

#include "core/base/text.h"
#include "qml/art/asset_check.h"
#include "qml/art/sound_file.h"

#include <QFile>
#include <QtEndian>

#include <array>

namespace rw {
namespace {

using StereoFrame = std::array<float, 2>;

/// A sound at its own rate.
struct DecodedSound {
    std::vector<StereoFrame> frames;
    int rate = Soundtrack::rate;

    /// Between frames, by a Catmull-Rom spline.
    StereoFrame at(double place, bool loops) const
    {
        const auto whole = qint64(place), count = qint64(frames.size());
        const auto share = float(place - double(whole));
        const auto frame = [&](qint64 index) {
            return loops                         ? frames[size_t((index + count) % count)]
                   : index >= 0 && index < count ? frames[size_t(index)]
                                                 : StereoFrame();
        };
        if (share == 0)
            return frame(whole);
        const StereoFrame a = frame(whole - 1), b = frame(whole), c = frame(whole + 1), d = frame(whole + 2);
        StereoFrame result;
        for (size_t side = 0; side < result.size(); ++side) {
            const float cubic = 3 * (b[side] - c[side]) + d[side] - a[side];
            const float square = 2 * a[side] - 5 * b[side] + 4 * c[side] - d[side];
            result[side] = b[side] + share / 2 * (c[side] - a[side] + share * (square + share * cubic));
        }
        return result;
    }
};

/// Channels past the first two are heard on both sides.
StereoFrame foldedToStereo(std::span<const float> channels)
{
    const float others = channels.size() > 2 ? std::accumulate(channels.begin() + 2, channels.end(), 0.0F) / 2 : 0;
    const auto sane = [](float sample) { return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0; };
    return {sane(channels[0] + others), sane(channels[channels.size() > 1 ? 1 : 0] + others)};
}

/// No more than `seconds` of the first file that can be played.
DecodedSound decodedForMix(const std::vector<AssetRef> &files, double seconds, const Job &job)
{
    for (const AssetRef &asset : files) {
        try {
            SoundFile file(bytesOf(*asset));
            DecodedSound sound{.rate = file.rate()};
            const auto channels = size_t(file.channels());
            for (auto second = file.nextSecond(); !second.empty() && double(sound.frames.size()) < seconds * sound.rate;
                 second = file.nextSecond()) {
                job.throwIfCancelled();
                for (size_t first = 0; first + channels <= second.size(); first += channels)
                    sound.frames.push_back(foldedToStereo(second.subspan(first, channels)));
            }
            return sound;
        } catch (const Error &) {
            // The theme's check names the file and the cause.
            continue;
        }
    }
    return {};
}

} // namespace

double Soundtrack::Cue::gainAt(double time) const
{
    const double risen = fadeIn > 0 ? std::clamp((std::min(time, end) - start) / fadeIn, 0.0, 1.0) : 1;
    const double left = time < end ? 1 : fadeOut > 0 ? std::max(0.0, 1 - (time - end) / fadeOut) : 0;
    return volume * risen * left;
}

void Soundtrack::play(const std::vector<AssetRef> &files, double volume)
{
    // Plays at the same instant are heard as one.
    for (auto earlier = m_plays.rbegin(); earlier != m_plays.rend() && earlier->start == now; ++earlier) {
        if (earlier->files == files)
            return;
    }
    m_plays.push_back({files, volume, now});
}

void Soundtrack::setLoop(const std::string &event, const std::vector<AssetRef> &files, double volume, int fade)
{
    Cue *&latest = m_looping[event];
    if (latest && latest->files == files)
        return;
    if (latest) {
        latest->end = now;
        latest->fadeOut = fade;
    }
    latest = files.empty() ? nullptr : &m_loops.emplace_back(Cue{files, volume, now, true, double(fade)});
}

void Soundtrack::dropLatest()
{
    while (!m_plays.empty() && m_plays.back().start == now)
        m_plays.pop_back();
}

double Soundtrack::mixInto(const QString &file, const Job &job) const
{
    constexpr double framesAMillisecond = rate / 1000.0, lastFade = 400;
    const qint64 length = std::llround(now * framesAMillisecond);
    std::map<std::vector<AssetRef>, DecodedSound> sounds;
    const auto add = [&](const Cue &cue, qint64 first, std::vector<StereoFrame> &block) {
        if (!sounds.contains(cue.files))
            sounds[cue.files] = decodedForMix(cue.files, now / 1000 + 1, job);
        const DecodedSound &sound = sounds[cue.files];
        const double step = double(sound.rate) / rate;
        const qint64 start = std::llround(cue.start * framesAMillisecond);
        const double end = cue.loops && !sound.frames.empty() ? (cue.end + cue.fadeOut) * framesAMillisecond
                                                              : double(start) + double(sound.frames.size()) / step;
        for (qint64 index = std::max(first, start); index < first + std::ssize(block) && double(index) < end; ++index) {
            const StereoFrame frame = sound.at(double(index - start) * step, cue.loops);
            const auto gain = float(cue.gainAt(double(index) / framesAMillisecond));
            block[size_t(index - first)][0] += gain * frame[0];
            block[size_t(index - first)][1] += gain * frame[1];
        }
    };

    QFile output(file);
    bool isWritten = output.open(QIODevice::WriteOnly);
    float peak = 0;
    for (qint64 first = 0; first < length && isWritten; first += rate) {
        job.throwIfCancelled();
        std::vector<StereoFrame> block(size_t(std::min<qint64>(rate, length - first)));
        for (const std::deque<Cue> *cues : {&m_loops, &m_plays}) {
            for (const Cue &cue : *cues)
                add(cue, first, block);
        }
        for (qint64 left = length - first; StereoFrame & frame : block) {
            const auto fade = float(std::min(1.0, double(left--) / (lastFade * framesAMillisecond)));
            for (float &sample : frame) {
                peak = std::max(peak, std::abs(sample * fade));
                sample = qToLittleEndian(sample * fade);
            }
        }
        const auto bytes = qint64(block.size() * sizeof(StereoFrame));
        isWritten = output.write(reinterpret_cast<const char *>(block.data()), bytes) == bytes;
    }
    if (!isWritten || !output.flush())
        throw Error(rw::tr("%1: cannot be written: %2").arg(file.toStdString(), output.errorString().toStdString()));
    return peak;
}

} // namespace rw
