#include "editor/art/animation_dialog.h"

#include "editor/art/art_drop.h"
#include "editor/art/sheet_view.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace rw {
namespace {

constexpr int previewSide = 128;

QSpinBox *spinBox(const QString &name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QPushButton *button(const QString &name, const QString &iconName, const QString &text, const std::function<void()> &act)
{
    auto *made = new QPushButton(icon(iconName), text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, act);
    return made;
}

QRect rectOf(const Frame &frame)
{
    return {frame.rect[0], frame.rect[1], frame.rect[2], frame.rect[3]};
}

} // namespace

AnimationDialog::AnimationDialog(QWidget *parent, Document &document, std::string symbol)
    : QDialog(parent)
    , m_document(document)
    , m_symbol(std::move(symbol))
    , m_draft(document.theme())
    , m_names(new QTabBar)
    , m_view(new SheetView)
    , m_frames(new Grid("frames"))
    , m_columns(spinBox("columns", 1, 64, 4))
    , m_rows(spinBox("rows", 1, 64, 1))
    , m_time(spinBox("frameTime", 1, 60000, Frame().milliseconds))
    , m_loop(new QCheckBox(tr("Loop")))
    , m_preview(new QLabel)
{
    setWindowTitle(tr("Animate %1").arg(qs(document.look().symbolName(m_symbol))));
    if (document.look().symbols.contains(m_symbol))
        m_animations = document.look().symbols.at(m_symbol).animations;
    for (const QString &name : {tr("Idle"), tr("Landing"), tr("Win")})
        m_names->addTab(name);
    auto *sides = new QHBoxLayout;
    sides->addLayout(sourceControls(), 1);
    sides->addLayout(frameControls());
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_names);
    column->addLayout(sides);
    addDialogButtons(*this);

    const auto showAnimation = [this] {
        m_sheet = animation().frames.empty() ? std::string() : animation().frames[0].image;
        refresh();
    };
    connect(m_names, &QTabBar::currentChanged, this, showAnimation);
    connect(&m_previewTimer, &QTimer::timeout, this, &AnimationDialog::showNextFrame);
    showAnimation();
}

QLayout *AnimationDialog::sourceControls()
{
    auto *controls = new QHBoxLayout;
    controls->addWidget(button("openSheet", "picture", tr("Sprite sheet…"), [this] { openSheet(); }));
    controls->addWidget(button("openNumbered", "folder", tr("Numbered files…"), [this] { openNumberedFiles(); }));
    controls->addStretch();
    for (const auto &[label, box] : {std::pair(tr("Columns"), m_columns), std::pair(tr("Rows"), m_rows)}) {
        controls->addWidget(new QLabel(label));
        controls->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &AnimationDialog::sliceEvenly);
    }
    connect(m_view, &SheetView::frameCut, this, [this](const QRect &rect) {
        animation().frames.push_back({m_sheet, {rect.x(), rect.y(), rect.width(), rect.height()}, m_time->value()});
        refresh();
    });
    auto *column = new QVBoxLayout;
    column->addLayout(controls);
    column->addWidget(m_view, 1);
    column->addWidget(hintLabel(tr("Columns and rows slice the sheet evenly. Drag over it to cut a frame by eye.")));
    return column;
}

QLayout *AnimationDialog::frameControls()
{
    m_preview->setFixedHeight(previewSide);
    m_preview->setAlignment(Qt::AlignCenter);
    m_frames->setFixedWidth(300);
    m_frames->contents().rowTitle = [](int row) { return QString::number(row + 1); };
    m_frames->contents().cell = [this](int row, int column) {
        const Frame &frame = animation().frames[size_t(row)];
        return GridCell{.text = QString::number(column == 0 ? frame.milliseconds : frame.rect[size_t(column - 1)]),
                        .editable = true};
    };
    m_frames->contents().enter = [this](int row, int column, const QString &text, int /*gesture*/) {
        return enterNumber(row, column, text);
    };
    connect(m_frames, &Grid::clicked, this, [this](const QModelIndex &index) {
        m_sheet = animation().frames[size_t(index.row())].image;
        refresh();
    });
    connect(m_loop, &QCheckBox::clicked, this, [this](bool on) { animation().loop = on; });
    connect(m_time, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        for (Frame &frame : animation().frames)
            frame.milliseconds = milliseconds;
        refresh();
    });
    const auto remove = [this](bool all) {
        std::vector<Frame> &frames = animation().frames;
        if (all)
            frames.clear();
        else if (m_frames->currentRow() >= 0)
            frames.erase(frames.begin() + m_frames->currentRow());
        refresh();
    };
    auto *form = new QFormLayout;
    form->addRow(m_preview);
    form->addRow(tr("Time per frame (ms)"), m_time);
    form->addRow(m_loop);
    form->addRow(m_frames);
    form->addRow(sideBySide({button("removeFrame", "remove", tr("Remove frame"), [remove] { remove(false); }),
                             button("removeFrames", "delete", tr("Remove all"), [remove] { remove(true); })}));
    return form;
}

