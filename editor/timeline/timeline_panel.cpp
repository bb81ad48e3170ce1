#include "editor/timeline/timeline_panel.h"

#include "core/theme/clip_presets.h"
#include "editor/art/art_drop.h"
#include "editor/art/moment_field.h"
#include "editor/art/subject_fields.h"
#include "editor/timeline/clip_forms.h"
#include "editor/timeline/track_view.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace rw {
namespace {

constexpr int presetsInRow = 4;
constexpr int headingWidth = 130;

} // namespace

TimelinePanel::TimelinePanel(ClipDesk &desk)
    : Panel(desk.document())
    , m_desk(desk)
    , m_heading(new QLabel)
    , m_moments(new QComboBox)
    , m_time(new QSpinBox)
    , m_clips(new QListWidget)
    , m_tracks(new TrackView(desk))
{
    addClipTools();
    addTransport();
    addKeyTools();
    auto *splitter = new QSplitter;
    splitter->addWidget(makeClipColumn());
    splitter->addWidget(m_tracks);
    splitter->addWidget(new ClipForms(desk));
    splitter->setStretchFactor(1, 1);
    splitter->setChildrenCollapsible(false);
    column().addWidget(splitter, 1);
    connect(&desk, &ClipDesk::changed, this, &TimelinePanel::refresh);
    connect(&desk, &ClipDesk::timeChanged, this, &TimelinePanel::showTime);
    refresh();
}

void TimelinePanel::addClipTools()
{
    m_heading->setObjectName("clipOwner");
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setIndent(6);
    m_heading->setFixedWidth(headingWidth);
    m_heading->setForegroundRole(QPalette::Link);
    toolBar().addWidget(m_heading);
    const auto hasClip = [this] { return m_desk.clipIndex() >= 0; };
    m_needs.emplace_back(addTool("addClip", "add", tr("Add an empty clip for this moment"),
                                 [this] { m_desk.addClip(tr("Add a clip"), m_desk.newClip()); }),
                         [this] { return m_desk.owner().has_value(); });
    m_needs.emplace_back(addTool("deleteClip", "remove", tr("Delete the clip"), [this] { m_desk.removeClip(); }),
                         hasClip);
    toolBar().addSeparator();
}

void TimelinePanel::addTransport()
{
    m_moments->setObjectName("moments");
    m_moments->setAccessibleName(tr("Moment"));
    m_moments->setToolTip(tr("The moment that the stage holds, and that new clips are for"));
    m_moments->setMinimumContentsLength(18);
    m_moments->setMaxVisibleItems(24);
    m_moments->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    followDocumentUndo(m_moments);
    connect(m_moments, &QComboBox::activated, this,
            [this] { m_desk.hold(m_moments->currentData().toString().toStdString()); });
    toolBar().addWidget(m_moments);
    addTool(
        "rewindMotion", "rewind", tr("Back to the start, and hold still"), [this] { m_desk.rewind(); }, Qt::Key_Home);
    m_play = addTool(
        "playMotion", "play", tr("Play or pause"), [this] { m_desk.setPlaying(!m_desk.isPlaying()); }, Qt::Key_Space);
    m_record = addTool("recordMotion", "record", tr("Record"), [this] { m_desk.setRecording(!m_desk.isRecording()); });
    m_record->setCheckable(true);
    m_record->setToolTip(tr("Make keys at the playhead by moving, turning and scaling things on the canvas"));
    qobject_cast<QToolButton *>(toolBar().widgetForAction(m_record))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_time->setObjectName("playhead");
    m_time->setAccessibleName(tr("Playhead"));
    m_time->setRange(0, int(longestClip));
    m_time->setSingleStep(50);
    m_time->setSuffix(' ' + tr("ms"));
    m_time->setKeyboardTracking(false);
    followDocumentUndo(m_time);
    connect(m_time, &QSpinBox::valueChanged, this, [this](int time) { m_desk.setTime(time); });
    toolBar().addWidget(m_time);
    toolBar().addSeparator();
}

void TimelinePanel::addKeyTools()
{
    addMenuTool("addKey", "key", tr("Add a key"), [this](QMenu &menu) { fillKeyMenu(menu); });
    m_needs.emplace_back(findChild<QToolButton *>("addKey"), [this] { return m_desk.owner().has_value(); });
    QAction *copy = addTool(
        "copyKeys", "copy", tr("Copy the selected keys or, with none, the clip"),
        [this] {
            m_copiedKeys = selectedAmong(m_desk.keys());
            m_copiedClip = m_copiedKeys.empty() ? m_desk.clip() : std::nullopt;
            refresh();
        },
        QKeySequence::Copy);
    QAction *paste =
        addTool("pasteKeys", "paste", tr("Paste at the playhead"), [this] { pasteKeys(); }, QKeySequence::Paste);
    QAction *remove = addTool(
        "deleteKeys", "delete", tr("Delete the selected keys"), [this] { m_desk.removeKeys(); }, Qt::Key_Delete);
    m_needs.emplace_back(copy, [this] { return m_desk.clipIndex() >= 0; });
    m_needs.emplace_back(paste, [this] { return m_desk.owner() && (m_copiedClip || !m_copiedKeys.empty()); });
    m_needs.emplace_back(remove, [this] { return selectedSpan(m_desk.keys()).has_value(); });
    m_tracks->addActions({copy, paste, remove});
    m_tracks->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QWidget *TimelinePanel::makeClipColumn()
{
    m_clips->setObjectName("clips");
    m_clips->setAccessibleName(tr("Clips"));
    m_clips->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_clips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_clips, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_clips->selectedItems().isEmpty())
            m_desk.chooseClip(m_clips->row(m_clips->selectedItems().first()));
    });
    auto *holder = new QWidget;
    auto *grid = new QGridLayout(holder);
    grid->setContentsMargins(2, 0, 2, 2);
    grid->setSpacing(2);
    grid->addWidget(m_clips, 0, 0, 1, presetsInRow);
    grid->setRowStretch(0, 1);
    for (int index = 0; const ClipPreset &preset : clipPresets()) {
        auto *button = new QToolButton;
        button->setObjectName("preset_" + qs(preset.keyword));
        button->setText(qs(preset.label));
        button->setToolTip(tr("Add this motion as a clip for the moment"));
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, keyword = preset.keyword] {
            m_desk.addPreset(keyword);
            m_tracks->setFocus();
        });
        grid->addWidget(button, 1 + index / presetsInRow, index % presetsInRow);
        m_needs.emplace_back(button, [this] { return m_desk.owner().has_value(); });
        ++index;
    }
    return holder;
}

