#include "core/formats/templates.h"
#include "editor/exchange/intake/atlas.h"
#include "editor/exchange/intake/matching.h"
#include "editor/exchange/intake/numbering.h"
#include "editor/exchange/intake/sheet_grid.h"
#include "qml/art/picture_cache.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTest>

namespace rw::test::art_matching_test {

using namespace std::string_literals;

namespace {

Package machineWithManyHabits()
{
    Package package = loadTemplate("blank");
    Machine &machine = package.machine;
    machine.spin.symbols.back().id = "W";
    for (const char *id : {"10", "9", "seven", "cherry", "strawberry", "gold", "coin", "bar", "bar2", "H1", "H2", "L1",
                           "treasure_chest", "scatter", "bonus", "M3"})
        machine.spin.symbols.push_back({id});
    machine.features = {{"free", FreeSpin()}};
    package.theme().symbols["M3"].properties["name"] = "Old Pirate"s;
    return package;
}

/// `shape` has a letter for each trait: Moving, Wide scene, Tall scene, Hole, Lettered.
ArtPiece pieceOf(const QString &name, const QString &shape)
{
    ArtPiece piece{name, assetKindOf(name)};
    piece.frames.resize(shape.contains('M') ? 8 : 1);
    piece.traits.size = shape.contains('W')   ? QSize(1920, 1080)
                        : shape.contains('T') ? QSize(1080, 1920)
                        : shape.contains('H') ? QSize(900, 600)
                                              : QSize(256, 256);
    piece.traits.isOpaque = shape.contains('W') || shape.contains('T');
    piece.traits.hasMarkings = shape.contains('L');
    piece.traits.hole = shape.contains('H') ? QRectF(0.1, 0.1, 0.8, 0.8) : QRectF();
    return piece;
}

std::string rolesIn(const QString &folder, const QStringList &names)
{
    const Package package = machineWithManyHabits();
    const Matcher matcher(package.machine, package.look(), folder, names);
    std::vector<std::string> roles;
    for (const QString &name : names)
        roles.push_back(matcher.guess(pieceOf(name, name.contains("bg") ? "W" : "")).role.text());
    return joined(roles, " ");
}

} // namespace

class ArtMatchingTest : public QObject
{
    Q_OBJECT

private slots:
    void namesFindTheirRoles_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("role");
        const auto row = [](const char *name, const char *shape, const char *role) {
            QTest::newRow(name) << shape << role;
        };
        row("Symbols/Sym_09 Cherry@2x.png", "", "symbols.cherry.image");
        row("symbols/cherries-final-v3.webp", "", "symbols.cherry.image");
        row("symCherry_512x512.png", "", "symbols.cherry.image");
        row("STRAWBERY.PNG", "", "symbols.strawberry.image");
        row("ico_straw.png", "", "symbols.strawberry.image");
        row("low/ace.png", "", "symbols.A.image");
        row("Royal_King.svg", "", "symbols.K.image");
        row("card_ten.png", "", "symbols.10.image");
        row("Symbols/10.png", "", "symbols.10.image");
        row("Symbols/Sym_10 Compass.png", "", "");
        row("Symbols/Sym_09 Q.png", "", "symbols.Q.image");
        row("sym_red_7.png", "", "symbols.seven.image");
        row("double-bar.png", "", "symbols.bar2.image");
        row("bar.png", "", "symbols.bar.image");
        row("HP_02.png", "", "symbols.H2.image");
        row("high1.png", "", "symbols.H1.image");
        row("H1_win_02.png", "", "symbols.H1.win");
        row("chest treasure.png", "", "symbols.treasure_chest.image");
        row("treasurechest.png", "", "symbols.treasure_chest.image");
        row("Chest.png", "", "symbols.treasure_chest.image");
        row("pirate.png", "", "symbols.M3.image");
        row("WildSymbol.png", "", "symbols.W.image");
        row("scat.png", "", "symbols.scatter.image");
        row("Symbols/Gold/static.png", "", "symbols.gold.image");
        row("Symbols/Blur/gold.png", "", "symbols.gold.blur_fast");
        row("gold_motion_blur.png", "", "symbols.gold.blur_fast");
        row("Animations/Cherry/Win/frame_#.png", "M", "symbols.cherry.win");
        row("win/cherry/#.png", "M", "symbols.cherry.win");
        row("cherrywin#.png", "M", "symbols.cherry.win");
        row("cherry.gif", "M", "symbols.cherry.win");
        row("anim-land-scatter.webp", "M", "symbols.scatter.landing");
        row("Wild Idle Loop.png", "M", "symbols.W.idle");
        row("Drop 2/Symbols/cherry.png", "", "symbols.cherry.image");
        row("Client Drop/cherry.gif", "M", "symbols.cherry.win");
        row("Cherry/Drop/#.png", "M", "symbols.cherry.landing");
        row("cherry_drop_#.png", "M", "symbols.cherry.landing");
        row("Symbols on black/cherry.png", "", "symbols.cherry.image");
        row("ic_k.png", "", "symbols.K.image");
        row("Tex_Symbol_Q_D.png", "", "symbols.Q.image");
        row("a_nice_drawing.png", "", "");
        row("bkg-basegame.jpg", "W", "parts.backdrop.image");
        row("Backgrounds/sunset.jpg", "W", "parts.backdrop.image");
        row("harbour.jpg", "W", "parts.backdrop.image");
        row("Sunken Harbour Day.jpg", "W", "parts.backdrop.image");
        row("logo with glow.png", "L", "parts.title.image");
        row("Backgrounds/cloud.png", "", "");
        row("bg_mobile.jpg", "T", "parts.backdrop.portrait.image");
        row("background2.jpg", "T", "parts.backdrop.portrait.image");
        row("FS_BG.jpg", "W", "free_spins.parts.backdrop.image");
        row("bg_bonus.jpg", "W", "free_spins.parts.backdrop.image");
        row("Free Games/backgroundVertical.jpg", "T", "free_spins.parts.backdrop.portrait.image");
        row("game_mockup.jpg", "W", "");
        row("frame_gold.png", "H", "parts.reel-frame.image");
        row("reelsBorder.png", "H", "parts.reel-frame.image");
        row("reels.png", "H", "parts.reel-frame.image");
        row("reels_bg.png", "", "parts.reel-backing.image");
        row("GameTitle.png", "L", "parts.title.image");
        row("UI/Buttons/Spin/over.png", "L", "parts.spin.image_hover");
        row("btnspindown.png", "L", "parts.spin.image_pressed");
        row("PlayButton-Inactive.png", "L", "parts.spin.image_disabled");
        row("SPIN_BTN_GREY.png", "L", "parts.spin.image_disabled");
        row("spin_active.png", "L", "parts.spin.image");
        row("ui_spin_hvr.png", "L", "parts.spin.image_hover");
        row("spin_idle.png", "L", "parts.spin.image");
        row("autospin_on.png", "L", "parts.autoplay-button.image_on");
        row("button_info.png", "L", "parts.help.image");
        row("btn_generic.png", "", "buttons.image");
        row("btn_close.png", "L", "");
        row("bottom_bar.png", "", "parts.deck.image");
        row("pay-table-bg.png", "W", "parts.paytable.image");
        row("Banner_BigWin.png", "L", "tiers.big.image");
        row("UI/megawin.png", "L", "tiers.mega.image");
        row("popup_win_epic.png", "L", "tiers.epic.image");
        row("Anim/particle_coin.png", "", "parts.tier-particles.image");
        row("Audio/BGM_main_loop.mp3", "", "sounds.music");
        row("music_freespins.ogg", "", "free_spins.sounds.music");
        row("SFX_ReelStop_48k24.wav", "", "sounds.reel_stop");
        row("sfx/reels-spinning.wav", "", "sounds.spin_loop");
        row("spinStart.wav", "", "sounds.spin");
        row("win_small.wav", "", "sounds.small_win");
        row("WinBig.ogg", "", "sounds.big_win");
        row("mega_win.ogg", "", "sounds.big_win");
        row("ui_click.wav", "", "sounds.button");
        row("bonus_trigger.wav", "", "sounds.feature");
        row("seagull.wav", "", "");
        row("Fonts/Pirata-Regular.ttf", "", "stage.font");
        row("Fonts/numbers.otf", "", "meters.font");
    }

