#include "editor/reels/lines_panel.h"

#include "core/machine/edits.h"
#include "core/machine/limits.h"
#include "editor/reels/line_grid.h"
#include "editor/widgets/form.h"

#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QVBoxLayout>

namespace rw {

LinesPanel::LinesPanel(Document &document)
    : Panel(document)
    , m_editor(new LineEditor(document))
    , m_hint(hintLabel())
    , m_list(new QListView)
{
    constexpr QSize thumbnail(84, 52);
    addTools();
    m_model.cell = [this, thumbnail](int line, int /*column*/) -> GridCell {
        QPixmap picture(thumbnail * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawLine(painter, QRect({}, thumbnail), this->document().machine(), line);
        painter.end();
        return {.text = QString::number(line + 1), .picture = picture, .align = Qt::AlignHCenter};
    };
    m_list->setObjectName("lineList");
    m_list->setModel(&m_model);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(5);
    m_hint->setMargin(6);
    m_hint->setAlignment(Qt::AlignCenter);
    column().addWidget(m_editor);
    column().addWidget(m_hint);
    column().addWidget(m_list, 1);
    connect(&document, &Document::designChanged, this, &LinesPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { m_editor->showLine(currentLine()); });
}

void LinesPanel::addTools()
{
    addTool("addLine", "add", tr("Add a line"), [this] { addLine(); }, Qt::Key_Insert);
    addTool(
        "deleteLine", "delete", tr("Delete the line"),
        [this] {
            std::vector<Line> lines = document().machine().lines;
            if (currentLine() >= 0)
                lines.erase(lines.begin() + currentLine());
            replaceLines(tr("Delete a line"), lines, currentLine());
        },
        QKeySequence::Delete);
    for (const int by : {-1, 1}) {
        addTool(by < 0 ? "lineUp" : "lineDown", by < 0 ? "up" : "down",
                by < 0 ? tr("Play the line earlier") : tr("Play the line later"), [this, by] {
                    if (std::vector<Line> lines = document().machine().lines; shiftElement(lines, currentLine(), by))
                        replaceLines(tr("Move a line"), lines, currentLine() + by);
                });
    }
    addMenuTool("usualLines", "generate", tr("Usual sets"), [this](QMenu &menu) {
        const std::vector<Line> all = usualLines(document().machine().rows, 100);
        for (const int count : {0, 1, 3, 5, 9, 10, 15, 20, 25, 30, 40, 50, 100}) {
            const QString text = count == 0 ? tr("No lines, for ways or clusters") : tr("%n line(s)", nullptr, count);
            if (count <= std::ssize(all))
                menu.addAction(text, [this, lines = std::vector(all.begin(), all.begin() + count)] {
                    replaceLines(tr("Generate lines"), lines, 0);
                });
        }
    });
}

int LinesPanel::currentLine() const
{
    return m_list->currentIndex().row();
}

void LinesPanel::refresh()
{
    const int count = int(document().machine().lines.size());
    m_model.reshape(count, {QString()});
    if (currentLine() < 0)
        m_list->setCurrentIndex(m_model.index(0, 0));
    m_editor->showLine(currentLine());
    m_hint->setText(count ? tr("Click or drag over the cells to route the selected line.")
                          : tr("This machine has no lines. Add one, or choose a usual set."));
}

void LinesPanel::addLine()
{
    std::vector<Line> lines = document().machine().lines;
    const std::vector<Line> usual = usualLines(document().machine().rows, limits::lines);
    const auto unused =
        std::ranges::find_if(usual, [&](const Line &line) { return std::ranges::count(lines, line) == 0; });
    lines.push_back(unused == usual.end() ? Line(document().machine().rows.size()) : *unused);
    replaceLines(tr("Add a line"), lines, int(lines.size()) - 1);
}

void LinesPanel::replaceLines(const QString &label, const std::vector<Line> &lines, int current)
{
    document().editMachine(label, [&](Machine &machine) { setLines(machine, lines); });
    m_list->setCurrentIndex(m_model.index(std::min(current, m_model.rowCount() - 1), 0));
}

bool LinesPanel::reveal(const Place &place)
{
    if (place.step(0) != "lines")
        return false;
    m_list->setCurrentIndex(m_model.index(place.number(1), 0));
    m_list->setFocus();
    return true;
}

} // namespace rw
