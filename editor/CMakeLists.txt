pkg_check_modules(ARCHIVE REQUIRED libarchive)
pkg_check_modules(WEBP_WRITING REQUIRED libwebpmux libwebp)

reelwright_sources(editor_sources ${CMAKE_CURRENT_SOURCE_DIR})
reelwright_add_mocs(editor_sources)
add_library(reelwright_editor STATIC ${editor_sources})
reelwright_source_target(reelwright_editor)
target_link_libraries(reelwright_editor PUBLIC reelwright_player Qt6::Widgets Qt6::QuickWidgets
    PRIVATE PkgConfig::XLSXWRITER ${ARCHIVE_LINK_LIBRARIES} ${WEBP_WRITING_LINK_LIBRARIES})
target_precompile_headers(reelwright_editor PRIVATE ${standard_headers} <QApplication> <QBoxLayout> <QCheckBox>
    <QComboBox> <QDialogButtonBox> <QFileDialog> <QFormLayout> <QHeaderView> <QLabel> <QListWidget> <QMenu>
    <QMouseEvent> <QPainter> <QPushButton> <QQuickItem> <QRegularExpression> <QSettings> <QSpinBox> <QTableView>
    <QThreadPool> <QTimer> <QToolBar> <QToolButton> <QTreeWidget>)
reelwright_optimise_lightly(reelwright_editor)
reelwright_batch(reelwright_editor 5)
# It calls templates that other files specialise.
set_source_files_properties(features/bonus_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
