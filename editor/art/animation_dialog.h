#pragma once

#include "editor/document/document.h"
#include "editor/exchange/intake/sheet_grid.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;
class QSpinBox;
class QTabBar;

namespace rw {

class Grid;
class SheetView;

/// Builds a symbol's idle, landing and win animations from a sprite sheet, an atlas, an animated picture or numbered
/// files. It has its own undo while it is open, and OK is one step of the document's.
class AnimationDialog : public QDialog
{
    Q_OBJECT

public:
    AnimationDialog(QWidget *parent, Document &document, std::string symbol);
    void accept() override;

private:
    class Step;
    /// All that undo takes back.
    struct State {
        std::map<std::string, Animation> animations;
        int tab = 0;
        /// The picture on show.
        std::string sheet;
        SheetGrid grid;
    };

    QLayout *sourceControls();
    QLayout *gridControls();
    QLayout *frameControls();
    const Animation &animation() const;
    AssetRef file(const std::string &path) const;
    /// Changes the animation on show, as an undo step.
    void edit(const EditTag &tag, const std::function<void(Animation &, State &)> &change);
    void showTab(int tab);
    void openSheet();
    void openNumberedFiles();
    /// Whether the frames are cut from one still picture, so that a grid may cut them anew.
    bool isSliceable() const;
    /// Null if the user cancels.
    QImage pixelsOf(const std::string &sheet);
    void slice(const std::string &sheet, const SheetGrid &grid, int gesture);
    bool enterNumber(int row, int column, const QString &text, int gesture);
    /// False, with the reason shown, past the limit.
    bool allows(size_t frameCount);
    void refresh();
    void showSheet();
    void showNextFrame();

    Document &m_document;
    std::string m_symbol;
    /// The theme's files, and those that were opened here.
    Theme m_draft;
    State m_state;
    QUndoStack m_history;
    int m_gesture = newGesture();
    std::pair<std::string, QImage> m_pixels;
    PictureWaiter m_sheetWaiter{[this] { showSheet(); }};
    PictureWaiter m_frameWaiter{[this] { showNextFrame(); }};
    size_t m_previewFrame = 0;
    QTimer m_previewTimer;

    QTabBar *m_names;
    SheetView *m_view;
    Grid *m_frames;
    std::vector<std::pair<QSpinBox *, int SheetGrid::*>> m_gridBoxes;
    QSpinBox *m_time;
    QCheckBox *m_loop;
    QLabel *m_preview;
    QLabel *m_hint;
};

} // namespace rw