void TimelinePanel::fillKeyMenu(QMenu &menu)
{
    for (const ChannelSpec &spec : channelSpecs())
        menu.addAction(qs(spec.label), this,
                       [this, channel = spec.channel] { m_desk.addKey(channel, std::round(m_desk.time())); });
    menu.addSeparator();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    QMenu *sounds = menu.addMenu(icon("sound"), tr("Sound"));
    sounds->setEnabled(m_desk.moment() != "idle");
    sounds->addAction(icon("open"), tr("Choose a file…"), this, [this] {
        if (const QStringList paths = chooseFiles(window(), AssetKind::Sound); !paths.isEmpty())
            addSound(paths.first(), true);
    });
    for (const auto &[path, asset] : document().look().files) {
        if (assetKindOf(qs(path)) == AssetKind::Sound)
            sounds->addAction(qs(path).replace('&', "&&"), this, [this, file = qs(path)] { addSound(file, false); });
    }
}

void TimelinePanel::addSound(const QString &path, bool isOnDisk)
{
    const std::vector<LooseFile> files = isOnDisk ? loadArt(window(), document(), {path}) : std::vector<LooseFile>();
    if (isOnDisk && files.empty())
        return;
    TimedKeys keys;
    document().editTheme(tr("Add a sound"), [&](Theme &theme) {
        const TimedKey cue{.sound = isOnDisk ? addFile(theme, files.front()) : path.toStdString()};
        keys = withKeysAt(m_desk.keys(), {cue}, m_desk.time());
        replaceKeys(m_desk.clipIn(theme), keys);
    });
    m_desk.selectKeys(keys);
}

void TimelinePanel::pasteKeys()
{
    if (!m_copiedClip) {
        m_desk.setKeys(tr("Paste keys"), withKeysAt(m_desk.keys(), m_copiedKeys, m_desk.time()));
        return;
    }
    Clip clip = *m_copiedClip;
    if (std::ranges::count(clip.on, m_desk.moment()) == 0)
        clip.on = {m_desk.moment()};
    m_desk.addClip(tr("Paste a clip"), clip);
}

void TimelinePanel::refreshClips()
{
    const Clips clips = m_desk.clips();
    const QSignalBlocker quiet(m_clips);
    while (m_clips->count() > std::ssize(clips))
        delete m_clips->takeItem(m_clips->count() - 1);
    for (int row = 0; const Clip &clip : clips) {
        QStringList what;
        if (const ClipPreset *preset = findClipPreset(clip.preset))
            what << qs(preset->label);
        for (const auto &[channel, keys] : clip.tracks)
            what << qs(specOf(channel).label);
        if (!clip.sounds.empty())
            what << tr("Sound");
        if (row == m_clips->count())
            m_clips->addItem(QString());
        m_clips->item(row++)->setText(momentsTitle(m_listedMoments, clip.on) + " – "
                                      + (what.isEmpty() ? tr("no motion") : what.join(", ")));
    }
    m_clips->setCurrentRow(m_desk.clipIndex(), QItemSelectionModel::ClearAndSelect);
}

void TimelinePanel::refresh()
{
    const std::optional<ClipOwner> owner = m_desk.owner();
    const QString title = owner ? subjectTitle(document(), *owner) : tr("Nothing selected");
    m_heading->setText(m_heading->fontMetrics().elidedText(title, Qt::ElideMiddle, headingWidth - 8));
    if (const auto now = momentsOf(document().machine(), document().look());
        std::exchange(m_listedMoments, now) != now) {
        m_moments->clear();
        // Those of single reels, symbols and the like are many, so they come last.
        for (const bool narrowed : {false, true}) {
            for (const auto &[keyword, label] : now) {
                if (subjectOfMoment(keyword).empty() != narrowed)
                    m_moments->addItem(qs(label), qs(keyword));
            }
            if (!narrowed)
                m_moments->insertSeparator(m_moments->count());
        }
        m_moments->view()->setMinimumWidth(m_moments->view()->sizeHintForColumn(0) + 40);
    }
    m_moments->setCurrentIndex(m_moments->findData(qs(m_desk.moment())));
    m_play->setIcon(icon(m_desk.isPlaying() ? "pause" : "play"));
    m_record->setChecked(m_desk.isRecording());
    for (const auto &[tool, isUsable] : m_needs)
        tool->setProperty("enabled", isUsable());
    refreshClips();
}

void TimelinePanel::showTime()
{
    // A time may be half typed.
    if (m_desk.isPlaying() && m_time->hasFocus())
        return;
    const QSignalBlocker quiet(m_time);
    m_time->setValue(qRound(m_desk.time()));
}

void TimelinePanel::hideEvent(QHideEvent *event)
{
    // Nothing would show that drags are being recorded.
    if (!event->spontaneous() && m_desk.isRecording())
        m_desk.setRecording(false);
}

} // namespace rw
