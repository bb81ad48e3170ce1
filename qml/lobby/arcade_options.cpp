#include "qml/lobby/arcade_options.h"

#include "qml/lobby/languages.h"

#include <QSettings>

namespace rw {
namespace {

int percentFrom(const QVariant &saved, double usualShare)
{
    bool isNumber = false;
    const int percent = saved.toInt(&isNumber);
    return isNumber && percent >= 0 && percent <= 100 ? percent : qRound(usualShare * 100);
}

/// QVariant::toBool() takes nearly any text for true.
bool isOn(const QVariant &saved)
{
    return saved.toString() == "true";
}

} // namespace

ArcadeOptions::ArcadeOptions(QObject *parent)
    : QObject(parent)
{
    QSettings settings;
    settings.beginGroup("player");
    m_effectsVolume = percentFrom(settings.value("effectsVolume"), Preferences().effectsVolume);
    m_musicVolume = percentFrom(settings.value("musicVolume"), Preferences().musicVolume);
    m_reducedMotion = isOn(settings.value("reducedMotion"));
    m_fullScreen = isOn(settings.value("fullScreen"));
    if (const QSize size = settings.value("windowSize").toSize(); size.expandedTo(leastSize) == size)
        m_size = size;
    m_language = savedLanguage();
    if (!m_language.isEmpty())
        useLanguage(m_language);
    connect(&m_keys, &KeyBindings::changed, this, &ArcadeOptions::changed);
    connect(this, &ArcadeOptions::changed, this, &ArcadeOptions::save);
}

void ArcadeOptions::save() const
{
    QSettings settings;
    settings.beginGroup("player");
    settings.setValue("effectsVolume", m_effectsVolume);
    settings.setValue("musicVolume", m_musicVolume);
    settings.setValue("reducedMotion", m_reducedMotion);
    settings.setValue("fullScreen", m_fullScreen);
    settings.setValue("windowSize", m_size);
}

Preferences ArcadeOptions::preferences() const
{
    return {m_keys.keys(), m_effectsVolume / 100.0, m_musicVolume / 100.0, m_reducedMotion};
}

void ArcadeOptions::setFullScreen(bool on)
{
    if (std::exchange(m_fullScreen, on) == on)
        return;
    emit changed();
    emit windowChanged();
}

void ArcadeOptions::noteWindowSize(QSize size)
{
    if (std::exchange(m_size, size) != size)
        emit changed();
}

void ArcadeOptions::setRoom(QSize room)
{
    m_room = room;
    m_size = m_size.boundedTo(room).expandedTo(leastSize);
    emit changed();
}

QList<QSize> ArcadeOptions::sizes() const
{
    QList<QSize> sizes{leastSize, {960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}};
    sizes.removeIf([this](QSize size) { return size == m_size || size.boundedTo(m_room) != size; });
    sizes << m_size;
    std::ranges::sort(sizes, {}, [](QSize size) { return std::pair(size.width(), size.height()); });
    return sizes;
}

QStringList ArcadeOptions::sizeNames() const
{
    QStringList names;
    for (const QSize size : sizes())
        names << tr("%1 × %2").arg(size.width()).arg(size.height());
    return names;
}

void ArcadeOptions::setSizeIndex(int index)
{
    m_size = sizes().value(index, m_size);
    m_fullScreen = false;
    emit changed();
    emit windowChanged();
}

QStringList ArcadeOptions::languageNames() const
{
    QStringList names{tr("System")};
    for (const QString &code : languageCodes())
        names << languageName(code);
    return names;
}

int ArcadeOptions::languageIndex() const
{
    return int(languageCodes().indexOf(m_language)) + 1;
}

void ArcadeOptions::setLanguageIndex(int index)
{
    m_language = languageCodes().value(index - 1);
    saveLanguage(m_language);
    useLanguage(m_language);
    emit m_keys.changed();
    emit languageChanged();
}

} // namespace rw
