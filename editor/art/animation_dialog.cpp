#include "editor/art/animation_dialog.h"

#include "editor/art/art_drop.h"
#include "editor/art/sheet_view.h"
#include "editor/exchange/intake/delivery.h"
#include "editor/exchange/intake/path_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace rw {
namespace {

constexpr int previewSide = 128;

QSpinBox *spinBox(const QString &name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    followDocumentUndo(box);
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

/// The grid that gave the frames, as far as they show it.
SheetGrid gridOf(const std::vector<Frame> &frames, QSize sheet)
{
    if (frames.empty() || rectOf(frames[0]).isEmpty())
        return {};
    const QRect first = rectOf(frames[0]), second = rectOf(frames[std::min<size_t>(1, frames.size() - 1)]);
    const int margin = std::min(first.x(), first.y());
    const int padding = std::max({0, second.x() - first.right() - 1, second.y() - first.bottom() - 1});
    const auto count = [&](int whole, int cell) {
        return std::clamp((whole - 2 * margin + padding) / (cell + padding), 1, SheetGrid::mostCellsASide);
    };
    return {count(sheet.width(), first.width()), count(sheet.height(), first.height()), margin, padding};
}

} // namespace

class AnimationDialog::Step : public QUndoCommand
{
public:
    Step(AnimationDialog &dialog, const EditTag &tag, State after)
        : QUndoCommand(tag.label)
        , m_dialog(dialog)
        , m_gesture(tag.gesture)
        , m_before(dialog.m_state)
        , m_after(std::move(after))
    {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    int id() const override { return m_gesture ? m_gesture : -1; }
    bool mergeWith(const QUndoCommand *later) override
    {
        if (later->text() == text())
            m_after = static_cast<const Step *>(later)->m_after;
        return later->text() == text();
    }

private:
    void show(const State &state)
    {
        m_dialog.m_state = state;
        m_dialog.refresh();
    }

    AnimationDialog &m_dialog;
    int m_gesture;
    State m_before;
    State m_after;
};

AnimationDialog::AnimationDialog(QWidget *parent, Document &document, std::string symbol)
    : QDialog(parent)
    , m_document(document)
    , m_symbol(std::move(symbol))
    , m_draft{.files = document.look().files}
    , m_names(new QTabBar)
    , m_view(new SheetView)
    , m_frames(new Grid("frames"))
    , m_time(spinBox("frameTime", 1, 60000, Frame().milliseconds))
    , m_loop(new QCheckBox(tr("Loop")))
    , m_preview(new QLabel)
    , m_hint(hintLabel())
{
    setWindowTitle(tr("Animate %1").arg(qs(document.look().symbolName(m_symbol))));
    if (document.look().symbols.contains(m_symbol))
        m_state.animations = document.look().symbols.at(m_symbol).animations;
    for (const std::string &name : animationNames())
        m_state.animations.try_emplace(name, Animation{{}, name != "landing"});
    for (const QString &name : {tr("Idle"), tr("Landing"), tr("Win")})
        m_names->addTab(name);
    auto *sides = new QHBoxLayout;
    sides->addLayout(sourceControls(), 1);
    sides->addLayout(frameControls());
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_names);
    column->addLayout(sides);
    addDialogButtons(*this);

