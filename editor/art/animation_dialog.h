#pragma once

#include "editor/document/document.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;
class QSpinBox;
class QTabBar;

namespace rw {

class Grid;
class SheetView;

/// Builds a symbol's idle, landing and win animations from a sprite sheet or numbered files. OK is one undo step.
class AnimationDialog : public QDialog
{
    Q_OBJECT

public:
    AnimationDialog(QWidget *parent, Document &document, std::string symbol);
    void accept() override;

private:
    QLayout *sourceControls();
    QLayout *frameControls();
    Animation &animation();
    AssetRef file(const std::string &path);
    void openSheet();
    void openNumberedFiles();
    void sliceEvenly();
    bool enterNumber(int row, int column, const QString &text);
    void refresh();
    void showNextFrame();

    Document &m_document;
    std::string m_symbol;
    /// The theme being edited, with the files that were opened here.
    Theme m_draft;
    std::map<std::string, Animation> m_animations;
    std::string m_sheet;
    size_t m_previewFrame = 0;
    QTimer m_previewTimer;

    QTabBar *m_names;
    SheetView *m_view;
    Grid *m_frames;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
    QSpinBox *m_time;
    QCheckBox *m_loop;
    QLabel *m_preview;
};

} // namespace rw
