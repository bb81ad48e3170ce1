#include "editor/canvas/part_commands.h"

#include "core/formats/theme_json.h"
#include "core/theme/file_uses.h"
#include "core/theme/layouts.h"
#include "editor/art/attachments.h"
#include "editor/exchange/art_import.h"
#include "qml/art/words.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace rw {
namespace {

using namespace std::string_literals;

const QString partsMimeType = QStringLiteral("application/x-reelwright-parts");
/// A copy lands a little away from its original, so that both can be seen.
constexpr double copyOffset = 16;

} // namespace

PartCommands::PartCommands(Document &document)
    : m_document(document)
{
}

Theme PartCommands::clipping() const
{
    Theme theme{.parts = copiesOf(m_document.layout(), m_document.selection())};
    if (theme.parts.size() < m_document.selection().size())
        emit m_document.notice(
            tr("Only pictures, text and emitters can be copied: the machine has just one of each other part."));
    for (PartLook &part : theme.parts) {
        part.clips = clipsOf(m_document.look(), {ClipOwner::Kind::Part, part.id});
        part.id += builtInKind(part.id) ? "-copy" : "";
    }
    std::ranges::copy_if(m_document.look().groups, std::back_inserter(theme.groups), [&](const Animated &group) {
        return std::ranges::any_of(theme.parts,
                                   [&](const PartLook &part) { return part.properties.text("group") == group.id; });
    });
    for (const FileUse &use : fileUses(theme)) {
        if (const AssetRef asset = m_document.look().file(use.file))
            theme.files[use.file] = asset;
    }
    return theme;
}

void PartCommands::copy()
{
    const Theme theme = clipping();
    if (theme.parts.empty())
        return;
    QMap<QString, QByteArray> files;
    for (const auto &[path, asset] : theme.files)
        files[qs(path)] = bytesOf(*asset);
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    stream << QByteArray::fromStdString(themeText(theme)) << files;
    auto *data = new QMimeData;
    data->setData(partsMimeType, packed);
    QGuiApplication::clipboard()->setMimeData(data);
}

void PartCommands::cut()
{
    copy();
    remove();
}

void PartCommands::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(partsMimeType))
        return;
    QByteArray text;
    QMap<QString, QByteArray> files;
    QDataStream stream(data->data(partsMimeType));
    stream >> text >> files;
    Theme theme;
    Faults faults;
    readTheme(text.toStdString(), theme, faults);
    std::erase_if(theme.parts, [](const PartLook &part) { return !part.addedKind; });
    for (const auto &[path, bytes] : files.asKeyValueRange())
        theme.files[path.toStdString()] = makeAsset(bytes.toStdString());
    insert(tr("Paste"), theme, copyOffset);
}

void PartCommands::duplicate()
{
    insert(tr("Duplicate"), clipping(), copyOffset);
}

void PartCommands::insert(const QString &label, Theme clipping, double offset)
{
    PartIds added;
    m_document.editTheme(label, [&](Theme &theme) {
        for (const auto &[path, asset] : clipping.files) {
            if (const AssetRef here = m_document.look().file(path); !here || here->bytes != asset->bytes)
                relinkFile(clipping, path, addFile(theme, {qs(path).section('/', -1), assetKindOf(qs(path)), asset}));
        }
        Arranger arranger(theme, m_document.look(), m_document.layout());
        std::map<std::string, PartIds> groups;
        for (PartLook &part : clipping.parts) {
            for (const NumberKey key : {NumberKey("x"), NumberKey("y")})
                part.properties[key.name()] = part.properties.number(key) + offset;
            added.push_back(arranger.add(part));
            groups[part.properties.text("group")].push_back(added.back());
        }
        groups.erase("");
        for (const auto &[name, members] : groups) {
            arranger.group(members);
            if (const auto moved = std::ranges::find(clipping.groups, name, &Animated::id);
                moved != clipping.groups.end()) {
                const std::string renamed = theme.part(members[0]).properties.text("group");
                std::erase_if(theme.groups, [&](const Animated &group) { return group.id == renamed; });
                theme.groups.emplace_back(*moved).id = renamed;
            }
        }
        // Copies hang from each other as their originals do.
        for (const std::string &id : added) {
            Properties &own = theme.part(id).properties;
            const auto parent = std::ranges::find(clipping.parts, own.text("parent"), &PartLook::id);
            if (parent != clipping.parts.end())
                own["parent"] = added[size_t(parent - clipping.parts.begin())];
            else if (!m_document.layout().find(own.text("parent")))
                own.erase("parent");
        }
    });
    if (!added.empty())
        m_document.select(added);
}