    connect(m_names, &QTabBar::currentChanged, this, &AnimationDialog::showTab);
    m_previewTimer.setSingleShot(true);
    connect(&m_previewTimer, &QTimer::timeout, this, &AnimationDialog::showNextFrame);
    const auto first = std::ranges::find_if(
        animationNames(), [this](const std::string &name) { return !m_state.animations.at(name).frames.empty(); });
    showTab(first == animationNames().end() ? 0 : int(first - animationNames().begin()));
}

QLayout *AnimationDialog::sourceControls()
{
    auto *controls = new QHBoxLayout;
    controls->addWidget(button("openSheet", "picture", tr("Sheet, atlas or GIF…"), [this] { openSheet(); }));
    controls->addWidget(button("openNumbered", "folder", tr("Numbered files…"), [this] { openNumberedFiles(); }));
    controls->addStretch();
    for (const bool undoes : {true, false}) {
        QAction *action = undoes ? m_history.createUndoAction(this) : m_history.createRedoAction(this);
        action->setIcon(icon(undoes ? "undo" : "redo"));
        action->setShortcuts(undoes ? QKeySequence::Undo : QKeySequence::Redo);
        addAction(action);
        auto *tool = new QToolButton;
        tool->setObjectName(undoes ? "undoFrames" : "redoFrames");
        tool->setDefaultAction(action);
        controls->addWidget(tool);
    }
    connect(m_view, &SheetView::frameCut, this, [this](const QRect &rect) {
        if (!allows(animation().frames.size() + 1))
            return;
        edit(tr("Cut a frame"), [&](Animation &edited, State &state) {
            edited.frames.push_back({state.sheet, {rect.x(), rect.y(), rect.width(), rect.height()}, m_time->value()});
        });
    });
    m_hint->setObjectName("animationHint");
    auto *column = new QVBoxLayout;
    column->addLayout(controls);
    column->addWidget(m_view, 1);
    column->addLayout(gridControls());
    column->addWidget(m_hint);
    return column;
}

QLayout *AnimationDialog::gridControls()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const char *name, const QString &label, int SheetGrid::*member, int least, int most) {
        QSpinBox *box = m_gridBoxes.emplace_back(spinBox(name, least, most, least), member).first;
        box->setAccessibleName(label);
        box->setKeyboardTracking(false);
        row->addWidget(new QLabel(label));
        row->addWidget(box, 1);
        connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
            SheetGrid grid = m_state.grid;
            grid.*member = value;
            if (isSliceable())
                slice(std::string(m_state.sheet), grid, m_gesture);
        });
    };
    add("columns", tr("Columns"), &SheetGrid::columns, 1, SheetGrid::mostCellsASide);
    add("rows", tr("Rows"), &SheetGrid::rows, 1, SheetGrid::mostCellsASide);
    add("margin", tr("Margin", "around the frames of a sprite sheet"), &SheetGrid::margin, 0, 999);
    add("padding", tr("Padding", "between the frames of a sprite sheet"), &SheetGrid::padding, 0, 999);
    return row;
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
    m_frames->contents().enter = [this](int row, int column, const QString &text, int gesture) {
        return enterNumber(row, column, text, gesture);
    };
    connect(m_frames, &Grid::clicked, this, [this](const QModelIndex &index) {
        m_state.sheet = animation().frames[size_t(index.row())].image;
        showSheet();
    });
    connect(m_loop, &QCheckBox::clicked, this, [this](bool on) {
        edit(changeLabel(m_loop->text()), [on](Animation &edited, State & /*state*/) { edited.loop = on; });
    });
    connect(m_time, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        edit({changeLabel(tr("Time per frame (ms)")), m_gesture}, [&](Animation &edited, State & /*state*/) {
            for (Frame &frame : edited.frames)
                frame.milliseconds = milliseconds;
        });
    });
    const auto remove = [this](bool all) {
        edit(all ? tr("Remove all") : tr("Remove frame"), [&](Animation &edited, State & /*state*/) {
            if (all)
                edited.frames.clear();
            else if (m_frames->currentRow() >= 0)
                edited.frames.erase(edited.frames.begin() + m_frames->currentRow());
        });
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

const Animation &AnimationDialog::animation() const
{
    return m_state.animations.at(animationNames()[size_t(m_state.tab)]);
}

AssetRef AnimationDialog::file(const std::string &path) const
{
    return m_draft.file(path);
}

void AnimationDialog::edit(const EditTag &tag, const std::function<void(Animation &, State &)> &change)
{
    State after = m_state;
    change(after.animations.at(animationNames()[size_t(after.tab)]), after);
    if (after.animations != m_state.animations) {
        m_history.push(new Step(*this, tag, std::move(after)));
    } else {
        m_state = std::move(after);
        refresh();
    }
}

void AnimationDialog::showTab(int tab)
{
    m_gesture = newGesture();
    m_state.tab = tab;
    const std::vector<Frame> &frames = animation().frames;
    m_state.sheet = frames.empty() ? std::string() : frames[0].image;
    m_state.grid = gridOf(frames, m_document.art().cache().naturalSize(file(m_state.sheet)));
    refresh();
}

bool AnimationDialog::allows(size_t frameCount)
{
    if (frameCount <= size_t(mostFrames))
        return true;
    refresh();
    m_hint->setText(tr("That makes %1 frames, and an animation may have up to %2.").arg(frameCount).arg(mostFrames));
    return false;
}

void AnimationDialog::openSheet()
{
    const QStringList paths = chooseFiles(this, AssetKind::Picture, false, {"json"});
    std::vector<ArtPiece> pieces;
    if (paths.isEmpty() || !runWithProgress(this, tr("Reading the files"), [&](Job &job) {
            pieces = readDelivery(paths, [](const QString & /*path*/) { return std::string(); }, job).pieces;
        }))
        return;
    // An atlas may hold the animations of many symbols.
    const ArtPiece &piece = *std::ranges::max_element(pieces, {}, [this](const ArtPiece &each) {
        return std::tuple(each.moves(), each.name.contains(qs(m_symbol), Qt::CaseInsensitive),
                          PathWords(withoutEnding(each.name)).says(qs(animationNames()[size_t(m_state.tab)])));
    });
    if (!piece.problem.isEmpty() || piece.frames.empty()) {
        m_hint->setText(piece.name + ": " + (piece.problem.isEmpty() ? qs(unusableKindOfFile()) : piece.problem));
        return;
    }
    if (piece.form == ArtPiece::Form::Single || piece.form == ArtPiece::Form::Grid) {
        const std::string sheet = addFile(m_draft, piece.sources.front().file);
        slice(sheet, guessGrid(pixelsOf(sheet), piece.name), 0);
        return;
    }
    edit(tr("Open frames"), [&](Animation &edited, State &state) {
        edited.frames = piece.frames;
        for (Frame &frame : edited.frames)
            frame.image = addFile(m_draft, piece.sourceOf(frame).file);
        state.sheet = edited.frames.front().image;
    });
}

void AnimationDialog::openNumberedFiles()
{
    const QStringList chosen = chooseFiles(this, AssetKind::Picture, true);
    const QStringList paths = chosen.size() == 1 ? filesOfSet(chosen[0]) : chosen;
    if (paths.isEmpty() || !allows(size_t(paths.size())))
        return;
    const std::vector<LooseFile> files = loadArt(this, m_document, paths);
    if (files.empty())
        return;
    edit(tr("Open frames"), [&](Animation &edited, State &state) {
        edited.frames.clear();
        for (const LooseFile &each : files)
            edited.frames.push_back({addFile(m_draft, each), {}, m_time->value()});
        state.sheet = edited.frames.front().image;
        state.grid = {};
    });
}

bool AnimationDialog::isSliceable() const
{
    const std::vector<Frame> &frames = animation().frames;
    return file(m_state.sheet) && std::ranges::all_of(frames, [&](const Frame &frame) {
               return frame.image == m_state.sheet && frame.page == 0 && !frame.turned
                      && frame.within == frames[0].within;
           });
}

QImage AnimationDialog::pixelsOf(const std::string &sheet)
{
    QImage pixels;
    if (m_pixels.first != sheet
        && runWithProgress(this, tr("Reading the files"), [&, asset = file(sheet)](Job & /*job*/) {
               PictureCache cache;
               pixels = cache.picture(asset, cache.naturalSize(asset).boundedTo({largestImageSide, largestImageSide}),
                                      Fit::Stretch);
           }))
        m_pixels = {sheet, pixels};
    return m_pixels.first == sheet ? m_pixels.second : QImage();
}

void AnimationDialog::slice(const std::string &sheet, const SheetGrid &grid, int gesture)
{
    const std::vector<Frame> frames = framesOf(pixelsOf(sheet), grid, {sheet, {}, m_time->value()});
    if (!allows(frames.size()))
        return;
    edit({tr("Slice the sheet"), gesture}, [&](Animation &edited, State &state) {
        edited.frames = frames;
        state.sheet = sheet;
        state.grid = grid;
    });
}

bool AnimationDialog::enterNumber(int row, int column, const QString &text, int gesture)
{
    const std::int64_t number = typedWhole(text).value_or(-1);
    if (number < (column == 0 ? m_time->minimum() : 0) || number > (column == 0 ? m_time->maximum() : largestImageSide))
        return false;
    edit({tr("Change a frame"), gesture}, [&](Animation &edited, State & /*state*/) {
        Frame &frame = edited.frames[size_t(row)];
        (column == 0 ? frame.milliseconds : frame.rect[size_t(column - 1)]) = int(number);
    });
    return true;
}

void AnimationDialog::refresh()
{
    const std::vector<Frame> &frames = animation().frames;
    m_frames->contents().reshape(int(frames.size()), {tr("ms"), tr("X"), tr("Y"), tr("Width"), tr("Height")});
    const QSignalBlocker quietTabs(m_names), quietTime(m_time);
    m_names->setCurrentIndex(m_state.tab);
    if (!frames.empty() && m_time->value() != frames[0].milliseconds)
        m_time->setValue(frames[0].milliseconds);
    for (const auto &[box, member] : m_gridBoxes) {
        const QSignalBlocker quiet(box);
        box->setValue(m_state.grid.*member);
        box->setEnabled(isSliceable());
    }
    m_hint->setText(
        isSliceable() || frames.empty()
            ? tr("The grid slices the sheet, and skips empty cells. Drag over the sheet to cut a frame by eye.")
            : tr("These frames are not on one even sheet, so there is nothing to slice."));
    m_loop->setChecked(animation().loop);
    showSheet();
    showNextFrame();
}

void AnimationDialog::showSheet()
{
    PictureCache &cache = m_document.art().cache();
    const QSize size = cache.naturalSize(file(m_state.sheet));
    QList<QRect> rects;
    for (const Frame &frame : animation().frames)
        rects << (frame.image == m_state.sheet ? rectOf(frame) : QRect());
    m_sheetWaiter.attempt([&] {
        m_view->showSheet(
            cache.picture(file(m_state.sheet), size.scaled(1024, 1024, Qt::KeepAspectRatio), Fit::Stretch), size, rects,
            m_frames->currentRow());
    });
}

void AnimationDialog::showNextFrame()
{
    const std::vector<Frame> &frames = animation().frames;
    m_previewTimer.stop();
    if (frames.empty()) {
        m_preview->setPixmap(m_document.symbolPixmap(m_symbol, previewSide));
        return;
    }
    const Frame &frame = frames[m_previewFrame % frames.size()];
    QImage image;
    if (!m_frameWaiter.attempt(
            [&] { image = m_document.art().cache().frame(file(frame.image), frame, {previewSide, previewSide}); }))
        return;
    m_preview->setPixmap(QPixmap::fromImage(image));
    ++m_previewFrame;
    m_previewTimer.start(frame.milliseconds);
}

void AnimationDialog::accept()
{
    m_document.editTheme(tr("Animate a symbol"), [this](Theme &theme) {
        std::map<std::string, Animation> &own = theme.symbols[m_symbol].animations;
        for (const auto &[name, edited] : m_state.animations) {
            const Animation *before = m_document.art().animation(m_symbol, name);
            if (before ? edited == *before : edited.frames.empty())
                continue;
            // A skin keeps an empty animation, to switch off the one that it inherits.
            own[name] = edited;
            if (edited.frames.empty() && theme.inherits.empty())
                own.erase(name);
            for (const Frame &frame : edited.frames) {
                if (const AssetRef asset = m_draft.file(frame.image); asset && !m_document.look().file(frame.image))
                    theme.files.emplace(frame.image, asset);
            }
        }
    });
    QDialog::accept();
}

} // namespace rw
