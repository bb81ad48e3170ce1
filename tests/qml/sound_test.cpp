#include "core/io/file_source.h"
#include "qml/art/asset_check.h"
#include "qml/play/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>
#include <QtEndian>

#include <complex>
#include <csignal>
#include <numbers>
#include <span>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rw::test::sound_test {

constexpr int recordedRate = 44100;

/// The left channel of what came out.
using Recording = std::vector<qint16>;

/// The device is a pipe that SDL's disk driver fills as fast as it is read, so its time passes only while we listen.
class PipedSpeaker
{
public:
    PipedSpeaker()
    {
        mkfifo(m_path.constData(), 0600);
        std::signal(SIGPIPE, SIG_IGN);
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", m_path);
        qputenv("SDL_DISKAUDIODELAY", "0");
    }

    /// A full pipe would hold up the end of the program.
    ~PipedSpeaker()
    {
        qputenv("SDL_DISKAUDIOFILE", "");
        unplug();
    }

    void plugIn() { m_pipe = ::open(m_path.constData(), O_RDONLY | O_NONBLOCK); }
    void unplug() const { ::close(m_pipe); }
    bool isOpen() const
    {
        return std::ranges::any_of(QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files),
                                   [&](const QFileInfo &file) { return file.symLinkTarget() == m_path; });
    }

    /// Shorter than asked if the output stops.
    Recording record(double seconds) const
    {
        QThreadPool::globalInstance()->waitForDone();
        std::vector<std::array<qint16, 2>> frames(size_t(seconds * recordedRate));
        auto bytes = std::as_writable_bytes(std::span(frames));
        for (pollfd pipe{m_pipe, POLLIN, 0}; !bytes.empty() && poll(&pipe, 1, 30000) > 0;)
            bytes = bytes.subspan(size_t(std::max<ssize_t>(0, ::read(m_pipe, bytes.data(), bytes.size()))));
        Recording left;
        for (size_t frame = 0; frame < frames.size() - bytes.size() / sizeof frames[0]; ++frame)
            left.push_back(frames[frame][0]);
        return left;
    }

private:
    QTemporaryDir m_folder;
    QByteArray m_path = QFile::encodeName(m_folder.filePath("speaker"));
    int m_pipe = -1;
};

QByteArray soundFixture(const QString &name)
{
    return QByteArray::fromStdString(readFile(REELWRIGHT_TESTS_DIR "/fixtures/media/" + name, largestPackageBytes));
}

QByteArray withLengthAt(QByteArray wav, int place, quint32 length)
{
    qToLittleEndian(length, wav.data() + place);
    return wav;
}

/// A level that is held, so that what comes out shows how many play at once.
QByteArray heldLevelWav(qint16 level, int frames)
{
    const std::vector<qint16> samples(size_t(frames), qToLittleEndian(level));
    const QByteArray wav =
        soundFixture("s16.wav").left(44).append(reinterpret_cast<const char *>(samples.data()), qsizetype(2) * frames);
    return withLengthAt(withLengthAt(wav, 4, 36 + 2 * frames), 40, 2 * frames);
}

Theme themeWithSounds(const std::map<std::string, QByteArray> &sounds)
{
    Theme theme;
    theme[Section::Timing]["music_fade"] = 0.0;
    for (const auto &[event, bytes] : sounds) {
        theme[Section::Sounds][event] = event;
        theme.files[event] = makeAsset(bytes.toStdString());
    }
    return theme;
}

Recording withoutSilentEnds(const Recording &all)
{
    const auto isHeard = [](qint16 sample) { return std::abs(sample) > 800; };
    const auto first = std::ranges::find_if(all, isHeard);
    return first == all.end() ? Recording() : Recording(first, std::find_if(all.rbegin(), all.rend(), isHeard).base());
}

