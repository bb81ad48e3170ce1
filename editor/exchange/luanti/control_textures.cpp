// The words in these are English, like the engine's own screens, whatever language the editor speaks.

#include "editor/exchange/luanti/part_painter.h"
#include "editor/exchange/luanti/texture_set.h"
#include "qml/art/words.h"

namespace rw {
namespace {

/// Small things are drawn at this many times their size, since players' screens enlarge them.
constexpr int sharpness = 2;
constexpr int letteringHeight = 80;

QImage buttonTexture(const Rect &place, PartView &part, Plate::Guise guise, const QString &caption,
                     const QString &detail = {})
{
    const QSize size = toQRect(place).size().toSize();
    Sketch sketch(size * sharpness);
    sketch.painter.scale(sharpness, sharpness);
    paintButton(sketch.painter, QRect({}, size), part, guise, caption, detail);
    return sketch.finish();
}

/// The theme's button for offer `index` of `offers`. Where it has none, a plain one.
template <typename Value>
PartView &wagerPart(const TextureSet &set, const QString &role, const std::vector<Value> &offers, Value wanted)
{
    const auto index = std::ranges::find(offers, wanted) - offers.begin();
    PartView *own = index < std::ssize(offers) ? set.look.part(QString("%1-%2").arg(role).arg(index)) : nullptr;
    PartView *stepped = set.look.part(role + "-now");
    return own ? *own : stepped ? *stepped : *set.plainLook().part("help");
}

void addWagerButtons(TextureSet &set)
{
    const Rect place = set.geometry.button(0, 0);
    const std::pair<std::string, Plate::Guise> states[] = {
        {"on", Plate::ButtonOn}, {"off", Plate::ButtonOff}, {"dis", Plate::ButtonDisabled}};
    for (const auto &[state, guise] : states) {
        for (const int lines : set.machine.lineButtons) {
            set.add("button_lines_" + state + '_' + std::to_string(lines),
                    buttonTexture(place, wagerPart(set, "line", set.design.offeredLines(), lines), guise,
                                  QString::number(lines), lines == 1 ? "LINE" : "LINES"));
        }
        for (const std::int64_t bet : set.machine.betButtons) {
            set.add("button_bet_" + state + '_' + std::to_string(bet),
                    buttonTexture(place, wagerPart(set, "bet", set.design.offeredBets(), bet * oneCredit), guise,
                                  QString::number(bet), "BET"));
        }
    }
}

void addOtherButtons(TextureSet &set)
{
    // A button whose words are fixed cannot lend its look to another.
    const auto styleOf = [&](const QString &id) -> PartView & {
        return set.part(id).part().properties.contains("text") ? *set.plainLook().part(id) : set.part(id);
    };
    const Rect wide = set.geometry.wideButton(0), pageButton{0, 0, 128, 32};
    set.add("button_spin", buttonTexture(wide, set.part("spin"), Plate::ButtonOff, "SPIN"));
    set.add("button_spin_dis", buttonTexture(wide, set.part("spin"), Plate::ButtonDisabled, "SPIN"));
    set.add("button_cash_out", buttonTexture(wide, set.part("cash-out"), Plate::ButtonOff, "CASH OUT"));
    set.add("button_cash_out_dis", buttonTexture(wide, set.part("cash-out"), Plate::ButtonDisabled, "CASH OUT"));
    set.add("button_quit", buttonTexture(wide, styleOf("cash-out"), Plate::ButtonOff, "QUIT"));
    set.add("button_help", buttonTexture(set.geometry.help(), set.part("help"), Plate::ButtonOff, "PAYS"));
    set.add("cash_slot", buttonTexture(set.geometry.cashSlot(), set.part("cash-slot"), Plate::ButtonOff, "ADD CASH"));
    set.add("button_show_paylines", buttonTexture(pageButton, styleOf("help"), Plate::ButtonOff, "PAY LINES"));
    set.add("button_show_paytable", buttonTexture(pageButton, styleOf("help"), Plate::ButtonOff, "PAY TABLE"));
}

/// The picture `file` if the theme has it, and otherwise the text.
QImage lettered(const Art &art, int width, const std::string &file, const QString &text, const Lettering &lettering)
{
    const QSize size(width, letteringHeight);
    if (art.theme().file(file))
        return art.picture(file, size, Fit::Stretch);
    Sketch sketch(size);
    drawLettering(sketch.painter, QRectF(sketch.image.rect()).adjusted(2, 0, -2, 0), text, lettering);
    return sketch.finish();
}

void addLettering(TextureSet &set)
{

    const Art &art = set.look.art();
    const PartView &meter = set.part("balance");
    const double widest = std::max(letteringWidth("0", meter.lettering().font, 1), 0.1);
    // The engine stretches each digit to one width, so a narrow font gets a narrow picture, and no gaps.
    const int digitWidth = meter.text("glyphs").empty() ? std::clamp(int(widest * 70) + 6, 32, 48) : 48;
    const Lettering digits = meter.lettering().sized((digitWidth - 5) / widest);
    for (int digit = 0; digit <= 9; ++digit) {
        const std::string name = std::to_string(digit);
        set.add("glyph_digit_" + name,
                lettered(art, digitWidth, fileInSet(meter.text("glyphs"), name), qs(name), digits));
    }

    const Lettering words = set.part("balance-label").lettering();
    const auto addLabel = [&](const std::string &name, int width, const QString &id, const QString &text, double size) {
        const std::string file = id.isEmpty() ? "" : set.part(id).text("image");
        set.add(name, lettered(art, width, file, text, words.sized(size, Qt::AlignLeft)));
    };
    addLabel("label_balance", 104, "balance-label", "BAL", 40);
    addLabel("label_bet", 104, "stake-label", "BET", 40);
    addLabel("label_win", 104, "win-label", "WIN", 40);
    addLabel("label_linewin", 330, {}, "LINE WIN", 0);
    addLabel("label_scatterwin", 464, {}, "SCATTER WIN", 0);
    addLabel("label_bonuswin", 398, {}, "BONUS WIN", 0);

    const std::string currency = meter.part().properties.text("currency_image", set.part("currency").text("image"));
    set.add("label_currency", lettered(art, 64, currency, "Mg", words.sized(40, Qt::AlignLeft)));
    for (const auto &[name, mark] : {std::pair("colon", ":"), std::pair("lparen", "("), std::pair("rparen", ")")})
        set.add(std::string("glyph_") + name, lettered(art, 36, {}, mark, words.sized(0)));
}

/// The engine writes on it in white, so a light page is dimmed.
QImage pageBack(const TextureSet &set, const QString &id, QSize size)
{
    PartView &part = set.look.part(id) ? set.part(id) : set.part("paytable");
    Sketch sketch(size);
    sketch.image.fill(set.look.surround().rgb());
    paintPlate(sketch.painter, sketch.image.rect(), part);
    const bool isWrittenOn = part.part().properties.text("content") != "none";
    if (isWrittenOn
        && qGray(sketch.image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) > 140)
        sketch.painter.fillRect(sketch.image.rect(), QColor(0, 0, 0, 150));
    return sketch.finish();
}

} // namespace

void addControlTextures(TextureSet &set)
{
    addWagerButtons(set);
    addOtherButtons(set);
    addLettering(set);
    set.add("paytable_bg", pageBack(set, "paytable", {768, 768}));
    set.add("payline_bg", pageBack(set, "paylines", {768, 768}));
    set.add("cash_slot_screen_background", pageBack(set, "cash", {512, 448}));
}

} // namespace rw