    void namesFindTheirRoles()
    {
        QFETCH(QString, shape);
        QFETCH(QString, role);
        static const Package package = machineWithManyHabits();
        static const Matcher matcher(package.machine, package.look(), "Delivery", {});
        const Guess guess = matcher.guess(pieceOf(QTest::currentDataTag(), shape));
        QCOMPARE(QString::fromStdString(guess.role.text()), role);
        QCOMPARE(guess.reason.isEmpty(), !role.isEmpty());
    }

    void aFolderRoundAWholeGameSaysNothingOfItsFiles_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("inner");
        for (const char *name :
             {"2026-12-14_Drop3", "Bonus Win", "Landing on Friday", "Free Spin Pirates", "Blur", "Old"}) {
            QTest::addRow("%s", name) << name << "";
            QTest::addRow("in %s", name) << "Delivery" << name + QString("/");
        }
    }

    void aFolderRoundAWholeGameSaysNothingOfItsFiles()
    {
        QFETCH(QString, folder);
        QFETCH(QString, inner);
        QCOMPARE(rolesIn(folder, {inner + "ace.png", inner + "king.png", inner + "cherry.png", inner + "bg.png"}),
                 "symbols.A.image symbols.K.image symbols.cherry.image parts.backdrop.image"s);
    }

    void aFolderOfOneKindOfFileSaysWhatTheyAre()
    {
        QCOMPARE(rolesIn("Blur", {"ace.png", "king.png", "cherry.png"}),
                 "symbols.A.blur_fast symbols.K.blur_fast symbols.cherry.blur_fast"s);
        QCOMPARE(rolesIn("Art", {"Free Spins/bg.png", "Free Spins/music.ogg"}),
                 "free_spins.parts.backdrop.image free_spins.sounds.music"s);
        QCOMPARE(rolesIn("Art Drop", {"ace.png"}), "symbols.A.image"s);
    }

    void anActiveSpinButtonBesideAPlainOneIsPressed()
    {
        QCOMPARE(rolesIn("UI", {"Spin/State=Default.png", "Spin/State=Active.png"}),
                 "parts.spin.image parts.spin.image_pressed"s);
        QCOMPARE(rolesIn("UI", {"spin_active.png", "spin_inactive.png"}),
                 "parts.spin.image parts.spin.image_disabled"s);
    }

    void coinsThatAreNoSymbolAreParticles()
    {
        const Package package = loadTemplate("blank");
        const Matcher matcher(package.machine, package.look(), "Delivery", {});
        for (const char *name : {"Coin_Spin_#.png", "CoinShower/#.png", "Big Win/Coins/Coin_#.png"})
            QCOMPARE(matcher.guess(pieceOf(name, "M")).role.text(), "parts.tier-particles.image"s);
        QVERIFY(!matcher.guess(pieceOf("Symbols/coin.png", "")).role);
    }

    void theGamesNameAndTheNumbersOfReelsAreToldFromTheWholeDelivery()
    {
        const QStringList names{"GoldRush_A.png",  "GoldRush_gold.png",   "GoldRush_dynamite.png",
                                "GoldRush_bg.png", "GoldRush_stop_1.wav", "GoldRush_stop_2.wav"};
        QCOMPARE(rolesIn("Gold Rush", names),
                 "symbols.A.image symbols.gold.image  parts.backdrop.image sounds.reel_stop_0 sounds.reel_stop_1"s);
    }

    void aFramesNumberMayFollowTheVersion()
    {
        std::vector<ArtPiece> pieces;
        for (const char *name : {"wild_v2.1.0998.png", "wild_v2.1.0999.png", "wild_v2.1.1000.png"}) {
            pieces.push_back(pieceOf(name, ""));
            pieces.back().paths << name;
            pieces.back().sources = {{name}};
        }
        pieces = withNumberedJoined(pieces, [](const QString &) { return "W"s; });
        QCOMPARE(pieces.size(), 1U);
        QCOMPARE(pieces[0].name, "wild_v2.1.#.png");
        QCOMPARE(PathWords("wild_v2.1.0998").version, (std::vector<qint64>{2, 1}));
    }

    void aGridHasItsMarginsAndSkipsEmptyCells()
    {
        QImage sheet = blankImage({3 + 4 * 20 + 3 * 2 + 3, 3 + 2 * 20 + 2 + 3});
        for (int cell = 0; cell < 6; ++cell)
            QPainter(&sheet).fillRect(3 + cell % 4 * 22 + 4, 3 + cell / 4 * 22 + 4, 12, 12, Qt::red);
        const std::vector<Frame> named = framesOf(sheet, guessGrid(sheet, "win_4x2_pad2_margin3.png"), {});
        QCOMPARE(named.size(), 6U);
        QCOMPARE(named.back().rect, (std::array{25, 25, 20, 20}));
        QCOMPARE(framesOf(sheet, guessGrid(sheet, "win_sheet.png"), {}).size(), 6U);
    }

    void aFramesOpeningIsFoundWhetherClearOrFilled()
    {
        for (const QColor &inside : {QColor(Qt::transparent), QColor(Qt::darkBlue)}) {
            QImage frame = blankImage({400, 200});
            QPainter painter(&frame);
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.fillRect(20, 10, 360, 180, Qt::yellow);
            painter.fillRect(40, 20, 320, 160, inside);
            painter.fillRect(198, 20, 4, 160, Qt::yellow);
            painter.end();
            const PictureTraits traits = traitsOf(frame, frame.size());
            const QRectF opening = inside.alpha() == 0 ? traits.hole : traits.plainMiddle;
            QVERIFY(std::abs(opening.left() - 0.1) < 0.01 && std::abs(opening.bottom() - 0.9) < 0.01);
            QCOMPARE(traits.hole.isEmpty(), inside.alpha() > 0);
        }
    }

    void asepriteTagsAreAnimations()
    {
        std::string frames;
        for (int index = 0; index < 4; ++index)
            frames += R"({"filename": "f", "duration": )" + std::to_string(10 * index + 30) + R"(, "frame": {"x": )"
                      + std::to_string(8 * index) + R"(, "y": 0, "w": 8, "h": 8}},)";
        const auto withTags = [&](const std::string &tags) {
            return readAtlas(R"({"frames": [)" + frames + R"(], "meta": {"image": "a.png", "frameTags": [)" + tags
                             + "]}}");
        };
        const Atlas atlas = *withTags(
            R"({"name": "idle", "from": 0, "to": 0}, {"name": "win", "from": 1, "to": 3, "direction": "pingpong"})");
        QCOMPARE(atlas.entries.size(), 2U);
        std::vector<int> times;
        std::ranges::transform(atlas.entries[1].frames, std::back_inserter(times), &Frame::milliseconds);
        QCOMPARE(times, (std::vector{40, 50, 60, 50}));
        QCOMPARE(withTags("")->entries.front().frames.size(), 4U);
        QVERIFY(errorFrom([&] { withTags(R"({"name": "win", "from": 1, "to": 9})"); }).contains("\"win\""));
        QVERIFY(!readAtlas(R"({"name": "settings"})"));
    }
};

const Suite<ArtMatchingTest> suite;

} // namespace rw::test::art_matching_test

#include "art_matching_test.moc"