/// From 0 to 1, of the fixtures' 441 Hz.
double toneAmplitude(const Recording &sound)
{
    std::complex<double> sum;
    for (size_t index = 0; index < sound.size(); ++index)
        sum += std::polar(1.0, 2 * std::numbers::pi * double(index) / 100) * double(sound[index]);
    return 2 * std::abs(sum) / double(sound.size()) / 32768;
}

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // Until the pipe has a reader, opening it hangs, as a sound server can.
        Sounds sounds;
        sounds.setMuted(false);
        sounds.play("spin");
        sounds.setLooping("spin_loop", true);
        sounds.setMuted(true);
        m_speaker.plugIn();
        QCOMPARE(m_speaker.record(1), Recording(recordedRate));
    }

    void cleanup()
    {
        m_speaker.record(1);
        QCOMPARE(m_speaker.record(0.1), Recording(recordedRate / 10));
    }

    void aFeaturesMusicFadesOverFromTheThemes()
    {
        Theme theme = themeWithSounds({{"music", heldLevelWav(8000, 4410)}});
        theme[Section::Timing] = {};
        theme.features["free"].properties["music"] = std::string("own");
        theme.files["own"] = makeAsset(heldLevelWav(-8000, 4410).toStdString());
        Sounds sounds;
        sounds.setTheme(theme);
        sounds.setMuted(false);
        sounds.setLooping("music", true);
        QCOMPARE(m_speaker.record(1).back(), 8000);
        sounds.setMusic("own");
        std::set<qint16> levels;
        QVERIFY(QTest::qWaitFor([&] { return *levels.insert(m_speaker.record(0.1).back()).first == -8000; }));
        QVERIFY(levels.size() > 2);
    }

    void everyUsualKindIsHeardWholeAndInTune_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<double>("seconds");
        for (const char *name :
             {"u8.wav", "s16.wav", "s24-stereo.wav", "s32.wav", "f32.wav", "f64.wav", "mu-law.wav", "adpcm.wav"})
            QTest::newRow(name) << soundFixture(name) << 0.1;
        for (const char *name : {"tone.ogg", "tone.opus", "tone.flac", "tone.mp3", "bare.mp3"})
            QTest::newRow(name) << soundFixture(name) << 1.5;
        QTest::newRow("tag after an MP3") << soundFixture("bare.mp3") + "TAG" + QByteArray(125, ' ') << 1.5;
        QTest::newRow("padding after an MP3") << soundFixture("bare.mp3") + QByteArray(300, '\0') << 1.5;
        const QByteArray wav = soundFixture("s16.wav");
        QTest::newRow("streamed") << withLengthAt(withLengthAt(wav, 4, 0xFFFFFFFF), 40, 0xFFFFFFFF) << 0.1;
        QTest::newRow("odd chunk") << withLengthAt(wav, 4, quint32(wav.size()) + 4).insert(36, "note\3\0\0\0abc\0", 12)
                                   << 0.1;
        QTest::newRow("wrong outer length") << withLengthAt(wav, 4, quint32(wav.size())) << 0.1;
    }

    void everyUsualKindIsHeardWholeAndInTune()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(double, seconds);
        const Theme theme = themeWithSounds({{"spin", bytes}});
        QCOMPARE(checkAsset(*theme.file("spin"), AssetKind::Sound).value_or(AssetProblem()).message, "");
        Sounds sounds;
        sounds.setTheme(theme);
        sounds.setMuted(false);
        sounds.play("spin");
        const Recording heard = withoutSilentEnds(m_speaker.record(3));
        // The lossy encoders smear the ends.
        QVERIFY2(std::abs(double(heard.size()) / recordedRate / seconds - 1) < 0.01,
                 QByteArray::number(qint64(heard.size())));
        QVERIFY2(std::abs(toneAmplitude(heard) - 0.5) < 0.04, QByteArray::number(toneAmplitude(heard)));
    }

    void aBadFileIsAFaultAndWhatCanBeIsHeard_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("usable");
        QTest::newRow("no bytes") << QByteArray() << "empty" << false;
        QTest::newRow("no samples") << heldLevelWav(0, 0) << "no sound" << false;
        QTest::newRow("text") << QByteArray("this is no sound at all") << "not a WAV" << false;
        QTest::newRow("header") << soundFixture("s16.wav").left(20) << "cut short" << false;
        QTest::newRow("ogg header") << soundFixture("tone.ogg").left(900) << "cut short" << false;
        for (const char *name : {"s16.wav", "adpcm.wav", "tone.opus", "tone.flac", "tone.mp3", "bare.mp3"})
            QTest::newRow(name) << soundFixture(name).chopped(400) << "cut short" << true;
        QTest::newRow("too long") << withLengthAt(heldLevelWav(0, 1801000), 24, 1000) << "30 minutes" << false;
    }

    void aBadFileIsAFaultAndWhatCanBeIsHeard()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QFETCH(bool, usable);
        const Theme theme = themeWithSounds({{"spin", bytes}});
        const std::optional<AssetProblem> problem = checkAsset(*theme.file("spin"), AssetKind::Sound);
        QVERIFY(problem);
        QVERIFY2(QString::fromStdString(problem->message).contains(cause), problem->message.c_str());
        QCOMPARE(problem->usable, usable);

        Sounds sounds;
        sounds.setMuted(false);
        sounds.play("spin");
        const Recording builtIn = withoutSilentEnds(m_speaker.record(2));
        sounds.setTheme(theme);
        sounds.play("spin");
        const Recording heard = withoutSilentEnds(m_speaker.record(3));
        QVERIFY(!heard.empty());
        QVERIFY(usable ? toneAmplitude(heard) > 0.4 : heard == builtIn);
    }

    void fortyReelStopsThatOverlapAreAllHeardWhole()
    {
        Sounds sounds;
        sounds.setTheme(themeWithSounds({{"reel_stop", heldLevelWav(1000, recordedRate / 2)}}));
        sounds.setMuted(false);
        Recording heard;
        for (int stop = 0; stop < 40; ++stop) {
            sounds.playReelStop(stop % 5);
            // More than the pipe holds, so the mixer must have gone on.
            std::ranges::copy(m_speaker.record(0.45), std::back_inserter(heard));
        }
        std::ranges::copy(m_speaker.record(2), std::back_inserter(heard));
        const double plays = std::accumulate(heard.begin(), heard.end(), 0.0) / 1000 / (recordedRate / 2.0);
        QVERIFY2(std::abs(plays - 40) < 0.05, QByteArray::number(plays));
        QVERIFY(std::ranges::max(heard) >= 1999);
    }

    void reelsThatStopTogetherAreNoLouder()
    {
        Sounds sounds;
        sounds.setTheme(themeWithSounds({{"reel_stop", heldLevelWav(1000, recordedRate / 10)}}));
        sounds.setMuted(false);
        for (int reel = 0; reel < 12; ++reel)
            sounds.playReelStop(reel);
        // The mixer may take a buffer between two of them.
        QVERIFY(std::abs(std::ranges::max(m_speaker.record(1)) - 1500) <= 501);
    }

    void loopsHaveNoGapAndFollowVolumeThemeAndMute()
    {
        Sounds sounds;
        const Theme usual = themeWithSounds({{"music", heldLevelWav(8000, 999)}, {"spin_loop", heldLevelWav(400, 50)}});
        sounds.setTheme(usual);
        sounds.setLooping("music", true);
        QVERIFY(settlesAt(0));
        sounds.setMuted(false);
        QVERIFY(settlesAt(8000));
        sounds.setLooping("spin_loop", true);
        QVERIFY(settlesAt(8400));
        sounds.setVolumes(0.5, 0.25);
        QVERIFY(settlesAt(2200));
        sounds.setLooping("spin_loop", false);
        sounds.setTheme(themeWithSounds({{"music", heldLevelWav(4000, 999)}}));
        QVERIFY(settlesAt(1000));
        sounds.setTheme(usual);
        QVERIFY(settlesAt(2000));
        sounds.setMuted(true);
        QVERIFY(settlesAt(0));
    }

    void anEmptyNameIsSilence()
    {
        Theme theme;
        theme[Section::Sounds]["spin"] = std::string();
        Sounds sounds;
        sounds.setTheme(theme);
        sounds.setMuted(false);
        sounds.play("spin");
        QCOMPARE(m_speaker.record(1), Recording(recordedRate));
    }

    void musicComesBackWhenTheDeviceDoes()
    {
        Sounds sounds;
        sounds.setTheme(themeWithSounds({{"music", heldLevelWav(8000, 999)}}));
        sounds.setMuted(false);
        sounds.setLooping("music", true);
        QVERIFY(settlesAt(8000));
        m_speaker.unplug();
        QVERIFY(QTest::qWaitFor([&] { return !m_speaker.isOpen(); }, 30000));
        sounds.setVolumes(1, 0.5);
        m_speaker.plugIn();
        QVERIFY(settlesAt(4000));
    }

private:
    bool settlesAt(int level) const
    {
        m_speaker.record(1);
        const Recording heard = m_speaker.record(0.5);
        return !heard.empty()
               && std::ranges::all_of(heard, [&](qint16 sample) { return std::abs(sample - level) <= 2; });
    }

    PipedSpeaker m_speaker;
};

const Suite<SoundTest> suite;

} // namespace rw::test::sound_test

#include "sound_test.moc"