void PartCommands::remove()
{
    m_document.editTheme(tr("Delete"), [this](Theme &theme) {
        Arranger(theme, m_document.look(), m_document.layout()).remove(m_document.selection());
        dropEmptiedGroups(theme);
    });
    if (!m_document.selection().empty())
        emit m_document.notice(tr("The machine's own parts are hidden, not deleted. Show them again in Layers."));
    m_document.select({});
}

void PartCommands::group()
{
    m_document.arrange(tr("Group"), [this](Arranger &arranger) { arranger.group(m_document.selection()); });
}

void PartCommands::ungroup()
{
    m_document.editTheme(tr("Ungroup"), [this](Theme &theme) {
        Arranger(theme, m_document.look(), m_document.layout()).ungroup(m_document.selection());
        dropEmptiedGroups(theme);
    });
}

void PartCommands::dropEmptiedGroups(Theme &theme) const
{
    const Layout now = layOut(m_document.machine(), flattened(theme, m_document.package().themes));
    std::erase_if(theme.groups, [&](const Animated &group) {
        return membersOf(now, group.id).empty() && !membersOf(m_document.layout(), group.id).empty();
    });
}

void PartCommands::align(Arranger::Edge edge)
{
    m_document.arrange(tr("Align"), [this, edge](Arranger &arranger) { arranger.align(m_document.selection(), edge); });
}

void PartCommands::distribute(bool horizontally)
{
    m_document.arrange(tr("Distribute"), [this, horizontally](Arranger &arranger) {
        arranger.distribute(m_document.selection(), horizontally);
    });
}

void PartCommands::layOutAfresh()
{
    m_document.editTheme(tr("Lay out afresh"), [this](Theme &theme) {
        rw::layOutAfresh(theme, m_document.package().parentLook(theme), m_document.machine(), m_document.layout());
    });
}

void PartCommands::addInTheMiddle(const QString &label, PartLook part, const Rect &size)
{
    part.properties.overlay(placeOf(size.centredOn({m_document.layout().width / 2, m_document.layout().height / 2})));
    insert(label, {.parts = {part}}, 0);
}

void PartCommands::addEmitter(const std::string &preset, const std::string &moment)
{
    const Rect &stage = m_document.layout().stage;
    const bool rises = preset == "bubbles" || preset == "embers";
    PartLook part{preset, PartKind::Emitter,
                  placeOf(preset == "snow"    ? stage.share(0, 0, 1, 0.04)
                          : rises             ? stage.share(0, 0.92, 1, 0.08)
                          : preset == "coins" ? stage.share(0.35, 0.94, 0.3, 0.06)
                                              : Rect{0, 0, 160, 80}.centredOn(stage.centre()))};
    part.properties["preset"] = preset;
    if (moment != "idle")
        part.properties["on"] = moment;
    insert(tr("Add an emitter"), {.parts = {part}}, 0);
}

void PartCommands::addText()
{
    addInTheMiddle(tr("Add text"),
                   {"text", PartKind::Text, {{"text", tr("Your text").toStdString()}, {"outline", "panel"s}}},
                   {0, 0, 280, 64});
}

void PartCommands::addPanel()
{
    addInTheMiddle(tr("Add a panel"),
                   {"panel", PartKind::Image, {{"fill", "panel"s}, {"border", "accent"s}, {"radius", 12.0}}},
                   {0, 0, 240, 140});
}

} // namespace rw