Animation &AnimationDialog::animation()
{
    const std::string &name = animationNames()[size_t(m_names->currentIndex())];
    return m_animations.try_emplace(name, Animation{{}, name != "landing"}).first->second;
}

AssetRef AnimationDialog::file(const std::string &path)
{
    return m_draft.file(path) ? m_draft.file(path) : m_document.look().file(path);
}

void AnimationDialog::openSheet()
{
    const QStringList paths = chooseFiles(this, AssetKind::Picture);
    const std::vector<LooseFile> files = paths.isEmpty() ? std::vector<LooseFile>() : loadArt(this, m_document, paths);
    if (files.empty())
        return;
    m_sheet = addFile(m_draft, files[0]);
    // A strip of square frames is the usual sheet.
    const QSizeF size = m_document.art().cache().naturalSize(files[0].asset).expandedTo({1, 1});
    m_columns->setValue(qRound(size.width() / size.height()));
    m_rows->setValue(qRound(size.height() / size.width()));
    sliceEvenly();
}

void AnimationDialog::openNumberedFiles()
{
    const QStringList paths = chooseFiles(this, AssetKind::Picture, true);
    if (paths.isEmpty())
        return;
    animation().frames.clear();
    for (const LooseFile &each : loadArt(this, m_document, paths.size() == 1 ? filesOfSet(paths[0]) : paths)) {
        m_sheet = addFile(m_draft, each);
        animation().frames.push_back({m_sheet, {}, m_time->value()});
    }
    refresh();
}

void AnimationDialog::sliceEvenly()
{
    const QSize size = m_document.art().cache().naturalSize(file(m_sheet));
    const int width = size.width() / m_columns->value(), height = size.height() / m_rows->value();
    if (width == 0 || height == 0)
        return;
    animation().frames.clear();
    for (int index = 0; index < m_columns->value() * m_rows->value(); ++index)
        animation().frames.push_back(
            {m_sheet,
             {index % m_columns->value() * width, index / m_columns->value() * height, width, height},
             m_time->value()});
    refresh();
}

bool AnimationDialog::enterNumber(int row, int column, const QString &text)
{
    const std::int64_t number = typedWhole(text).value_or(-1);
    if (number < (column == 0 ? m_time->minimum() : 0) || number > (column == 0 ? m_time->maximum() : largestImageSide))
        return false;
    Frame &frame = animation().frames[size_t(row)];
    (column == 0 ? frame.milliseconds : frame.rect[size_t(column - 1)]) = int(number);
    refresh();
    return true;
}

void AnimationDialog::refresh()
{
    PictureCache &cache = m_document.art().cache();
    const QSize size = cache.naturalSize(file(m_sheet));
    QList<QRect> rects;
    for (const Frame &frame : animation().frames)
        rects << (frame.image == m_sheet ? rectOf(frame) : QRect());
    m_frames->contents().reshape(int(rects.size()), {tr("ms"), tr("X"), tr("Y"), tr("Width"), tr("Height")});
    m_view->showSheet(cache.picture(file(m_sheet), size.scaled(1024, 1024, Qt::KeepAspectRatio), Fit::Stretch), size,
                      rects, m_frames->currentRow());
    m_loop->setChecked(animation().loop);
    showNextFrame();
}

void AnimationDialog::showNextFrame()
{
    const std::vector<Frame> &frames = animation().frames;
    if (frames.empty()) {
        m_previewTimer.stop();
        m_preview->setPixmap(m_document.symbolPixmap(m_symbol, previewSide));
        return;
    }
    const Frame &frame = frames[m_previewFrame++ % frames.size()];
    m_preview->setPixmap(QPixmap::fromImage(
        m_document.art().cache().picture(file(frame.image), {previewSide, previewSide}, Fit::Contain, rectOf(frame))));
    m_previewTimer.start(frame.milliseconds);
}

void AnimationDialog::accept()
{
    m_document.editTheme(tr("Animate a symbol"), [this](Theme &theme) {
        std::map<std::string, Animation> &own = theme.symbols[m_symbol].animations;
        for (const auto &[name, edited] : m_animations) {
            const Animation *before = m_document.art().animation(m_symbol, name);
            if (before ? edited == *before : edited.frames.empty())
                continue;
            // A skin keeps an empty animation, to switch off the one that it inherits.
            own[name] = edited;
            if (edited.frames.empty() && theme.inherits.empty())
                own.erase(name);
            for (const Frame &frame : edited.frames) {
                if (const AssetRef asset = m_draft.file(frame.image))
                    theme.files.emplace(frame.image, asset);
            }
        }
    });
    QDialog::accept();
}

} // namespace rw
