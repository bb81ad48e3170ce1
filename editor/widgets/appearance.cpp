#include "editor/widgets/appearance.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>

namespace rw {
namespace {

class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(const QString &name)
        : m_shape(":/icons/" + name + ".svg")
        , m_name(name)
    {
    }

    QIconEngine *clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap tinted = m_shape.pixmap(size, 1.0);
        const QColor usual = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QPainter painter(&tinted);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), m_name == "error" || m_name == "record" ? errorColour()
                                        : m_name == "warning"                   ? warningColour()
                                        : m_name == "ok"                        ? goodColour()
                                                                                : usual);
        return tinted;
    }

private:
    QIcon m_shape;
    QString m_name;
};

/// Fusion, with the editor's own icons in message boxes.
class EditorStyle : public QProxyStyle
{
public:
    EditorStyle()
        : QProxyStyle("Fusion")
    {
    }

    QIcon standardIcon(StandardPixmap wanted, const QStyleOption *option, const QWidget *widget) const override
    {
        switch (wanted) {
        case SP_MessageBoxQuestion:
            return icon("help");
        case SP_MessageBoxInformation:
            return icon("information");
        case SP_MessageBoxWarning:
            return icon("warning");
        case SP_MessageBoxCritical:
            return icon("error");
        default:
            return QProxyStyle::standardIcon(wanted, option, widget);
        }
    }
};

bool isDark()
{
    return QApplication::palette().window().color().lightness() < 128;
}

QPalette paletteFor(bool dark)
{
    const auto pick = [dark](const char *onDark, const char *onLight) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick("#2f3247", "#f7f5fc"), pick("#20222f", "#ebe8f4"));
    const std::pair<QPalette::ColorRole, QColor> colours[] = {
        {QPalette::Base, pick("#171823", "#ffffff")},       {QPalette::AlternateBase, pick("#1d1f2c", "#f6f4fb")},
        {QPalette::Mid, pick("#3b3f58", "#c9c4dc")},        {QPalette::Dark, pick("#12131b", "#d5d0e6")},
        {QPalette::Highlight, pick("#6656d6", "#6d5ce0")},  {QPalette::HighlightedText, Qt::white},
        {QPalette::Link, pick("#b3a8ff", "#4b39c4")},       {QPalette::PlaceholderText, pick("#9a9db8", "#666280")},
        {QPalette::ToolTipBase, pick("#2f3247", "#ffffff")}};
    for (const auto &[role, colour] : colours)
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick("#e9e9f4", "#211e33"));
        palette.setColor(QPalette::Disabled, role, pick("#62657e", "#a7a2bd"));
    }
    return palette;
}

const char *const styleSheet = R"(
QMainWindow::separator { background: palette(dark); width: 4px; height: 4px; }
QSplitter::handle { background: palette(dark); }
QToolBar { border: none; background: palette(window); spacing: 1px; padding: 2px; }
QToolBar::separator { background: palette(mid); width: 1px; margin: 5px; }
QToolBar QToolButton { border: none; border-radius: 4px; padding: 3px; }
QToolBar QToolButton:hover { background: palette(mid); }
QToolBar QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); }
QToolBar QToolButton:checked:disabled { background: palette(button); }
QToolBar QToolButton#qt_toolbar_ext_button { background: palette(highlight); padding: 0; }
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked, QAbstractItemView::indicator:unchecked {
    width: 12px; height: 12px; border: 1px solid #85829f; background: palette(base); }
QRadioButton::indicator:unchecked { border-radius: 7px; }
QToolBar QToolButton::menu-indicator { image: none; }
QDockWidget::title { background: palette(button); padding: 4px 8px; }
QTabBar::tab { background: palette(window); color: palette(text); padding: 6px 8px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { background: palette(button); }
QTabBar::tab:selected { background: palette(button); border-bottom-color: palette(highlight); }
QTabWidget::pane { border: none; }
QTableView, QListView, QTreeView { border: none; gridline-color: palette(window); }
QHeaderView::section, QTableCornerButton::section { background: palette(window); border: none; padding: 3px 2px; }
QHeaderView::section:vertical { padding: 3px 6px; }
QStatusBar { background: palette(dark); }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QStatusBar::item { border: none; }
QLineEdit[invalid="true"] { border: 1px solid #ff5d6c; }
#notice { background: palette(button); border-left: 4px solid palette(highlight); }
#mechanicCard { background: palette(base); border-radius: 8px; }
#scopeBanner { background: palette(highlight); color: palette(highlighted-text); padding: 4px 8px; }
)";

} // namespace

void applyAppearance(bool dark)
{
    qApp->setStyleSheet({});
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(paletteFor(dark));
    qApp->setStyleSheet(styleSheet);
}

QIcon icon(const QString &name)
{
    // Making one reads its SVG, which a list of hundreds of rows would otherwise do for each.
    static auto &known = *new QHash<QString, QIcon>;
    if (!known.contains(name))
        known.insert(name, QIcon(new TintedIcon(name)));
    return known.value(name);
}

void setTextColour(QLabel &label, const QColor &colour)
{
    label.setForegroundRole(QPalette::WindowText);
    if (const QString sheet = "color: " + colour.name(); sheet != label.styleSheet())
        label.setStyleSheet(sheet);
}

QColor errorColour()
{
    return {isDark() ? "#ff7583" : "#c4172c"};
}
QColor warningColour()
{
    return {isDark() ? "#ffc857" : "#a06400"};
}
QColor goodColour()
{
    return {isDark() ? "#66dfa5" : "#12784a"};
}
QColor quietColour()
{
    return QApplication::palette().placeholderText().color();
}

} // namespace rw
